"""What reading a tray gives."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from ..base.notices import Notice, notice, worded
from ..game import notebook
from ..game.board import Board, Cell
from ..game.json_types import BoardJson, CellJson, FaceJson, ScanJson, listed
from .outline import Outline

DieCause: TypeAlias = Literal[
    "glare", "covered", "blur", "empty", "missing", "cut", "accent", "photos-differ"
]
Cause: TypeAlias = DieCause | Literal["tray"]  # flagged for a doubt about the grid as a whole
NAMED = 3  # more dice than this with one cause are only counted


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

    @property
    def is_unclear(self) -> bool:
        return self.doubtful and self.cause != "tray"


@dataclass(frozen=True, repr=False)
class Scan:
    """One tray."""

    readings: tuple[Reading, ...]  # row by row
    tray_doubts: tuple[Notice, ...] = ()  # open until no die is in doubt
    is_mirrored: bool = False

    @property
    def board(self) -> Board:
        return Board.of([reading.face for reading in self.readings])

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        size = self.board.size
        return tuple(divmod(at, size) for at, die in enumerate(self.readings) if die.doubtful)

    @property
    def unclear(self) -> tuple[Cell, ...]:
        """The doubtful dice, less a clear one that only stands for a doubt about the tray."""
        return tuple(cell for cell in self.doubtful if self.reading(cell).is_unclear)

    @property
    def warnings(self) -> tuple[str, ...]:
        return worded(self._notices())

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
        return replace(self, readings=(*self.readings[:at], told, *self.readings[at + 1 :]))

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

    def _notices(self) -> Iterator[Notice]:
        for cause in get_args(DieCause):
            cells = [cell for cell in self.doubtful if self.reading(cell).cause == cause]
            if len(cells) > NAMED:
                yield notice(f"dice-{cause}", count=len(cells))
            else:
                yield from (notice(f"die-{cause}", row=r + 1, column=c + 1) for r, c in cells)
        if self.doubtful:
            yield from self.tray_doubts
        if self.is_mirrored:
            yield notice("mirrored")

    def __repr__(self) -> str:
        return f"<Scan {self.board}, {len(self.doubtful) or 'none'} doubtful>"

    def _repr_html_(self) -> str:
        marks = dict.fromkeys(self.unclear, ("?", notebook.UNSURE))
        return notebook.tray(self.board.rows, marks) + notebook.paragraphs(self.warnings)
