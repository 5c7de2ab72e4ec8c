"""What lies where in one picture: a tray, and the sheets around it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from ...readings.outline import Outline
from ..arrays import Pixels, Points, project
from ..networks import Network, TrayNetworks
from ..photo import Photo
from ..tray.scan import is_a_board, locate_tray
from ..tray.search import SCALES, Candidate, find_grid, find_tray
from .sheets.find import PLAINLY_SEEN, FoundSheet, find_sheets
from .sheets.flatten import FlatPage, flatten
from .sheets.surface import Surface, find_surface
from .words.strays import has_ink

SMALL_TRAY_FIRST = (440, 780, 250, 140)  # as it is beside several sheets
NO_PAPER = 0.15  # its chance
SMALLEST_THING = 40  # pixels of the surface: a smaller one is a blot
SMALLEST_TRAY = 12  # pixels of the surface along a side


@dataclass(frozen=True, eq=False)
class Layout:
    photo: Photo
    tray: Candidate | None
    sheets: list[FoundSheet]
    surface: Surface

    @cached_property
    def things(self) -> Pixels:
        """A small mask of what lies on paper. A pencil may look much like a gap between sheets."""
        chances, is_no_paper = self.surface.covers, self.surface.paper < NO_PAPER
        covers = (chances > np.where(is_no_paper, 0.15, 0.5)).view(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(covers)
        is_large = stats[:, cv2.CC_STAT_AREA] >= SMALLEST_THING
        covers = covers * is_large[labels.astype(int)]
        if self.tray and self.tray.is_whole and self.tray.is_flat:
            for grid in (self.tray, *self.tray.copies):
                _fill(covers, tray_outline(grid), False)  # its large letters look like things
        return np.asarray(covers)

    @property
    def is_outlined(self) -> bool:
        """Whether its writing lies on sheets whose edges show, as it does not in a close-up."""
        outlined = sum(sheet.written_area for sheet in self.sheets if sheet.has_edges)
        return outlined > 0.9 * sum(sheet.written_area for sheet in self.sheets)

    @property
    def has_dice(self) -> bool:
        """A flat grid is no such sign of a table, since it may be on the page itself."""
        return bool(self.tray and not self.tray.is_flat)

    @property
    def is_close_up(self) -> bool:
        """One page fills the picture, as in a scan, however far apart its columns are."""
        glimpsed = sum(sheet.seen > 0 for sheet in self.sheets)
        return not (self.has_dice or glimpsed > 1 or any(sheet.has_edges for sheet in self.sheets))

    def flat_pages(self) -> Iterator[FlatPage]:
        covered = [tray_outline(one) for one in (self.tray, *self.tray.copies)] if self.tray else []
        table = self.surface.paper + self.surface.edges + self.surface.covers / 4 < NO_PAPER
        for sheet in self.sheets:
            others = [mark for other in self.sheets if other is not sheet for mark in other.marks]
            page = flatten(self.photo, sheet, covered + others)
            if sheet.marks or (sheet.seen > PLAINLY_SEEN and has_ink(page.pixels)):
                yield replace(page, covers=self._covers_of(sheet), table=table)

    def _covers_of(self, sheet: FoundSheet) -> Pixels:
        """Those below it count too, past its own edge, in case they are really above."""
        covers = np.zeros_like(self.things)
        for one in sorted(self.sheets, key=lambda one: -one.layer):
            if one.seen > 0:
                _fill(covers, one.corners, one is not sheet)
        if self.tray and self.tray.is_whole and self.has_dice:
            _fill(covers, tray_outline(self.tray), True)
        return np.asarray(covers | self.things)


def table_layout(
    finder: Network,
    trays: TrayNetworks,
    photo: Photo,
    size: int | None,
    corners: Outline | None = None,
) -> Layout:
    surface = find_surface(finder, photo.pixels)
    sheets = find_sheets(surface)
    if corners:
        return _beside(locate_tray(trays, photo, size, corners=corners), surface, photo, sheets)
    scales = SMALL_TRAY_FIRST if len(sheets) > 1 else SCALES
    tray = _board(trays, photo, size, scales, not sheets or _has_room_for_tray(surface))
    return _beside(tray, surface, photo, sheets)


def list_layout(finder: Network, trays: TrayNetworks, photo: Photo) -> Layout:
    """A tray matters here only where its letters could be taken for words."""
    surface = find_surface(finder, photo.pixels)
    sheets = find_sheets(surface)
    layout = Layout(photo, None, sheets, surface)
    read = [sheet.corners for sheet in sheets] if layout.is_outlined else [None]
    has_room = not sheets or any(_has_room_for_tray(surface, corners) for corners in read)
    return _beside(_board(trays, photo, None, SCALES[:3], has_room), surface, photo, sheets)


def tray_outline(tray: Candidate, rim: float = 1) -> Points:
    """In shares of the picture, `rim` dice out from the middles of the outer dice."""
    far = tray.grid.size - 1 + rim
    square = np.array([(-rim, -rim), (far, -rim), (far, far), (-rim, far)])
    return np.asarray(project(tray.grid.to_photo, square) / tray.photo.pixels.shape[1::-1])


def _board(
    trays: TrayNetworks, photo: Photo, size: int | None, scales: tuple[int, ...], has_room: bool
) -> Candidate | None:
    """Where there is no room for a tray, a grid may still be on the paper."""
    found = (find_tray if has_room else find_grid)(trays, photo, size, scales)
    return found if found and is_a_board(trays, found) else None


def _beside(
    tray: Candidate | None, surface: Surface, photo: Photo, sheets: list[FoundSheet]
) -> Layout:
    if tray and sheets:
        sheets = find_sheets(surface, tray_outline(tray))
    return Layout(photo, tray, sheets, surface)


def _fill(mask: Pixels, shares: Points, is_set: bool) -> None:
    corners = (shares * mask.shape[::-1] - 0.5).round().astype(np.int32)
    cv2.fillConvexPoly(mask, corners, (int(is_set),))


def _has_room_for_tray(surface: Surface, within: Points | None = None) -> bool:
    other: Pixels = (surface.paper < 0.8).view(np.uint8)
    if within is not None:
        corners = project(np.linalg.inv(surface.to_photo), within).round().astype(np.int32)
        other = cv2.min(other, cv2.fillConvexPoly(np.zeros_like(other), corners, (1,)))
    return bool(cv2.erode(other, np.ones((SMALLEST_TRAY,) * 2, np.uint8), borderValue=(0,)).any())
