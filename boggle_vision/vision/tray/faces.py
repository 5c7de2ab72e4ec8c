"""Read each cell with the face network."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats, Pixels, Points
from ..networks import Network, sigmoid, softmax
from . import cells
from .classes import CLASS_COUNT, MIRRORED

TEMPERATURE = 0.75  # fitted on held-out renders by training/calibrate.py
PLAIN = 0.998  # two views that agree this well need no more
LOOKS_MIRRORED = 0.12  # the mean chance for a cell; half the letters are their own mirror images
# Span, and shift along both axes. Doubt shows as disagreement between these and between turns.
FURTHER_CROPS = ((1.0, 0.0), (0.9, 0.025), (1.1, -0.025))


@dataclass(frozen=True)
class Faces:
    probabilities: Floats  # for each cell, of each class
    conditions: Floats  # for each cell, of each condition
    is_mirrored: bool
    is_upright: bool = False  # the letters all stand one way up, as on a flat grid
    # For each cell, the part of FOREIGN that is that face. Only the language's own are here.
    accented: Mapping[str, Floats] = field(default_factory=dict)


def read_faces(network: Network, flat: Pixels, centres: Points) -> Faces:
    """A tray whose letters look mirrored is read again in a mirror, and the better is kept."""
    seen, is_mirrored = _average(network, cells.cut(flat, centres)[None], (0, 1)), False
    if _mirroredness(seen) > LOOKS_MIRRORED:
        again = _average(network, cells.cut(flat, centres)[None, :, :, ::-1], (0, 1))
        if _mirroredness(again) < _mirroredness(seen) / 2:
            seen, is_mirrored = again, True
    hard = seen[:, :CLASS_COUNT].max(axis=1) < PLAIN
    if hard.any():
        crops = np.stack([cells.cut(flat, centres[hard] + by, span) for span, by in FURTHER_CROPS])
        seen[hard] = _average(network, crops[..., ::-1, :] if is_mirrored else crops, (0, 1, 2, 3))
    return Faces(seen[:, :CLASS_COUNT], seen[:, CLASS_COUNT:], is_mirrored)


def glance(network: Network, flat: Pixels, centres: Points) -> Floats:
    """The probability of each class, from one view. Enough to tell dice from other things."""
    return _average(network, cells.cut(flat, centres)[None], (0,))[:, :CLASS_COUNT]


def _mirroredness(seen: Floats) -> float:
    return float(seen[:, CLASS_COUNT + MIRRORED].mean())


def _average(network: Network, crops: Pixels, turns: tuple[int, ...]) -> Floats:
    """`crops` holds several crops of every cell; each is shown to the network in every turn."""
    planes = cells.standardise(crops.reshape(-1, *crops.shape[2:]))
    views = np.concatenate([np.rot90(planes, turn, axes=(2, 3)) for turn in turns])
    classes, conditions = np.split(network(views), [CLASS_COUNT], axis=1)
    probabilities = np.hstack([softmax(classes / TEMPERATURE), sigmoid(conditions)])
    return np.asarray(
        probabilities.reshape(-1, crops.shape[1], probabilities.shape[1]).mean(axis=0)
    )
