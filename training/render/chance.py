"""Random choices that every part of the renderer makes."""

import colorsys
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats

Rng: TypeAlias = np.random.Generator
T = TypeVar("T")


def pick(rng: Rng, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def whole(rng: Rng, low: float, high: float) -> int:
    """A whole number from `low` to `high`, both included."""
    return int(rng.integers(int(low), int(high) + 1))


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def colour(rng: Rng, saturation: float = 1.0, darkest: float = 0.03) -> Floats:
    """Any colour up to that saturation, as RGB from 0 to 1."""
    hsv = rng.random(), rng.uniform(0, saturation), rng.uniform(darkest, 1)
    return np.array(colorsys.hsv_to_rgb(*hsv), np.float32)


def near(rng: Rng, rgb: Sequence[float], spread: float = 0.05) -> Floats:
    return np.clip(rng.normal(rgb, spread), 0, 1).astype(np.float32)


def clouds(rng: Rng, shape: tuple[int, ...], across: int, down: int | None = None) -> Floats:
    """Smooth noise of about unit deviation, with `across` by `down` features."""
    coarse = rng.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)
