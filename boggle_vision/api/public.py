"""The whole public API, which the package itself exports."""

from ..base.errors import BoggleError
from ..game.board import Board
from ..game.dictionary.lexicon import Lexicon
from ..game.points import PointsTable
from ..game.round import Round
from ..game.rules import Handicap, Rules
from ..game.solver import Solution
from ..game.verdict import Verdict
from ..readings.scan import Scan
from ..readings.sheet import Sheet, TablePage
from .frames import read_frames
from .functions import (
    check,
    define,
    draw,
    read_sheet,
    read_table,
    read_tray,
    score,
    shake,
    solve,
)
from .table import Table

__all__ = [
    "Board",
    "BoggleError",
    "Handicap",
    "Lexicon",
    "PointsTable",
    "Round",
    "Rules",
    "Scan",
    "Sheet",
    "Solution",
    "Table",
    "TablePage",
    "Verdict",
    "check",
    "define",
    "draw",
    "read_frames",
    "read_sheet",
    "read_table",
    "read_tray",
    "score",
    "shake",
    "solve",
]
