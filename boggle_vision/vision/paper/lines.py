"""Find a page's lines of writing, seen upright and at a good size."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Pixels
from ..networks import Network
from .boxes import Box, ink
from .detect import detect_lines
from .flatten import FlatPage
from .recognise import Recogniser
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
    usual = float(np.percentile([min(line.height, line.length) for line in best.lines], 35))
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
        for row in _unstacked(detector, pixels, line, usual, best.angle)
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
    return rows if len(rows) > 1 else _parted_by_ink(pixels, replace(line, angle=angle), usual)


def _parted_by_ink(pixels: Pixels, line: Box, usual: float) -> list[Box]:
    """Cut a tall box wherever bare paper runs between two bands of writing."""
    clear = max(round(0.6 * usual / line.height * 96), 2)  # rows that a word needs
    if line.height < TALL * usual or clear >= 48:
        return [line]
    strokes = np.abs(np.diff((ink(line.cut(pixels, 96)) > 0.45).astype(int), axis=1)).sum(axis=1)
    crossed = np.convolve(strokes, np.ones(3) / 3, "same")
    cut = clear + int(crossed[clear:-clear].argmin())
    if crossed[cut] > 0.2 * min(crossed[:cut].max(), crossed[cut:].max()):
        return [line]
    halves = line.part(0, 1, 0, cut / 96), line.part(0, 1, cut / 96, 1)
    return [row for half in halves for row in _parted_by_ink(pixels, half, usual)]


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
