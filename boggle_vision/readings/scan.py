"""What reading a photo gives. Plain values, with no NumPy in them."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, TypeAlias

from ..base.text import counted
from ..game import notebook
from ..game.board import Board, Cell
from ..game.json_types import BoardJson, CellJson, FaceJson, ScanJson, listed
from ..game.wordlist import Entry
from .tray_doubts import Cause, die_warnings, is_about_dice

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
    cause: Cause | None = None  # of the doubt, where that is known


@dataclass(frozen=True, repr=False)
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
        return self.readings[self.board.place_of(cell)]

    def with_face(self, cell: Cell, face: str) -> "Scan":
        """A copy in which a person has said what one die shows."""
        board = self.board.with_face(cell, face)
        at = board.place_of(cell)
        die = self.readings[at]
        told = Reading(
            face=board.faces[at],
            confidence=1,
            runners_up=(),
            doubtful=False,
            outline=die.outline,
            read_as=die.read_as or ((die.face, die.confidence), *die.runners_up),
        )
        readings = (*self.readings[:at], told, *self.readings[at + 1 :])
        if die.cause is None:
            return replace(self, readings=readings)
        others = (text for text in self.warnings if not is_about_dice(text))
        return Scan(readings, (*die_warnings([one.cause for one in readings]), *others))

    def board_json(self) -> BoardJson:
        fields = self.board.to_dict()
        fields["doubtful"], fields["warnings"] = listed(self.doubtful), list(self.warnings)
        return fields

    def to_dict(self) -> ScanJson:
        size = self.board.size
        cells = [
            CellJson(
                cell=list(divmod(at, size)),
                face=die.face,
                confidence=die.confidence,
                runners_up=[FaceJson(face=face, confidence=p) for face, p in die.runners_up],
                outline=listed(die.outline),
                cause=die.cause,
            )
            for at, die in enumerate(self.readings)
        ]
        return ScanJson(**self.board_json(), cells=cells)

    def __repr__(self) -> str:
        return f"<Scan {self.board}, {len(self.doubtful) or 'none'} doubtful>"

    def _repr_html_(self) -> str:
        marks = dict.fromkeys(self.doubtful, ("?", notebook.UNSURE))
        return notebook.tray(self.board.rows, marks) + notebook.paragraphs(self.warnings)


@dataclass(frozen=True, kw_only=True)
class SheetWord(Entry):
    """One word on a paper list."""

    page: int = 0
    outline: Outline = ()
    heading: bool = False  # part of the name at the top, which is never scored
    chance: float | None = field(default=None, compare=False)  # that its letters are as read


@dataclass(frozen=True)
class WrittenName:
    """The name at the top of a page."""

    text: str  # the player's name where it is one of theirs, and otherwise as it reads
    sure: bool
    players: tuple[str, ...] = ()  # those whom it may mean, likeliest first


@dataclass(frozen=True, repr=False)
class Sheet:
    words: tuple[SheetWord, ...]  # in the order that a person would read them
    warnings: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return dict(listed(asdict(self)))

    def __repr__(self) -> str:
        unsure = sum(not word.sure for word in self.words)
        return f"<Sheet: {counted(len(self.words), 'word')}, {unsure or 'none'} unsure>"

    def _repr_html_(self) -> str:
        def chip(word: SheetWord) -> str:
            if word.struck:
                return notebook.chip(f"× {word.text}", notebook.BAD)
            if not word.sure:
                return notebook.chip(f"{word.text}?", notebook.UNSURE)
            is_played = word.is_played and not word.heading
            return notebook.chip(word.text, notebook.GOOD if is_played else notebook.PLAIN)

        return "".join(map(chip, self.words)) + notebook.paragraphs(self.warnings)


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
