"""The headings that are known by their wording, weighed against the ink."""

import re
from collections.abc import Sequence
from math import log
from typing import Literal, NamedTuple, TypeAlias

from .....game.lists import labels
from ...words.ctc import Spellings
from ...words.views import end_to_end
from ..posterior import Belief
from .names import WORST_FIT

# An `aside` was not played, and nor was a `key` if there is any other list. A `round` may be this
# one, and `own` is. A `title` sorts a list or stands above it, and a `field` or `date` has a value.
Wording: TypeAlias = Literal["aside", "key", "round", "own", "title", "field", "date"]

NAME_LABELS = ("name", "player", "by")
_ROUNDS = (*labels.ROUND.split("|"), "set", "board", "grid")
_COUNTS = ("one", "two", "three", "four", "five", "six", "i", "l")  # a 1 may read as a letter
_MONTHS = "january february march april may june july august september october november december"
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
_PHRASES: dict[Wording, Sequence[str]] = {
    "aside": [
        *labels.ASIDES,
        *(f"{which} {one}" for which in ("last", "previous", "old") for one in ("round", "game")),
    ],
    "key": ["answers", "the answers", "answer key", "solution", "solutions"],
    "round": [*_ROUNDS, *(f"{one} {n}" for one in ("round", "game") for n in _COUNTS)],
    "own": ["found", "i found", "words i found", "my words", "my list", "this round"],
    "title": [
        *(*labels.GROUPS, *labels.SIZES, "words", "letter words", "boggle words", "word list"),
        *(f"{size} {what}" for size in labels.SIZES for what in ("letters", "words")),
        *(f"{size} letter words" for size in labels.SIZES[:5]),
    ],
    "field": [*labels.FIELDS, *NAME_LABELS, "my score", "total score", "total points", "page"],
    "date": [form for one in f"{_MONTHS} {_DAYS}".split() for form in (one, one[:3])],
}
_KNOWN = {
    re.sub("[^a-z]", "", phrase): (phrase, kind)
    for kind, phrases in _PHRASES.items()
    for phrase in phrases
}
_SPELLINGS = Spellings(list(_KNOWN))
FIRST_WORDS = {phrase.split()[0] for phrase, _ in _KNOWN.values()}
LONGEST = 3  # words
CLEAR = 3.0  # nats: with less, the ink may as well be a word of the list


class Known(NamedTuple):
    words: Sequence[int]
    phrase: str
    kind: Wording
    is_clear: bool


def is_known(text: str) -> bool:
    return text in _KNOWN


def known_heading(words: Sequence[int], beliefs: Sequence[Belief], chance: float) -> Known | None:
    """That those words start with. `chance` is how often any one heading stands in their place."""
    found = []
    for run in (words[:count] for count in range(1, min(len(words), LONGEST) + 1)):
        fits = end_to_end([beliefs[at].views for at in run]).fits(_SPELLINGS)
        read = "".join(beliefs[at].texts[0] for at in run)
        text = read if read in _KNOWN else _SPELLINGS.words[int(fits.argmax())]
        odds = float(fits.max()) + log(chance) - sum(beliefs[at].evidence for at in run)
        shortfall = sum(beliefs[at].fits.max() for at in run) - fits.max()
        if text == read or (odds > 0 and shortfall < WORST_FIT * len(text) / 4):
            found.append(Known(run, *_KNOWN[text], text == read or odds > CLEAR))
    return max(found, key=lambda one: len(one.phrase), default=None)
