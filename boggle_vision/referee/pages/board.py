"""The board that follows from every account of the dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from ...game.board import Board
from ...readings.boards import combined, is_same_board, is_same_side, side_of
from ...readings.scan import Scan
from ...records.evidence import Tray


@dataclass(frozen=True)
class Dice:
    board: Board | None = None
    scan: Scan | None = None
    shown: Tray | None = None  # whose photo the scan is outlined on


def dice_of(trays: Sequence[Tray]) -> Dice:
    """The last tray chosen, or else the first seen, helped by all others of the same board."""
    if (first := standing_tray(trays)) is None:
        return Dice()
    alike = [tray for tray in trays if is_same_board(first.board, tray.board)]
    shown = _tray_to_show(first, alike)
    board, scan = first.board, None
    if shown and shown.scan:
        others = (tray.scan for tray in alike if tray.scan and tray is not shown)
        scan = reduce(combined, others, shown.scan)
        board = scan.board
    for tray in alike:
        for at, theirs in enumerate(side_of(board, tray.board) or ()):
            if theirs in tray.told:
                cell, face = divmod(at, board.size), tray.board.faces[theirs]
                board, scan = board.with_face(cell, face), scan and scan.with_face(cell, face)
    return Dice(board, scan, shown)


def standing_tray(trays: Sequence[Tray]) -> Tray | None:
    chosen = (tray for tray in reversed(trays) if tray.is_chosen)
    return next(chosen, None) or next((tray for tray in trays if tray.scan), None)


def is_only_sight(trays: Sequence[Tray], table_photo: str) -> bool:
    """Whether the board would go with that photo."""
    board, without = dice_of(trays), dice_of([t for t in trays if t.table_photo != table_photo])
    return bool(board.board and not (without.board and is_same_board(board.board, without.board)))


def _tray_to_show(first: Tray, alike: Sequence[Tray]) -> Tray | None:
    if first.scan is None:  # letters that were typed keep the photo that they were typed beside
        before = alike[: next(at for at, tray in enumerate(alike) if tray is first)]
        shown = dice_of(before).shown
        return shown if shown and is_same_side(first.board, shown.board) else None
    if first.table_photo is None and first.is_chosen:
        return first
    photographed = (tray for tray in alike if tray.table_photo)
    return min(photographed, key=_doubts, default=first)


def _doubts(tray: Tray) -> int:
    return len(tray.scan.doubtful) if tray.scan else 0
