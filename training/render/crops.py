"""A word's clean ink, made into a crop as a photo of a list would give it."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.paper.words.straighten import ACROSS, ALONG, CROP_HEIGHT

from . import handwriting as hand
from .chance import Rng, clouds, log_uniform, pick, whole

_BORDER = 0.12  # that a word's box leaves around its ink


def crop_of(rng: Rng, word: Pixels, neighbour: Pixels, struck: bool) -> Floats:
    """`neighbour` is another word, of which the edges may show."""
    layer, (left, top, width, height) = in_a_hurry(rng, word)
    density = layer.sum(axis=1, dtype=np.float32).cumsum()
    high, middle, low = np.searchsorted(density, density[-1] * np.array([0.12, 0.52, 0.88]))
    layer = with_another_pen(rng, layer)
    pen = hand.pen_width(layer) * rng.uniform(0.6, 1.1)
    if struck:
        marks = np.zeros_like(layer)
        for path in hand.strike_paths(rng, left, left + width, middle, max(low - high, 10)):
            hand.stroke(marks, path, pen, rng.uniform(0.7, 1))
        np.maximum(layer, marks, out=layer)
    _add_harmless_marks(rng, layer, (left, left + width), (top, low), pen)
    above, beside = top - len(neighbour), left + width + whole(rng, 8, 20)
    for x, y, chance in ((left, above, 0.15), (left, top + height, 0.15), (beside, top, 0.04)):
        if rng.random() < chance:
            aside, away = whole(rng, -10, 20), int(np.sign(y - top)) * whole(rng, -4, 9)
            hand.stamp(layer, neighbour, x + aside, y + away)
    return _photographed(rng, np.maximum(layer, ruling(rng, layer.shape, low)))


def in_a_hurry(rng: Rng, word: Pixels) -> tuple[Pixels, tuple[int, int, int, int]]:
    """Bent and uneven, on a crop's canvas. Also gives the bounds of its ink there."""
    left, top, width, height = cv2.boundingRect((word > 80).view(np.uint8))
    above, below = (_BORDER + ACROSS) * 1.1 + rng.normal(0, 0.08, 2) + rng.exponential(0.04, 2)
    scale = CROP_HEIGHT / (max(height, 8) * (1 + above + below))
    wide = scale * np.exp(rng.normal(0, 0.2))
    before, after = CROP_HEIGHT * (ALONG * 0.8 + rng.uniform(0, 0.35, 2))
    shape = CROP_HEIGHT, int(before + width * wide + after) + 1
    x = (np.arange(shape[1], dtype=np.float32) - before) / wide + left
    y = (np.arange(shape[0], dtype=np.float32)[:, None]) / scale + top - above * height
    letters, haste = max(round(2.2 * width / max(height, 8)), 1) + 1, rng.uniform(0.2, 1) / scale
    middle = y - top - height / 2
    sway = clouds(rng, (3, shape[1]), letters, 3)  # of each letter's width, lean and size
    across = x + haste * (1.3 * clouds(rng, shape, letters + 2, 3) + 1.6 * sway[0])
    across += middle * (rng.normal(0, 0.2) + 0.1 * sway[1])
    down = y + haste * (1.4 * clouds(rng, shape, letters + 1, 4) + 0.1 * scale * middle * sway[2])
    down += (x - left - width / 2) * rng.normal(0, 0.03)
    maps = across.astype(np.float32), down.astype(np.float32)
    layer = cv2.remap(word, *maps, cv2.INTER_LINEAR)
    return layer, (int(before), int(above * height * scale), int(width * wide), int(height * scale))


def with_another_pen(rng: Rng, layer: Pixels) -> Pixels:
    """From fine to a felt tip that fills the loops, and skipping here and there."""
    soft = cv2.GaussianBlur(layer, (0, 0), rng.uniform(0.5, 1.1)).astype(np.float32)
    soft /= max(soft.max(), 1)
    level = rng.uniform(0.05, 0.3) if rng.random() < 0.6 else 0
    ink = ((soft - level / 2) * log_uniform(rng, 1.1, 3)).clip(0, 1)
    pressure = 1 + 0.3 * rng.random() ** 2 * clouds(rng, layer.shape, layer.shape[1] // 8 + 2, 5)
    return np.asarray(cv2.convertScaleAbs(ink * pressure.clip(0.2, 1), alpha=255))


def _add_harmless_marks(
    rng: Rng, layer: Pixels, ends: tuple[int, int], levels: tuple[int, int], pen: float
) -> None:
    (left, right), (top, baseline) = ends, levels
    luck = rng.random()
    if luck < 0.06:  # an underline
        y = baseline + rng.uniform(4, 11)
        path = hand.freehand(rng, (left - 4, y), (right + 4, y + rng.normal(0, 2)))
    elif luck < 0.075:  # a ring around a good word
        turn = np.linspace(0, 2 * np.pi, 32)
        path = np.column_stack([np.cos(turn) * ((right - left) * 0.58 + 9), np.sin(turn) * 23])
        path += (left + right) / 2, CROP_HEIGHT / 2
    elif luck < 0.13:  # a dash or a dot, before or after it
        length, y = pick(rng, (2, 2, 16)), baseline - rng.uniform(-2, 8)
        x = pick(rng, (left - 6.0 - length, right + 6.0))
        path = hand.freehand(rng, (x, y), (x + length, y))
    elif luck < 0.17:  # the long bar of a hasty t, above the small letters
        x = rng.uniform(left, 0.3 * left + 0.7 * right)
        y = top + rng.uniform(0, 0.25) * (baseline - top)
        path = hand.freehand(rng, (x, y), (x + (right - left) * 0.35, y - 2))
    else:
        return
    hand.stroke(layer, path, pen)


def ruling(rng: Rng, shape: tuple[int, ...], baseline: float) -> Pixels:
    lines = np.zeros(shape, np.uint8)
    kind = pick(rng, ("plain", "ruled", "ruled", "squared"))
    step = rng.uniform(16, 40) if kind == "squared" else rng.uniform(34, 70)
    first = baseline + rng.normal(2, 3) if rng.random() < 0.5 else rng.uniform(0, step)
    slope, look = rng.normal(0, 0.025), (pick(rng, (1, 1, 2)), log_uniform(rng, 0.07, 0.5))
    for y in np.arange(first % step, shape[0], step) if kind != "plain" else ():
        hand.stroke(lines, np.array([(0, y), (shape[1], y + slope * shape[1])]), *look)
    for x in np.arange(rng.uniform(0, step), shape[1], step) if kind == "squared" else ():
        hand.stroke(lines, np.array([(x, 0), (x - slope * shape[0], shape[0])]), *look)
    return lines


def _photographed(rng: Rng, layer: Pixels) -> Floats:
    """As `boxes.ink` gives it: paper is 0, and the pen about 1."""
    ink = cv2.GaussianBlur(layer, (0, 0), 0.3 + 1.3 * rng.random() ** 3).astype(np.float32)
    ink *= rng.uniform(0.9, 1.2) / max(ink.max(), 1)
    grain = whole(rng, 1, 3)
    noise = clouds(rng, ink.shape, ink.shape[1] // grain + 1, len(ink) // grain)
    return np.asarray((ink + noise * np.float32(log_uniform(rng, 0.005, 0.07))).clip(0, 1.2))
