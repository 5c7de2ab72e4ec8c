"""Which spellings are words, and why the others are not."""

import gzip
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, TypeAlias, cast

from .. import limits
from ..errors import BoggleError, about_file
from ..files import DATA, FilePath, read_file
from .text import decode, strip_accents, tidy

Ruling: TypeAlias = Literal[
    "valid", "denied", "proper-noun", "abbreviation", "contraction", "hyphenated", "not-a-word"
]

# The first word of each line, after any quote, bullet or number. The rest is a definition.
_HEADWORD = re.compile(
    r"^[ \t\"*\u2022-]*(?:\d+[.),;\t ][ \t\"]*)?([^\W\d_]+)(?![\w'-])", re.MULTILINE
)
_ONLY_WORDS = re.compile(r"[\w\s,;'\"-]*")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A dictionary: `Lexicon.builtin()`, or `Lexicon.load(path)` for your own."""

    # Sorted, so that bisection finds words and prefixes with nothing to build at start-up.
    words: Sequence[str] = field(repr=False)
    is_builtin: bool = False
    amendments: Mapping[str, Ruling] = field(default_factory=dict, repr=False)

    @classmethod
    def builtin(cls) -> "Lexicon":
        return cls(data_lines("words"), is_builtin=True)

    @classmethod
    def load(cls, path: FilePath) -> "Lexicon":
        """Read a file with one word a line, which a definition may follow."""
        with about_file(path):
            return cls.parse(decode(read_file(path, limits.DICTIONARY_BYTES)))

    @classmethod
    def parse(cls, text: str) -> "Lexicon":
        lines = [line for line in tidy(text).lower().splitlines() if line.strip()]
        if len(lines) == 1 and _ONLY_WORDS.fullmatch(lines[0]):
            lines = re.split(r"[\s,;]+", lines[0])
        body = "\n".join(line for line in lines if not line.rstrip().endswith(":"))
        words = {word for word in _HEADWORD.findall(body) if len(word) <= limits.WORD_LETTERS}
        if not words:
            cause = "The dictionary holds no words."
            raise BoggleError("empty-dictionary", cause, "Give a file with one word a line.")
        return cls(sorted(words))

    def amended(self, allow: Iterable[str] = (), deny: Iterable[str] = ()) -> "Lexicon":
        """A copy with words added and removed. A word in both is removed."""
        changes: dict[str, Ruling] = {self.key(word): "valid" for word in allow}
        changes |= {self.key(word): "denied" for word in deny}
        return replace(self, amendments={**self.amendments, **changes})

    def key(self, word: str) -> str:
        """The spelling by which `word` is looked up and compared."""
        spelling = tidy(word).strip().lower()
        return strip_accents(spelling) if self.is_builtin else spelling  # Ä is not A in Finnish

    def ruling(self, word: str) -> Ruling:
        key = self.key(word)
        if by_form := ruling_by_form(key):
            return by_form
        if key in self.amendments:
            return self.amendments[key]
        at = bisect_left(self.words, key)
        if at < len(self.words) and self.words[at] == key:
            return "valid"
        reason = look_up("refusals", key) if self.is_builtin else None
        return cast(Ruling, reason or "not-a-word")

    def __contains__(self, word: str) -> bool:
        return self.ruling(word) == "valid"


def ruling_by_form(key: str) -> Literal["contraction", "hyphenated"] | None:
    if "'" in key:
        return "contraction"
    return "hyphenated" if "-" in key else None


@cache
def data_lines(name: str) -> list[str]:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split("\n")


def look_up(table: str, key: str) -> str | None:
    """What follows `key` and a tab in one of the sorted tables in data/."""
    lines, start = data_lines(table), f"{key}\t"
    at = bisect_left(lines, start)
    return lines[at][len(start) :] if at < len(lines) and lines[at].startswith(start) else None
