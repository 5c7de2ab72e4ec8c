"""What comes between a tray and a good photo of it: glare, pens, fingers, shake and darkness."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels, Points

from .chance import Rng, colour, log_uniform, near, pick

SKINS = [(0.93, 0.75, 0.65), (0.85, 0.64, 0.52), (0.7, 0.5, 0.37), (0.42, 0.28, 0.2)]
PENS = [(0.08, 0.08, 0.1), (0.1, 0.15, 0.55), (0.9, 0.9, 0.9), (0.9, 0.7, 0.15)]


def add_glare(rng: Rng, pixels: Pixels, places: Points, pitch: float) -> tuple[Pixels, Floats]:
    """A lamp's bloom at each place. Also returns how much of each pixel is lost to it."""
    clear = np.ones(pixels.shape[:2], np.float32)
    for place in places:
        radius = pitch * (rng.uniform(0.15, 0.42) if rng.random() < 0.85 else rng.uniform(0.4, 0.9))
        stretch = 1 if rng.random() < 0.6 else rng.uniform(1, 1.8)  # a strip light
        window, along, across = _around(rng, clear, place, 2.4 * radius * stretch)
        distance = np.hypot(along / stretch, across * stretch) / radius
        falloff = np.exp(-(distance ** pick(rng, (1.6, 2, 2, 2, 3, 5))))
        clear[window] *= 1 - np.minimum(log_uniform(rng, 0.9, 2.4) * falloff, 1)
    white = 255 * (1 if rng.random() < 0.7 else near(rng, (0.97, 0.97, 0.95), 0.03))
    lit = pixels + (white - pixels.astype(np.float32)) * (1 - clear)[..., None]
    return cv2.convertScaleAbs(lit), 1 - clear


def add_pens_and_fingers(
    rng: Rng, pixels: Pixels, tips: Points, pitch: float
) -> tuple[Pixels, Floats]:
    """A rod that ends at each tip. Also returns how much of each pixel they cover."""
    picture, covered = pixels.astype(np.float32), np.zeros(pixels.shape[:2], np.float32)
    for tip in tips:
        is_finger = rng.random() < 0.4
        radius = pitch * (rng.uniform(0.3, 0.5) if is_finger else rng.uniform(0.1, 0.26))
        tone = near(rng, pick(rng, SKINS if is_finger else PENS), 0.04)
        if not is_finger and rng.random() < 0.3:
            tone = colour(rng)
        length = pitch * rng.uniform(1, 3.5)
        window, along, across = _around(rng, covered, tip, length + 3 * radius)
        off_axis = np.hypot(along - along.clip(radius, length), across) / radius
        if not is_finger and rng.random() < 0.3:  # sharpened
            off_axis /= np.clip(along / (4 * radius), 0.15, 1)
        solid = np.clip((1 - off_axis) * radius / rng.uniform(0.8, 2) + 0.5, 0, 1)
        shadow = rng.uniform(0, 0.45) * np.clip((rng.uniform(1.3, 2.2) - off_axis) / 1.5, 0, 1)
        shade = 1 - rng.uniform(0.1, 0.55) * np.minimum(off_axis, 1) ** rng.uniform(1, 4)
        under = picture[window] * (1 - shadow)[..., None]
        picture[window] = under + (255 * tone * shade[..., None] - under) * solid[..., None]
        covered[window] = np.maximum(covered[window], solid)
    return cv2.convertScaleAbs(picture), covered


def smear(rng: Rng, pixels: Pixels, spread: float) -> Pixels:
    """A shaken or unfocused picture. `spread` is the blur's deviation, in pixels."""
    if rng.random() < 0.4:
        return cv2.GaussianBlur(pixels, (0, 0), spread * 0.85)
    reach, angle = spread * 3**0.5, rng.uniform(0, np.pi)
    steps = np.linspace(-reach, reach, 32)[:, None] * (np.cos(angle), np.sin(angle))
    middle = int(reach) + 1
    trail = np.zeros((2 * middle + 1,) * 2, np.float32)
    np.add.at(trail, tuple((steps + middle).round().astype(int).T), 1 / len(steps))
    return cv2.filter2D(pixels, -1, trail)


def darken(rng: Rng, pixels: Pixels, pitch: float) -> Pixels:
    """An evening room with no flash: little light, and blotches of colour."""
    gain = log_uniform(rng, 0.09, 0.35) * np.array([1, *rng.uniform((0.75, 0.5), 1)], np.float32)
    grain = cv2.GaussianBlur(rng.standard_normal(pixels.shape, np.float32), (0, 0), 0.6)
    dim = np.maximum(pixels * gain + grain * rng.uniform(2, pitch / 3), 0)
    return np.asarray(cv2.convertScaleAbs(dim))


def _around(
    rng: Rng, picture: Floats, place: Floats, reach: float
) -> tuple[tuple[slice, slice], Floats, Floats]:
    """A window about `place`, and its pixels' positions along and across a random direction."""
    left, top = np.clip(place - reach, 0, picture.shape[1::-1]).astype(int)
    right, bottom = np.clip(place + reach + 1, 0, picture.shape[1::-1]).astype(int)
    x = np.arange(left, right, dtype=np.float32) - float(place[0])
    y = np.arange(top, bottom, dtype=np.float32)[:, None] - float(place[1])
    angle = rng.uniform(0, 2 * np.pi)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return np.s_[top:bottom, left:right], x * cos + y * sin, y * cos - x * sin
