"""What kind of ink each word is: written here, printed, or showing through. And how it was shot."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ...arrays import Floats
from ...networks import Network, sigmoid
from ..boxes import Box

HEIGHT, WIDTH = 32, 96
# The most that a word's logit counts for itself, and for another. A lone odd word is only doubted.
CERTAIN, TELLING = 4.5, 3
NEIGHBOURS = 4
TIDY = 4  # the logit of print that neat capitals may reach. To lose them costs more than to ask
BLURRED, SMEARED = 0.09, 0.16  # the blur's deviation on a page, and in one word, in its heights


class Swatch(NamedTuple):
    """A word's ink in a window of one size."""

    ink: Floats
    depth: float  # the share of the paper's light that its pen takes

    @classmethod
    def of(cls, crop: Floats, depth: float) -> "Swatch":
        size = max(round(crop.shape[1] * HEIGHT / len(crop)), 1), HEIGHT
        small = cv2.resize(crop, size, interpolation=cv2.INTER_AREA)
        return cls(small.take(range(WIDTH), axis=1, mode="wrap"), depth)


def kinds_input(swatches: Sequence[Swatch], beside: Sequence[Swatch]) -> Floats:
    """Faint and soft mean little, except beside a word that was surely written on that sheet."""
    inks = [(one.ink, other.ink) for one, other in zip(swatches, beside, strict=True)]
    own, theirs = (np.log([one.depth for one in some]) for some in (swatches, beside))
    depths = np.column_stack([own + 1, own - theirs])[..., None, None] * np.ones((HEIGHT, WIDTH))
    return np.concatenate([inks, depths], axis=1, dtype=np.float32)


class Kinds(NamedTuple):
    foreign: Floats  # for each word of a page, the chance that it is no part of its list
    is_printed: bool  # throughout, so that print is not foreign
    blurred: Floats  # which words


def kinds_of(network: Network, swatches: Sequence[Swatch], boxes: Sequence[Box]) -> Kinds:
    alone = network(kinds_input(swatches, swatches))
    printed = _among_neighbours(alone[:, 0] - TIDY, boxes)
    # Print may be far darker than a pencil, and a name may be in pen, so neither sets the standard.
    written = [at for at in range(len(boxes)) if printed[at] < 0.5] or list(range(len(boxes)))
    boldest = sorted(written, key=lambda at: -swatches[at].depth)[:3]
    beside = network(kinds_input(swatches, [swatches[boldest[-1]]] * len(boxes)))
    blurs = np.exp(alone[:, 2])
    through = _among_neighbours(beside[:, 1], boxes) * (blurs < SMEARED)  # paper blurs far less
    own = [at for at in written if through[at] < 0.5] or written
    by_hand = int(((printed < 0.1) & (through < 0.5)).sum())
    is_printed = bool(by_hand < 2 and printed.mean() > 0.5)
    # One word by hand may be the name on a typed list, or on a worksheet that was left blank.
    foreign = np.maximum(printed * by_hand / 2 if is_printed else printed, through)
    return Kinds(foreign, is_printed, (blurs > SMEARED) | (np.median(blurs[own]) > BLURRED))


def _among_neighbours(logits: Floats, boxes: Sequence[Box]) -> Floats:
    """Chances. Each kind comes in blocks, which settles a word that is unclear alone."""
    places = np.array([(box.x, box.y) for box in boxes])
    nearest = np.linalg.norm(places[:, None] - places, axis=2).argsort(axis=1)[
        :, 1 : NEIGHBOURS + 1
    ]
    around = logits.clip(-TELLING, TELLING)[nearest].sum(axis=1) / NEIGHBOURS
    return sigmoid(logits.clip(max=CERTAIN) + around)
