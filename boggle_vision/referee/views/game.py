"""The seats and the score pad."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...base.notices import notice
from ...game.standings import PadRow, Standings, current_round, open_rounds
from ...records.family import HouseRules
from ...records.game import Game, Goal
from ...records.links import JOINING
from ...records.pad import standings_of
from ...records.round import RoundRecord, Timer
from ...store.transaction import Transaction
from ..access import Caller
from ..next_round import obstacle
from ..round.timer import locks_at, pens_down_at
from .round import RoundView, round_view


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str
    min_length: int | None
    keeps_shared: bool
    has_phone: bool
    is_hosts: bool
    total: int
    reached_target: bool
    won: bool


@dataclass(frozen=True)
class PadRowView:
    closed: bool
    deciding: bool
    counts: bool  # false for a round that an edit has left past the end of the game
    provisional: bool  # a list may have words that no photo shows
    points: list[int | None]  # in the order of the seats
    totals: list[int]


@dataclass(frozen=True)
class LiveRound:
    """What a phone must keep watching, whichever screen it shows."""

    number: int
    id: str
    timer: Timer | None
    pens_down_at: float | None
    locks_at: float | None


@dataclass(frozen=True)
class PaperProblem:
    notice: str
    remedy: str | None  # for the host alone


@dataclass(frozen=True)
class LateRound:
    """Words reached it after its results, and the host has yet to rule on them."""

    game: str  # this one, or an earlier game of the sitting
    number: int


@dataclass(frozen=True)
class Elsewhere:
    """The other game of the sitting that the players' phones are in."""

    game: str
    is_live: bool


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
    held_by: tuple[int, ...]  # the provisional rounds but for which it would be over
    next_round: int | None  # the round that this person may start now
    rematch: str | None
    snapshots: list[str]
    paper_problem: PaperProblem | None
    late_rounds: list[LateRound]
    phones_elsewhere: Elsewhere | None
    live: LiveRound | None
    round: RoundView | None


def game_view(
    stored: Transaction, game: Game, caller: Caller, number: int, paper_problem: str | None
) -> GameView:
    """With one round in full: `number`, or with 0 the current one."""
    pad, links = stored.pad(game.id), stored.links.of(game.id)
    so_far = standings_of(game, pad)
    current = current_round(pad)
    number = number or current
    is_live = bool(pad) and pad[current - 1].points is None
    wanted = {number, current} if is_live else {number}
    rounds = {one: stored.round(game.id, one) for one in wanted if one}
    with_phones = {seat for seat, link in links.items() if link.has_phone}
    hosts_seat = next((seat for seat, link in links.items() if link.is_hosts), None)
    seats = [
        SeatView(
            id=seat.id,
            name=seat.name,
            min_length=seat.min_length,
            keeps_shared=seat.keeps_shared,
            has_phone=seat.id in with_phones,
            is_hosts=seat.id == hosts_seat,
            total=so_far.totals[seat.id],
            reached_target=bool(game.goal.target and so_far.totals[seat.id] >= game.goal.target),
            won=seat.id in so_far.winners,
        )
        for seat in game.seats
    ]
    may_play_on = caller.is_host and not obstacle(game, pad, so_far)
    remedy = paper_problem if caller.is_host else None
    shown = None
    if number:
        played = rounds[number]
        shown = round_view(stored, game, caller, number, played, so_far, with_phones, remedy)
    return GameView(
        id=game.id,
        started=game.started,
        revision=stored.revision(game.id),
        is_host=caller.is_host,
        my_seat=hosts_seat if caller.is_host else caller.seat_id,
        rules=game.rules,
        seconds=game.rules.round_seconds,
        goal=game.goal,
        seats=seats,
        pad=_pad_view(pad, so_far),
        over=bool(so_far.winners),
        held_by=so_far.held_by,
        next_round=len(pad) + 1 if may_play_on else None,
        rematch=game.rematch,
        snapshots=game.snapshots,
        paper_problem=PaperProblem(str(notice("no-paper")), remedy) if paper_problem else None,
        late_rounds=[LateRound(*one) for one in stored.links.rounds_with_late_words(game.id)],
        phones_elsewhere=_elsewhere(stored, game) if caller.is_host else None,
        live=_live_round(rounds[current], current) if is_live else None,
        round=shown,
    )


def _elsewhere(stored: Transaction, game: Game) -> Elsewhere | None:
    other = stored.links.called_to(game.id, JOINING)
    if other == game.id or not any(link.has_phone for link in stored.links.of(other).values()):
        return None
    return Elsewhere(other, is_live=bool(open_rounds(stored.pad(other))))


def _live_round(played: RoundRecord, number: int) -> LiveRound:
    return LiveRound(number, played.id, played.timer, pens_down_at(played), locks_at(played))


def _pad_view(pad: Sequence[PadRow], so_far: Standings) -> list[PadRowView]:
    rows = []
    lines = zip(pad, so_far.deciding, so_far.counts, so_far.running, strict=True)
    for row, deciding, counts, totals in lines:
        points = list(map((row.points or {}).get, totals))
        closed = row.points is not None
        running = list(totals.values())
        rows.append(PadRowView(closed, deciding, counts, row.provisional, points, running))
    return rows
