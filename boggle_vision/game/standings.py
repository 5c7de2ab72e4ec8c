"""Running totals, and when a game is over."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PadRow:
    points: dict[str, int] | None  # None while the round is open
    deciding: bool = False  # played to break a tie


@dataclass(frozen=True)
class Standings:
    running: tuple[dict[str, int], ...]  # totals after each round that counts
    totals: dict[str, int]
    winners: tuple[str, ...]  # none until the game is over


def standings(
    players: Sequence[str],
    rows: Sequence[PadRow],
    rounds: int | None = None,
    target: int | None = None,
) -> Standings:
    """Add up the pad, for a game of so many `rounds` or a race to `target`.

    Rounds past the end of the game, which an edit can leave, do not count.
    """
    totals = dict.fromkeys(players, 0)
    running: list[dict[str, int]] = []
    all_closed = True
    for played, row in enumerate(rows, 1):
        all_closed &= row.points is not None
        points = row.points or {}
        totals = {name: total + points.get(name, 0) for name, total in totals.items()}
        running.append(totals)
        best = max(totals.values(), default=0)
        if all_closed and ((rounds and played >= rounds) or (target and best >= target)):
            leaders = tuple(name for name, total in totals.items() if total == best)
            playing_on = len(leaders) > 1 and played < len(rows) and rows[played].deciding
            if not playing_on:
                return Standings(tuple(running), totals, leaders)
    return Standings(tuple(running), totals, ())
