"""Pair the words that were read on a list with those that its labels say are there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from ..records.lists import Word
from .labels import LabelledList


class Label(NamedTuple):
    text: str
    struck: bool


@dataclass(frozen=True)
class Pair:
    """With no label it is ink that is no word, and with no word it is a word that was not found."""

    label: Label | None
    word: Word | None

    @property
    def is_right(self) -> bool:
        if not (self.label and self.word):
            return False
        if self.label.struck:
            return not self.word.is_played
        return self.word.is_played and self.word.text == self.label.text

    @property
    def is_asked(self) -> bool:
        word = self.word
        return bool(word and (word.strike_unsure or (word.is_played and not word.sure)))

    def is_silently_wrong(self, scores: Callable[[str], bool]) -> bool:
        """Only a word that scores, or crosses another off, can make a score wrong."""
        lost = self.label and not self.label.struck and scores(self.label.text)
        invented = self.word and self.word.is_played and scores(self.word.text)
        return bool(lost or invented) and not (self.is_right or self.is_asked)


def paired(labelled: LabelledList, words: Sequence[Word]) -> list[Pair]:
    """Labels have no places, so the most alike are paired first."""
    labels = [Label(text.lower(), False) for text in (*labelled.words, *labelled.unchecked)]
    unchecked = range(len(labelled.words), len(labels))
    labels += [Label(text.lower(), True) for text in labelled.struck]
    choices = [
        (_likeness(label, word), at, other)
        for at, label in enumerate(labels)
        for other, word in enumerate(words)
    ]
    partners: dict[int, Word] = {}
    left = dict(enumerate(words))
    for _, at, other in sorted(choices, key=lambda choice: -choice[0]):
        if at not in partners and other in left:
            partners[at] = left.pop(other)
    pairs = [Pair(one, partners.get(at)) for at, one in enumerate(labels) if at not in unchecked]
    return pairs + [Pair(None, word) for word in left.values() if word.is_played]


def _likeness(label: Label, word: Word) -> float:
    alike = SequenceMatcher(None, label.text, word.text).ratio()
    hint = word.sure if alike == 1 else label.text in word.readings
    return alike + 0.1 * hint + 0.5 * (label.struck != word.is_played)
