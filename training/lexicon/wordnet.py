"""Short definitions and base forms from WordNet, as Debian's `wordnet-base` installs it."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
LONGEST_DEFINITION = 90
_RUDE_GLOSS = re.compile(
    r"ethnic slur|\b(offensive|obscene|vulgar|disparaging|derogatory) (term|name|word|slang)"
)
_RUDE_DOMAINS = (";u 06718862", ";u 07124340")  # the synsets "ethnic slur" and "obscenity"
# Ending, what it replaces, part of speech, and the key in glossary.INFLECTIONS.
_ENDINGS = [
    *[(ending, base, "noun", "s") for ending, base in (("s", ""), ("es", ""), ("ies", "y"))],
    ("men", "man", "noun", "s"),
    *[(ending, base, "verb", "v") for ending, base in (("s", ""), ("es", ""), ("ies", "y"))],
    *[("ed", base, "verb", "d") for base in ("e", "")],
    *[("ing", base, "verb", "g") for base in ("e", "")],
    *[("er", base, "adj", "r") for base in ("e", "")],
    *[("est", base, "adj", "t") for base in ("e", "")],
]


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    rude: bool


def _lines(name: str) -> list[str]:
    if not FOLDER.exists():
        raise SystemExit("WordNet is missing: install Debian's wordnet-base package.")
    text = (FOLDER / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith(" ")]


def _shorten(gloss: str) -> str:
    meaning = re.split(r';|: "', re.sub(r"\s*\([^)]*\)", "", gloss))[0].strip() or gloss
    return textwrap.shorten(meaning, LONGEST_DEFINITION, placeholder="...")


def _irregular_form(word: str, part: str) -> str:
    if part == "verb":
        if word.endswith("ing"):
            return "g"
        return "v" if word in ("am", "are", "is", "has") else "d"
    if part == "noun":
        return "s"
    return "t" if word.endswith("st") else "r"


class WordNet:
    def __init__(self) -> None:
        self.uses: Counter[tuple[str, str]] = Counter()  # in a tagged corpus, by word and part
        for key, _, count in map(str.split, _lines("cntlist.rev")):
            word, rest = key.split("%")
            self.uses[word, PARTS[rest[0]]] += int(count)
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        for part in ("noun", "verb", "adj", "adv"):
            self._read(part)
        for word, senses in self.senses.items():
            senses.sort(key=lambda sense: -self.uses[word, sense.part])

    def _read(self, part: str) -> None:
        synsets = {line[:8]: line for line in _lines(f"data.{part}")}
        for fields in map(str.split, _lines(f"index.{part}")):
            word = fields[0]
            for offset in fields[-int(fields[2]) :]:
                head, gloss = synsets[offset].split(" | ", 1)
                if f" {word} " in head or f" {word}(" in head:  # in lower case, so not a name
                    rude = _RUDE_GLOSS.search(gloss) or any(d in head for d in _RUDE_DOMAINS)
                    self.senses[word].append(Sense(part, _shorten(gloss), bool(rude)))
        for word, *bases in map(str.split, _lines(f"{part}.exc")):
            self.irregular[word] += [(base, part, _irregular_form(word, part)) for base in bases]

    def meaning(self, word: str, part: str | None = None) -> Sense | None:
        """The commonest sense, or the commonest polite one where there is one."""
        senses = [sense for sense in self.senses.get(word, ()) if part in (None, sense.part)]
        return min(senses, key=lambda sense: sense.rude, default=None)

    def bases(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Each (base, part of speech, inflection) that `word` may be a form of."""
        regular = [
            (word.removesuffix(ending) + base, part, form)
            for ending, base, part, form in _ENDINGS
            if word.endswith(ending) and _takes(word.removesuffix(ending) + base, ending)
        ]
        for base, part, form in (*self.irregular.get(word, ()), *regular):
            if base != word and len(base) > 1 and self.meaning(base, part):
                yield base, part, form


def _takes(base: str, ending: str) -> bool:
    """Whether English spelling joins them unchanged: ROB and ED make ROBBED, not ROBED."""
    if ending == "es":
        return base.endswith(("s", "x", "z", "ch", "sh", "o"))
    if ending == "s":
        return not base.endswith("s")
    doubles = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", base)
    return not (doubles and ending in ("ed", "ing", "er", "est")) and len(base) > 2
