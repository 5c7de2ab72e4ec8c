"""The sorted tables in data/, each unpacked when it is first wanted."""

import gzip
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from ...base.files import DATA


@cache
def data_lines(name: str) -> list[str]:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split("\n")


def place_of(word: str, words: Sequence[str]) -> int | None:
    """Where it stands among the sorted `words`."""
    at = bisect_left(words, word)
    return at if at < len(words) and words[at] == word else None


def look_up(key: str, lines: Sequence[str]) -> str | None:
    """What follows `key` and a tab in the sorted `lines`."""
    start = f"{key}\t"
    at = bisect_left(lines, start)
    return lines[at][len(start) :] if at < len(lines) and lines[at].startswith(start) else None
