"""Train the network that reads one die."""

from collections.abc import Iterator

import numpy as np
from torch.nn import functional

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.cells import standardise

from . import loop, networks, scenes
from .render.chance import Rng
from .views import decoy_examples, face_examples

BATCH = 128
MIXED = 300  # scenes shuffled together, so that a batch spans many fonts and lights
DECOYS = 24


def batches(rng: Rng) -> Iterator[tuple[Floats, Floats]]:
    while True:
        chosen = rng.integers(scenes.HELD_OUT, scenes.count(), MIXED)
        examples = [face_examples(rng, scenes.load(index)) for index in chosen]
        examples += [decoy_examples(rng) for _ in range(DECOYS)]
        crops, classes = (np.concatenate(part) for part in zip(*examples, strict=True))
        order = rng.permutation(len(crops))
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            yield standardise(crops[batch]), classes[batch]


RECIPE = loop.Recipe("faces", networks.face_reader, batches, functional.cross_entropy, 22_000)

if __name__ == "__main__":
    loop.command(RECIPE)()
