"""Keep a tray's letters out of a word list."""

import cv2
import numpy as np

from ...errors import BoggleError
from ..arrays import Pixels, project
from ..networks import TrayNetworks
from ..photo import PAGE_SIDE, Photo
from ..tray.refusal import is_writing
from ..tray.search import SCALES, find_tray

BESIDE_THE_PAGE = 0.15  # a tray that covers more of the picture than this is its subject


def without_tray(networks: TrayNetworks, photo: Photo) -> tuple[Pixels, bool]:
    """The page's pixels, and whether a tray beside it was painted out. A tray alone is refused."""
    page = Photo(photo.at_most(PAGE_SIDE + 100))  # a phone's half-size decode needs no resizing
    candidate = find_tray(networks, page, scales=SCALES[:3])
    if not (candidate and candidate.dice.mean() > 0.9 and candidate.grid.coverage > 0.85):
        return page.pixels, False
    size = candidate.grid.size
    corners = np.array([(-1, -1), (size, -1), (size, size), (-1, size)])
    outline = project(candidate.grid.to_photo, corners).astype(np.int32)
    painted = cv2.fillConvexPoly(page.pixels.copy(), outline, (0, 0, 0))
    if cv2.contourArea(outline) < BESIDE_THE_PAGE * painted[..., 0].size and is_writing(
        Photo(painted)
    ):
        return painted, True
    raise tray_as_list()


def tray_as_list() -> BoggleError:
    return BoggleError(
        "tray-as-list",
        "This is a photo of a tray, not of a word list.",
        "Give it as the board, and photograph the list on its own.",
    )
