"""Account for all the ink. The detector clips letters, parts words, and misses faint ones."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...arrays import Floats, Pixels, Points
from ..boxes import Box

LINE = 28  # pixels to a line's height, in the view that is searched
FAINTEST = 0.3  # of the pen's usual darkness
# In heights of a line.
REACH = 0.55  # a letter this near to the end of a line belongs to it
SPECK = 0.35
MOST_STRAYS = 16
LARGEST_VIEW = 1800
PLAIN_INK, FEWEST_MARKS = 35, 6  # a darkness, out of 255; and how many such make writing


@dataclass(frozen=True, eq=False)
class _Blots:
    """Connected patches of ink, of the size of letters or words, in the picture's pixels."""

    middles: Points
    halves: Points  # half the width and the height of each


def account_for_ink(pixels: Pixels, region: Box, lines: list[Box]) -> tuple[list[Box], list[Box]]:
    """The lines, grown to take in what they clipped, and boxes for writing that none holds."""
    usual = float(np.median([line.height for line in lines]))
    lines = [line for line in lines if line.height > SPECK * usual]  # which would hide its word
    blots = _find_blots(pixels, region, lines, usual)
    free = ~np.any([_held(line, blots) for line in lines], axis=0)
    grown = []
    for line in lines:
        grown.append(_grown(line, blots, free, usual))
        free &= ~_held(grown[-1], blots)
    strays: list[Box] = []
    for at in np.argsort(-blots.halves.prod(axis=1)):
        if free[at] and len(strays) < MOST_STRAYS:
            (x, y), (width, height) = blots.middles[at], 2 * blots.halves[at]
            stray = _grown(Box(x, y, width, max(usual, height), region.angle), blots, free, usual)
            free &= ~_held(stray, blots)
            if stray.length > 0.6 * usual and height > 0.25 * usual:
                strays.append(stray)
    return _joined_up(grown, usual), strays


def has_ink(pixels: Pixels) -> bool:
    """Whether a flat page has marks on it besides its ruling, however small they are."""
    height, width = pixels.shape[:2]
    inner = pixels[height // 25 : height - height // 25, width // 25 : width - width // 25]
    inked = _without_ruling(cv2.cvtColor(inner, cv2.COLOR_RGB2GRAY)) > PLAIN_INK
    areas = cv2.connectedComponentsWithStats(inked.view(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    return bool((areas > 3).sum() >= FEWEST_MARKS)


def _find_blots(pixels: Pixels, region: Box, lines: list[Box], usual: float) -> _Blots:
    scale = min(LINE / usual, LARGEST_VIEW / max(region.length, region.height))
    view = region.cut(pixels, max(round(region.height * scale), 1))
    darkness = _without_ruling(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY))
    written = np.zeros(darkness.shape, np.uint8)
    for line in lines:
        corners = (line.corners - region.corners[0]) @ region.axes.T * scale
        cv2.fillConvexPoly(written, corners.astype(np.int32), (1,))
    pen = float(np.percentile(darkness[written > 0], 96)) if written.any() else 255
    inked = (darkness > max(FAINTEST * pen, 14)).view(np.uint8)
    mended = cv2.morphologyEx(inked, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    stats = cv2.connectedComponentsWithStats(mended)[2][1:].astype(float)
    sizes, tall = stats[:, 2:4], usual * scale
    is_writing = (
        (sizes[:, 1] > 0.22 * tall) & (sizes[:, 1] < 1.4 * tall) & (stats[:, 4] > 0.6 * tall)
    )
    middles = (stats[:, :2] + sizes / 2)[is_writing] / scale @ region.axes + region.corners[0]
    return _Blots(middles, sizes[is_writing] / scale / 2)


def _without_ruling(grey: Pixels) -> Pixels:
    """Darkness against the paper around, from 0 to 255, less what long straight lines have."""
    paper = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8))
    darkness = 255 - cv2.divide(grey, paper, scale=255)
    thick = cv2.dilate(darkness, np.ones((3, 3), np.uint8))  # so that a slant does not matter
    level, upright = (
        cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        for shape in ((1, 2 * LINE), (2 * LINE, 1))
    )
    return cv2.subtract(darkness, cv2.max(level, upright))


def _places(line: Box, blots: _Blots) -> tuple[Floats, Floats]:
    along, across = ((blots.middles - (line.x, line.y)) @ line.axes.T).T
    return along, np.abs(across)


def _held(line: Box, blots: _Blots) -> Floats:
    along, across = _places(line, blots)
    return np.asarray((np.abs(along) < line.length / 2) & (across < line.height / 2))


def _grown(line: Box, blots: _Blots, free: Floats, usual: float) -> Box:
    along, across = _places(line, blots)
    in_row = (across < 0.35 * line.height) & (free | _held(line, blots))
    starts, ends = (along - blots.halves[:, 0])[in_row], (along + blots.halves[:, 0])[in_row]
    margin, reach = 0.1 * usual, REACH * usual
    low, high = -line.length / 2, line.length / 2
    for start, end in sorted(zip(starts, ends, strict=True)):
        if start < high - margin + reach and end > high:
            high = end + margin
    for end, start in sorted(zip(ends, starts, strict=True), reverse=True):
        if end > low + margin - reach and start < low:
            low = start - margin
    return line.part(low / line.length + 0.5, high / line.length + 0.5)


def _joined_up(lines: list[Box], usual: float) -> list[Box]:
    """Boxes that touch end to end are read as one line, since they may be one word."""
    joined: list[Box] = []
    for line in sorted(lines, key=lambda line: float(line.axes[0] @ (line.x, line.y))):
        at = next((at for at, one in enumerate(joined) if _follows(one, line, usual)), None)
        if at is None:
            joined.append(line)
        else:
            joined[at] = _around(joined[at], line)
    return joined


def _follows(first: Box, second: Box, usual: float) -> bool:
    along, across = np.abs(first.axes @ (second.x - first.x, second.y - first.y))
    gap = along - (first.length + second.length) / 2
    return bool(gap < 0.3 * usual and across < 0.3 * max(first.height, second.height))


def _around(first: Box, second: Box) -> Box:
    longer = max(first, second, key=lambda box: box.length)
    return longer.around(np.vstack([first.corners, second.corners]))
