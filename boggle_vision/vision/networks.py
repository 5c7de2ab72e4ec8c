"""The networks that reading needs. Whoever can run them hands them in."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import TypeAlias

import numpy as np

from .arrays import Floats

Network: TypeAlias = Callable[[Floats], Floats]  # a batch in, its one output out


@dataclass(frozen=True)
class TrayNetworks:
    locator: Network
    faces: Network
    grids: Network  # and the same two for flat grids
    letters: Network
    accents: Network  # for both, in some languages


TRAY_NETWORKS = tuple(field.name for field in fields(TrayNetworks))  # as their files are named


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
