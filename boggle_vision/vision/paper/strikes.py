"""Which words are crossed out."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Pixels
from ..networks import Network, sigmoid
from .boxes import Box, strike_input

# A scribble that the network takes for letters still has more ink than this hand's other words.
HEAVY, PER_HEAVINESS = 1.2, 14.0  # times their median; and the logit for each further 1
MOST_BY_WEIGHT = 1.3  # a logit that is still asked about: the word may only be written over
FEWEST_TO_COMPARE = 6


def strike_chances(network: Network, pixels: Pixels, words: Sequence[Box]) -> list[float]:
    strips = np.stack([strike_input(pixels, word) for word in words])
    logits = network(strips).mean(axis=1)  # of two small networks' opinions
    if len(words) >= FEWEST_TO_COMPARE:
        heavier = logits + PER_HEAVINESS * (_weights(strips, words) - HEAVY)
        logits = np.maximum(logits, np.minimum(heavier, MOST_BY_WEIGHT))
    return [float(chance) for chance in sigmoid(logits)]


def _weights(strips: Floats, words: Sequence[Box]) -> Floats:
    """Each word's ink for its length, against the page's median."""
    inked = (strips[:, 0, 3:-3] > 0.45).mean(axis=(1, 2))
    depths = inked * [word.height * (1 + 0.6 * word.height / word.length) for word in words]
    return np.asarray(depths / max(float(np.median(depths)), 1e-6))
