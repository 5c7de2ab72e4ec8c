"""The sample tray, as worse photos would show it."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

import boggle_vision as bv

from .support import TRAY, picture


@cache
def die_at(cell):
    """Its middle and its width, in pixels."""
    corners = np.array(bv.read_tray(TRAY).reading(cell).outline) * picture().size
    return corners.mean(axis=0), np.linalg.norm(corners[1] - corners[0])


def with_glare(cell, shift=(0, 0), radius=0.4):
    """`shift` and `radius` are in dice."""
    pixels, (middle, width) = np.asarray(picture(), float), die_at(cell)
    x, y = middle + np.array(shift) * width
    down, across = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    bloom = np.minimum(2 / (1 + (np.hypot(across - x, down - y) / (radius * width)) ** 6), 1)
    return Image.fromarray((pixels + (255 - pixels) * bloom[..., None]).astype(np.uint8))


def with_pen(cell):
    image, (middle, width) = picture(), die_at(cell)
    ImageDraw.Draw(image).line(
        [*middle - 0.3 * width, *middle + 900], (30, 40, 130), int(width / 3)
    )
    return image


def shaken(dice):
    pixels, reach = np.asarray(picture(), float), int(dice * die_at((0, 0))[1])
    copies = [np.roll(pixels, step - reach // 2, axis=0) for step in range(0, reach, 2)]
    return Image.fromarray(np.mean(copies, axis=0).astype(np.uint8))


def cropped_tightly():
    """Level, and cut so close that a larger tray might go on beyond the frame."""
    level = picture().rotate(9, Image.Resampling.BICUBIC)
    corners = np.vstack([die.outline for die in bv.read_tray(level).readings]) * level.size
    return level.crop((*corners.min(axis=0), *corners.max(axis=0)))
