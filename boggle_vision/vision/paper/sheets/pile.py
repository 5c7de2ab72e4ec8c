"""The outlines that together explain most of the borders, as sheets that lie one on another.

Sheets are lifted off from the top. What one of them hides counts neither for nor against the next.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Points
from .quads import HIDDEN, Quads

LEAST_MERIT = 20  # and so, what it takes to part one sheet into two
# For none, one or more of its sides going on, with no gap, from another sheet's. Two make a crease,
# a pencil or an open notebook.
IN_LINE = np.array([0, -35, -np.inf])
RIM = 2.5  # pixels around a sheet, in which its own borders lie
# Two sheets side by side make a longer outline than either. So the search is a beam, and it shuns
# an outline for the borders inside it, which no later sheet could explain.
TRIED, KEPT = 8, 8
BURIED = -1.0
SAMPLED = 5  # one point of the borders in so many is enough for that
ALIKE = 8  # pixels between the corners of outlines that are not worth trying both


@dataclass(frozen=True, eq=False)
class Layer:
    corners: Points
    seen: float  # about what share of its outline shows, where no other sheet hides it


@dataclass(frozen=True, eq=False)
class _Pile:
    layers: tuple[Layer, ...]
    merit: float
    promise: float
    hidden: Floats  # which stretches of every outline
    in_line: Floats  # which sides of every outline
    unexplained: Floats  # the strength of each sampled border, or 0


class _Choice(NamedTuple):
    pile: _Pile
    at: int
    merit: float  # these two are the whole pile's, with it
    promise: float


def best_pile(quads: Quads) -> tuple[Layer, ...]:
    """From the top down."""
    hidden, in_line = np.zeros(quads.merits.shape, bool), np.zeros(quads.lines.shape, bool)
    best = _Pile((), 0, 0, hidden, in_line, SAMPLED * quads.borders.strengths[::SAMPLED])
    piles, buried = [best], _depths(quads.sides, quads.borders.points[::SAMPLED]) > 4
    while choices := [choice for pile in piles for choice in _choices(quads, pile, buried)]:
        if (richest := max(choices, key=lambda one: one.merit)).merit > best.merit:
            best = _made(quads, richest)
        choices.sort(key=lambda one: one.promise)
        unlike = {round(one.merit): one for one in choices}  # many differ only in their order
        piles = [_made(quads, choice) for choice in list(unlike.values())[-KEPT:]]
    return best.layers


def _choices(quads: Quads, pile: _Pile, buried: Floats) -> list[_Choice]:
    """The best outline to go next, and the few that promise most."""
    gains = np.where(pile.hidden, HIDDEN * quads.lengths, quads.merits).sum(axis=1)
    gains += quads.shape_merits + IN_LINE[pile.in_line.sum(axis=1).clip(max=2)] - LEAST_MERIT
    hopes = gains + BURIED * (buried @ pile.unexplained)
    left, choices = np.flatnonzero(gains > 0), list[_Choice]()
    while len(left) and len(choices) <= TRIED:
        at = int(left[(hopes if choices else gains)[left].argmax()])
        choices.append(_Choice(pile, at, pile.merit + gains[at], pile.promise + hopes[at]))
        left = left[np.abs(quads.corners[left] - quads.corners[at]).max(axis=(1, 2)) > ALIKE]
    return choices


def _made(quads: Quads, choice: _Choice) -> _Pile:
    pile, at = choice.pile, choice.at
    shows = ~pile.hidden[at]
    seen = (quads.merits[at, shows].sum() + quads.shape_merits[at]) / quads.lengths[at, shows].sum()
    hidden, explained = (
        _depths(quads.sides[at], points.reshape(-1, 2)).reshape(points.shape[:-1]) > -RIM
        for points in (quads.middles, quads.borders.points[::SAMPLED])
    )
    in_line = np.isin(quads.lines, quads.lines[at]) & (quads.lines >= 0)
    is_joined = hidden.any(1) | np.isin(quads.lines, quads.lines[at, quads.goes_on[at]]).any(1)
    return _Pile(
        (*pile.layers, Layer(quads.corners[at], float(seen))),
        choice.merit,
        choice.promise,
        pile.hidden | hidden,
        pile.in_line | (in_line & np.reshape(is_joined, (-1, 1))),
        pile.unexplained * ~explained,
    )


def _depths(sides: Floats, points: Points) -> Floats:
    """How far inside each outline each point is."""
    return np.asarray((sides[..., :2] @ points.T + sides[..., 2:]).min(axis=-2))
