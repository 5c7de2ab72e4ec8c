"""What reading a photo gives. Plain values, with no NumPy in them."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from .game.board import Board, Cell
from .game.wordlist import Entry

# Four corners, clockwise from the top left of the thing itself. Each is (x, y) as shares of the
# upright photo's width and height, so an outline fits a copy of any size.
Outline: TypeAlias = tuple[tuple[float, float], ...]


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One die."""

    face: str
    confidence: float
    runners_up: tuple[tuple[str, float], ...]  # other faces with their chances, likeliest first
    doubtful: bool
    outline: Outline
    read_as: tuple[tuple[str, float], ...] = ()  # once a person has set it: what had been read


@dataclass(frozen=True)
class Scan:
    """One tray."""

    readings: tuple[Reading, ...]  # row by row
    warnings: tuple[str, ...] = ()

    @property
    def board(self) -> Board:
        return Board.of([reading.face for reading in self.readings])

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        size = self.board.size
        return tuple(divmod(at, size) for at, die in enumerate(self.readings) if die.doubtful)

    def reading(self, cell: Cell) -> Reading:
        return self.readings[cell[0] * self.board.size + cell[1]]

    def with_face(self, cell: Cell, face: str) -> "Scan":
        """A copy in which a person has said what one die shows."""
        board = self.board.with_face(cell, face)
        at = cell[0] * board.size + cell[1]
        die = self.readings[at]
        told = Reading(
            face=board.faces[at],
            confidence=1,
            runners_up=(),
            doubtful=False,
            outline=die.outline,
            read_as=die.read_as or ((die.face, die.confidence), *die.runners_up),
        )
        return replace(self, readings=(*self.readings[:at], told, *self.readings[at + 1 :]))


@dataclass(frozen=True, kw_only=True)
class SheetWord(Entry):
    """One word on a paper list."""

    page: int = 0
    outline: Outline = ()
    heading: bool = False  # part of the name at the top, which is never scored


@dataclass(frozen=True)
class WrittenName:
    """The name at the top of a page."""

    text: str  # the player's name where it is one of theirs, and otherwise as it reads
    sure: bool
    players: tuple[str, ...] = ()  # those whom it may mean, likeliest first


@dataclass(frozen=True)
class Sheet:
    words: tuple[SheetWord, ...]  # in the order that a person would read them
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TablePage:
    """A page that was found in a picture, and whose it is."""

    number: int  # among all the pages found, from 1
    file: str | None
    page: int  # which picture of that file it is in, from 0
    outline: Outline  # where it lies in that picture
    name: str | None  # as written at its top
    owner: str | None  # unless `sure`, only the likeliest
    sure: bool
    too_small: bool
    cut_off: bool = False  # the frame may hide some of its words
    ignored: Literal["repeat", "not-a-list"] | None  # why its words do not count
    words: tuple[SheetWord, ...] = field(repr=False)  # outlined on `picture`
    picture: bytes = field(repr=False)  # a JPEG of the page, flat and upright
