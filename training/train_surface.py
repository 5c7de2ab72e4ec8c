"""Train the network that finds paper, the edges of sheets, writing, and what covers it."""

from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch.nn import functional

from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.paper.sheets.surface import STRIDE, surface_input

from . import loop, networks, optimisers
from .render.chance import Rng, clouds, log_uniform, whole
from .render.desks import FRAME, random_desk
from .render.sensor import photograph

BATCH = 12
FIRST, KEPT = 400, 3000  # desks
FRESH = 0.35  # new desks for each batch: drawing one costs as much as learning from twelve
WINDOW = 224
_WEIGHTS = (0.5, 3, 1, 1.5)  # of paper, edges, writing and covers


def _halved_desk(rng: Rng) -> tuple[Pixels, Pixels]:
    """The picture as the network would be shown it, and its maps of those and of things."""
    desk = random_desk(rng)
    edges = cv2.morphologyEx(desk.sheets, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8)) > 0
    writing = cv2.dilate(desk.writing, np.ones((5, 5), np.uint8)) > 127
    maps = np.dstack([desk.sheets > 0, edges, writing, desk.things > 0]).astype(np.uint8) * 255
    half = (FRAME // 2, FRAME // 2)
    return cv2.resize(desk.pixels, half), cv2.resize(maps, half)


def example(rng: Rng, pixels: Pixels, maps: Pixels) -> tuple[Pixels, Floats]:
    """A window on a desk, bent a little as sheets curl."""
    span = WINDOW * log_uniform(rng, 0.85, 1.3)
    steps = np.linspace(0, span, WINDOW, dtype=np.float32)
    x, y = (
        grid
        + rng.uniform(3, len(pixels) - span - 3)
        + rng.uniform(0, 1.2) * clouds(rng, grid.shape, 4)
        for grid in np.meshgrid(steps[:: 1 if rng.random() < 0.5 else -1], steps)
    )
    turns = whole(rng, 0, 3)
    window, truth = (
        np.rot90(cv2.remap(one, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), turns)
        for one in (pixels, maps)
    )
    if rng.random() < 0.5:
        window = photograph(rng, np.ascontiguousarray(window), blur=0.9)
    else:  # most photos are clean once they are this small
        noise = rng.standard_normal(window.shape, np.float32) * log_uniform(rng, 0.2, 1.5)
        window = cv2.convertScaleAbs(window * np.float32(rng.uniform(0.55, 1.05)) + noise)
    small = cv2.resize(np.ascontiguousarray(truth), (WINDOW // STRIDE,) * 2)
    hidden = cv2.erode(small[..., 3], np.ones((5, 5), np.uint8))
    return window, np.dstack([small, hidden]).transpose(2, 0, 1).astype(np.float32) / 255


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    """Desks are drawn afresh, so another seed is all that holding some out takes."""
    desks = [_halved_desk(rng) for _ in range(FIRST // 10 if held_out else FIRST)]
    while True:
        if rng.random() < FRESH:
            desks = [*desks[-KEPT:], _halved_desk(rng)]
        examples = [example(rng, *desks[at]) for at in rng.integers(len(desks), size=BATCH)]
        windows, truths = zip(*examples, strict=True)
        yield np.stack([surface_input(window) for window in windows]), np.stack(truths)


def loss(output: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    paper, edges, writing, things, hidden = truth.unbind(dim=1)
    entropy = functional.binary_cross_entropy_with_logits(output, truth[:, :4], reduction="none")
    # Edges and writing are a few pixels in a hundred, and to miss them costs the most. Nobody
    # can know what is far under a thing, and nobody minds about one that is beside the paper.
    shown = 1 - hidden
    cares = [shown, (1 + 1.5 * edges) * shown, 1 + writing, 1 + things * (3 * paper - 1)]
    return ((entropy * torch.stack(cares, 1)).mean(dim=(0, 2, 3)) * torch.tensor(_WEIGHTS)).sum()


RECIPE = loop.Recipe(
    "surface", networks.surface_finder, batches, loss, 9_500, True, optimisers.muon
)

if __name__ == "__main__":
    loop.command(RECIPE)()
