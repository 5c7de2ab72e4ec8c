"""Whether two copies of a game tell the same story, whichever version or device wrote each."""

from dataclasses import dataclass
from itertools import zip_longest

from ..records.game import Game
from ..records.round import RoundRecord
from ..store.source import WholeGame


@dataclass(frozen=True)
class Differences:
    rounds: list[int]  # that differ, or that only one has
    in_the_rest: bool  # the players, the rules, the goal or the snapshots

    def __bool__(self) -> bool:
        return bool(self.rounds or self.in_the_rest)


def differences(one: WholeGame, other: WholeGame) -> Differences:
    pairs = enumerate(zip_longest(map(_of_round, one.rounds), map(_of_round, other.rounds)), 1)
    rounds = [number for number, (first, second) in pairs if first != second]
    return Differences(rounds, _of_game(one.game) != _of_game(other.game))


def _of_game(game: Game) -> object:
    seats = [(seat.id, seat.name, seat.handicap) for seat in game.seats]
    return seats, game.rules, game.goal, set(game.snapshots)


def _of_round(played: RoundRecord) -> object:
    """What people did and what was ruled, but not the timer, the reveal or what is worked out."""
    lists = {
        seat: (
            one.handicap,
            played.is_complete(seat),
            [(word.text, word.is_played, word.sure) for word in (*one.words, *one.set_aside)],
        )
        for seat, one in played.lists.items()
        if one.words or one.set_aside
    }
    said = played.dictionary
    ruled = said and (said.source, said.language, said.rulings)
    scoring = played.board, played.rules, played.points, played.votes, ruled
    return played.closed, scoring, lists, played.photos
