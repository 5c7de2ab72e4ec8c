"""One picture of every miss: its ink, what it says, and what was made of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..native.picture_files import open_pages
from ..readings.outline import Outline
from ..vision import draw
from ..vision.arrays import Pixels
from .trial import Outcome

ACROSS, WIDTH, INK, HEIGHT = 5, 280, 84, 136  # tiles to a row; and each tile's pixels
MOST = 400
LEGEND = (
    "Each miss: the label, and then what was read. Red is wrong with no question asked, amber is "
    "wrong but asked about, and blue changes no score."
)


def contact_sheet(outcomes: Sequence[Outcome]) -> Pixels:
    misses = [one for one in outcomes if not one.pair.is_right]
    worst_first = sorted(misses, key=lambda one: not one.is_silently_wrong)[:MOST]
    sheet = np.full((-(-len(worst_first) // ACROSS) * HEIGHT, ACROSS * WIDTH, 3), 255, np.uint8)
    for at, miss in enumerate(worst_first):
        top, left = at // ACROSS * HEIGHT, at % ACROSS * WIDTH
        sheet[top : top + HEIGHT, left : left + WIDTH] = _tile(miss)
    return draw.captioned(sheet, LEGEND if misses else "Nothing was missed.")


def _tile(miss: Outcome) -> Pixels:
    tile = np.full((HEIGHT, WIDTH, 3), 255, np.uint8)
    label, word = miss.pair.label, miss.pair.word
    if word and word.outline and miss.page:
        tile[4:INK, 4:-4] = _ink(open_pages(miss.page, 2400)[0]().pixels, word.outline)
    written = "no word" if not label else f"× {label.text}" if label.struck else label.text
    read = "not found" if not word else word.text if word.is_played else f"× {word.text}"
    colour = draw.UNSURE if miss.pair.is_asked else draw.PLAIN
    colour = draw.BAD if miss.is_silently_wrong else colour
    draw.write(tile, f"{written}: {read}", (6, INK + 22), 19, colour)
    draw.write(tile, miss.where, (6, INK + 42), 13)
    return tile


def _ink(page: Pixels, outline: Outline) -> Pixels:
    """Upright, with a little of what is around it."""
    corners = (np.array(outline) * page.shape[1::-1]).astype(np.float32)
    length, height = (max(np.linalg.norm(corners[at] - corners[0]), 1) for at in (1, 3))
    size = np.array([WIDTH - 8, INK - 4])
    half = np.array([length, height]) * min(0.9 * size[0] / length, 0.65 * size[1] / height) / 2
    placed = size / 2 + half * np.array([(-1, -1), (1, -1), (1, 1)])
    to_tile = cv2.getAffineTransform(corners[:3], placed.astype(np.float32))
    return cv2.warpAffine(page, to_tile, size.tolist(), borderValue=draw.WHITE)
