"""One round."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...readings import Outline, Scan
from ...records.game import Game
from ...records.lists import ListSummary
from ...records.round import RoundRecord, Timer
from ...store.transaction import Transaction
from ..access import Caller
from .lists import ListView, list_view
from .results import ResultsView, results_view


@dataclass(frozen=True)
class DieView:
    confidence: float
    runners_up: tuple[tuple[str, float], ...]
    doubtful: bool
    outline: Outline


@dataclass(frozen=True)
class RoundView:
    number: int
    closed: bool
    deciding: bool
    timer: Timer | None
    board: str | None
    rows: tuple[tuple[str, ...], ...] | None
    photo: str | None
    dice: list[DieView]
    warnings: tuple[str, ...]
    lists: list[ListView]
    results: ResultsView | None
    may_take_back: bool


def round_view(
    stored: Transaction, game: Game, caller: Caller, number: int, is_last: bool
) -> RoundView:
    played, summaries = stored.round(game.id, number), stored.list_summaries(game.id, number)
    board, scan = played.board, played.scan
    return RoundView(
        number=number,
        closed=played.closed,
        deciding=played.deciding,
        timer=played.timer,
        board=str(board) if board else None,
        rows=board.rows if board else None,
        photo=played.photo,
        dice=dice_view(scan) if scan else [],
        warnings=scan.warnings if scan and scan.doubtful else (),
        lists=[
            list_view(played, seat.id, summaries.get(seat.id, ListSummary()), caller)
            for seat in game.seats
        ],
        results=results_view(played, game.seats),
        may_take_back=caller.is_host and is_last and is_unused(played, summaries),
    )


def is_unused(played: RoundRecord, lists: Mapping[str, ListSummary]) -> bool:
    return not played.points and all(one.is_blank for one in lists.values())


def dice_view(scan: Scan) -> list[DieView]:
    """A die that a person has set offers what had been read, so that a slip is one tap to undo."""
    return [
        DieView(
            confidence=die.confidence,
            runners_up=die.runners_up or tuple(one for one in die.read_as if one[0] != die.face),
            doubtful=die.doubtful,
            outline=die.outline,
        )
        for die in scan.readings
    ]
