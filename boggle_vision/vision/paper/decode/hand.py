"""One writer's hand: a linear map from each network's features to a correction of its letters.

A person's t, s and r are the same all evening, however odd. Words whose text is known show
where the networks go wrong on them, and the map carries that over to the other words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from ...arrays import Floats
from ...networks import softmax
from ..words.ctc import aligned
from ..words.recognise import BLANK
from ..words.views import View, Views, side_by_side

STEPS, STRIDE, RIDGE = 5, 14.0, 4.0  # of the descent, as for features of unit length
TOLD = 2.0  # a word that a person has vouched for teaches as much as this many that were read
PLAINLY_BLANK = 0.999  # such a frame teaches nothing, and most are such
_LETTERS = BLANK + 1

# What one word shows of a hand. For each network, a row for each telling frame: what its letters
# should have been, the logs of their chances as they were, and its features.
Evidence: TypeAlias = tuple[Floats, ...]


class Correction(NamedTuple):
    middle: Floats
    matrix: Floats

    def applied(self, view: View) -> View:
        logs = np.log(view.letters) + (view.features - self.middle) @ self.matrix
        return replace(view, letters=softmax(logs).clip(min=1e-7))


class Hand(NamedTuple):
    for_recogniser: Correction
    for_second: Correction

    def applied(self, views: Views) -> Views:
        in_line = self.for_recogniser.applied(views.in_line)
        alone = in_line if views.are_plain else self.for_recogniser.applied(views.alone)
        return Views(in_line, alone, self.for_second.applied(views.second))


class Learnt:
    """The hand that some words show. There must be at least one."""

    def __init__(self, words: Sequence[Evidence], weights: Sequence[float]) -> None:
        self._fits = [_Fit.of(rows, weights) for rows in zip(*words, strict=True)]
        self.hand = Hand(*(fit.whole for fit in self._fits))

    def without(self, word: int) -> Hand:
        """Less what the nth word taught, so that a misreading cannot confirm itself."""
        return Hand(*(fit.without(word) for fit in self._fits))


def evidence_in(words: Sequence[Views], texts: Sequence[str]) -> list[Evidence]:
    seen = {view: text for views, text in zip(words, texts, strict=True) for view in views}
    truths = aligned(side_by_side(list(seen)), list(seen.values())) if seen else ()
    rows = {view: _telling(view, truth) for view, truth in zip(seen, truths, strict=True)}
    return [
        (np.vstack([rows[view] for view in dict.fromkeys(views[:2])]), rows[views.second])
        for views in words
    ]


def _telling(view: View, truth: Floats) -> Floats:
    truth = truth[: len(view.letters)]
    is_telling = (np.minimum(truth, view.letters)[:, BLANK] < PLAINLY_BLANK) & truth.any(axis=1)
    return np.hstack([truth, np.log(view.letters), view.features], dtype=np.float32)[is_telling]


@dataclass(frozen=True, eq=False)
class _Fit:
    whole: Correction
    solver: Floats  # with `pulls`, the factors of its matrix: a column and a row for each frame
    pulls: Floats
    ends: Floats  # of each word's frames

    @classmethod
    def of(cls, words: Sequence[Floats], weights: Sequence[float]) -> "_Fit":
        """Descend the cross-entropy, in steps that the features' own covariance evens out."""
        counts = [len(word) for word in words]
        truth, logs, features = np.split(np.vstack(words), [_LETTERS, 2 * _LETTERS], axis=1)
        shares = np.repeat(np.array(weights, np.float32), counts)
        middle = features.sum(axis=0) / max(len(features), 1)
        centred = features - middle
        weighted = np.ascontiguousarray(centred.T * shares)
        spread = weighted @ centred
        ridge = RIDGE * np.trace(spread) / max(shares.sum(), 1) + 1e-6
        solver = np.linalg.solve(spread + ridge * np.eye(len(spread), dtype=np.float32), weighted)
        pulls, matrix = np.zeros_like(logs), np.zeros((len(middle), _LETTERS), np.float32)
        for _ in range(STEPS):
            pulls += STRIDE * (truth - softmax(logs + centred @ matrix))
            matrix = solver @ pulls
        return cls(Correction(middle, matrix), solver, pulls, np.cumsum([0, *counts]))

    def without(self, word: int) -> Correction:
        own = slice(*self.ends[word : word + 2])
        taught = self.solver[:, own] @ self.pulls[own]
        return Correction(self.whole.middle, self.whole.matrix - taught)
