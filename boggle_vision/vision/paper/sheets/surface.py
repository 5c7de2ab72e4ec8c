"""Where a picture shows paper, the edges of sheets, writing and covers, by a small network."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...arrays import Floats, Homography, Pixels, rescale
from ...networks import Network, sigmoid

SIDE = 576  # pixels along the longer side of what the network sees
STRIDE = 2


@dataclass(frozen=True, eq=False)
class Surface:
    """Maps of probabilities."""

    paper: Floats
    edges: Floats
    writing: Floats
    covers: Floats  # things that lie on paper. Beside it, they may be marked or not
    to_photo: Homography  # to shares of the picture's width and height


def find_surface(network: Network, pixels: Pixels) -> Surface:
    height, width = pixels.shape[:2]
    size = [max(round(side * SIDE / max(height, width) / 32), 1) * 32 for side in (width, height)]
    roughly = rescale(pixels, 0.5)[0] if max(height, width) > 3 * SIDE else pixels
    small = cv2.resize(roughly, size, interpolation=cv2.INTER_AREA)
    *shown, covers = sigmoid(network(surface_input(small)[None])[0])
    # What it says of places well under a thing is a guess.
    paper, edges, writing = shown * (1 - cv2.erode(covers, np.ones((5, 5), np.uint8)))
    down, across = 1 / np.array(paper.shape)
    to_photo = np.array([[across, 0, across / 2], [0, down, down / 2], [0, 0, 1]])
    return Surface(paper, edges, writing, covers, to_photo)


def surface_input(pixels: Pixels) -> Floats:
    """Log brightness, and its fine detail enlarged: white paper on a white table is 2% apart."""
    levels = cv2.LUT(pixels, np.log(np.arange(256, dtype=np.float32) + 16))
    detail = np.tanh(12 * (levels - cv2.blur(levels, (9, 9))))
    planes = np.dstack([levels - np.percentile(levels[::8, ::8], 80), detail])
    return np.asarray(planes.transpose(2, 0, 1), np.float32)
