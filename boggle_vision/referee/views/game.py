"""The seats and the score pad."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...game.standings import PadRow, Standings
from ...records.family import HouseRules
from ...records.game import Game, Goal
from ...records.pad import standings_of
from ...store.transaction import Transaction
from ..access import Caller
from ..next_round import obstacle
from .round import RoundView, round_view


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str
    min_length: int | None
    keeps_shared: bool
    has_phone: bool
    total: int
    reached_target: bool
    won: bool


@dataclass(frozen=True)
class PadRowView:
    closed: bool
    deciding: bool
    counts: bool  # false for a round that an edit has left past the end of the game
    points: list[int | None]  # in the order of the seats
    totals: list[int]


@dataclass(frozen=True)
class GameView:
    id: str
    started: float
    revision: int
    is_host: bool
    my_seat: str | None
    rules: HouseRules
    seconds: int
    goal: Goal
    seats: list[SeatView]
    pad: list[PadRowView]
    over: bool
    next_round: int | None  # the round that this person may start now
    rematch: str | None
    snapshots: list[str]
    round: RoundView | None


def game_view(stored: Transaction, game: Game, caller: Caller, number: int = 0) -> GameView:
    """With one round in full: `number`, or else the open one, or else the last."""
    pad, links = stored.pad(game.id), stored.links(game.id)
    so_far = standings_of(game, pad)
    number = number or next((n for n, row in enumerate(pad, 1) if row.points is None), len(pad))
    seats = [
        SeatView(
            id=seat.id,
            name=seat.name,
            min_length=seat.min_length,
            keeps_shared=seat.keeps_shared,
            has_phone=seat.id in links and links[seat.id].phone is not None,
            total=so_far.totals[seat.id],
            reached_target=bool(game.goal.target and so_far.totals[seat.id] >= game.goal.target),
            won=seat.id in so_far.winners,
        )
        for seat in game.seats
    ]
    may_play_on = caller.is_host and not obstacle(game, pad, so_far)
    return GameView(
        id=game.id,
        started=game.started,
        revision=stored.revision(game.id),
        is_host=caller.is_host,
        my_seat=caller.seat_id,
        rules=game.rules,
        seconds=game.rules.round_seconds,
        goal=game.goal,
        seats=seats,
        pad=_pad_view(pad, so_far),
        over=bool(so_far.winners),
        next_round=len(pad) + 1 if may_play_on else None,
        rematch=game.rematch,
        snapshots=game.snapshots,
        round=round_view(stored, game, caller, number, number == len(pad)) if number else None,
    )


def _pad_view(pad: Sequence[PadRow], so_far: Standings) -> list[PadRowView]:
    rows = []
    for at, row in enumerate(pad):
        counts = at < len(so_far.running)
        totals = so_far.running[at] if counts else so_far.totals
        points = list(map((row.points or {}).get, totals))
        closed = row.points is not None
        rows.append(PadRowView(closed, row.deciding, counts, points, list(totals.values())))
    return rows
