"""The tree of a sorted list's prefixes, grown only where a search has been."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Optional

MOST_PREFIXES = 100_000  # some 40 MB, after which the tree starts again
_PAST_EVERY_LETTER = "\U0010ffff"


class PrefixTree:
    def __init__(self, words: Sequence[str]) -> None:
        self.words, self.size = words, 0
        self._root = Prefix(self, "", 0, len(words))

    def root(self) -> "Prefix":
        if self.size > MOST_PREFIXES:
            self.size, self._root = 0, Prefix(self, "", 0, len(self.words))
        return self._root


class Prefix(dict[str, Optional["Prefix"]]):
    """For each face, the longer prefix, or None where no word goes on so."""

    __slots__ = ("_high", "_low", "_tree", "is_word", "text")

    def __init__(self, tree: PrefixTree, text: str, low: int, high: int) -> None:
        self._tree, self.text, self._low, self._high = tree, text, low, high
        self.is_word = low < high and tree.words[low] == text

    def __missing__(self, face: str) -> "Prefix | None":
        words, longer, found = self._tree.words, self.text + face, None
        start = bisect_left(words, longer, self._low, self._high)
        if start < self._high and words[start].startswith(longer):
            end = bisect_left(words, longer + _PAST_EVERY_LETTER, start, self._high)
            found = Prefix(self._tree, longer, start, end)
            self._tree.size += 1
        self[face] = found
        return found
