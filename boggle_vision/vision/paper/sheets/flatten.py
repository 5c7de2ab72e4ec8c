"""Cut a sheet out of a photo, as if it were seen from straight above."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from ....readings.outline import Outline
from ...arrays import Floats, Homography, Pixels, Points, project, rescale
from ...photo import FULL_SIDE, LARGEST_SIDE, PAGE_SIDE, Photo
from .find import FoundSheet

UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
SHARP_SIDE = 1300  # pixels along a sheet, with which its writing can be read
MARGIN = 0.02  # of the sheet, around writing that reaches its outline
AT_THE_FRAME = 0.001  # of the photo
EVEN_LIGHT = 5  # levels of 255
MIRROR = np.array([[-1, 0, 1], [0, 1, 0], [0, 0, 1]])


@dataclass(frozen=True, eq=False)
class FlatPage:
    pixels: Pixels
    to_photo: Homography = field(default_factory=lambda: np.eye(3))  # from shares to shares
    # Where the writing is, in its own pixels. A whole picture, which may show anything, has none.
    writing: Points | None = None
    has_edges: bool = False  # it is certainly a sheet of paper
    # Small masks of the whole photo: what lies on this sheet, and where the table plainly shows.
    covers: Pixels = field(default_factory=lambda: np.zeros((1, 1), bool))
    table: Pixels = field(default_factory=lambda: np.zeros((1, 1), bool))

    def mirrored(self) -> "FlatPage":
        width = self.pixels.shape[1]
        writing = None if self.writing is None else self.writing * (-1, 1) + (width - 1, 0)
        pixels = np.ascontiguousarray(self.pixels[:, ::-1])
        return replace(self, pixels=pixels, to_photo=self.to_photo @ MIRROR, writing=writing)

    def is_covered(self, points: Points) -> Floats:
        """These three take its own pixels, in an array of any shape."""
        places = self._in_photo(self._shares(points))
        return np.asarray(_is_marked(self.covers, places) & _is_within(places))

    def is_out_of_frame(self, points: Points) -> Floats:
        """Past a side of the sheet that shows, there is no more of it to be hidden."""
        nearest = self._in_photo(self._shares(points).clip(0, 1))
        return np.asarray(~_is_within(nearest, AT_THE_FRAME) & ~_is_marked(self.table, nearest))

    def may_be_paper(self, points: Points) -> Floats:
        """A scan ends where its paper does. In a photo it goes on where the frame cuts it."""
        is_cut = self.is_out_of_frame(points) & (not self._is_a_scan())
        return np.asarray(_is_within(self._shares(points)) | is_cut)

    def _is_a_scan(self) -> bool:
        """Or a screenshot: a whole picture, whose light is more even than any room's."""
        if self.writing is not None:
            return False
        rows, columns = (np.linspace(0, side - 1, 60).astype(int) for side in self.pixels.shape[:2])
        paper = np.median(self.pixels[rows[:, None], columns, 1].reshape(5, 12, 5, 12), axis=(1, 3))
        return bool(np.ptp(np.percentile(paper, (15, 85))) < EVEN_LIGHT)

    def _shares(self, points: Points) -> Points:
        return np.asarray(points / self.pixels.shape[1::-1])

    def _in_photo(self, shares: Points) -> Points:
        return project(self.to_photo, shares).reshape(shares.shape)


def flatten(photo: Photo, sheet: FoundSheet, foreign: Sequence[Points]) -> FlatPage:
    """Whatever lies inside the `foreign` outlines is painted over."""
    to_photo = _with_all_its_writing(sheet)
    corners = project(to_photo, UNIT_SQUARE)
    share = max(_size(corners * photo.pixels.shape[1::-1])) / photo.side
    side = _side_needed(photo, share, sheet.has_edges)
    pixels, to_part = photo.part(corners, side, margin=4)
    size = np.array(_size(project(to_part, corners) * pixels.shape[1::-1]))
    most = min(share * side * LARGEST_SIDE / FULL_SIDE, PAGE_SIDE)  # a little over is left alone
    if (shrink := most / size.max()) < 0.7:  # a warp that skips pixels breaks thin strokes
        pixels = rescale(pixels, shrink)[0]
    width, height = (size * min(shrink, 1)).round().clip(1).astype(int).tolist()
    to_flat = _from_shares((width, height)) @ np.linalg.inv(to_photo)
    view = _from_shares(pixels.shape[1::-1]) @ to_part @ np.linalg.inv(to_flat)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    flat = cv2.warpPerspective(pixels, view, (width, height), None, flags, cv2.BORDER_REPLICATE)
    paper = np.median(flat[::16, ::16], axis=(0, 1)).tolist()
    for outline in foreign:
        if cv2.intersectConvexConvex(*_as_floats(outline, corners))[0] > 0:
            cv2.fillConvexPoly(flat, project(to_flat, outline).round().astype(np.int32), paper)
    return FlatPage(flat, to_photo, project(to_flat, sheet.writing), sheet.has_edges)


def turned(quarters: int) -> Homography:
    """From shares of a picture to shares of it after so many quarter turns anticlockwise."""
    return np.asarray(np.linalg.matrix_power([[0, 1, 0], [-1, 0, 1], [0, 0, 1]], quarters % 4))


def moved(outline: Outline, by: Homography) -> Outline:
    return tuple((round(x, 4), round(y, 4)) for x, y in project(by, np.array(outline)).tolist())


def _side_needed(photo: Photo, share: float, has_edges: bool) -> float:
    """Along the whole photo, for a sheet that is that `share` of it. The camera does not matter.

    A small sheet gets what 12 megapixels would give it, and more only where that is not sharp.
    The extent of writing with no edge around it says nothing of how small it is.
    """
    if share * photo.side >= SHARP_SIDE:
        return photo.side
    sharp = min(SHARP_SIDE / share, 2 * FULL_SIDE) if has_edges else 0
    return max(min(FULL_SIDE, PAGE_SIDE / share), sharp, photo.side)


def _with_all_its_writing(sheet: FoundSheet) -> Homography:
    """The map from the unit square. Its top is the side of the sheet that is nearest the top."""
    corners = sheet.corners
    first = int(np.argmin(corners[:, 1] + np.roll(corners[:, 1], -1)))
    outlined = cv2.getPerspectiveTransform(*_as_floats(UNIT_SQUARE, np.roll(corners, -first, 0)))
    writing = project(np.linalg.inv(outlined), sheet.writing)
    low = np.minimum(writing.min(axis=0) - MARGIN, 0)
    high = np.maximum(writing.max(axis=0) + MARGIN, 1)
    grown = np.array([[high[0] - low[0], 0, low[0]], [0, high[1] - low[1], low[1]], [0, 0, 1]])
    return np.asarray(outlined @ grown)


def _is_marked(mask: Pixels, shares: Points) -> Floats:
    """Past the photo's frame, as it is at the frame."""
    size = np.array(mask.shape[::-1])
    x, y = np.moveaxis((shares * size).astype(int).clip(0, size - 1), -1, 0)
    return np.asarray(mask[y, x] > 0)


def _is_within(shares: Points, margin: float = 0) -> Floats:
    return np.asarray((np.abs(shares - 0.5) <= 0.5 - margin).all(axis=-1))


def _size(corners: Points) -> tuple[float, float]:
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)
    return (top + bottom) / 2, (left + right) / 2


def _from_shares(size: tuple[int, ...]) -> Homography:
    return np.array([[size[0], 0, -0.5], [0, size[1], -0.5], [0, 0, 1]])


def _as_floats(first: Points, second: Points) -> tuple[Points, Points]:
    return first.astype(np.float32), second.astype(np.float32)
