"""Find which way the writing runs, and then its lines, seen upright and at a good size."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..arrays import Pixels
from ..runtime import Network
from .boxes import Box
from .detect import detect_lines
from .recognise import Recogniser, legibility

FIRST_LOOK = 640  # the square root of the area at which the whole photo is searched
CLOSER_LOOK = 1000  # and the most for any later look
LINE_HEIGHT = 40  # the height at which the detector keeps lines apart and words whole
SAMPLED = 5


def find_lines(detector: Network, recogniser: Recogniser, pixels: Pixels) -> list[Box]:
    height, width = pixels.shape[:2]
    photo = Box(width / 2, height / 2, width, height, 0)
    rough = detect_lines(detector, pixels, photo, _fitting(photo, FIRST_LOOK))
    if not rough:
        rough = detect_lines(detector, pixels, photo, _fitting(photo, CLOSER_LOOK))
    if not rough:
        return []
    angle = _direction(recogniser, pixels, rough)
    rough = [line.facing(angle) for line in rough]
    usual = _usual_height(rough)
    region = _around(rough, angle, margin=2.5 * usual)
    scale = min(LINE_HEIGHT / usual, _fitting(region, CLOSER_LOOK))
    lines = detect_lines(detector, pixels, region, scale)
    # The smallest rectangle around a short word can lean any way.
    return [
        line if line.length > 2 * line.height else replace(line, angle=angle)
        for line in lines
        if 0 <= line.x < width and 0 <= line.y < height
    ]


def _fitting(region: Box, side: int) -> float:
    return float(
        side / max((region.length * region.height) ** 0.5, max(region.length, region.height) / 2)
    )


def _usual_height(lines: Sequence[Box]) -> float:
    return float(np.median([min(line.height, line.length) for line in lines]))


def _direction(recogniser: Recogniser, pixels: Pixels, lines: Sequence[Box]) -> float:
    """The lines' common slant, in whichever of its four turns reads best."""
    weights = [abs(line.length - line.height) + 1 for line in lines]
    slant = float(np.angle(np.dot(weights, np.exp([4j * line.angle for line in lines])))) / 4
    best = sorted(lines, key=lambda line: -abs(line.length - line.height))

    def score(angle: float) -> float:
        lying = [line.facing(angle) for line in best]
        sample = [line for line in lying if line.length > line.height][:SAMPLED]
        starts = [line.part(0, min(1, 5 * line.height / line.length)) for line in sample]
        return sum(map(legibility, recogniser.read(pixels, starts)))

    return max((slant + turn * np.pi / 2 for turn in range(4)), key=score)


def _around(lines: Sequence[Box], angle: float, margin: float) -> Box:
    """The box at `angle` that holds all the lines."""
    axes = Box(0, 0, 0, 0, angle).axes
    placed = np.vstack([line.corners for line in lines]) @ axes.T
    low, high = placed.min(axis=0) - margin, placed.max(axis=0) + margin
    x, y = (low + high) / 2 @ axes
    return Box(x, y, high[0] - low[0], high[1] - low[1], angle)
