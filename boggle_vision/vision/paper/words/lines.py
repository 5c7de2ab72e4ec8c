"""Find a page's lines of writing, seen upright and at a good size."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Pixels
from ...networks import Network
from ..boxes import Box, ink
from ..sheets.flatten import FlatPage
from .detect import detect_lines
from .recognise import Recogniser, legibility
from .upright import CLOSER_LOOK, FIRST_LOOK, Look, find_direction, scale_to_fit

LINE_HEIGHT = 32  # the height at which the detector keeps lines apart and words whole
# The detector takes a column of short words for one line of vertical writing unless stretched.
STRETCH = 1.25
ASKEW = np.radians(12)  # short words can seem to slant this much
TALL = 1.6  # a box this many times the usual height may hold two lines


@dataclass(frozen=True)
class Lines:
    boxes: list[Box]
    region: Box  # upright, and around all that may be writing


def find_lines(detector: Network, recogniser: Recogniser, page: FlatPage) -> Lines | None:
    pixels = page.pixels
    height, width = pixels.shape[:2]
    whole = Box(width / 2, height / 2, width, height, 0)
    best = find_direction(detector, recogniser, page, whole)
    if best is None:
        return None
    square = round(best.angle / (np.pi / 2)) * np.pi / 2
    if page.has_edges and abs(best.angle - square) < ASKEW:  # the sheet shows it better
        best = replace(best, angle=square)
    # A column that came out as one lump would make the lines seem as high as they are long.
    apart = (
        row for one in best.lines for row in _parted(recogniser, pixels, one, 0.9 * one.length)
    )
    usual = float(np.percentile([min(line.height, line.length) for line in apart], 35))
    upright = replace(whole, angle=best.angle)
    if page.writing is None:
        region = surroundings = _region(best, whole, usual)
    else:
        region = upright.around(np.vstack([page.writing, *(line.corners for line in best.lines)]))
        region = region.grown(usual / region.height, 0.7 * usual / region.height)
        surroundings = upright.around(whole.corners)
    scale = min(LINE_HEIGHT / usual, scale_to_fit(region, CLOSER_LOOK) / STRETCH**0.5)
    lines = [
        row
        for line in detect_lines(detector, pixels, region, scale, STRETCH)
        for rows in _unstacked(detector, pixels, line, usual, best.angle)
        for row in _parted(recogniser, pixels, rows, TALL * usual)
    ]
    # The smallest rectangle around a short word can lean any way. On a flat page few words do.
    short = 2 if page.writing is None else 4
    level = [
        line if line.length > short * line.height else replace(line, angle=best.angle)
        for line in lines
        if whole.holds(line.x, line.y)
    ]
    return Lines(level, surroundings) if level else None


def _unstacked(
    detector: Network, pixels: Pixels, line: Box, usual: float, angle: float
) -> list[Box]:
    """The rows of a box that is too tall for one, found by stretching it further."""
    if line.height < TALL * usual:
        return [line]
    stack = replace(line, angle=angle).grown(0.3 * usual / line.height, 0.3 * usual / line.height)
    scale = min(1.2 * LINE_HEIGHT / usual, scale_to_fit(stack, FIRST_LOOK) / 2)
    rows = detect_lines(detector, pixels, stack, scale, 3)
    rows = [row for row in rows if line.holds(row.x, row.y)]
    return rows if len(rows) > 1 else [replace(line, angle=angle)]


def _parted(recogniser: Recogniser, pixels: Pixels, line: Box, tallest: float) -> list[Box]:
    """Cut a box that is too tall between two bands of writing, if more can then be read."""
    if line.height < tallest:
        return [line]
    rows = max(round(48 * line.height / line.length), 64)
    strokes = np.diff((ink(line.cut(pixels, rows)) > 0.45).astype(int), axis=1).clip(0).sum(axis=1)
    crossed = np.convolve(strokes, np.hanning(11) / 5, "same")
    above, below = np.maximum.accumulate(crossed), np.maximum.accumulate(crossed[::-1])[::-1]
    depth = np.minimum(above, below) - crossed
    if depth.max() < 1:
        return [line]
    cut = np.percentile(np.flatnonzero(depth == depth.max()), 50, method="lower") / rows
    halves = line.part(0, 1, 0, cut), line.part(0, 1, cut, 1)
    parts = [part for half in halves for part in _parted(recogniser, pixels, half, tallest)]
    whole, *apart = (legibility(recogniser.read(pixels, box)) for box in (line, *parts))
    return parts if sum(apart) > whole + 0.5 else [line]


def _region(look: Look, photo: Box, line_height: float) -> Box:
    """The writing and as much around it as can be afforded, for words missed at first."""
    axes = Box(0, 0, 0, 0, look.angle).axes
    writing = np.vstack([line.corners for line in look.lines]) @ axes.T
    whole = photo.corners @ axes.T
    for margin in np.array([24, 12, 6, 2.5]) * line_height:
        low = np.maximum(writing.min(axis=0) - margin, whole.min(axis=0) - line_height)
        high = np.minimum(writing.max(axis=0) + margin, whole.max(axis=0) + line_height)
        if np.prod(high - low) ** 0.5 * LINE_HEIGHT / line_height < CLOSER_LOOK:
            break
    x, y = (low + high) / 2 @ axes
    return Box(x, y, high[0] - low[0], high[1] - low[1], look.angle)
