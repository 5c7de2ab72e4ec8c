"""Read each cell with the face network."""

import numpy as np

from ..arrays import Floats, Pixels, Points
from ..networks import Network, softmax
from . import cells

TEMPERATURE = 0.95  # fitted on held-out renders by training/calibrate.py
PLAIN = 0.998  # two views that agree this well need no more
# Span, and shift along both axes. Doubt shows as disagreement between these and between turns.
_FURTHER_CROPS = ((1.0, 0.0), (0.9, 0.025), (1.1, -0.025))


def read_faces(network: Network, flat: Pixels, centres: Points) -> Floats:
    """The probability of each class for each cell."""
    probabilities = _average(network, cells.cut(flat, centres)[None], (0, 1))
    hard = probabilities.max(axis=1) < PLAIN
    if hard.any():
        crops = [cells.cut(flat, centres[hard] + shift, span) for span, shift in _FURTHER_CROPS]
        probabilities[hard] = _average(network, np.stack(crops), (0, 1, 2, 3))
    return probabilities


def glance(network: Network, flat: Pixels, centres: Points) -> Floats:
    """As `read_faces`, from one view. Enough to tell dice from other things."""
    return _average(network, cells.cut(flat, centres)[None], (0,))


def _average(network: Network, crops: Pixels, turns: tuple[int, ...]) -> Floats:
    """`crops` holds several crops of every cell; each is shown to the network in every turn."""
    planes = cells.standardise(crops.reshape(-1, *crops.shape[2:]))
    views = np.concatenate([np.rot90(planes, turn, axes=(2, 3)) for turn in turns])
    probabilities = softmax(network(views) / TEMPERATURE)
    return np.asarray(
        probabilities.reshape(-1, crops.shape[1], probabilities.shape[1]).mean(axis=0)
    )
