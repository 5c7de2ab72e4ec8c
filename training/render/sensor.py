"""What light, a lens and a phone do to a clean scene. Applied anew each time a scene is used."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels

from .chance import Rng, clouds, log_uniform, pick, whole


def photograph(rng: Rng, pixels: Pixels, blur: float) -> Pixels:
    """Light and expose a scene. `blur` is the most that the lens may add, in pixels."""
    picture = _light(rng, pixels.astype(np.float32))
    picture = _blur(rng, picture, blur)
    exposure = log_uniform(rng, 0.1, 0.6) if rng.random() < 0.2 else rng.uniform(0.6, 1.18)
    cast = np.exp(rng.normal(0, 0.05, 3) + np.array([1, 0, -1]) * rng.normal(0.03, 0.1))
    picture = cv2.transform(picture, np.diag(cast * exposure))
    noise = rng.standard_normal(picture.shape[:2], np.float32) * log_uniform(rng, 0.6, 9)
    picture = cv2.add(picture, cv2.cvtColor(noise * np.float32(exposure**0.5), cv2.COLOR_GRAY2RGB))
    return _develop(rng, cv2.convertScaleAbs(np.maximum(picture, 0)))


def _light(rng: Rng, picture: Floats) -> Floats:
    shape = picture.shape[:2]
    light = 1 + rng.uniform(0, 0.18) * clouds(rng, shape, 3)
    if rng.random() < 0.35:  # the shadow of a hand or of the phone
        edge = np.clip(clouds(rng, shape, whole(rng, 2, 5)) * log_uniform(rng, 2, 30), 0, 1)
        light *= 1 - rng.uniform(0.15, 0.65) * edge
    picture *= cv2.cvtColor(light, cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.25:  # veiling glare
        veil = np.clip(clouds(rng, shape, whole(rng, 2, 7)) - rng.uniform(0, 1), 0, 1)
        picture += (270 - picture) * cv2.cvtColor(veil * rng.uniform(0.2, 0.75), cv2.COLOR_GRAY2RGB)
    return picture


def _blur(rng: Rng, picture: Floats, most: float) -> Floats:
    amount = most * rng.random() ** 2.5
    if amount < 0.3:
        return picture
    if rng.random() < 0.7:
        return cv2.GaussianBlur(picture, (0, 0), amount)
    reach = round(amount * 1.7) + 1  # a shaking hand
    trail = np.zeros((2 * reach + 1,) * 2, np.float32)
    angle = rng.uniform(0, np.pi)
    x, y = round(np.cos(angle) * amount * 1.7), round(np.sin(angle) * amount * 1.7)
    cv2.line(trail, (reach - x, reach - y), (reach + x, reach + y), (1.0,))
    return cv2.filter2D(picture, -1, trail / trail.sum())


def _develop(rng: Rng, pixels: Pixels) -> Pixels:
    curve = 255 * np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.5)
    pixels = cv2.LUT(pixels, curve.astype(np.uint8))
    if rng.random() < 0.3:  # phones sharpen, which leaves haloes
        gain = rng.uniform(0.3, 1.5)
        pixels = cv2.addWeighted(pixels, 1 + gain, cv2.GaussianBlur(pixels, (5, 5), 0), -gain, 0)
    if rng.random() < 0.05:
        pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.7:
        quality = [cv2.IMWRITE_JPEG_QUALITY, pick(rng, (30, 50, 70, 75, 80, 90))]
        pixels = np.asarray(cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], 1))
    return pixels
