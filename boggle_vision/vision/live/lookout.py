"""Follow a tray and sheets through a camera's frames, searching each for one of them at most."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle

import cv2
import numpy as np

from ...base.errors import BoggleError
from ...readings.glimpse import FRAME_SIDES, Glimpse, Sought, TrayInView
from ...readings.scan import Scan
from ..arrays import Homography
from ..networks import Network, TrayNetworks
from ..paper.layout import tray_outline
from ..paper.sheets.flatten import moved
from ..photo import Photo
from ..tray.refusal import DARK
from ..tray.scan import is_a_board
from ..tray.search import Candidate, find_tray
from .motion import Motion
from .sheets import KnownSheets, as_outline

SCALES = (250, 440, 140, 440, 250, 780)  # one to a frame, until the tray is found
PITCH = 16  # pixels: the least at which the locator finds dice well, and so the cheapest


class Lookout:
    def __init__(
        self,
        decode: Callable[[bytes, int], Photo],
        trays: TrayNetworks,
        surface_finder: Network,
        scan: Callable[[Candidate], Scan],
    ) -> None:
        self._decode, self._trays, self._scan = decode, trays, scan
        self._motion, self._sheets = Motion(), KnownSheets(surface_finder)
        self._scales = cycle(SCALES)
        self._last = Glimpse()

    def look(self, frame: bytes, sought: Sought) -> Glimpse:
        side = FRAME_SIDES[sought]
        photo = Photo(self._decode(frame, side).at_most(side))
        grey = cv2.cvtColor(photo.at_most(FRAME_SIDES["nothing"]), cv2.COLOR_RGB2GRAY)
        step = self._motion.step(grey)
        seen = Glimpse() if step is None else _carried(self._last, step)
        if sought == "tray":
            seen = replace(seen, tray=self._tray(photo, seen.tray))
        elif sought == "sheets":
            hidden = np.array(seen.tray.outline) if seen.tray else None
            seen = replace(seen, sheets=self._sheets.find(photo.pixels, hidden, seen.sheets))
        has_moved = step is None or self._motion.has_left_its_place()
        self._last = replace(seen, has_moved=has_moved, is_dark=bool((grey > DARK).mean() < 0.01))
        return self._last

    def _tray(self, photo: Photo, before: TrayInView | None) -> TrayInView | None:
        height, width = photo.pixels.shape[:2]
        squareness = (min(height, width) / photo.side) ** 0.5
        scale = round(squareness * PITCH / before.pitch) if before else next(self._scales)
        found = find_tray(self._trays, photo, None, (min(scale, max(SCALES)),))
        if not (found and is_a_board(self._trays, found)):
            return None
        outline, pitch = as_outline(tray_outline(found)), found.grid.pitch / photo.side
        tray = TrayInView(outline=outline, pitch=pitch, scan=None)
        try:
            return replace(tray, scan=self._scan(found))
        except BoggleError as error:
            return replace(tray, refusal=error.code)


def _carried(glimpse: Glimpse, step: Homography) -> Glimpse:
    tray = glimpse.tray and replace(glimpse.tray, outline=moved(glimpse.tray.outline, step))
    sheets = tuple(replace(one, outline=moved(one.outline, step)) for one in glimpse.sheets)
    return Glimpse(tray=tray, sheets=sheets)
