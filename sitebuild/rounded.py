"""A network's file with its weights as small integers, which `workers/rounded.js` makes whole.

The runtime could expand them too, but it holds every step of that at once, in a heap that never
shrinks.
"""

import json

import numpy as np

from boggle_vision.native.graph import Graph
from boggle_vision.vision.arrays import Floats

BITS = (8, 4)  # with fewer, more of real hands' words are asked about
MANY = 2000  # fewer weights than this are not worth rounding


def rounded(graph: Graph) -> bytes:
    """A line of JSON, with each tensor's place and shape. Then the file, with terms for those."""
    file, end = graph.file(), 0
    tensors = []
    parts: list[bytes] = []
    for weights in graph.weights.values():
        if weights.size >= MANY and weights.ndim >= 2:
            start = file.index(weights.tobytes(), end)
            weights = weights.reshape(*weights.shape[:2], -1)
            tensors.append([start, *weights.shape])
            parts += file[end:start], _terms(weights)
            end = start + weights.nbytes
    index = json.dumps({"size": len(file), "terms": len(BITS), "tensors": tensors})
    return b"".join([index.encode(), b"\n", *parts, file[end:]])


def _terms(weights: Floats) -> bytes:
    """Each rounds what those before it have left. Inputs differ in size as much as outputs do."""
    parts = []
    for bits in BITS:
        sizes = np.abs(weights)
        columns = np.sqrt(sizes.max(axis=(0, 2), keepdims=True) + np.float32(1e-12))
        rows = (sizes / columns).max(axis=(1, 2), keepdims=True) + np.float32(1e-12)
        rows /= 2 ** (bits - 1) - 1
        steps = (weights / columns / rows).round().astype(np.int8)
        weights = weights - steps * rows * columns
        parts += [one.tobytes() for one in (rows, columns, steps)]
    return b"".join(parts)
