"""Editions and house rules."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real

from ..base.errors import check_type
from ..base.text import same_name
from .points import PointsTable
from .wordlist import split_words


@dataclass(frozen=True)
class Edition:
    name: str
    min_length: int
    seconds: int
    points: PointsTable


_CLASSIC_STEPS = ((3, 1), (5, 2), (6, 3), (7, 5), (8, 11))
EDITIONS = {
    4: Edition("Boggle", 3, 180, PointsTable(_CLASSIC_STEPS)),
    5: Edition("Big Boggle", 4, 180, PointsTable(_CLASSIC_STEPS)),
    6: Edition("Super Big Boggle", 4, 240, PointsTable((*_CLASSIC_STEPS, (9, 18)), 2)),
}


@dataclass(frozen=True, kw_only=True)
class Handicap:
    """House rules for one player."""

    min_length: int | None = None
    keeps_shared: bool = False  # others who wrote the same word still lose it

    def __post_init__(self) -> None:
        check_type("min_length", self.min_length, Real | None, "a number of letters")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. What is left unset comes from the edition that has the board's size."""

    min_length: int | None = None
    points: PointsTable | None = None
    shared_words_score: bool = False
    bracket_endings: bool = True  # dog(s) stands for DOG and DOGS, not for DOG alone
    everyday: bool = False  # a rare word counts only if the table allows it
    handicaps: Mapping[str, Handicap] = field(default_factory=dict)
    allow: Collection[str] = ()  # the table's votes, which replace the dictionary's rulings
    deny: Collection[str] = ()

    def __post_init__(self) -> None:
        check_type("min_length", self.min_length, Real | None, "a number of letters")
        check_type("points", self.points, PointsTable | None, "from PointsTable.parse(text)")
        check_type("handicaps", self.handicaps, Mapping, "a dict of names and Handicaps")
        for player, handicap in self.handicaps.items():
            check_type(f"handicaps[{player!r}]", handicap, Handicap, "a Handicap")
        for name in ("allow", "deny"):
            words = getattr(self, name)
            if isinstance(words, str):  # words, not its letters
                object.__setattr__(self, name, tuple(split_words(words)))
            check_type(name, words, Iterable, "words")
            for word in words if isinstance(words, Collection) else ():
                check_type(f"{name}[...]", word, str, "a str")

    def handicap(self, player: str) -> Handicap:
        named = (value for name, value in self.handicaps.items() if same_name(name, player))
        return next(named, Handicap())

    def minimum(self, size: int, player: str = "") -> int:
        return self.handicap(player).min_length or self.min_length or EDITIONS[size].min_length

    def points_table(self, size: int) -> PointsTable:
        return self.points or EDITIONS[size].points
