"""One word as a camera sees it: in pen, in pencil, in print, or through the paper."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.paper.boxes import ink_and_depth
from boggle_vision.vision.paper.words.kinds import Swatch
from boggle_vision.vision.paper.words.straighten import CROP_HEIGHT

from .. import fonts
from . import handwriting
from .chance import Rng, clouds, log_uniform, pick, whole
from .crops import in_a_hurry, ruling, with_another_pen

INK_HEIGHT = 33  # about, in a crop
WIDEST = 160  # no more of a crop is looked at
PLAIN_FACES = ("quicksand", "nunito", "jost", "andika", "montserrat", "lato")


@dataclass(frozen=True)
class Shot:
    """What all the words of one page have in common."""

    scale: float  # pixels of the photo to each of the crop
    trail: Floats  # the blur, on the crop
    light: float
    noise: float
    sharpening: float
    quality: int
    ruling_seed: int

    @classmethod
    def random(cls, rng: Rng) -> "Shot":
        trail: Floats = np.zeros((31, 31), np.float32)
        length = log_uniform(rng, 3, 22) if rng.random() < 0.15 else 0
        way, steps = rng.uniform(0, np.pi), np.linspace(-0.5, 0.5, 40)[:, None]
        path = steps * length * (np.cos(way), np.sin(way)) + steps**2 * rng.normal(0, length / 3, 2)
        np.add.at(trail, tuple((path + 15).round().clip(0, 30).astype(int).T), 1 / len(steps))
        scale = log_uniform(rng, 0.33, 1.6)
        unfocused = log_uniform(rng, 1, 4.5) if rng.random() < 0.08 else 0
        trail = cv2.GaussianBlur(trail, (0, 0), np.hypot(rng.uniform(0.2, 0.9) / scale, unfocused))
        sharpening, quality = pick(rng, (0, 0, rng.uniform(0.3, 1.5))), pick(rng, (45, 70, 85, 95))
        light, noise = rng.uniform(70, 250), log_uniform(rng, 0.3, 4)
        return cls(scale, trail, light, noise, sharpening, quality, whole(rng, 0, 10**6))

    @property
    def blur(self) -> float:
        """Its deviation in the worst direction, in heights of a word."""
        moments = cv2.moments(self.trail)
        spread = [[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]
        return float(np.sqrt(np.linalg.eigvalsh(spread)[1] + 0.1 / self.scale**2) / INK_HEIGHT)

    def swatch(self, rng: Rng, darkness: Floats) -> Swatch:
        lines = ruling(np.random.default_rng(self.ruling_seed), darkness.shape, rng.normal(38, 5))
        seen = cv2.filter2D((1 - darkness) * (1 - lines * np.float32(0.5 / 255)), -1, self.trail)
        size = [max(round(side * self.scale), 4) for side in seen.shape[::-1]]
        small = cv2.resize(seen, size, interpolation=cv2.INTER_AREA) * np.float32(self.light)
        if rng.random() < 0.1:  # the edge of a shadow
            small *= 1 - rng.uniform(0, 0.4) * (clouds(rng, small.shape, 3, 2) * 3).clip(0, 1)
        small += self.noise * rng.standard_normal(small.shape, np.float32)
        small += self.sharpening * (small - cv2.blur(small, (3, 3)))
        jpeg = cv2.imencode(".jpg", small.clip(0, 255).astype(np.uint8), [1, self.quality])[1]
        strip = cv2.resize(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), seen.shape[::-1])
        return Swatch.of(*ink_and_depth(strip))


def typeset(rng: Rng, text: str, file: Path | None = None) -> Pixels:
    font = fonts.load(file or pick(rng, _typefaces()), 64)
    left, top, right, bottom = font.getbbox(text)
    canvas = Image.new("L", (int(right - left) + 4, int(bottom - top) + 4))
    ImageDraw.Draw(canvas).text((2 - left, 2 - top), text, 255, font)
    return np.asarray(canvas)


def lettered(rng: Rng, text: str) -> Pixels:
    """Tidy separate letters, which differ from print only in being uneven."""
    layer, x = np.zeros((110, 90 * len(text) + 20), np.uint8), 10.0
    file, narrow = fonts.font_files(pick(rng, PLAIN_FACES))[0], rng.uniform(0.6, 1.1)
    for letter in text:
        ink = typeset(rng, letter, file)
        steps = (np.arange(-6, side + 6, dtype=np.float32) for side in ink.shape[::-1])
        across, down = (at + 2.2 * clouds(rng, at.shape, 3) for at in np.meshgrid(*steps))
        bent = cv2.remap(ink, across, down, cv2.INTER_LINEAR)
        wide, high = np.exp(rng.normal(0, 0.1, 2))
        ink = cv2.resize(bent, None, fx=narrow * wide, fy=high)
        handwriting.stamp(layer, ink, round(x), round(90 - len(ink) + rng.normal(0, 2.5)))
        x += ink.shape[1] - 10 + rng.normal(0, 3)
    return layer


def as_written(rng: Rng, word: Pixels, is_bent: bool) -> Floats:
    """From 0 to 1, on a crop's canvas."""
    layer = in_a_hurry(rng, word)[0][:, :WIDEST] if is_bent else _on_canvas(rng, word, 0.15)
    if rng.random() < 0.6:
        layer = with_another_pen(rng, layer)
    return _perhaps_struck(rng, layer, 0.07)


def as_printed(rng: Rng, word: Pixels) -> Floats:
    return _perhaps_struck(rng, _on_canvas(rng, word, 0.04), 0)


def in_pencil(rng: Rng, ink: Floats) -> Floats:
    grain = clouds(rng, ink.shape, ink.shape[1] // 2 + 1, len(ink) // 2)
    return np.asarray(ink * (1 + rng.uniform(0, 0.3) * grain).clip(0), np.float32)


def through_paper(rng: Rng, ink: Floats) -> Floats:
    soft = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.6, 2.4))
    fibres = clouds(rng, ink.shape, ink.shape[1] // 5 + 1, len(ink) // 5)
    return np.asarray(soft / max(soft.max(), 0.1) * (1 + rng.uniform(0, 0.15) * fibres), np.float32)


def _on_canvas(rng: Rng, word: Pixels, lean: float) -> Pixels:
    left, top, width, height = cv2.boundingRect((word > 80).view(np.uint8))
    above, below = 0.24 + rng.normal(0, 0.06, 2) + rng.exponential(0.05, 2)
    scale = CROP_HEIGHT / (max(height, 8) * (1 + above + below))
    wide, before = scale * np.exp(rng.normal(0, 0.13)), rng.uniform(3, 18)
    soft = cv2.GaussianBlur(word, (0, 0), 0.35 / min(scale, 1))
    shear, tilt = rng.normal(0, lean) * scale, rng.normal(0, 0.025) * wide
    place = [
        [wide, shear, before - left * wide - shear * (top + height / 2)],
        [tilt, scale, (above * height - top) * scale - tilt * (left + width / 2)],
    ]
    size = min(round(2 * before + width * wide), WIDEST), CROP_HEIGHT
    return cv2.warpAffine(soft, np.array(place), size)


def _perhaps_struck(rng: Rng, layer: Pixels, chance: float) -> Floats:
    layer, pen, right = (
        np.ascontiguousarray(layer),
        handwriting.pen_width(layer),
        layer.shape[1] - 8,
    )
    paths = (
        handwriting.strike_paths(rng, 8, max(right, 20), 25, 20) if rng.random() < chance else []
    )
    if rng.random() < 0.06:  # an underline, or a blank to fill in
        paths.append(np.array([(0, 44), (right + 8, rng.normal(44, 1))]))
    for path in paths:
        handwriting.stroke(layer, path, pen)
    if rng.random() < 0.3:  # the next line
        handwriting.stamp(layer, layer[:, ::-1].copy(), 0, pick(rng, (-1, 1)) * whole(rng, 34, 44))
    return np.asarray(layer / np.float32(max(layer.max(), 1)), np.float32)


@cache
def _typefaces() -> list[Path]:
    upright = [f for one in fonts.families("type") for f in fonts.font_files(one, (400, 400, 700))]
    italic = (file.with_name(file.name.replace("normal", "italic")) for file in upright[::4])
    return upright + [file for file in italic if file.exists()]
