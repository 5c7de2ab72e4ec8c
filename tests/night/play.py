"""Shortcuts for setting up stored games."""

from boggle_vision.referee.night import boards, games, lists, rounds
from boggle_vision.referee.night.lists import ListRef
from boggle_vision.referee.night.views import Viewer, game_view
from boggle_vision.store.records import Goal, HouseRules, Player

from ..support import BOARD


def start(table, names=("Sam", "Dev"), game="g", **goal):
    games.start_game(table, game, [Player(name=name) for name in names], HouseRules(), Goal(**goal))
    rounds.open_round(table, game, 1)


def ref(table, name, number=1, game="g", by_host=False):
    seat = next(seat for seat in table.game(game).seats if seat.name == name)
    return ListRef(game, number, seat.id, by_host)


def play(table, typed, number=1, game="g"):
    rounds.open_round(table, game, number)
    boards.type_board(table, game, number, BOARD)
    for name, text in typed.items():
        lists.save_typed(table, ref(table, name, number, game), text, 0, hand_in=True)


def view(table, game="g", number=None):
    return game_view(table, table.game(game), Viewer(is_host=True), number)


def totals(table, game="g"):
    return {seat.name: seat.total for seat in view(table, game).seats}
