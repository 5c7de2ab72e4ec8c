"""The headings that are known by their wording, weighed against the ink."""

import re
from collections.abc import Sequence
from functools import cache
from math import log
from typing import NamedTuple

from .....game.dictionary.language import Code, language_of
from ...words.ctc import Spellings
from ...words.recognise import bare
from ...words.views import end_to_end
from ..posterior import Belief
from .names import WORST_FIT
from .phrases import ENGLISH, PHRASES, Wording

LONGEST = 3  # words
CLEAR = 3.0  # nats: with less, the ink may as well be a word of the list


class Known(NamedTuple):
    words: Sequence[int]
    phrase: str
    kind: Wording
    is_clear: bool


class Phrasebook:
    """A language's headings, and the English ones, by their bare letters."""

    def __init__(self, language: Code | None) -> None:
        self._known: dict[str, tuple[str, Wording]] = {}
        self.name_labels: set[str] = set()
        self.first_words: set[str] = set()
        for phrases in (ENGLISH, PHRASES[language]) if language in PHRASES else (ENGLISH,):
            self.name_labels.update(map(bare, phrases.name_labels))
            for kind, some in (*phrases.others.items(), ("field", phrases.name_labels)):
                for phrase in some:
                    for form in bare(phrase), language_of(language or "en").played(phrase):
                        self._known[re.sub("[^a-z]", "", form)] = phrase, kind
                        self.first_words.add(form.split()[0])
        self._spellings = Spellings(list(self._known))

    def has(self, text: str) -> bool:
        return text in self._known

    def heading(
        self, words: Sequence[int], beliefs: Sequence[Belief], chance: float
    ) -> Known | None:
        """That those words start with. `chance` is how often any one heading stands there."""
        found = []
        for run in (words[:count] for count in range(1, min(len(words), LONGEST) + 1)):
            fits = end_to_end([beliefs[at].views for at in run]).fits(self._spellings)
            read = "".join(beliefs[at].texts[0] for at in run)
            text = read if self.has(read) else self._spellings.words[int(fits.argmax())]
            odds = float(fits.max()) + log(chance) - sum(beliefs[at].evidence for at in run)
            shortfall = sum(beliefs[at].fits.max() for at in run) - fits.max()
            if text == read or (odds > 0 and shortfall < WORST_FIT * len(text) / 4):
                found.append(Known(run, *self._known[text], text == read or odds > CLEAR))
        return max(found, key=lambda one: len(one.phrase), default=None)


phrasebook = cache(Phrasebook)
