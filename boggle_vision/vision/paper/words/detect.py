"""Find the lines of writing on a page, with PP-OCR's detector."""

import cv2
import numpy as np

from ...arrays import Pixels
from ...networks import Network
from ..boxes import Box

MEAN = np.array([0.485, 0.456, 0.406], np.float32)
DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)
THRESHOLD, BOX_THRESHOLD, UNCLIP = 0.2, 0.45, 1.4
MOST_LINES = 400


def detect_lines(
    network: Network, pixels: Pixels, region: Box, scale: float, stretch: float = 1
) -> list[Box]:
    """Look at `region` upright, resized by `scale` and `stretch` times as wide as that.

    Lines come back in the photo's coordinates.
    """
    sides = (region.height, region.length * stretch)
    height, width = (max(round(side * scale / 32), 1) * 32 for side in sides)
    view = region.cut(pixels, height, width).transpose(2, 0, 1)[::-1].astype(np.float32, "C")
    view -= 255 * MEAN[:, None, None]
    view /= 255 * DEVIATION[:, None, None]
    heat = network(view[None])[0, 0]
    count, labels = cv2.connectedComponents((heat > THRESHOLD).view(np.uint8))
    areas = np.bincount(labels.ravel(), minlength=count)
    warmth = np.bincount(labels.ravel(), heat.ravel(), count) / np.maximum(areas, 1)
    warm = ((warmth > BOX_THRESHOLD) & (areas > 12))[labels].view(np.uint8)
    contours = cv2.findContours(warm, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    steps = region.axes * [[region.length / width], [region.height / height]]
    lines = []
    for contour in sorted(contours, key=cv2.contourArea, reverse=True)[:MOST_LINES]:
        points = (contour[:, 0] + 0.5) @ steps + region.corners[0]
        (x, y), core, degrees = cv2.minAreaRect(points.astype(np.float32))
        length, thickness = core[0] + 1 / scale, core[1] + 1 / scale
        # The detector marks a shrunken core of each line; this grows it back.
        margin = UNCLIP * length * thickness / (length + thickness)
        line = Box(x, y, length + margin, thickness + margin, np.radians(degrees))
        lines.append(line.facing(region.angle))
    return lines
