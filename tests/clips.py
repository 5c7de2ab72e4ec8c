"""Rendered clips: a camera in a hand, moving over the sample tray or the sample table."""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from .pages import TABLE
from .spoiled import die_at
from .support import TRAY, picture, saved

SIZE = (1280, 960)


@cache
def scene(path):
    return np.asarray(picture(path))


def filmed(pixels, middle=(0.5, 0.5), span=1.1, degrees=0, size=SIZE, seed=0):
    """A frame with a hand's tremor and a sensor's grain. `span` is its share of the scene."""
    chance, whole = np.random.default_rng(seed), np.array(pixels.shape[1::-1])
    zoom = min(size / whole) / span
    aim = np.array(middle) * whole + chance.normal(0, size[0] / 600 / zoom, 2)
    view = cv2.getRotationMatrix2D(aim, degrees + chance.normal(0, 0.15), zoom)
    view[:, 2] += np.array(size) / 2 - aim
    soft = cv2.GaussianBlur(pixels, (0, 0), 0.35 / zoom) if zoom < 0.7 else pixels
    table = np.median(pixels[0], axis=0).tolist()
    frame = cv2.warpAffine(soft, view, size, borderValue=table)
    grain = chance.integers(-3, 4, (*size[::-1], 1), np.int16)
    return (frame + grain).clip(0, 255).astype(np.uint8)


def held(pixels, count, **view):
    return [filmed(np.asarray(pixels), seed=at, **view) for at in range(count)]


def tray():
    return scene(TRAY)


def table():
    return scene(TABLE)


def with_dice_swapped(*pairs):
    image = picture()
    for pair in pairs:
        dice = [die_at(cell) for cell in pair]
        boxes = [tuple(map(round, (*at - 0.4 * width, *at + 0.4 * width))) for at, width in dice]
        for die, box in zip([image.crop(box) for box in boxes], boxes[::-1], strict=True):
            image.paste(die, box[:2])
    return image


def shaken_again():
    """Every die is somewhere else."""
    places = list(np.ndindex(4, 4))
    return with_dice_swapped(*((places[at], places[8 + (3 * at + 1) % 8]) for at in range(8)))


def jpeg(frame):
    return saved(Image.fromarray(frame), quality=85)


def save_video(path, frames, codec="mp4v", rate=6):
    writer = cv2.VideoWriter(
        str(path), cv2.VideoWriter.fourcc(*codec), rate, frames[0].shape[1::-1]
    )
    for frame in frames:
        writer.write(frame[..., ::-1])
    writer.release()
    return path
