"""Games of any size, put straight into a store."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader
from boggle_vision.records.family import HouseRules
from boggle_vision.records.game import Game, Goal, Seat
from boggle_vision.records.lists import PlayerList, Word
from boggle_vision.records.round import RoundRecord, RoundRules
from boggle_vision.referee.referee import Referee
from boggle_vision.store.database import Store

from .reading import BOARD


@contextmanager
def bare_referee(folder: Path) -> Iterator[Referee]:
    with closing(Store(folder)) as store:
        yield Referee(store, time.time, NativeReader())


def add_game(
    referee: Referee, game_id: str, players: int, rounds: int, words: int, live: bool = False
) -> None:
    """Every list of every round has that many words. With `live`, the last round is open."""
    pool = list(bv.solve(BOARD).words) * 20
    seats = [Seat(id=f"s{n}", name=f"Player {n}") for n in range(players)]
    game = Game(id=game_id, started=1.7e9, rules=HouseRules(), goal=Goal(), seats=seats)

    def played(number: int) -> RoundRecord:
        closed = not (live and number == rounds)
        record = RoundRecord(rules=RoundRules.written_out(bv.Rules(), 4), closed=closed)
        record.board = bv.Board.parse(BOARD)
        for at, seat in enumerate(seats):
            texts = pool[number + 7 * at :][:words]
            record.lists[seat.id] = PlayerList(
                handicap=seat.handicap,
                state="in" if closed else "writing",
                words=[Word(id=f"t-{n}", text=text) for n, text in enumerate(texts)],
            )
        referee.in_play(stored, game, record).record_dictionary()
        return record

    with referee.store.writing() as stored:
        stored.add_game(game, game.started, map(played, range(1, rounds + 1)))
