"""Find which way the writing runs, and then its lines, seen upright and at a good size."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Pixels
from ..networks import Network
from .boxes import Box
from .detect import detect_lines
from .recognise import Recogniser, legibility

# Sizes are the square root of the area that the detector is shown.
FIRST_LOOK, CLOSER_LOOK = 600, 900
LINE_HEIGHT = 40  # the height at which the detector keeps lines apart and words whole
# The detector takes a column of short words for one line of vertical writing unless stretched.
STRETCH = 1.25
SAMPLED = 5  # lines read to tell which way is up
LEGIBLE = 12  # with this many clear letters in them, no other turn is tried


@dataclass(frozen=True)
class _Look:
    lines: list[Box]
    angle: float
    legibility: float


def find_lines(detector: Network, recogniser: Recogniser, pixels: Pixels) -> list[Box]:
    height, width = pixels.shape[:2]
    photo = Box(width / 2, height / 2, width, height, 0)
    looks: list[_Look] = []
    # Sideways words come out of the detector as one lump, so it looks at them turned as well.
    for view, side in ((photo, FIRST_LOOK), (photo.turned(1), FIRST_LOOK), (photo, CLOSER_LOOK)):
        if looks and (looks[0].legibility > LEGIBLE or side == CLOSER_LOOK):
            break
        if lines := detect_lines(detector, pixels, view, _fitting(view, side)):
            looks.append(_best_turn(recogniser, pixels, lines))
    if not looks:
        return []
    best = max(looks, key=lambda look: look.legibility)
    usual = float(np.percentile([min(line.height, line.length) for line in best.lines], 35))
    region = _region(best, photo, usual)
    scale = min(LINE_HEIGHT / usual, _fitting(region, CLOSER_LOOK) / STRETCH**0.5)
    lines = [
        row
        for line in detect_lines(detector, pixels, region, scale, STRETCH)
        for row in _unstacked(detector, pixels, line, usual, best.angle)
    ]
    # The smallest rectangle around a short word can lean any way.
    return [
        line if line.length > 2 * line.height else replace(line, angle=best.angle)
        for line in lines
        if 0 <= line.x < width and 0 <= line.y < height
    ]


def _unstacked(
    detector: Network, pixels: Pixels, line: Box, usual: float, angle: float
) -> list[Box]:
    """The rows of a box that is too tall for one, found by stretching it further."""
    if line.height < 1.7 * usual:
        return [line]
    stack = replace(line, angle=angle).grown(0.3 * usual / line.height, 0.3 * usual / line.height)
    scale = min(1.2 * LINE_HEIGHT / usual, _fitting(stack, FIRST_LOOK) / 2)
    rows = detect_lines(detector, pixels, stack, scale, 3)
    rows = [row for row in rows if line.holds(row.x, row.y)]
    return rows if len(rows) > 1 else [line]


def _fitting(region: Box, side: int) -> float:
    longest = max(region.length, region.height)
    return float(side / max((region.length * region.height) ** 0.5, longest / 2))


def _best_turn(recogniser: Recogniser, pixels: Pixels, lines: list[Box]) -> _Look:
    """The lines' common slant, in whichever of its four turns reads best."""
    weights = [abs(line.length - line.height) + 1 for line in lines]
    slant = float(np.angle(np.dot(weights, np.exp([4j * line.angle for line in lines])))) / 4
    longest = sorted(lines, key=lambda line: -abs(line.length - line.height))

    def look(angle: float) -> _Look:
        lying = [line.facing(angle) for line in longest]
        sample = [line for line in lying if line.length > line.height][:SAMPLED]
        starts = [line.part(0, min(1, 5 * line.height / line.length)) for line in sample]
        return _Look(lying, angle, sum(map(legibility, recogniser.read(pixels, starts))))

    return max(
        (look(slant + turn * np.pi / 2) for turn in range(4)), key=lambda one: one.legibility
    )


def _region(look: _Look, photo: Box, line_height: float) -> Box:
    """The writing and as much around it as can be afforded, for words missed at first."""
    axes = Box(0, 0, 0, 0, look.angle).axes
    writing, whole = (
        np.vstack([line.corners for line in look.lines]) @ axes.T,
        photo.corners @ axes.T,
    )
    for margin in np.array([24, 12, 6, 2.5]) * line_height:
        low = np.maximum(writing.min(axis=0) - margin, whole.min(axis=0) - line_height)
        high = np.minimum(writing.max(axis=0) + margin, whole.max(axis=0) + line_height)
        if np.prod(high - low) ** 0.5 * LINE_HEIGHT / line_height < CLOSER_LOOK:
            break
    x, y = (low + high) / 2 @ axes
    return Box(x, y, high[0] - low[0], high[1] - low[1], look.angle)
