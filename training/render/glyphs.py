"""The letters as one set of dice prints them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from boggle_vision.base.text import strip_accents
from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.tray.classes import ACCENTED_FACES

from .. import fonts
from .chance import Rng, pick, whole

SIDE = 96  # pixels across the texture of one face
CAPITAL = 56  # height of a capital in the glyph before it is fitted to a face
IN_CAPITALS = {"Qu": 0.08, "Ch": 0.4}  # how often both letters are


@cache
def _outline(file: Path, text: str) -> Pixels:
    """The text on a canvas of 2 × SIDE, centred on the middle of a capital."""
    _, top, _, bottom = fonts.load(file, 100).getbbox("H")
    font = fonts.load(file, round(100 * CAPITAL / (bottom - top)))
    canvas = Image.new("L", (2 * SIDE, 2 * SIDE))
    ImageDraw.Draw(canvas).text((SIDE, SIDE + CAPITAL // 2), text, 255, font, anchor="ms")
    return np.asarray(canvas)


def _with_short_tail(rng: Rng, outline: Pixels) -> Pixels:
    """Make a Q of an O. Many dice have Helvetica's short tail, which few free fonts copy."""
    left, top, width, height = cv2.boundingRect(outline)
    inner = (left + width * rng.uniform(0.52, 0.7), top + height * rng.uniform(0.62, 0.78))
    outer = (left + width * rng.uniform(0.9, 1.02), top + height * rng.uniform(0.93, 1.04))
    start, end = np.round([inner, outer]).astype(int).tolist()
    return cv2.line(outline.copy(), start, end, (255,), whole(rng, 4, 8), cv2.LINE_AA)


def _with_mark(rng: Rng, outline: Pixels, is_tilde: bool) -> Pixels:
    """A mark of any size and shape, for a die's is often squeezed in, and not its font's own."""
    marked, thickness = outline.copy(), whole(rng, 5, 9) if is_tilde else whole(rng, 7, 13)
    left, top, width, _ = cv2.boundingRect(outline)
    middle, level = left + width / 2, top - rng.uniform(2, 8) - thickness / 2
    if is_tilde:
        along, swing = np.linspace(-1, 1, 16), rng.uniform(1.8, 4)
        wave = level - swing + swing * np.sin(along * rng.uniform(2.6, 3.6))
        points = np.column_stack([middle + along * width * rng.uniform(0.25, 0.45), wave])
        return cv2.polylines(marked, [points.astype(np.int32)], False, (255,), thickness - 1)
    apart, reach, is_round = rng.uniform(0.75, 1.3) * thickness, thickness // 2, rng.random() < 0.6
    for x, y in np.array([(middle - apart, level), (middle + apart, level)], int).tolist():
        if is_round:
            cv2.circle(marked, (x, y), reach, (255,), -1, cv2.LINE_AA)
        else:
            marked[y - reach : y + reach, x - reach : x + reach] = 255
    return marked


@dataclass(frozen=True)
class Lettering:
    font: Path
    height: float  # of a capital, as a share of the face
    stretch: float
    weight: int  # pixels added to or taken from each stroke
    underlined: str
    dashes: int  # pieces in an underline
    underline_gap: float
    underline_width: float
    underline_thickness: float
    ringed: str
    specked: float = 0  # the share of faces with dirt on them

    @classmethod
    def random(cls, rng: Rng) -> "Lettering":
        return cls(
            font=pick(rng, pick(rng, fonts.dice_fonts())),
            height=rng.uniform(0.4, 0.64),
            stretch=rng.uniform(0.85, 1.18),
            weight=pick(rng, (0, 0, 0, 0, 1, 2, -1)),
            underlined=pick(rng, ["MWZ"] * 11 + ["MWZN"] * 6 + ["MW", "MWN", ""]),
            dashes=pick(rng, (1, 1, 1, 1, 1, 1, 2, 3, 3, 4)),
            underline_gap=rng.uniform(0.025, 0.08),
            underline_width=rng.uniform(0.6, 1.05) if rng.random() < 0.93 else 0.2,
            underline_thickness=rng.uniform(0.035, 0.09),
            ringed="".join(rng.choice(list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), 14))
            if rng.random() < 0.14
            else "",
        )

    def draw(self, rng: Rng, face: str) -> Floats:
        """How much ink covers each pixel of a face, from 0 to 1."""
        ink = self._block(rng) if face == "#" else self._letter(rng, face)
        if face in self.ringed:
            ring, radius = np.zeros_like(ink), round(SIDE * rng.uniform(0.33, 0.47))
            cv2.circle(ring, (SIDE // 2,) * 2, radius, (whole(rng, 120, 255),), whole(rng, 2, 6))
            to_fit = cv2.getRotationMatrix2D(
                (SIDE / 2,) * 2, 0, min(1.3 * radius / SIDE / self.height, 1)
            )
            ink = np.maximum(cv2.warpAffine(ink, to_fit, (SIDE, SIDE)), ring)
        for _ in range(whole(rng, 1, 3) if self.specked and rng.random() < self.specked else 0):
            place = rng.integers(8, SIDE - 8, 2).tolist()
            cv2.circle(ink, place, whole(rng, 1, 5), (whole(rng, 110, 255),), -1, cv2.LINE_AA)
        return cv2.blur(ink, (2, 2)).astype(np.float32) / 255

    def _block(self, rng: Rng) -> Pixels:
        ink = np.zeros((SIDE, SIDE), np.uint8)
        edge = round(SIDE * (1 - self.height * rng.uniform(0.9, 1.15)) / 2)
        ink[edge:-edge, edge:-edge] = 255
        return ink

    def _letter(self, rng: Rng, face: str) -> Pixels:
        in_capitals = face in IN_CAPITALS and rng.random() < IN_CAPITALS[face]
        outline = _outline(self.font, face.upper() if in_capitals else face)
        if face == "Q" and rng.random() < 0.5:
            outline = _with_short_tail(rng, _outline(self.font, "O"))
        is_accented = face in ACCENTED_FACES
        if is_accented and rng.random() < 0.5:
            outline = _with_mark(rng, _outline(self.font, strip_accents(face)), face == "Ñ")
        left, _, width, _ = cv2.boundingRect(outline)
        underlined = face in self.underlined
        down = self.height * SIDE / CAPITAL * rng.uniform(0.96, 1.04)
        if underlined or len(face) > 1:
            down *= rng.uniform(0.78, 1.0)
        if is_accented:
            down = min(down * rng.uniform(0.8, 1), 0.56 * SIDE / CAPITAL)
        across = min(down * self.stretch, SIDE * rng.uniform(0.64, 0.8) / width)
        x, y = SIDE / 2 + rng.normal(0, 1.3, 2)
        if underlined:
            y -= rng.uniform(0, 0.07) * SIDE
        if is_accented:
            y += rng.uniform(0.02, 0.09) * SIDE
        fit = np.array([[across, 0, x - across * (left + width / 2)], [0, down, y - down * SIDE]])
        ink = cv2.warpAffine(outline, fit, (SIDE, SIDE))
        if self.weight:
            change = cv2.dilate if self.weight > 0 else cv2.erode
            ink = change(ink, np.ones((abs(self.weight) + 1,) * 2, np.uint8))
        if underlined:
            self._underline(ink, x, y + down * CAPITAL / 2, width * across)
        return ink

    def _underline(self, ink: Pixels, middle: float, baseline: float, letter_width: float) -> None:
        top = round(baseline + self.underline_gap * SIDE)
        bottom = top + round(self.underline_thickness * SIDE)
        width = letter_width * self.underline_width
        piece = width / (self.dashes - 0.35) if self.dashes > 1 else width / 0.65
        for dash in range(self.dashes):
            start = middle - width / 2 + dash * piece
            ink[top:bottom, round(start) : round(start + piece * 0.65)] = 255
