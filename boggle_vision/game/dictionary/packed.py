"""Sorted tables, which bisection searches with nothing to build at start-up."""

import gzip
from bisect import bisect_left
from collections.abc import Sequence

FIRST_MARK = ord("0")


def unpacked(data: bytes) -> list[str]:
    """The lines of a .txt.gz."""
    return gzip.decompress(data).decode().split("\n")


def place_of(word: str, words: Sequence[str]) -> int | None:
    """Where it stands among the sorted `words`."""
    at = bisect_left(words, word)
    return at if at < len(words) and words[at] == word else None


def look_up(key: str, lines: Sequence[str]) -> str | None:
    """What follows `key` and a tab in the sorted `lines`."""
    start = f"{key}\t"
    at = bisect_left(lines, start)
    return lines[at][len(start) :] if at < len(lines) and lines[at].startswith(start) else None


def value_at(place: int, column: Sequence[str]) -> str:
    """A column's first line has a mark for each word, which numbers one of its other lines."""
    return column[1 + ord(column[0][place]) - FIRST_MARK]
