"""One round."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ...game.standings import Standings
from ...readings.outline import Outline
from ...readings.scan import Scan
from ...records.game import Game
from ...records.lists import ListSummary
from ...records.round import RoundRecord, Timer
from ...store.transaction import Transaction
from ..access import Caller
from ..round.timer import lists_due_at, may_undo_stop
from .lists import ListView, RoundLists
from .results import ResultsView, results_view
from .reveal import RevealView, reveal_view
from .table import TableView, table_view


@dataclass(frozen=True)
class DieView:
    confidence: float
    runners_up: tuple[tuple[str, float], ...]
    doubtful: bool
    unclear: bool  # itself, and not only for a doubt about the tray
    is_asked: bool  # the host should be asked about it now
    outline: Outline


@dataclass(frozen=True)
class RoundView:
    number: int
    id: str
    closed: bool
    counts: bool
    deciding: bool
    timer: Timer | None
    board: str | None
    rows: tuple[tuple[str, ...], ...] | None
    is_shaken: bool  # there is no tray, so the screens show the board
    photo: str | None
    dice: list[DieView]
    warnings: tuple[str, ...]
    lists: list[ListView]
    results: ResultsView | None
    reveal: RevealView | None  # of those results
    may_take_back: bool
    may_undo_stop: bool
    table: TableView | None  # for the host alone
    table_from: float | None  # when the host may snap the lists, on the referee's clock


def round_view(
    stored: Transaction,
    game: Game,
    caller: Caller,
    number: int,
    played: RoundRecord,
    so_far: Standings,
    with_phones: Collection[str],
    is_current: bool,
    now: float,
) -> RoundView:
    """`with_phones` are the seats that a phone holds."""
    board, scan, summaries = played.board, played.scan, stored.list_summaries(game.id, number)
    lists = RoundLists(played, caller, summaries, game.seats)
    rulings = stored.rulings_for(played.played_with) if played.votes else {}
    hosts_last = caller.is_host and number == len(so_far.counts)
    results = results_view(played, game.seats, rulings)
    return RoundView(
        number=number,
        id=played.id,
        closed=played.closed,
        counts=so_far.counts[number - 1],
        deciding=so_far.deciding[number - 1],
        timer=played.timer,
        board=str(board) if board else None,
        rows=board.rows if board else None,
        is_shaken=board is not None and board == played.shaken,
        photo=played.photo if caller.is_host else played.public_photo,
        dice=dice_view(scan, played.moot.dice) if scan else [],
        warnings=scan.warnings if scan else (),
        lists=[lists.view(seat, seat.id in with_phones) for seat in game.seats],
        results=results,
        reveal=reveal_view(played, results, is_current, now) if results else None,
        may_take_back=hosts_last and is_unused(played, summaries),
        may_undo_stop=hosts_last and not game.rematch and may_undo_stop(played),
        table=table_view(played, game.seats, summaries) if caller.is_host else None,
        table_from=lists_due_at(played) if caller.is_host else None,
    )


def is_unused(played: RoundRecord, lists: Mapping[str, ListSummary]) -> bool:
    return not (played.points or played.evidence.waiting or played.evidence.sheets_left) and all(
        one.is_blank for one in lists.values()
    )


def dice_view(scan: Scan, moot: Collection[int] = ()) -> list[DieView]:
    """A die that a person has set offers what had been read, so that a slip is one tap to undo."""
    return [
        DieView(
            confidence=die.confidence,
            runners_up=die.runners_up or tuple(one for one in die.read_as if one[0] != die.face),
            doubtful=die.doubtful,
            unclear=die.is_unclear,
            is_asked=die.doubtful and at not in moot,
            outline=die.outline,
        )
        for at, die in enumerate(scan.readings)
    ]
