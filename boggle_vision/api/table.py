"""What photos of a table show, as the public API gives it."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

from ..base.errors import check_type
from ..base.text import counted
from ..game.board import Board, Cell
from ..game.dictionary.lexicon import Lexicon
from ..readings.pictures import Clues
from ..readings.scan import Scan, TablePage
from ..referee.round.pile import Pile
from ..referee.round.pile_notes import owner_doubt, pile_warnings
from ..referee.round.report import pages_json


@dataclass(frozen=True, repr=False)
class Table:
    """A round on paper: the board, and each page with its owner."""

    board: Board
    scan: Scan | None  # None where the board was given as letters
    _pile: Pile
    _lexicon: Lexicon
    _notes: tuple[str, ...]

    @property
    def players(self) -> tuple[str, ...]:
        return self._pile.players

    @property
    def pages(self) -> tuple[TablePage, ...]:
        return self._pile.pages

    @property
    def unsure(self) -> tuple[TablePage, ...]:
        """The pages that need `with_owner` before the table can be scored."""
        return self._pile.unsure

    @property
    def without_page(self) -> tuple[str, ...]:
        return self._pile.without_page

    @property
    def warnings(self) -> tuple[str, ...]:
        doubts = (owner_doubt(self._pile, page) for page in self.unsure)
        of_tray = self.scan.warnings if self.scan else ()
        return (*of_tray, *self._notes, *doubts, *pile_warnings(self._pile))

    def to_dict(self) -> dict[str, Any]:
        board = self.scan.board_json() if self.scan else self.board.to_dict()
        return {**board, **pages_json(self._pile), "warnings": list(self.warnings)}

    def __repr__(self) -> str:
        return f"<Table {self.board}: {counted(len(self.pages), 'page')}>"

    def with_owner(self, number: int, name: str | None) -> "Table":
        """A copy in which page `number` is that player's, or with None is not a list."""
        check_type("number", number, Integral, "a page's number")
        check_type("name", name, str | None, "a player's name, or None")
        return replace(self, _pile=self._pile.with_owner(number, name))

    def with_face(self, cell: Cell, face: str) -> "Table":
        """A copy in which one die is corrected, and the pages are read again to suit."""
        board, pile = self.board.with_face(cell, face), self._pile
        again = Pile.read(pile.found, Clues(board, self._lexicon, pile.roster))
        scan = self.scan.with_face(cell, face) if self.scan else None
        return replace(self, board=board, scan=scan, _pile=replace(again, answers=pile.answers))
