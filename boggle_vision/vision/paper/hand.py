"""One writer's habits: which letter the recogniser sees where this page means which.

Someone who closes every e has it read as c all down the page. The words that are plain anyway
show that, and settle those that are not.
"""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from .ctc import letter_frames
from .recognise import BLANK

TRUST = 1.5  # the recogniser's own word for a letter weighs as much as this many sightings


def habits_in(views: Sequence[Floats], text: str) -> Floats:
    """How much of each letter was seen (rows) where one word has each letter (columns)."""
    counts = np.zeros((BLANK, BLANK))
    for frames in views if text else ():
        for letter, at in zip(text, letter_frames(frames, text), strict=False):
            counts[:, ord(letter) - ord("a")] += frames[at, :BLANK] / len(views)
    return counts


def as_meant(frames: Floats, habits: Floats) -> Floats:
    """The frames, with each letter's probability shared out among those that it stands for."""
    meant = habits + TRUST * np.eye(BLANK)
    meant /= meant.sum(axis=1, keepdims=True)
    return np.column_stack([frames[:, :BLANK] @ meant, frames[:, BLANK]])
