"""Train the network that reads one cell of a flat grid."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.cells import standardise
from boggle_vision.vision.tray.classes import LETTER_CLASS_COUNT

from . import loop, networks
from .grid_views import letter_examples
from .optimisers import muon
from .render.chance import Rng
from .render.grids import FlatGrid, random_grid, random_list
from .train_faces import BATCH, loss

MIXED = 100  # pages shuffled together, so that a batch spans many fonts and lights
SHOTS = 4  # of each, since a page costs more to draw than to photograph


def _page(rng: Rng, held_out: bool) -> FlatGrid:
    luck = rng.random()
    return random_list(rng, held_out) if luck < 0.07 else random_grid(rng, held_out, luck > 0.9)


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    while True:
        pages = (_page(rng, held_out) for _ in range(MIXED))
        examples = [letter_examples(rng, page) for page in pages for _ in range(SHOTS)]
        crops, targets = (np.concatenate(part) for part in zip(*examples, strict=True))
        order = rng.permutation(len(crops))
        for batch in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            yield standardise(crops[batch]), targets[batch]


RECIPE = loop.Recipe(
    "letters",
    networks.letter_reader,
    batches,
    partial(loss, class_count=LETTER_CLASS_COUNT),
    6_000,
    optimiser=muon,
)

if __name__ == "__main__":
    loop.command(RECIPE)()
