"""Which phone holds which seat."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from ...base.errors import NotAllowedError
from ...base.text import check_names, same_name
from ...base.wording import say
from ...game.standings import current_round, open_rounds
from ...records.fields import ID, Record, new_key
from ...records.game import TELL_APART, Seat
from ...records.links import JOINING, Link
from ...store.transaction import Transaction
from ..access import Caller, anyone, host, invited, list_owner
from ..operation import GAME, SEAT, operation
from ..referee import GameEdit, Referee
from ..round import holders
from ..round.play import RoundInPlay

SILENT_SECONDS = 4  # five polls
_PHONE = "A secret that the phone makes up. The host seats players without one."


@dataclass(kw_only=True)
class Joining(Record):
    name: str
    phone: str | None = field(
        default=None, metadata={**ID, "min_length": 16, "description": _PHONE}
    )


@dataclass(frozen=True)
class Token:
    token: str


@dataclass(frozen=True)
class Lobby:
    free_names: list[str]
    taken_names: list[str]


@dataclass(frozen=True)
class Whereabouts:
    game: str | None  # None for the host, who goes anywhere


@operation(anyone, "GET /whereabouts")
def whereabouts(referee: Referee, caller: Caller) -> Whereabouts:
    """The game that this link's phone is wanted in now: a rematch, say. The same key opens it."""
    if caller.game_id is None:
        return Whereabouts(None)
    with referee.store.reading() as stored:
        return Whereabouts(stored.links.called_to(caller.game_id, caller.seat_id or JOINING))


@operation(invited, f"GET {GAME}/lobby")
def show_lobby(referee: Referee, caller: Caller, game_id: str) -> Lobby:
    with referee.store.reading() as stored:
        seats, taken = stored.game(game_id).seats, _taken(stored, game_id)
    return Lobby(
        free_names=[seat.name for seat in seats if seat.id not in taken],
        taken_names=[seat.name for seat in seats if seat.id in taken],
    )


@operation(host, f"GET {GAME}/silent-seats")
def silent_seats(referee: Referee, caller: Caller, game_id: str) -> list[str]:
    """Those whose phones have stopped polling, and so may hold words, timer or no timer."""
    with referee.store.reading() as stored:
        seats, links = stored.game(game_id).seats, stored.links.of(game_id)
    since = referee.clock() - SILENT_SECONDS
    held = (seat.id for seat in seats if links.get(seat.id, Link()).has_phone)
    return [seat for seat in held if referee.last_polls.get((game_id, seat), 0) < since]


@operation(invited, f"POST {GAME}/seats")
def take_seat(referee: Referee, caller: Caller, game_id: str, joining: Joining) -> Token:
    """The seat of that name, added if need be. With `phone`, that phone takes it."""
    phone = joining.phone
    if caller.seat_id or not (caller.is_host or phone):
        cause = say("A seat is taken through the joining link.")
        raise NotAllowedError(cause, say("Scan the game's code."))
    with referee.editing_seats(game_id) as edit:
        links = edit.stored.links.of(game_id)
        for link in links.values():
            if phone and link.phone == phone:
                return Token(f"{game_id}.{link.name_key or link.code}")
        seat = _seat_named(edit, joining.name)
        link = links.get(seat.id, Link())
        if not phone:
            edit.stored.links.put(game_id, seat.id, link)
            return Token(f"{game_id}.{link.code}")
        if seat.id in _taken(edit.stored, game_id):
            remedy = say("If that is you, ask the host to tap your name and show your own code.")
            raise NotAllowedError(say("{name:'s} seat is in use.", name=seat.name), remedy)
        link = replace(link, name_key=new_key(), phone=phone)
        edit.stored.links.change(game_id, seat.id, link)
        _in_live_round(
            referee, edit, partial(holders.bring_along, seat=seat, holder=link.name_holder)
        )
        return Token(f"{game_id}.{link.name_key}")


@operation(host, f"PUT {SEAT}/host")
def claim_seat(referee: Referee, caller: Caller, game_id: str, seat_id: str) -> None:
    """The host plays in this seat, and no other. Any phone that held it is let go.

    What the host has entered on a seat claimed by mistake comes along.
    """
    with referee.editing_seats(game_id) as edit:
        seat, links = edit.game.seat(seat_id), edit.stored.links
        before = links.of(game_id)
        if before.get(seat_id, Link()).has_phone:
            _in_live_round(referee, edit, partial(holders.set_aside, seat=seat))
        for other in edit.game.seats:
            if before.get(other.id, Link()).is_hosts and other is not seat:
                links.change(game_id, other.id, Link())
                move = partial(holders.move_hosts_entries, wrong=other, right=seat)
                _in_live_round(referee, edit, move)
        links.change(game_id, seat_id, Link(is_hosts=True))


@operation(list_owner, f"DELETE {SEAT}/holder")
def leave_seat(referee: Referee, caller: Caller, game_id: str, seat_id: str) -> Token:
    """Give up a seat, or as the host free one. Returns the joining link's token.

    A freed seat's words follow their phone to its next seat, or else the host is asked about them.
    """
    with referee.editing_seats(game_id) as edit:
        seat, links = edit.game.seat(seat_id), edit.stored.links.of(game_id)
        link = links.get(seat_id, Link())
        if caller.is_host:
            link = Link()
        elif caller.by_name:
            link = replace(link, name_key=None, phone=None)
        else:
            link = replace(link, code=new_key(), code_used=False)
        edit.stored.links.change(game_id, seat_id, link)
        if caller.is_host:
            _in_live_round(referee, edit, partial(holders.set_aside, seat=seat))
        else:
            _in_live_round(
                referee, edit, partial(holders.take_away, seat=seat, holder=caller.holder)
            )
        return Token(f"{game_id}.{links.get(JOINING, Link()).code}")


@operation(host)
def link_fragment(referee: Referee, caller: Caller, game_id: str, seat_id: str = JOINING) -> str:
    """What follows # in the link for joining, or in the one that gives a player their seat."""
    with referee.editing_game(game_id) as edit:
        if seat_id != JOINING:
            edit.game.seat(seat_id)
        link = edit.stored.links.of(game_id).get(seat_id, Link())
        edit.stored.links.put(game_id, seat_id, link)
    return f"{'seat' if seat_id else 'join'}={game_id}.{link.code}"


def _seat_named(edit: GameEdit, name: str) -> Seat:
    family, seats = edit.stored.settings.family(), edit.game.seats
    player = family.player(name)
    for seat in seats:
        if same_name(seat.name, player.name):
            return seat
    check_names([*(seat.name for seat in seats), player.name], say(TELL_APART))
    seats.append(Seat.of(player))
    family.welcome(player)
    edit.stored.settings.save_family(family)
    return seats[-1]


def _taken(stored: Transaction, game_id: str) -> set[str]:
    """Seats that someone holds, or whose list would be shown to whoever took them."""
    taken = {seat for seat, link in stored.links.of(game_id).items() if not link.is_free}
    for number in open_rounds(stored.pad(game_id)):
        lists = stored.list_summaries(game_id, number)
        taken |= {seat for seat, one in lists.items() if not one.is_blank}
    return taken


def _in_live_round(referee: Referee, edit: GameEdit, change: Callable[[RoundInPlay], None]) -> None:
    number = current_round(edit.stored.pad(edit.game.id))
    if number and not (played := edit.stored.round(edit.game.id, number)).closed:
        play = referee.in_play(edit.stored, edit.game, played)
        change(play)
        referee.save_round(edit, number, play)
