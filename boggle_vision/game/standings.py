"""Running totals, and when a game is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress


@dataclass(frozen=True)
class PadRow:
    points: dict[str, int] | None  # None while the round is open
    deciding: bool = False  # played to break a tie
    aside: bool = False  # reopened while a later round was live, which it must not displace
    provisional: bool = False  # a list may have words that no photo shows


@dataclass(frozen=True)
class Decider:
    """The round that broke a tie. Somebody who was not in the tie may have more points since."""

    number: int
    tied: list[str]
    tied_on: int  # their total before it
    points: list[int]  # theirs in that round


@dataclass(frozen=True)
class Standings:
    running: tuple[dict[str, int], ...]  # the totals after each round
    counts: tuple[bool, ...]  # false for a round that an edit has left past the end of the game
    deciding: tuple[bool, ...]  # true while the tie that it was played to break still stands
    totals: dict[str, int]
    winners: tuple[str, ...]  # none until the game is over
    held_by: tuple[int, ...] = ()  # the provisional rounds but for which it would be over
    decider: Decider | None = None


def standings(
    players: Sequence[str],
    rows: Sequence[PadRow],
    rounds: int | None = None,
    target: int | None = None,
) -> Standings:
    """Add up the pad, for a game of so many `rounds` or a race to `target`.

    After a tie only deciding rounds count, and only the tied leaders can win them.
    """
    totals = dict.fromkeys(players, 0)
    running, counts, deciding = [], [], []
    leaders: tuple[str, ...] = ()  # once the goal is reached
    all_closed, decider = True, None
    for played, row in enumerate(rows, 1):
        deciding.append(len(leaders) > 1 and row.deciding)
        counts.append(deciding[-1] or not leaders)
        if counts[-1]:
            all_closed &= row.points is not None
            points = row.points or {}
            tied, before = leaders, totals
            totals = {name: total + points.get(name, 0) for name, total in totals.items()}
            at_target = target and max(totals.values(), default=0) >= target
            if all_closed and (leaders or at_target or (rounds and played >= rounds)):
                leaders = _highest(leaders or players, totals)
            if len(leaders) < len(tied):
                theirs = [points.get(name, 0) for name in tied]
                decider = Decider(played, list(tied), before[tied[0]], theirs)
        running.append(totals)
    leaders = leaders if all_closed else ()
    counted = compress(enumerate(rows, 1), counts)
    held_by = tuple(number for number, row in counted if leaders and row.provisional)
    winners = () if held_by else leaders
    return Standings(
        tuple(running), tuple(counts), tuple(deciding), totals, winners, held_by, decider
    )


def open_rounds(rows: Sequence[PadRow]) -> list[int]:
    return [number for number, row in enumerate(rows, 1) if row.points is None]


def current_round(rows: Sequence[PadRow]) -> int:
    """The number of the round that the table is at: the live one, or else the last."""
    live = [number for number in open_rounds(rows) if not rows[number - 1].aside]
    return live[-1] if live else len(rows)


def _highest(players: Sequence[str], totals: dict[str, int]) -> tuple[str, ...]:
    best = max((totals[name] for name in players), default=0)
    return tuple(name for name in players if totals[name] == best)
