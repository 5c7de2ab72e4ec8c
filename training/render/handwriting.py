"""Words as a pen writes them, the strokes that cross them out, and the paper beneath."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from boggle_vision.vision.arrays import Floats, Pixels, Points

from .. import fonts
from .chance import Rng, clouds, log_uniform, near, pick, whole

PENS = [(0.08, 0.08, 0.1), (0.1, 0.15, 0.5), (0.15, 0.25, 0.7), (0.45, 0.45, 0.47), (0.7, 0.1, 0.1)]


def write(
    rng: Rng, text: str, font_file: Path, x_height: float, weight: int = 0, shaky: float = 1
) -> Pixels:
    """The ink of `text`, cut to its bounds and warped a little so that no two letters match."""
    _, top, _, bottom = fonts.load(font_file, 60).getbbox("xa")
    font = fonts.load(font_file, int(np.clip(60 * x_height / (bottom - top), 20, 140)) // 2 * 2)
    left, top, right, bottom = font.getbbox(text)
    canvas = Image.new("L", (int(right - left) + 40, int(bottom - top) + 20))
    ImageDraw.Draw(canvas).text((20 - left, 10 - top), text, 255, font)
    ink = np.asarray(canvas)
    x, y = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in ink.shape[::-1]))
    wobble = [
        clouds(rng, ink.shape, len(text) + 2, 3) * rng.uniform(0.3, 1) * shaky for _ in range(2)
    ]
    slant = np.float32(rng.normal(0, 0.12)) * (y - len(ink) / 2)
    ink = cv2.remap(ink, x + wobble[0] + slant, y + wobble[1], cv2.INTER_LINEAR)
    if weight:
        change = cv2.dilate if weight > 0 else cv2.erode
        changed = change(ink, np.ones((abs(weight) + 1,) * 2, np.uint8))
        ink = changed if changed.sum() > 0.4 * ink.sum() else ink
    left, top, width, height = cv2.boundingRect((ink > 60).view(np.uint8))
    return ink[top : top + max(height, 1), left : left + max(width, 1)]


def stamp(layer: Pixels, ink: Pixels, left: int, top: int) -> None:
    shift = np.array([[1.0, 0, left], [0, 1, top]])
    np.maximum(layer, cv2.warpAffine(ink, shift, layer.shape[::-1]), out=layer)


def pen_width(ink: Pixels) -> float:
    edges = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return float(np.clip(2.4 * ink.sum() / max(edges.sum(), 1), 1, 7))


def stroke(layer: Pixels, points: Points, width: float, darkness: float = 1) -> None:
    fine = (points * 16).round().astype(np.int32)
    cv2.polylines(layer, [fine], False, (255 * darkness,), max(round(width), 1), cv2.LINE_AA, 4)


def freehand(rng: Rng, start: tuple[float, float], end: tuple[float, float]) -> Points:
    points = np.linspace(start, end, 24)
    points[:, 1] += clouds(rng, (1, 24), 3, 1)[0] * rng.uniform(0, 1.8)
    return np.asarray(points)


def strike_paths(rng: Rng, left: float, right: float, middle: float, body: float) -> list[Points]:
    """Strokes that cross out a word whose small letters are `body` high around `middle`."""

    def across(rise: float, level: float) -> Points:
        overshoot = rng.uniform(-0.08, 0.12, 2) * (right - left) + rng.uniform(0, 6, 2)
        y = middle + level * body
        return freehand(
            rng, (left - overshoot[0], y + rise * body), (right + overshoot[1], y - rise * body)
        )

    kind = rng.random()
    if kind < 0.4:
        return [across(rng.normal(0, 0.2), rng.uniform(-0.3, 0.25))]
    if kind < 0.54:
        return [
            across(rng.normal(0, 0.2), rng.uniform(-0.45, 0.4)) for _ in range(whole(rng, 2, 5))
        ]
    if kind < 0.62:
        rise = rng.uniform(0.5, 1.0)
        return [across(rise, 0), across(-rise, 0)][: whole(rng, 1, 2)]
    if kind < 0.76:
        return [_zigzag(rng, left, right, middle, body)]
    return [_scribble(rng, left, right, middle, body) for _ in range(pick(rng, (1, 1, 2)))]


def _zigzag(rng: Rng, left: float, right: float, middle: float, body: float) -> Points:
    """A few open strokes, through which the letters still show."""
    count = max(int((right - left) / (body * rng.uniform(0.25, 0.7))), 6)
    swing = (
        (-1) ** np.arange(count) * body * rng.uniform(0.45, 0.85) * rng.uniform(0.85, 1.1, count)
    )
    x = np.linspace(left, right, count) + rng.normal(0, 0.05 * body, count)
    return np.column_stack([x, middle + swing * pick(rng, (1, -1))])


def _scribble(rng: Rng, left: float, right: float, middle: float, body: float) -> Points:
    """Back and forth, at an uneven pace and usually leaning to the right."""
    count = int((right - left) / log_uniform(rng, 2, 8)) + 4
    along = np.cumsum(rng.uniform(0.3, 1.7, count))
    swing = (-1) ** np.arange(count) * body * rng.uniform(0.45, 1.1) * rng.uniform(0.6, 1.2, count)
    x = left + along / along[-1] * (right - left) - swing * rng.uniform(-0.2, 1.3)
    corners = np.column_stack([x, middle + swing])
    if rng.random() < 0.7:
        return corners
    loops = corners + np.column_stack([np.roll(swing, 1), swing]) * 0.2
    return cv2.resize(loops, (2, 6 * count), interpolation=cv2.INTER_CUBIC)


def paper(rng: Rng, shape: tuple[int, int], spacing: float, first_line: float) -> Floats:
    """Plain, ruled or squared paper."""
    ruling = np.zeros(shape, np.uint8)
    kind = pick(rng, ("plain", "ruled", "ruled", "squared"))
    step, slope = spacing / (2 if kind == "squared" else 1), rng.normal(0, 0.025)
    width = pick(rng, (1, 1, 2))
    if kind != "plain":
        for y in np.arange(first_line % step - step, shape[0] + step, step):
            stroke(ruling, np.array([(0, y), (shape[1], y + slope * shape[1])]), width)
    if kind == "squared":
        for x in np.arange(rng.uniform(0, step), shape[1], step):
            stroke(ruling, np.array([(x, 0), (x - slope * shape[0], shape[0])]), width)
    sheet = np.full((*shape, 3), near(rng, (0.92, 0.91, 0.86), 0.04), np.float32)
    return lay_ink(sheet, ruling, near(rng, (0.35, 0.42, 0.55), 0.1), rng.uniform(0.1, 0.6))


def lay_ink(sheet: Floats, layer: Pixels, tone: Floats, pressure: Floats | float = 1.0) -> Floats:
    cover = layer.astype(np.float32) * np.clip(pressure, 0, 1).astype(np.float32) / 255
    return np.asarray(sheet + (tone - sheet) * cover[..., None])
