"""The words that count when played, and are never suggested."""

import json
import re
from collections.abc import Collection

from ..fonts import npm_install
from ..paths import NPM
from . import labels
from .forms import regular_forms, spellings
from .meanings import Meanings
from .wordnet import WordNet

_LISTED = labels.offensive()


def offensive(words: Collection[str], wordnet: WordNet, meanings: Meanings) -> set[str]:
    labelled = (word for word, senses in wordnet.senses.items() if all(s.is_slur for s in senses))
    bases = {*_LISTED["words"], *labelled} - set(_LISTED["harmless"])
    forms = {form for base in bases for form, _ in regular_forms(base)}
    forms |= {stem + "ish" for base in bases for stem in (base, base + base[-1], base.rstrip("e"))}
    # SPICES is a form of SPICE before it is anything else, and TITTER is its own word.
    forms = {form for form in forms if set(meanings.bases(form)) <= bases}
    forms -= {form for form in forms if form.endswith("er") and form in wordnet.senses}
    rooted = {word for word in words if any(root in word for root in _LISTED["roots"])}
    found = (bases | forms | rooted) - set(_LISTED["harmless"])
    return {word for word in found if word in words}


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
