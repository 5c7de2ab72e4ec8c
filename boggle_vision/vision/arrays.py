"""Names for the arrays that the stages pass to each other."""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs give no element types, so these names document more than they check.
Pixels: TypeAlias = NDArray[Any]  # height × width × RGB, 8 bits
Floats: TypeAlias = NDArray[Any]
Points: TypeAlias = NDArray[Any]  # count × (x, y)
Homography: TypeAlias = NDArray[Any]  # 3 × 3


def project(homography: Homography, points: Points) -> Points:
    flat = np.asarray(points, np.float64).reshape(-1, 2)
    mapped = flat @ homography[:, :2].T + homography[:, 2]
    return np.asarray(mapped[:, :2] / mapped[:, 2:])


def scaling(x: float, y: float) -> Homography:
    """The map from a picture's coordinates to those of a copy resized by `x` and `y`."""
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def rescale(pixels: Pixels, factor: float) -> tuple[Pixels, Homography]:
    """Resize without aliasing. Also returns the map from old coordinates to new."""
    height, width = pixels.shape[:2]
    size = (max(1, round(width * factor)), max(1, round(height * factor)))
    # Halving has a fast path; INTER_AREA at other ratios is several times slower.
    while pixels.shape[1] >= 2 * size[0] and pixels.shape[0] >= 2 * size[1]:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))
    return cv2.resize(pixels, size), scaling(size[0] / width, size[1] / height)
