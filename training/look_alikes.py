"""Honest targets: a face that is partly hidden is every face that agrees with what is left."""

from functools import cache

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.cells import CELL
from boggle_vision.vision.tray.classes import FACES

from .render.glyphs import SIDE, Lettering

GRID, LETTER_HEIGHT = 20, 0.55  # a typical letter is drawn this small, and fills so much of it
HANDS = 80
TELLING = 0.22  # with this share in view of the ink that tells two faces apart, doubt is fading


def letter_area(picture: Floats, letter_height: float) -> Floats:
    """The part of a cell's `picture` that matches a typical face, given its letters' height."""
    side = round(CELL * letter_height / LETTER_HEIGHT)
    middle = cv2.getRectSubPix(picture, (side, side), ((CELL - 1) / 2,) * 2)
    return cv2.resize(middle, (GRID, GRID), interpolation=cv2.INTER_AREA)


def hidden_share(hidden: Floats) -> float:
    """Of the places where some letter has ink. `hidden` is a `letter_area`."""
    anywhere = _typical_faces().mean(axis=(0, 1))
    return float((hidden * anywhere).sum() / anywhere.sum())


def chances(face: int, turns: int, hidden: Floats) -> Floats:
    """Over `FACES`, for that one when it is turned so and a `letter_area` of it is `hidden`."""
    differences = _differences(face, turns)
    in_view = differences @ (1 - hidden.ravel()) / (differences.sum(axis=2) + 1e-6)
    weights = np.exp(-((in_view.min(axis=1) / TELLING) ** 2))
    weights[face] = 1
    return np.asarray(weights / weights.sum())


@cache
def _differences(face: int, turns: int) -> Floats:
    """For each face in each turn, where it plainly differs from this one."""
    typical = _typical_faces()
    apart = np.abs(typical - typical[face, turns]).reshape(len(FACES), 4, -1)
    return np.asarray(np.maximum(apart - 0.25, 0) ** 2 + 1e-5)


@cache
def _typical_faces() -> Floats:
    """Each face in each turn, as the mean of many sets of dice."""
    rng = np.random.default_rng(0)
    total = np.zeros((len(FACES), GRID, GRID), np.float32)
    for _ in range(HANDS):
        lettering = Lettering.random(rng)
        side = round(SIDE * lettering.height / LETTER_HEIGHT)
        for at, face in enumerate(FACES):
            ink = cv2.getRectSubPix(lettering.draw(rng, face), (side, side), ((SIDE - 1) / 2,) * 2)
            total[at] += cv2.resize(ink, (GRID, GRID), interpolation=cv2.INTER_AREA)
    return np.stack([np.rot90(total / HANDS, -turns, (1, 2)) for turns in range(4)], axis=1)
