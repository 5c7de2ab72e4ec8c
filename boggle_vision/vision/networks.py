"""The networks that reading needs. Whoever can run them hands them in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from .arrays import Floats

Network: TypeAlias = Callable[[Floats], Floats]  # a batch in, its one output out


@dataclass(frozen=True)
class TrayNetworks:
    locator: Network
    faces: Network


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
