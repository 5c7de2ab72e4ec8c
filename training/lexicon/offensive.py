"""The words that count when played, and are never suggested."""

import json
import re
from collections.abc import Collection, Iterator, Mapping

from ..fonts import npm_install
from ..paths import NPM
from . import labels
from .forms import regular_forms, spellings
from .meanings import Meanings
from .wordnet import Sense, WordNet

_LISTED = labels.offensive()
_CRUDE_SPELLING = re.compile("|".join(_LISTED["crude-patterns"]))
_CRUDE_MEANING = re.compile(
    r"\b(sexual|sex\b(?<!either sex)|sexy|prostitut|promiscu|penis|phall|vagin|vulva|genital"
    r"|masturbat|(homo|hetero|bi)sex|erotic|adulter(y|ous|er)|copulat|intercourse|orgasm|lewd"
    r"|lasciv|lecher|seduc|pimp(?!l|er)|testic|test[ie]s\b|scrot|semen|sperm\b(?! whale)|anus"
    r"|anal\b|rect(um|al)|fa?ec(es|al)|excrement|defecat|urin[ae]|buttock|nipple|porn|brothel"
    r"|lust(ful|s?\b)|venereal|menstru|orgy|contracepti|castrat|whore|harlot|fornicat|incest"
    r"|coitus|pubic|foreskin|clitor|bawdy|ribald|smutty|salacious|licentious|unchaste|breasts|slut"
    r"|fuck|negro\b|gyps(y|ies)\b(?! moth)|retarded)"
)
_ENDINGS = (
    "y ier iest ily iness ly ness er ers ish less dom ism isms ist ists ic al ally ingly like"
)


def obscene(words: Collection[str], wordnet: WordNet, meanings: Meanings) -> set[str]:
    """Slurs and obscenities: the worst of the offensive words."""
    milder = {*_LISTED["harmless"], *_LISTED["crude"]}
    labelled = (word for word, senses in wordnet.senses.items() if all(s.is_slur for s in senses))
    bases = {*_LISTED["words"], *labelled} - milder
    forms = {form for base in bases for form, _ in regular_forms(base)}
    forms |= {stem + "ish" for base in bases for stem in (base, base + base[-1], base.rstrip("e"))}
    # SPICES is a form of SPICE before it is anything else, and TITTER is its own word.
    forms = {form for form in forms if set(meanings.bases(form)) <= bases}
    forms -= {form for form in forms if form.endswith("er") and form in wordnet.senses}
    rooted = {word for word in words if any(root in word for root in _LISTED["roots"])}
    return {word for word in (bases | forms | rooted) - milder if word in words}


def offensive(shown: Mapping[str, list[Sense]], worst: set[str]) -> set[str]:
    """With the `worst`, all that is sexual or crude. `shown` has every word's meanings."""
    harmless = {form for word in _LISTED["harmless"] for form in (word, *spellings(word, "s"))}
    found = set(filter(_CRUDE_SPELLING.search, shown))
    found |= {word for word, senses in shown.items() if senses and _is_crude(senses[0], ())}
    found = worst | (found - harmless) | set(_LISTED["crude"])
    # SEXIEST leads with the meaning of SEXY, but BUTTER has one of its own.
    for base in list(found):
        for word in set(_made_from(base)) & shown.keys() - harmless:
            meaning = shown[word][0].text.lower() if shown[word] else base
            if re.search(rf"\b{base}\b", meaning):
                found.add(word)
    inflected = (
        word for word, senses in shown.items() if senses and senses[0].label.lstrip("=") in found
    )
    return (found | set(inflected) - harmless) & shown.keys()


def fit_to_show(senses: list[Sense], hidden: Collection[str]) -> list[Sense]:
    """Of a word that is itself innocent."""
    return [sense for sense in senses if not _is_crude(sense, hidden)]


def _is_crude(sense: Sense, hidden: Collection[str]) -> bool:
    return sense.label.lstrip("=") in hidden or bool(_CRUDE_MEANING.search(sense.text.lower()))


def _made_from(base: str) -> Iterator[str]:
    yield from (form for form, _ in regular_forms(base))
    yield from (start + base for start in ("un", "non", "anti", "over", "super", "hyper"))
    for stem in (base, base + base[-1], base.rstrip("e"), re.sub("y$", "i", base)):
        yield from (stem + ending for ending in _ENDINGS.split())


def unreviewed(words: Collection[str], hidden: Collection[str]) -> list[str]:
    """Playable words that are like one on a public list, and that we neither hide nor excuse."""
    suspects = {_skeleton(word) for word in (*_public_lists(), *_LISTED["words"])}
    caught = {word for word in words if _skeleton(word) in suspects}
    caught |= {plural for word in caught for plural in spellings(word, "s") if plural in words}
    excused = {form for word in _LISTED["harmless"] for form in (word, *spellings(word, "s"))}
    return sorted(caught - excused - set(hidden))


def _public_lists() -> list[str]:
    npm_install("cuss@2.2.0")
    npm_install("naughty-words@1.2.0")
    folder = NPM / "node_modules"
    # It rates each from 0, for one that is seldom meant to offend, to 2.
    script = (folder / "cuss/index.js").read_text("utf-8")
    rated = re.findall(r"^  '?([a-z]+)'?: [12]", script, re.MULTILINE)
    return [*rated, *json.loads((folder / "naughty-words/en.json").read_text("utf-8"))]


def _skeleton(word: str) -> str:
    """What variant spellings share, such as GOLLIWOG and GOLLYWOGG. Short ones are too alike."""
    if len(word) < 5:
        return word
    same_vowel = re.sub(r"ie$|ey$|y", "i", word).replace("ck", "k").replace("c", "k")
    return re.sub(r"([^aeiou])\1", r"\1", same_vowel)
