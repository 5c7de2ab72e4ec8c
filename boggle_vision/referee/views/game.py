"""The seats and the score pad."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...base.notices import notice
from ...game.standings import PadRow, Standings, current_round, open_rounds
from ...readings.pictures import NoModels
from ...records.family import HouseRules
from ...records.game import Game, Goal
from ...records.links import JOINING
from ...records.pad import standings_of
from ...records.round import RoundRecord, Timer
from ...store.transaction import Transaction
from ..access import Caller
from ..next_round import obstacle
from ..round.timer import locks_at, pens_down_at
from .dictionary import DictionaryView, dictionary_view
from .ending import Ending, ending_of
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
    # For the host alone, who has one or the other.
    megabytes: int | None  # that `POST /handwriting` would download
    remedy: str | None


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
    rules: HouseRules  # as they apply
    seconds: int
    min_length: int  # in the round shown, before handicaps
    language: str  # its BCP 47 code, which is `und` for a word list that names none
    dictionary: DictionaryView  # of the round shown, or before the first the game's
    goal: Goal
    seats: list[SeatView]
    pad: list[PadRowView]
    over: bool
    ending: Ending | None
    is_in_doubt: bool  # an answer about the round that is shown could change who has won
    held_by: tuple[int, ...]  # the provisional rounds but for which it would be over
    next_round: int | None  # the round that this person may start now
    rematch: str | None
    snapshots: list[str]
    paper_problem: PaperProblem | None
    unread_photos: int  # of the round shown, kept until they can be read; for a player, their own
    late_rounds: list[LateRound]
    phones_elsewhere: Elsewhere | None
    live: LiveRound | None
    round: RoundView | None


def game_view(
    stored: Transaction,
    game: Game,
    caller: Caller,
    number: int,
    no_models: NoModels | None,
    now: float,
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
    played, shown = rounds.get(number), None
    if played:
        shown = round_view(
            stored,
            game,
            caller,
            number,
            played,
            so_far,
            with_phones,
            number == current,
            now,
        )
    dictionary = dictionary_view(stored, played.played_with if played else game.dictionary)
    language = played.dictionary.language if played and played.dictionary else None
    return GameView(
        id=game.id,
        started=game.started,
        revision=stored.revision(game.id),
        is_host=caller.is_host,
        my_seat=hosts_seat if caller.is_host else caller.seat_id,
        rules=replace(game.rules, everyday=game.rules.everyday and dictionary.knows_rarity),
        seconds=game.rules.round_seconds,
        min_length=played.rules.min_length
        if played
        else game.rules.as_rules().minimum(game.rules.size),
        language=language or dictionary.language,
        dictionary=dictionary,
        goal=game.goal,
        seats=seats,
        pad=_pad_view(pad, so_far),
        over=bool(so_far.winners),
        ending=ending_of(stored, game, pad, so_far) if so_far.winners else None,
        is_in_doubt=bool(so_far.winners and shown and _may_overturn(shown, so_far)),
        held_by=so_far.held_by,
        next_round=len(pad) + 1 if may_play_on else None,
        rematch=game.rematch,
        snapshots=game.snapshots,
        paper_problem=paper_problem_for(caller, no_models),
        unread_photos=_unread_photos(played, caller) if played else 0,
        late_rounds=[LateRound(*one) for one in stored.links.rounds_with_late_words(game.id)],
        phones_elsewhere=_elsewhere(stored, game) if caller.is_host else None,
        live=_live_round(rounds[current], current) if is_live else None,
        round=shown,
    )


def _may_overturn(shown: RoundView, so_far: Standings) -> bool:
    if not (shown.results and shown.counts):
        return False
    results, rivals = shown.results, so_far.decider.tied if so_far.decider else so_far.totals
    first, *others = sorted((so_far.totals[seat] for seat in rivals), reverse=True)
    at_stake = sum(one.at_stake for one in results.questions)
    at_stake += sum(one.at_stake for one in results.blocks)
    # One die, or a list's held words, may be worth any number of points.
    is_unbounded = any(die.is_asked for die in shown.dice) or any(one.held for one in shown.lists)
    return bool(others) and (is_unbounded or at_stake >= max(first - others[0], 1))


def paper_problem_for(caller: Caller, no_models: NoModels | None) -> PaperProblem | None:
    if no_models is None:
        return None
    told = no_models if caller.is_host else NoModels(None)
    return PaperProblem(str(notice("no-paper")), told.megabytes, told.remedy or None)


def _unread_photos(played: RoundRecord, caller: Caller) -> int:
    unread = played.evidence.unread
    return sum(caller.is_host or (bool(one.seat) and one.seat == caller.seat_id) for one in unread)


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
