"""Lay one page over another, by the words that they share.

Players find the same words, so words alone do not show that two pages are one sheet. Their places
do: one map then takes every word of one page onto the same word of the other.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple, TypeAlias

from .outline import WHOLE, Outline, Point, centre, coincide, stretch_of, within

ADRIFT = 1  # of a word's own width or height: how far an affine map may miss it, in perspective

Map: TypeAlias = Callable[[Outline], Outline]
Anchor: TypeAlias = tuple[Outline, Outline]  # one word, on each page


class Ink(NamedTuple):
    """A word as one page shows it."""

    spellings: tuple[str, ...]  # all that it may say, likeliest first
    is_sure: bool
    outline: Outline


@dataclass(frozen=True)
class Overlap:
    """Words are given by their places on their pages."""

    pairs: list[tuple[int, int]]  # that are the same ink
    agreeing: int
    clashing: int  # that each page is sure of, and reads otherwise
    missed: tuple[set[int], set[int]]  # of each page: where the other's picture has no word
    maps: tuple[Map, ...] = ()  # from each page onto the other


@lru_cache(maxsize=4096)  # a round is sorted again after every answer
def overlap(first: tuple[Ink, ...], second: tuple[Ink, ...]) -> Overlap | None:
    """None where they share no word."""
    if not (anchors := _anchors(first, second)):
        return None
    there = _bent_to(anchors)
    back = _bent_to([(two, one) for one, two in anchors])
    moved = [there(ink.outline) for ink in first]
    pairs = [
        (at, other)
        for at, outline in enumerate(moved)
        for other, ink in enumerate(second)
        if coincide(outline, ink.outline)
    ]
    agreeing = {at: other for at, other in pairs if _agree(first[at], second[other])}
    rivals = (pair for pair in pairs if first[pair[0]].is_sure and second[pair[1]].is_sure)
    return Overlap(
        pairs,
        min(len(agreeing), len(set(agreeing.values()))),
        len({at for at, _ in rivals} - agreeing.keys()),
        (
            _in_view(moved) - {at for at, _ in pairs},
            _in_view([back(ink.outline) for ink in second]) - {at for _, at in pairs},
        ),
        (there, back),
    )


def is_part_of(part: str, whole: str) -> bool:
    """As is left of a word that is cut short."""
    return part != whole and (whole.startswith(part) or whole.endswith(part))


def _agree(one: Ink, other: Ink) -> bool:
    spellings = ((a, b) for a in one.spellings for b in other.spellings)
    return any(a == b or is_part_of(a, b) or is_part_of(b, a) for a, b in spellings)


def _anchors(first: Sequence[Ink], second: Sequence[Ink]) -> list[Anchor]:
    """The words that one map fits best. Each try starts from two that are near together."""
    twins = [twin for one in first for other in second if (twin := _twin(one, other))]
    best = _fitting(twins, twins[:1]) if twins else {}
    for seed in (*pairwise(twins), *zip(twins, twins[2:], strict=False)):
        if set(seed) <= best.keys() and len(best) > len(twins) / 2:
            continue
        fits, more = dict.fromkeys(seed, 0.0), _fitting(twins, seed)
        while sum(more.values()) > sum(fits.values()):
            fits, more = more, _fitting(twins, list(more))
        best = max(best, fits, key=lambda one: sum(one.values()))
    return list(best)


def _twin(one: Ink, other: Ink) -> Anchor | None:
    """Where they may be one word. Of a word that one page cuts, only that part is taken."""
    ours, theirs = one.spellings[0], other.spellings[0]
    if len(ours) > len(theirs):
        twin = _twin(other, one)
        return twin and (twin[1], twin[0])
    if ours != theirs and not (len(ours) > 1 and is_part_of(ours, theirs)):
        return None
    share = len(ours) / len(theirs)
    start = 0 if theirs.startswith(ours) else 1 - share
    return one.outline, stretch_of(other.outline, start, start + share)


def _fitting(twins: Sequence[Anchor], anchors: Sequence[Anchor]) -> dict[Anchor, float]:
    """The twins that the anchors' map fits, each with how well."""
    fitted = _affine(anchors)
    misses = ((twin, _miss(fitted(twin[0]), twin[1])) for twin in twins)
    return {twin: (ADRIFT - miss) ** 2 for twin, miss in misses if miss < ADRIFT}


def _miss(moved: Outline, wanted: Outline) -> float:
    corners = zip(moved, WHOLE, strict=True)
    return max(dist(within(corner, wanted), own) for corner, own in corners)


def _affine(anchors: Sequence[Anchor]) -> Map:
    """By least squares over the words' corners, so that even one word gives a map."""
    points = [(*a, *b) for one, two in anchors for a, b in zip(one, two, strict=True)]
    columns = list(zip(*points, strict=True))
    means = [sum(column) / len(points) for column in columns]
    x, y, *targets = ([v - mean for v in one] for one, mean in zip(columns, means, strict=True))
    xx, xy, yy = _dot(x, x), _dot(x, y), _dot(y, y)
    spread = xx * yy - xy * xy or 1e-12
    (a, b), (c, d) = (
        ((_dot(x, t) * yy - _dot(y, t) * xy) / spread, (_dot(y, t) * xx - _dot(x, t) * xy) / spread)
        for t in targets
    )

    def moved(point: Point) -> Point:
        across, down = point[0] - means[0], point[1] - means[1]
        return means[2] + a * across + b * down, means[3] + c * across + d * down

    return lambda outline: tuple(map(moved, outline))


def _bent_to(anchors: Sequence[Anchor]) -> Map:
    """The affine map, corrected by what it misses the nearest anchor by."""
    fitted = _affine(anchors)
    ends = [(centre(fitted(one)), centre(two)) for one, two in anchors]

    def moved(outline: Outline) -> Outline:
        middle = centre(outline := fitted(outline))
        (x, y), (true_x, true_y) = min(ends, key=lambda end: dist(end[0], middle))
        return tuple((across + true_x - x, down + true_y - y) for across, down in outline)

    return moved


def _in_view(outlines: Sequence[Outline]) -> set[int]:
    shown = (all(0 <= share <= 1 for corner in one for share in corner) for one in outlines)
    return {at for at, is_shown in enumerate(shown) if is_shown}


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))
