"""Slanted rectangles on a page, and the strips of pixels that they hold."""

from dataclasses import dataclass
from math import ceil, cos, sin

import cv2
import numpy as np

from ...readings.outline import Outline
from ..arrays import Floats, Pixels, Points, rescale


@dataclass(frozen=True)
class Box:
    x: float  # of its centre, in the photo's pixels
    y: float
    length: float  # along the writing
    height: float
    angle: float  # of the direction of writing, in radians

    @property
    def axes(self) -> Floats:
        """Unit vectors along the writing and down the page."""
        across, down = cos(self.angle), sin(self.angle)
        return np.array([(across, down), (-down, across)])

    @property
    def corners(self) -> Points:
        return np.array([self._at(*shares) for shares in ((0, 0), (1, 0), (1, 1), (0, 1))])

    def holds(self, x: float, y: float) -> bool:
        along, across = np.abs(self.axes @ (x - self.x, y - self.y))
        return bool(along <= self.length / 2 and across <= self.height / 2)

    def part(self, left: float, right: float, top: float = 0, bottom: float = 1) -> "Box":
        """The box between those shares of this one's length and height."""
        x, y = self._at((left + right) / 2, (top + bottom) / 2)
        return Box(x, y, (right - left) * self.length, (bottom - top) * self.height, self.angle)

    def around(self, points: Points) -> "Box":
        """The smallest box at this one's angle that holds the points."""
        places = points @ self.axes.T
        low, high = places.min(axis=0), places.max(axis=0)
        x, y = (low + high) / 2 @ self.axes
        return Box(x, y, high[0] - low[0], high[1] - low[1], self.angle)

    def grown(self, along: float, across: float) -> "Box":
        """With margins of those shares of its height."""
        length, height = self.length + 2 * along * self.height, self.height * (1 + 2 * across)
        return Box(self.x, self.y, length, height, self.angle)

    def turned(self, quarters: int) -> "Box":
        length, height = (self.height, self.length) if quarters % 2 else (self.length, self.height)
        return Box(self.x, self.y, length, height, self.angle + quarters * np.pi / 2)

    def facing(self, angle: float) -> "Box":
        """The same rectangle, read in whichever of its four directions is nearest to `angle`."""
        return self.turned(round((angle - self.angle) / (np.pi / 2)))

    def outline(self, pixels: Pixels) -> Outline:
        shares = self.corners / pixels.shape[1::-1]
        return tuple((round(x, 4), round(y, 4)) for x, y in shares.tolist())

    def cut(self, pixels: Pixels, height: int, width: int | None = None) -> Pixels:
        """Its contents, upright. Past the photo's edge the last pixels repeat."""
        width = width or max(round(height * self.length / self.height), 1)
        finer = min(max(ceil(self.height / height - 0.3), 1), 4)  # against aliasing
        steps = self.axes * [[self.length / (width * finer)], [self.height / (height * finer)]]
        corners = self.corners
        origin = corners[0] + steps.sum(axis=0) / 2
        # Only what is near, since a browser copies all that OpenCV is given.
        last = pixels.shape[1] - 1, pixels.shape[0] - 1
        near = np.array([corners.min(axis=0) - 2, corners.max(axis=0) + 2])
        (left, top), (right, bottom) = near.clip(0, last).astype(int).tolist()
        strip = cv2.warpAffine(
            pixels[top : bottom + 1, left : right + 1],
            np.column_stack([steps.T, origin - (left, top)]),
            (width * finer, height * finer),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return rescale(strip, 1 / finer)[0] if finer > 1 else strip

    def _at(self, along: float, down: float) -> tuple[float, float]:
        """The point at those shares of its length and height. NumPy is slow for so few numbers."""
        along, down = (along - 0.5) * self.length, (down - 0.5) * self.height
        c, s = cos(self.angle), sin(self.angle)
        return self.x + along * c - down * s, self.y + along * s + down * c


def ink(strip: Pixels) -> Floats:
    """How dark each pixel is against the paper around it: 0 for paper, about 1 for the pen."""
    return ink_and_depth(strip)[0]


def ink_and_depth(strip: Pixels) -> tuple[Floats, float]:
    """And the share of the paper's light that the pen takes."""
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    reach = len(strip) * 2 // 3 | 1
    closed = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, np.ones((reach, reach)))
    darkness = 1 - grey / (cv2.blur(closed, (5, 5)).astype(np.float32) + 1)
    paper, pen = np.percentile(darkness, (35, 99))
    depth = max(float(pen - paper), 0.06)
    return np.asarray(np.clip((darkness - paper) / depth, 0, 1.2), np.float32), depth
