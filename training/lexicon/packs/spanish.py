"""What only Spanish needs: a list made for word games as a check on Hunspell, and translations."""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from boggle_vision.game.dictionary.language import LANGUAGES

from .sources import source
from .usage import spellings_met

TRANSLATOR, IN_ENGLISH = "apertium-eng-spa", "en inglés: "
_played = LANGUAGES["es"].played
_PRONOUN = re.compile(r"..(me|te|se|n?os|l[aeo]s?)$")
_TAGS = {
    "noun": ("<n><m>", "<n><f>", "<n><mf>"),
    "verb": ("<vblex>", "<vbser>", "<vbhaver>", "<vbmod>"),
    "adjective": ("<adj><m><sg>", "<adj><mf><sg>"),
    "adverb": ("<adv>",),
}


@cache
def _game_words() -> frozenset[str]:
    path = source("an-array-of-spanish-words") / "package/index.json"
    return frozenset(json.loads(path.read_bytes()))


def has_a_pronoun(stem: str) -> bool:
    """Of an entry with no forms. Hunspell lists those of irregular verbs so, such as dánoslo."""
    is_an_adverb = stem.endswith("mente")
    return bool(_PRONOUN.search(stem)) and not is_an_adverb and _played(stem) not in _game_words()


def is_reflexive(form: str) -> bool:
    """The infinitive with se, which comes with each verb's plain forms."""
    return form.endswith(("arse", "erse", "irse", "írse")) and _played(form) not in _game_words()


def game_words_in_use() -> Iterator[str]:
    """Each as it is most often spelled."""
    usual = {_played(word): word for word in reversed(spellings_met("es"))}
    return (word for key, word in usual.items() if key in _game_words())


def translations(headwords: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
    """From Apertium, whose dictionary can only be asked, with lttoolbox's lt-proc."""
    file = source(TRANSLATOR) / "usr/share/apertium" / TRANSLATOR / "spa-eng.autobil.bin"
    asked = [(word, part, tag) for word in headwords for part in _TAGS for tag in _TAGS[part]]
    questions = "".join(f"^{word}{tag}$\n" for word, _, tag in asked)
    answers = subprocess.check_output(["lt-proc", "-b", file], input=questions, encoding="utf-8")
    english: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (word, part, _), answer in zip(asked, answers.splitlines(), strict=True):
        if "/@" not in answer:  # its mark for what it does not know
            english[word, part] += re.sub(r"<.*?>|[#$]", "", answer).split("/")[1:]
    found = defaultdict(list)
    for (word, part), texts in english.items():
        found[word].append((part, IN_ENGLISH + ", ".join(list(dict.fromkeys(texts))[:3])))
    return dict(found)
