"""Add a finished round in one step, as the terminal does."""

from collections.abc import Mapping, Sequence

from ...game.board import Board
from ...game.rules import Rules
from ...game.text import same_name
from ...game.wordlist import WordList
from ...store.records import Game, PlayerList, Round, Seat
from ...vision.photo import Photo
from ...vision.results import Scan
from .boards import put_scan
from .paper import as_words
from .pictures import kept_copy
from .rounds import add_round
from .scoring import lexicon_of
from .table import Table


def record_round(
    table: Table,
    game_id: str,
    board: Board,
    photographed: tuple[Photo, Scan] | None,
    lists: Sequence[WordList],
    votes: Rules,
) -> int:
    """Returns the round's number."""
    with table.editing(game_id) as (game, stored):
        played = _next_round(game)
        played.board = str(board)
        if photographed:
            photo_id, jpeg = kept_copy(photographed[0])
            stored.add_photo(game_id, photo_id, jpeg)
            put_scan(played, photographed[1], photo_id)
        for one in lists:
            words = as_words(one.entries)
            played.lists[_seat(game, one.name).id] = PlayerList(state="in", words=words)
        played.own_dictionary = not table.lexicon().is_builtin
        key = lexicon_of(played).key
        played.votes = {key(word): word in votes.allow for word in (*votes.allow, *votes.deny)}
        return len(game.rounds)


def record_points(table: Table, game_id: str, points: Mapping[str, int]) -> None:
    with table.editing(game_id) as (game, _):
        played = _next_round(game)
        played.points = {_seat(game, name).id: value for name, value in points.items()}


def _next_round(game: Game) -> Round:
    played = add_round(game)
    played.closed = True
    return played


def _seat(game: Game, name: str) -> Seat:
    return next(seat for seat in game.seats if same_name(seat.name, name))
