"""Start a game, seat its players, and end it."""

from collections.abc import Sequence

from ...errors import NotAllowedError, NotNowError
from ...game.text import check_names, clean_name, same_name
from ...store.database import Transaction
from ...store.records import Game, Goal, HouseRules, Player, Seat, new_id
from .table import Table, seat_of

_TELL_APART = "Add an initial to one of them."


def start_game(
    table: Table, game_id: str, players: Sequence[Player], rules: HouseRules, goal: Goal
) -> None:
    """Start the game, unless an earlier try did. Its players and rules are kept for next time."""
    check_names((player.name for player in players), _TELL_APART)
    with table.database.writing() as stored:
        if stored.find_game(game_id):
            return
        seats = [Seat(**player.model_dump()) for player in players]
        game = Game(id=game_id, started=table.clock(), rules=rules, goal=goal, seats=seats)
        table.save(game, stored)
        _remember(stored, players, rules)


def known_player(stored: Transaction, name: str) -> Player:
    """The family's player of that name, with their handicap, or else a new one."""
    known = (one for one in stored.family().players if same_name(one.name, clean_name(name)))
    return next(known, Player(name=name))


def seat_player(table: Table, game_id: str, name: str, phone: str | None = None) -> Seat:
    """The seat of that name, added if need be. With `phone`, that phone takes it."""
    with table.editing(game_id) as (game, stored):
        player = known_player(stored, name)
        mine = (seat for seat in game.seats if phone and seat.phone == phone)
        named = (seat for seat in game.seats if same_name(seat.name, player.name))
        seat = next(mine, None) or next(named, None)
        if seat is None:
            check_names([*(one.name for one in game.seats), player.name], _TELL_APART)
            seat = Seat(**player.model_dump())
            game.seats.append(seat)
            _remember(stored, [player])
        if phone and seat.phone != phone and (seat.phone or _has_hidden_list(game, seat)):
            remedy = "If that is you, ask the host to tap your name and show your own code."
            raise NotAllowedError(f"{seat.name}'s seat is in use.", remedy)
        seat.phone = phone or seat.phone
        return seat


def remove_seat(table: Table, game_id: str, seat_id: str) -> None:
    with table.editing(game_id) as (game, _):
        if all(seat.id != seat_id for seat in game.seats):
            return
        seat = seat_of(game, seat_id)
        if any(seat_id in played.lists or seat_id in played.points for played in game.rounds):
            remedy = "Leave them on the pad, and close rounds without them."
            raise NotNowError("has-played", f"{seat.name} has already played.", remedy)
        game.seats.remove(seat)


def rematch(table: Table, game_id: str) -> str:
    """A new game with the same seats and links, which the players' phones move on to."""
    with table.editing(game_id) as (game, stored):
        if not (game.rematch and stored.find_game(game.rematch)):
            game.rematch = new_id()
            kept = game.model_dump(include={"rules", "goal", "join_key", "seats"})
            table.save(Game(id=game.rematch, started=table.clock(), **kept), stored)
        return game.rematch


def delete_game(table: Table, game_id: str) -> None:
    with table.database.writing() as stored:
        stored.delete(game_id)


def _has_hidden_list(game: Game, seat: Seat) -> bool:
    """Whether the host has entered a list for the seat, which whoever took it would see."""
    lists = (played.lists.get(seat.id) for played in game.rounds if not played.closed)
    return any(one and not one.is_blank for one in lists)


def _remember(
    stored: Transaction, players: Sequence[Player], rules: HouseRules | None = None
) -> None:
    family = stored.family()
    by_name = {player.name.casefold(): player for player in (*family.players, *players)}
    family.players, family.rules = list(by_name.values()), rules or family.rules
    stored.save_family(family)
