"""The ruling on one word, with its evidence."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .board import Cell
from .glossary import definition
from .lexicon import Ruling
from .paths import Attempt
from .text import strip_accents, tidy

Kind: TypeAlias = (
    Ruling | Literal["struck", "left-out", "too-short", "repeated", "not-on-board", "shared"]
)

REASONS: dict[Kind, str] = {
    "valid": "It is in the dictionary.",
    "denied": "It is on your list of words that do not count.",
    "proper-noun": "It is a proper noun.",
    "abbreviation": "It is an abbreviation.",
    "contraction": "It is a contraction.",
    "hyphenated": "It is hyphenated.",
    "not-a-word": "It is not in the dictionary.",
    "struck": "It is crossed out on the paper.",
    "left-out": "It stands among words that seem to be an earlier round's.",
    "repeated": "It is on this list already.",
}


@dataclass(frozen=True, kw_only=True)
class Verdict:
    word: str
    verdict: Kind
    reason: str
    points: int = 0
    path: tuple[Cell, ...] = ()  # empty where the board cannot spell the word
    attempt: Attempt | None = None  # set for `not-on-board`
    shared_with: tuple[str, ...] = ()
    overruled: bool = False  # the table's vote replaced the dictionary's ruling
    sure: bool = True  # false for a reading of handwriting that nobody has confirmed
    entry: int = 0  # its place on the list as given; dog(s) makes two verdicts of one entry

    @property
    def definition(self) -> str | None:
        """The English meaning of a word that counts or is shared, where one is known."""
        counts = self.verdict in ("valid", "shared")
        return definition(strip_accents(tidy(self.word).strip().lower())) if counts else None
