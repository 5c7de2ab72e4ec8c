"""Seat players, and let their phones in."""

from dataclasses import dataclass, field

from ...errors import NotAllowedError, NotNowError
from ...game.text import check_names, same_name
from ...records.fields import ID, Record
from ...records.game import JOINING, TELL_APART, Link, Seat
from ..access import Caller, host, invited
from ..operation import GAME, operation
from ..referee import GameEdit, Referee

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


@operation(invited, f"GET {GAME}/lobby")
def show_lobby(referee: Referee, caller: Caller, game_id: str) -> Lobby:
    with referee.store.reading() as stored:
        seats, links = stored.game(game_id).seats, stored.links(game_id)
    return Lobby([seat.name for seat in seats if not links.get(seat.id, Link()).phone])


@operation(invited, f"POST {GAME}/seats")
def take_seat(referee: Referee, caller: Caller, game_id: str, joining: Joining) -> Token:
    """The seat of that name, added if need be. With `phone`, that phone takes it."""
    phone = joining.phone
    if caller.seat_id or not (caller.is_host or phone):
        raise NotAllowedError("A seat is taken through the joining link.", "Scan the game's code.")
    with referee.editing_game(game_id) as edit:
        links = edit.stored.links(game_id)
        for link in links.values():
            if phone and link.phone == phone:
                return Token(f"{game_id}.{link.key}")
        seat = _seat_named(edit, joining.name)
        link = links.get(seat.id, Link())
        if phone and (link.phone or _has_hidden_list(edit, seat)):
            remedy = "If that is you, ask the host to tap your name and show your own code."
            raise NotAllowedError(f"{seat.name}'s seat is in use.", remedy)
        edit.stored.save_link(game_id, seat.id, Link(key=link.key, phone=phone or link.phone))
        if phone:
            edit.stored.mark_changed(game_id, referee.clock())
        return Token(f"{game_id}.{link.key}")


@operation(host, f"DELETE {GAME}/seats/{{seat_id}}")
def remove_seat(referee: Referee, caller: Caller, game_id: str, seat_id: str) -> None:
    with referee.editing_game(game_id) as edit:
        game, stored = edit.game, edit.stored
        if all(seat.id != seat_id for seat in game.seats):
            return
        seat = game.seat(seat_id)
        if any(seat_id in (*played.lists, *played.points) for played in stored.rounds(game_id)):
            remedy = "Leave them on the pad, and close rounds without them."
            raise NotNowError("has-played", f"{seat.name} has already played.", remedy)
        game.seats.remove(seat)


@operation(host)
def link_fragment(referee: Referee, caller: Caller, game_id: str, seat_id: str = JOINING) -> str:
    """What follows # in the link for joining, or in the one that gives a player their seat."""
    with referee.editing_game(game_id) as edit:
        if seat_id != JOINING:
            edit.game.seat(seat_id)
        link = edit.stored.links(game_id).get(seat_id, Link())
        edit.stored.save_link(game_id, seat_id, link)
    return f"{'seat' if seat_id else 'join'}={game_id}.{link.key}"


def _seat_named(edit: GameEdit, name: str) -> Seat:
    family, seats = edit.stored.settings.family(), edit.game.seats
    player = family.player(name)
    for seat in seats:
        if same_name(seat.name, player.name):
            return seat
    check_names([*(seat.name for seat in seats), player.name], TELL_APART)
    seats.append(Seat.of(player))
    family.welcome(player)
    edit.stored.settings.save_family(family)
    return seats[-1]


def _has_hidden_list(edit: GameEdit, seat: Seat) -> bool:
    """Whether the host has entered a list for the seat, which whoever took it would see."""
    stored, game_id = edit.stored, edit.game.id
    still_open = (n for n, row in enumerate(stored.pad(game_id), 1) if row.points is None)
    lists = (stored.list_summaries(game_id, number).get(seat.id) for number in still_open)
    return any(one and not one.is_blank for one in lists)
