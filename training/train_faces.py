"""Train the network that reads one die."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.cells import standardise
from boggle_vision.vision.tray.classes import CLASS_COUNT

from . import loop, networks, scenes
from .face_views import decoy_examples, face_examples
from .render.chance import Rng

BATCH = 128
MIXED = 300  # scenes shuffled together, so that a batch spans many fonts and lights
DECOYS = 24
CONDITIONS_WEIGHT = 3


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    while True:
        chosen = rng.choice(scenes.numbers(held_out), MIXED)
        examples = [face_examples(rng, scenes.load(index)) for index in chosen]
        examples += [decoy_examples(rng) for _ in range(DECOYS)]
        crops, targets = (np.concatenate(part) for part in zip(*examples, strict=True))
        order = rng.permutation(len(crops))
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            yield standardise(crops[batch]), targets[batch]


def loss(
    logits: torch.Tensor, targets: torch.Tensor, class_count: int = CLASS_COUNT
) -> torch.Tensor:
    classes, conditions = np.s_[:, :class_count], np.s_[:, class_count:]
    unsure = functional.binary_cross_entropy_with_logits(logits[conditions], targets[conditions])
    return functional.cross_entropy(logits[classes], targets[classes]) + CONDITIONS_WEIGHT * unsure


RECIPE = loop.Recipe("faces", networks.face_reader, batches, loss, 30_000)

if __name__ == "__main__":
    loop.command(RECIPE)()
