"""The sheets in a frame, and which of them have been seen before."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ...base import limits
from ...readings.glimpse import SheetInView
from ...readings.outline import Outline, centre, is_inside
from ..arrays import Floats, Pixels, Points, rescale
from ..networks import Network
from ..paper.layout import SMALLEST_THING
from ..paper.sheets.find import FoundSheet, find_sheets
from ..paper.sheets.flatten import UNIT_SQUARE
from ..paper.sheets.surface import Surface, find_surface

CLEAR_OF_THE_FRAME = 0.02  # of it, that must lie between the writing and its edge
NEAR_THE_WRITING = 1.2  # times its extent, within which a thing may be hiding some
PATTERN_SIDE = 96  # pixels
CLOSE = 0.4  # of the frame: a sheet's length
# The correlation of two patterns of one sheet. Lists that are laid out alike reach 0.75 from close.
ALIKE, ALIKE_FROM_CLOSE = 0.5, 0.8


class _Known(NamedTuple):
    pattern: Floats
    is_close: bool


class KnownSheets:
    """A sheet is known by the pattern of its ink, or else by having been followed to its place.

    Neither is enough: a quick move loses the picture, and a wrong outline spoils a pattern.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        self._known: dict[int, _Known] = {}
        self._do_edges_show = False  # on this table, so that a sheet with none is not all in view

    def find(
        self, pixels: Pixels, hidden: Points | None, followed: Sequence[SheetInView]
    ) -> tuple[SheetInView, ...]:
        surface = find_surface(self._network, pixels)
        sheets = [sheet for sheet in find_sheets(surface, hidden) if sheet.marks]
        self._do_edges_show |= any(sheet.has_edges for sheet in sheets)
        grey, here = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), list[SheetInView]()
        for sheet in sheets:
            outline, length, number = as_outline(sheet.corners), _length(sheet, pixels), None
            if _is_whole(sheet) and sheet.has_edges == self._do_edges_show:
                there = [one.number for one in followed if is_inside(centre(outline), one.outline)]
                seen = _Known(_pattern(grey, sheet), length > CLOSE)
                number = self._number(seen, there, [one.number for one in here])
            is_covered = _is_covered(sheet, surface)
            here.append(
                SheetInView(outline=outline, number=number, is_covered=is_covered, length=length)
            )
        return tuple(here)

    def _number(
        self, seen: _Known, were_there: list[int | None], are_elsewhere: list[int | None]
    ) -> int:
        turns = np.stack([np.rot90(seen.pattern, turn).ravel() for turn in range(4)])

        candidates = {}
        for number, known in self._known.items():
            bar = ALIKE_FROM_CLOSE if seen.is_close and known.is_close else ALIKE
            likeness = float((turns @ known.pattern.ravel()).max())
            if number not in are_elsewhere and (likeness >= bar or number in were_there):
                candidates[number] = likeness
        new = min(len(self._known), limits.TABLE_PAGES)
        number = max(candidates, key=candidates.__getitem__, default=new)
        if seen.is_close or not self._known.get(number, seen).is_close:
            self._known[number] = seen
        return number


def as_outline(corners: Points) -> Outline:
    return tuple(map(tuple, corners.round(4).tolist()))


def _pattern(grey: Pixels, sheet: FoundSheet) -> Floats:
    area = cv2.contourArea(_single(sheet.corners * grey.shape[::-1]))
    small = rescale(grey, min(1.5 * PATTERN_SIDE / np.sqrt(area + 1), 1))[0]
    inner = _single(_scaled(sheet.corners, 0.9) * small.shape[::-1])
    view = cv2.getPerspectiveTransform(inner, UNIT_SQUARE * PATTERN_SIDE)
    flat = cv2.warpPerspective(small, view, (PATTERN_SIDE,) * 2).astype(np.float32)
    ink = cv2.GaussianBlur(flat, (0, 0), 1.5) - cv2.GaussianBlur(flat, (0, 0), 4)
    # Ruled lines and margins, which all the sheets of a pad share, go with these means.
    ink = ink - ink.mean(axis=0) - ink.mean(axis=1, keepdims=True) + ink.mean()
    return np.asarray(ink / (np.linalg.norm(ink) + 1e-6))


def _is_whole(sheet: FoundSheet) -> bool:
    """Where its edges do not show, the writing must do for them."""
    from_middle = np.abs(sheet.writing - 0.5).max() + CLEAR_OF_THE_FRAME
    corners = np.abs(sheet.corners - 0.5).max() - CLEAR_OF_THE_FRAME if sheet.has_edges else 0
    return bool(max(from_middle, corners) < 0.5)


def _is_covered(sheet: FoundSheet, surface: Surface) -> bool:
    size = surface.covers.shape[::-1]

    def mask(shares: Points) -> Pixels:
        corners = (shares * size).round().astype(np.int32)
        return cv2.fillConvexPoly(np.zeros(size[::-1], np.uint8), corners, (1,))

    around = _scaled(cv2.convexHull(_single(sheet.writing)).reshape(-1, 2), NEAR_THE_WRITING)
    covers = surface.covers[mask(around) & mask(sheet.corners) > 0]
    return bool((covers > 0.5).sum() > SMALLEST_THING)


def _length(sheet: FoundSheet, pixels: Pixels) -> float:
    corners = sheet.corners * pixels.shape[1::-1] / max(pixels.shape[:2])
    return float(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).max())


def _scaled(points: Points, factor: float) -> Points:
    return np.asarray(factor * points + (1 - factor) * points.mean(axis=0))


def _single(points: Points) -> Points:
    return points.astype(np.float32)
