"""The score pad: a line for each round, and a summary of the game.

Both follow from the records. They are saved beside them, so that nothing is scored twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from ..game.standings import PadRow, Standings, standings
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
    longest_words: dict[str, str]
    has_late_words: bool = False  # that the host has yet to rule on


def tally(game: Game, played: RoundRecord) -> Tally:
    if not played.closed:
        return Tally(PadRow(None, played.deciding, played.aside), {})
    points, longest = dict.fromkeys(played.lists, 0), {}
    if scoring := scoring_of(played, game.seats):
        for seat, player in zip(game.seats, scoring.result().players, strict=True):
            if seat.id in played.lists:
                real = (one for one in player.words if one.verdict in ("valid", "shared"))
                points[seat.id] = player.points
                longest[seat.id] = max((one.word for one in real if one.sure), key=len, default="")
    has_late_words = bool(scoring) and any(one.awaiting_ruling for one in played.lists.values())
    provisional = not all(played.is_complete(seat.id) for seat in game.seats)
    line = PadRow(points | played.points, played.deciding, provisional=provisional)
    return Tally(line, longest, has_late_words)


def standings_of(game: Game, pad: Sequence[PadRow]) -> Standings:
    """By seat."""
    return standings([seat.id for seat in game.seats], pad, game.goal.rounds, game.goal.target)


def summarise(game: Game, pad: Sequence[PadRow], longest: Sequence[dict[str, str]]) -> GameSummary:
    so_far = standings_of(game, pad)
    counted = list(compress(pad, so_far.counts))
    longest = list(compress(longest, so_far.counts))
    points = [row.points or {} for row in counted]
    players = [
        PlayerSummary(
            name=seat.name,
            total=so_far.totals[seat.id],
            best_round=max((row.get(seat.id, 0) for row in points), default=0),
            longest_word=max((words.get(seat.id, "") for words in longest), key=len, default=""),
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
