"""Warp a tray flat and cut it into cells. Training and reading both use this module."""

import cv2
import numpy as np

from ..arrays import Floats, Homography, Pixels, Points, project, rescale

CELL = 40  # pixels from one die to the next in a flat tray
MARGIN = 2  # cells of surroundings kept on each side, where a missed row would show
BETWEEN = 0.62  # cells out from a letter: a crop there shows whether its grid goes on
OUTSIDE = (128, 128, 128)  # stands for whatever lies past the photo's frame

# From (column, row) to pixels of the flat tray.
TO_FLAT = np.array(
    [[CELL, 0, (MARGIN + 0.5) * CELL], [0, CELL, (MARGIN + 0.5) * CELL], [0, 0, 1]], np.float64
)


def lattice_points(size: int) -> Points:
    """The (column, row) of every cell, in reading order."""
    return np.array([(column, row) for row in range(size) for column in range(size)], np.float64)


def pitch(to_photo: Homography, size: int) -> float:
    """The typical distance between neighbouring dice, in the photo's pixels."""
    last = size - 1
    corners = project(to_photo, np.array([(0, 0), (last, 0), (last, last), (0, last)]))
    return float(np.sqrt(cv2.contourArea(corners.astype(np.float32)))) / last


def flatten(pixels: Pixels, to_photo: Homography, size: int, zoom: int = 1) -> Pixels:
    """The tray as seen from straight above, with `MARGIN` cells around it."""
    shrink = 1.3 * CELL * zoom / max(pitch(to_photo, size), 1)
    if shrink < 0.9:  # warping alone would skip pixels, and thin strokes with them
        pixels, to_smaller = rescale(pixels, shrink)
        to_photo = to_smaller @ to_photo
    side = (size + 2 * MARGIN) * CELL * zoom
    from_flat = to_photo @ np.linalg.inv(np.diag([zoom, zoom, 1]) @ TO_FLAT)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(pixels, from_flat, (side, side), flags=flags, borderValue=OUTSIDE)


def cut(flat: Pixels, centres: Points, span: float = 1.0, zoom: int = 1) -> Pixels:
    """A square picture of `span` cells around each (column, row) of `centres`."""
    side = round(CELL * span * zoom)
    size = (CELL * zoom, CELL * zoom)
    return np.stack(
        [
            cv2.resize(cv2.getRectSubPix(flat, (side, side), (x, y)), size)
            for x, y in project(TO_FLAT, centres) * zoom
        ]
    )


def standardise(crops: Pixels) -> Floats:
    """Network input, channels first, with each crop's exposure and colour cast taken out."""
    planes = crops.transpose(0, 3, 1, 2).astype(np.float32, order="C")
    planes -= planes.mean(axis=(2, 3), keepdims=True)
    planes /= planes.std(axis=(1, 2, 3), keepdims=True) + 2
    return planes
