"""Find which way the writing runs, and then its lines, seen upright and at a good size."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Pixels
from ..networks import Network
from .boxes import Box, ink
from .detect import detect_lines
from .flatten import FlatPage
from .recognise import Recogniser, legibility

# Sizes are the square root of the area that the detector is shown.
GLANCE, FIRST_LOOK, CLOSER_LOOK = 380, 600, 900
LINE_HEIGHT = 32  # the height at which the detector keeps lines apart and words whole
# The detector takes a column of short words for one line of vertical writing unless stretched.
STRETCH = 1.25
ASKEW = np.radians(12)  # short words can seem to slant this much
TALL = 1.6  # a box this many times the usual height may hold two lines
SAMPLED = 5  # lines read to tell which way is up
LEGIBLE = 12  # with this many clear letters in them, no other view is tried
CLEAR_LEAD = 5  # nor is another line read, once one turn has this many more than the others


@dataclass(frozen=True)
class Lines:
    boxes: list[Box]
    region: Box  # upright, and around all that may be writing


@dataclass(frozen=True)
class _Look:
    lines: list[Box]
    angle: float
    legibility: float
    is_certain: bool


def find_lines(detector: Network, recogniser: Recogniser, page: FlatPage) -> Lines | None:
    pixels = page.pixels
    height, width = pixels.shape[:2]
    whole = Box(width / 2, height / 2, width, height, 0)
    best = _find_direction(detector, recogniser, page, whole)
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
    scale = min(LINE_HEIGHT / usual, _fitting(region, CLOSER_LOOK) / STRETCH**0.5)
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


def _find_direction(
    detector: Network, recogniser: Recogniser, page: FlatPage, whole: Box
) -> _Look | None:
    view, side = whole, FIRST_LOOK
    if page.writing is not None:
        view = whole.around(page.writing)
        view, side = view.grown(*[0.03 * whole.length / view.height] * 2), GLANCE
    looks: list[_Look] = []
    # Sideways words come out of the detector as one lump, so it looks at them turned as well.
    for seen, size in ((view, side), (view.turned(1), side), (whole, CLOSER_LOOK)):
        is_whole_again = size == CLOSER_LOOK and page.writing is None
        if any(look.is_certain for look in looks) or (looks and is_whole_again):
            break
        if lines := detect_lines(detector, page.pixels, seen, min(_fitting(seen, size), 2)):
            looks.append(_best_turn(recogniser, page.pixels, lines))
    return max(looks, key=lambda look: (look.is_certain, look.legibility), default=None)


def _unstacked(
    detector: Network, pixels: Pixels, line: Box, usual: float, angle: float
) -> list[Box]:
    """The rows of a box that is too tall for one, found by stretching it further."""
    if line.height < TALL * usual:
        return [line]
    stack = replace(line, angle=angle).grown(0.3 * usual / line.height, 0.3 * usual / line.height)
    scale = min(1.2 * LINE_HEIGHT / usual, _fitting(stack, FIRST_LOOK) / 2)
    rows = detect_lines(detector, pixels, stack, scale, 3)
    rows = [row for row in rows if line.holds(row.x, row.y)]
    return rows if len(rows) > 1 else _parted_by_ink(pixels, replace(line, angle=angle), usual)


def _parted_by_ink(pixels: Pixels, line: Box, usual: float) -> list[Box]:
    """Cut a tall box wherever bare paper runs between two bands of writing."""
    strokes = np.abs(np.diff((ink(line.cut(pixels, 96)) > 0.45).astype(int), axis=1)).sum(axis=1)
    clear = max(round(0.6 * usual / line.height * 96), 2)  # rows that a word needs
    if line.height < TALL * usual or clear >= 48:
        return [line]
    crossed = np.convolve(strokes, np.ones(3) / 3, "same")
    cut = clear + int(crossed[clear:-clear].argmin())
    if crossed[cut] > 0.2 * min(crossed[:cut].max(), crossed[cut:].max()):
        return [line]
    halves = line.part(0, 1, 0, cut / 96), line.part(0, 1, cut / 96, 1)
    return [row for half in halves for row in _parted_by_ink(pixels, half, usual)]


def _fitting(region: Box, side: int) -> float:
    longest = max(region.length, region.height)
    return float(side / max((region.length * region.height) ** 0.5, longest / 2))


def _best_turn(recogniser: Recogniser, pixels: Pixels, lines: list[Box]) -> _Look:
    """The lines' common slant, in whichever of its four turns reads best."""
    weights = [abs(line.length - line.height) + 1 for line in lines]
    slant = float(np.angle(np.dot(weights, np.exp([4j * line.angle for line in lines])))) / 4
    longest = sorted(lines, key=lambda line: -abs(line.length - line.height))

    angles = slant + np.arange(4) * np.pi / 2
    turns = [[line.facing(angle) for line in longest] for angle in angles]
    samples = [[line for line in lying if line.length > line.height] for lying in turns]
    letters, lead = np.zeros(4), 0.0
    for at in range(SAMPLED):
        for turn, sample in enumerate(samples):
            for line in sample[at : at + 1]:
                start = line.part(0, min(1, 4 * line.height / line.length))
                letters[turn] += legibility(recogniser.read(pixels, start))
        if (lead := float(np.diff(np.sort(letters))[-1])) > CLEAR_LEAD:
            break
    best = int(letters.argmax())
    is_certain = lead > CLEAR_LEAD or letters[best] > LEGIBLE
    return _Look(turns[best], float(angles[best]), float(letters[best]), bool(is_certain))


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
