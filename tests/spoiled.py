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


@cache
def block_of(path):
    """The outer corners of a tray's dice, in shares of its picture."""
    scan = bv.read_tray(path)
    ends = [(0, 0), (0, -1), (-1, -1), (-1, 0)]
    places = np.mod(ends, scan.board.size).tolist()
    return np.array([scan.reading(tuple(cell)).outline[at] for at, cell in enumerate(places)])


def far_away():
    """Too small to be found. Also returns its corners, in pixels."""
    table = Image.new("RGB", (4000, 3000), (120, 90, 60))
    table.paste(picture().resize((170, 170), Image.Resampling.LANCZOS), (2900, 700))
    return table, block_of(TRAY) * 170 + (2900, 700)


def loose(scatter, seed):
    """The dice out of their tray, each `scatter` dice from its place in a row."""
    table, chance = Image.new("RGB", (1400, 1400), (120, 90, 60)), np.random.default_rng(seed)
    for cell in np.ndindex(4, 4):
        middle, width = die_at(cell)
        die = picture().crop((*middle - 0.42 * width, *middle + 0.42 * width)).convert("RGBA")
        die = die.rotate(chance.normal(0, 8), Image.Resampling.BICUBIC, expand=True)
        place = chance.normal(cell[::-1], scatter) * 1.15 * width + 400 - die.width / 2
        table.paste(die, tuple(place.astype(int).tolist()), die)
    return table
