"""Train the network that finds the centre of every top face."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from boggle_vision.vision.arrays import Floats, Pixels, Points
from boggle_vision.vision.tray.locate import STRIDE, normalise

from . import loop, networks, scenes
from .render.chance import Rng, pick, whole
from .render.scene import to_pixels
from .render.tables import ornament
from .views import WINDOW, locator_example

BATCH = 16
ORNAMENTS = 2000  # busy patterns are what the network most often takes for dice


def _target(centres: Points, pitch: float) -> Floats:
    """For each block: how near the nearest centre is, from 0 to 1, and the x and y to it."""
    blocks = np.arange(WINDOW // STRIDE, dtype=np.float32)
    places = (np.vstack([centres, (-999, -999)]).astype(np.float32) + 0.5) / STRIDE - 0.5
    x, y = np.broadcast_arrays(
        places[:, 0, None, None] - blocks[None, :], places[:, 1, None, None] - blocks[:, None]
    )
    squared = x * x + y * y
    nearest = squared.argmin(axis=0)[None]
    spread = max(0.13 * pitch / STRIDE, 0.6)
    heat = np.exp(-np.minimum(squared.min(axis=0, keepdims=True) / (2 * spread**2), 30))
    return np.vstack([heat, *(np.take_along_axis(way, nearest, 0) for way in (x, y))])


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    numbers = scenes.numbers(held_out)
    trayless = (scenes.load(index) for index in numbers[:4000])
    backdrops = [scene.pixels for scene in trayless if not scene.faces]
    backdrops += [to_pixels(ornament(rng, whole(rng, WINDOW, 300))) for _ in range(ORNAMENTS)]
    while True:
        examples = [
            locator_example(rng, scenes.load(index), pick(rng, backdrops))
            for index in rng.choice(numbers, BATCH)
        ]
        yield as_batch(examples)


def as_batch(examples: list[tuple[Pixels, Points, float]]) -> tuple[Floats, Floats]:
    pictures = np.concatenate([normalise(window) for window, _, _ in examples])
    return pictures, np.stack([_target(centres, pitch) for _, centres, pitch in examples])


def loss(output: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    heat = truth[:, :1]
    entropy = functional.binary_cross_entropy_with_logits(output[:, :1], heat, reduction="none")
    # Nearly every block is easy background; weighing by the error keeps those from swamping it.
    error = (output[:, :1].sigmoid() - heat).abs()
    near = heat * (heat > 0.25)
    offsets = ((output[:, 1:] - truth[:, 1:]).abs() * near).sum() / (near.sum() + 1)
    return 60 * (entropy * error**1.5).mean() + 0.5 * offsets


RECIPE = loop.Recipe("locator", networks.locator, batches, loss, 17_000, any_size=True)

if __name__ == "__main__":
    loop.command(RECIPE)()
