"""Train the tiny network that tells Ä, Ö, Ü and Ñ, on dice and on flat grids."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from torch.nn import functional

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.cells import standardise

from . import loop, networks
from .accent_views import accent_examples, accent_scene
from .optimisers import muon
from .render.chance import Rng, pick
from .render.scene import Scene

BATCH = 128
MIXED, FRESH, KEPT = 200, 25, 4000  # scenes: shuffled together, rendered for that, and remembered


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    scenes: deque[Scene] = deque(maxlen=KEPT)
    while True:
        scenes += [accent_scene(rng, held_out) for _ in range(FRESH if scenes else MIXED // 2)]
        examples = [accent_examples(rng, pick(rng, scenes)) for _ in range(MIXED)]
        crops, classes = (np.concatenate(part) for part in zip(*examples, strict=True))
        order = rng.permutation(len(crops))
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            yield standardise(crops[batch]), classes[batch]


RECIPE = loop.Recipe(
    "accents", networks.accent_reader, batches, functional.cross_entropy, 10_000, optimiser=muon
)

if __name__ == "__main__":
    loop.command(RECIPE)()
