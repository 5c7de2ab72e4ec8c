"""A player's whole sheet, seen flat: a name at the top, and columns of words. Sizes are in mm."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels

from .. import fonts
from . import handwriting
from .chance import Rng, clouds

A5 = (148, 210)
WHITE, CREAM, YELLOW = (0.95, 0.95, 0.94), (0.95, 0.92, 0.83), (0.96, 0.91, 0.58)
RULING = (0.35, 0.48, 0.68)
MARGIN = 18


@dataclass(frozen=True)
class Paper:
    size: tuple[int, int] = A5
    tone: tuple[float, float, float] = WHITE
    ruling: Literal["plain", "ruled", "squared"] = "ruled"
    spacing: float = 10  # from one line of writing to the next


@dataclass(frozen=True)
class Hand:
    font: Path
    pen: tuple[float, float, float] = handwriting.PENS[1]
    x_height: float = 3.5


class Sheet:
    """A sheet being written on. Line 0 is the first, and is the place for a name."""

    def __init__(self, rng: Rng, paper: Paper, hand: Hand, pixels_per_mm: float = 8) -> None:
        self.rng, self.paper, self.hand, self.scale = rng, paper, hand, pixels_per_mm
        width, height = (round(side * pixels_per_mm) for side in paper.size)
        self.ink: Pixels = np.zeros((height, width), np.uint8)

    def write_name(self, name: str, across: float = 0) -> None:
        """`across` runs from 0 at the left margin to 1 at the right."""
        ink = self._ink_of(name, 1.2)
        room = self.ink.shape[1] - 2 * MARGIN * self.scale - ink.shape[1]
        left = MARGIN * self.scale + across * room
        self._put(ink, name, left, 0)
        self._line(left - self.scale, left + ink.shape[1] + 2 * self.scale, self._y(0.17))

    def write_column(self, words: Sequence[str], left: float, struck: Collection[str] = ()) -> None:
        for line, word in enumerate(words, 1):
            ink, start = self._ink_of(word), (left + self.rng.uniform(0, 2)) * self.scale
            self._put(ink, word, start, line)
            if word in struck:
                middle = self._y(line) - 0.6 * self.hand.x_height * self.scale
                self._line(start - self.scale, start + ink.shape[1] + self.scale, middle)

    def picture(self) -> Floats:
        blank = np.full((*self.ink.shape, 3), self.paper.tone, np.float32)
        ruled = handwriting.lay_ink(blank, self._ruling(), np.array(RULING, np.float32), 0.3)
        pressure = 0.95 + 0.06 * clouds(self.rng, self.ink.shape, 30)
        written = handwriting.lay_ink(
            ruled, self.ink, np.array(self.hand.pen, np.float32), pressure
        )
        unevenness = 1 + 0.008 * clouds(self.rng, self.ink.shape, 4)
        return np.asarray(written * unevenness[..., None])

    def _y(self, line: float) -> float:
        return (MARGIN + (line + 0.5) * self.paper.spacing) * self.scale

    def _ink_of(self, text: str, enlarged: float = 1) -> Pixels:
        x_height = self.hand.x_height * self.scale * enlarged
        return handwriting.write(self.rng, text, self.hand.font, x_height)

    def _put(self, ink: Pixels, text: str, left: float, line: int) -> None:
        # The ink is cut to its bounds, so the font must say how much of it hangs below the line.
        _, top, _, bottom = fonts.load(self.hand.font, 60).getbbox(text, anchor="ls")
        baseline = self._y(line) - self.rng.uniform(0.2, 0.9) * self.scale
        rise = len(ink) * -top / (bottom - top)
        handwriting.stamp(self.ink, ink, round(left), round(baseline - rise))

    def _line(self, left: float, right: float, y: float) -> None:
        tilt = self.rng.uniform(-0.2, 0.6) * self.scale
        path = handwriting.freehand(self.rng, (left, y + tilt), (right, y - tilt))
        handwriting.stroke(self.ink, path, 0.45 * self.scale)

    def _ruling(self) -> Pixels:
        layer = np.zeros_like(self.ink)
        height, width = layer.shape
        step, thickness = self.paper.spacing * self.scale, max(round(0.2 * self.scale), 1)
        if self.paper.ruling == "ruled":
            for y in np.arange(self._y(0), height - step / 2, step):
                cv2.line(layer, (0, round(y)), (width, round(y)), (255,), thickness)
        elif self.paper.ruling == "squared":
            step /= round(self.paper.spacing / 5)
            for y in np.arange(self._y(0) % step, height, step):
                cv2.line(layer, (0, round(y)), (width, round(y)), (200,), thickness)
            for x in np.arange(step / 2, width, step):
                cv2.line(layer, (round(x), 0), (round(x), height), (200,), thickness)
        return layer
