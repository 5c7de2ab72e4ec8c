"""Find the centre of every die's top face, with a heatmap network."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..arrays import Floats, Pixels, Points, project, rescale
from ..networks import Network, sigmoid

STRIDE = 4  # pixels to one block of the heatmap
FAINTEST = 0.3
MOST = 150  # centres kept: more than any tray has, few enough to fit quickly


@dataclass(frozen=True)
class Centres:
    points: Points  # strongest first
    strengths: Floats


def normalise(pixels: Pixels) -> Floats:
    """Network input for one picture. Dim ones are brightened."""
    # Sorted by hand, since np.percentile takes longer to import numpy.ma than this takes to run.
    levels = np.sort(pixels[::3, ::3], axis=None, kind="stable")
    brightest = max(float(levels[int(0.995 * len(levels))]), 16.0)
    planes = pixels.transpose(2, 0, 1)[None].astype(np.float32, order="C")
    return planes * (2 / brightest) - 1


def find_centres(network: Network, pixels: Pixels, factor: float) -> Centres:
    """Look for dice that stand 11 to 44 pixels apart once the picture is resized by `factor`."""
    small, to_small = rescale(pixels, factor)
    down, across = (-side % (2 * STRIDE) for side in small.shape[:2])
    small = cv2.copyMakeBorder(small, 0, down, 0, across, cv2.BORDER_REPLICATE)
    logits, *offsets = network(normalise(small))[0]
    heat = sigmoid(logits)
    peaks = (logits == cv2.dilate(logits, np.ones((3, 3), np.uint8))) & (heat > FAINTEST)
    order = np.argsort(-heat[peaks])[:MOST]
    blocks = np.argwhere(peaks)[:, ::-1] + np.dstack(offsets)[peaks]
    points = project(np.linalg.inv(to_small), (blocks[order] + 0.5) * STRIDE - 0.5)
    return Centres(points, heat[peaks][order])
