"""What photos of a table show, as the public API gives it."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

from ..base.errors import check_type
from ..base.notices import worded
from ..base.text import counted
from ..game.board import Board, Cell
from ..readings.scan import Scan
from ..readings.sheet import TablePage
from ..referee.unsaved import report
from ..referee.unsaved.pile import Pile


@dataclass(frozen=True, repr=False)
class Table:
    """A round on paper: the board, and each page with its owner."""

    _pile: Pile
    _of_files: tuple[str, ...]  # warnings

    @property
    def board(self) -> Board:
        return self._pile.unsaved.board

    @property
    def scan(self) -> Scan | None:
        """None where the board was given as letters."""
        return self._pile.unsaved.scan

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._pile.unsaved.play.seats)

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
        doubts = (report.owner_doubt(self._pile, page) for page in self.unsure)
        of_tray = self.scan.warnings if self.scan else ()
        of_pages = (*report.page_notices(self._pile), *report.flaw_notices(self._pile))
        return (*of_tray, *self._of_files, *doubts, *worded(of_pages))

    def to_dict(self) -> dict[str, Any]:
        board = report.board_json(self._pile.unsaved)
        return {**board, **self._pile.to_dict(), "warnings": list(self.warnings)}

    def __repr__(self) -> str:
        return f"<Table {self.board}: {counted(len(self.pages), 'page')}>"

    def with_owner(self, number: int, name: str | None) -> "Table":
        """A copy in which page `number` is that player's, or with None is not a list."""
        check_type("number", number, Integral, "a page's number")
        check_type("name", name, str | None, "a player's name, or None")
        table = self._copy()
        table._pile.tell(number, name)
        return table

    def with_face(self, cell: Cell, face: str) -> "Table":
        """A copy in which one die is corrected, and the pages are read again to suit."""
        table = self._copy()
        table._pile.unsaved.set_die(cell, face)
        return table

    def _copy(self) -> "Table":
        unsaved = self._pile.unsaved
        copy = unsaved.copy(unsaved.play.house_rules, unsaved.play.dictionary)
        return replace(self, _pile=replace(self._pile, unsaved=copy))
