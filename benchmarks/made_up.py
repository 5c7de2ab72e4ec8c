"""Games of any size, put straight into a store."""

import io
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.records.game import Game, Goal, Seat
from boggle_vision.records.lists import PlayerList, Word
from boggle_vision.records.round import RoundRecord, RoundRules
from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import games, rounds, table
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


def one_typed_word(round_id: str, number: int) -> dict[str, object]:
    """What a phone posts to a list's `/typing`."""
    word = {"id": f"word{number:04}", "text": "quest", "at": time.time()}
    return {"round": round_id, "phone": "phone", "added": [word]}


def play_table(referee: Referee, game_id: str, names: Sequence[str], photo: bytes) -> None:
    """A new game, whose first round is that photo of the table."""
    players = [Player(name=name) for name in names]
    games.start_game(referee, HOST, game_id, games.NewGame(players=players))
    rounds.open_round(referee, HOST, game_id, 1)
    table.snap_table(referee, HOST, game_id, 1, io.BytesIO(photo))
