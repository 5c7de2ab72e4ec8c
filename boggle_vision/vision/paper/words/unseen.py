"""Where a list may go on out of sight: under something, or beyond the frame."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress

import cv2
import numpy as np

from ....readings.sheet import Cause, Unseen
from ...arrays import Floats, Pixels, Points
from ..boxes import Box
from ..sheets.flatten import FlatPage

# In heights of a word.
CELL = 0.25
NEXT_LETTER = 0.5
WIDEST_STEP = 3.0
SMALLEST_WORD = (0.3, 1.5)  # high and long
NEXT_WORD = 1.5  # from a word's outline to the middle of another
NEXT_LINE = 1.35  # in the page's own steps from line to line
# A column starts at the top, so only there can a whole one be hidden. People frame their writing
# closely, and so the frame is suspected less than a cover, and in a close-up not at all.
TOP = 5
COLUMN_UNDER, COLUMN_BEYOND = 9.0, 5.5


def cut_short(page: FlatPage, words: Sequence[Box]) -> list[bool]:
    """For each word, whether some of it, or the place of one more letter, is out of sight."""
    grids = [_spots(word.grown(NEXT_LETTER, -0.15), CELL * word.height) for word in words]
    spots = np.vstack([grid.reshape(-1, 2) for grid in grids])
    is_hidden = page.is_covered(spots) | page.is_out_of_frame(spots)
    ends = np.cumsum([grid.size // 2 for grid in grids])
    return [bool(some.any()) for some in np.split(is_hidden, ends[:-1])]


def unseen_places(page: FlatPage, words: Sequence[Box], angle: float) -> list[Unseen]:
    unit = float(np.median([word.height for word in words]))
    writing = Box(0, 0, 0, 0, angle).around(np.vstack([word.corners for word in words]))
    below = NEXT_LINE * _line_step(words, writing, unit) - 0.5
    region = writing.grown(*np.array([COLUMN_UNDER + 2, below + 2]) * unit / writing.height)
    spots = _spots(region, max(CELL * unit, region.length / 400, region.height / 400))
    top = writing.part(0, 1, 0, min(TOP * unit / writing.height, 1))
    drawn = partial(_drawn, region, spots.shape[:2])
    level = [replace(word, height=unit) for word in words]
    touched = drawn(compress(words, cut_short(page, words)))
    near = drawn(box for w in level for box in (w.grown(NEXT_WORD, 0), w.grown(0, below)))
    per_unit = unit * len(spots) / region.height
    word_size = np.ones([max(round(side * per_unit), 1) for side in SMALLEST_WORD], np.uint8)
    margin = np.ones((2 * round(per_unit) + 1,) * 2, np.uint8)

    def places(cause: Cause, hidden: Floats, columns: float) -> list[Unseen]:
        likely = near | drawn([top.grown(columns * unit / top.height, 0)] if columns else [])
        room: Floats = cv2.erode((hidden & page.may_be_paper(spots)).view(np.uint8), word_size)
        suspect = cv2.dilate(room * likely | touched, margin)
        patches = _patches(suspect * hidden, region, margin)
        return [Unseen(box.outline(page.pixels), cause) for box in patches]

    beyond = 0 if page.writing is None else COLUMN_BEYOND
    covered = places("cover", page.is_covered(spots), COLUMN_UNDER)
    return covered + places("frame", page.is_out_of_frame(spots), beyond)


def _line_step(words: Sequence[Box], writing: Box, unit: float) -> float:
    """From a word to the nearest that is above or below it, in heights of a word."""
    places = np.array([(word.x, word.y) for word in words]) @ writing.axes.T / unit
    along, down = np.abs(places[:, None] - places).transpose(2, 0, 1)
    steps = np.where((along < 2) & (down > 0.6), down, WIDEST_STEP).min(axis=1)
    return float(min(np.median(steps), WIDEST_STEP))


def _drawn(region: Box, shape: tuple[int, ...], boxes: Iterable[Box]) -> Floats:
    """A mask of them, on a grid over the region."""
    canvas = np.zeros(shape, np.uint8)
    for box in boxes:
        shares = (box.corners - region.corners[0]) @ region.axes.T / (region.length, region.height)
        cv2.fillConvexPoly(canvas, (shares * shape[::-1] - 0.5).round().astype(np.int32), (1,))
    return canvas


def _spots(box: Box, step: float) -> Points:
    """A grid of points over the box, in rows."""
    across, down = (
        (np.arange(count := max(round(side / step), 1)) + 0.5) * side / count
        for side in (box.length, box.height)
    )
    along, downward = box.axes
    return np.asarray(across[:, None] * along + (down[:, None, None] * downward + box.corners[0]))


def _patches(cells: Floats, region: Box, margin: Pixels) -> list[Box]:
    """Those that are near each other make one."""
    joined = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, margin)
    bounds = cv2.connectedComponentsWithStats(joined)[2][1:, :4] / (cells.shape[::-1] * 2)
    return [region.part(x, x + width, y, y + height) for x, y, width, height in bounds]
