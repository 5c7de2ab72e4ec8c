"""The score pad: a line for each round, and a summary of the game.

Both follow from the records. They are saved beside them, so that nothing is scored twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from ..game.standings import PadRow, Standings, standings
from .feats import Feats
from .fields import MOMENT, Record
from .game import Game
from .round import RoundRecord
from .scoring import scoring_of


@dataclass(frozen=True, kw_only=True)
class PlayerSummary(Record):
    name: str
    total: int
    best_round: int
    longest_word: str
    won: bool


@dataclass(frozen=True, kw_only=True)
class GameSummary(Record):
    id: str
    started: float = field(metadata=MOMENT)
    rounds: int
    live: bool
    over: bool
    players: list[PlayerSummary]


class Tally(NamedTuple):
    """By seat."""

    line: PadRow
    feats: dict[str, Feats]  # of those whose points come from a list
    has_late_words: bool = False  # that the host has yet to rule on


def tally(game: Game, played: RoundRecord) -> Tally:
    if not played.closed:
        return Tally(PadRow(None, played.deciding, played.aside), {})
    points, feats = dict.fromkeys(played.lists, 0), {}
    if scoring := scoring_of(played, game.seats):
        for seat, player in zip(game.seats, scoring.result().players, strict=True):
            if seat.id in played.lists and seat.id not in played.points:
                points[seat.id] = player.points
                feats[seat.id] = Feats.of(player.words, scoring.lexicon)
    has_late_words = any(one.awaiting_ruling for one in played.lists.values())
    provisional = not all(played.is_complete(seat.id) for seat in game.seats)
    line = PadRow(points | played.points, played.deciding, provisional=provisional)
    return Tally(line, feats, has_late_words)


def standings_of(game: Game, pad: Sequence[PadRow]) -> Standings:
    """By seat."""
    return standings([seat.id for seat in game.seats], pad, game.goal.rounds, game.goal.target)


def feats_of(game: Game, rounds: Sequence[dict[str, Feats]], so_far: Standings) -> dict[str, Feats]:
    """By seat, over the rounds that count."""
    counted = list(compress(rounds, so_far.counts))
    return {
        seat.id: Feats.together([one[seat.id] for one in counted if seat.id in one])
        for seat in game.seats
    }


def summarise(game: Game, pad: Sequence[PadRow], feats: Sequence[dict[str, Feats]]) -> GameSummary:
    so_far = standings_of(game, pad)
    counted = list(compress(pad, so_far.counts))
    together = feats_of(game, feats, so_far)
    points = [row.points or {} for row in counted]
    players = [
        PlayerSummary(
            name=seat.name,
            total=so_far.totals[seat.id],
            best_round=max((row.get(seat.id, 0) for row in points), default=0),
            longest_word=together[seat.id].longest,
            won=seat.id in so_far.winners,
        )
        for seat in game.seats
    ]
    return GameSummary(
        id=game.id,
        started=game.started,
        rounds=sum(row.points is not None for row in counted),
        live=any(row.points is None for row in pad),
        over=bool(so_far.winners),
        players=players,
    )
