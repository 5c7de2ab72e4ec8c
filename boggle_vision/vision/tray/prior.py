"""Settle close calls with the known sets of dice, in which each die appears once."""

from functools import cache

import numpy as np

from ...game.dice import DiceSet, dice_sets
from ...game.dictionary.language import Code
from ..arrays import Floats
from .classes import FACES

CLEAR = 0.97  # the sets never touch a face that is this sure
FOREIGN_DIE = 0.1  # the chance that a die is not of the set: people replace and mix them
OTHER_LANGUAGE = 0.02  # how likely a set is that was made for another, beside one for this
STRONGEST = 12.0  # the most by which the sets can favour one face over another


def weigh(probabilities: Floats, language: Code | None = None) -> Floats:
    """Reweigh each cell's probabilities over `FACES` by what the other cells leave possible."""
    unclear = probabilities.max(axis=1) < CLEAR
    if not unclear.any():
        return probabilities
    sets = _sets(len(probabilities))
    expected = np.stack([_expected(probabilities, dice) for _, dice in sets])
    fits = np.log((expected * probabilities).sum(axis=2) + 1e-9).sum(axis=1)
    fits += np.log(
        [1 if (language or "en") in made_for else OTHER_LANGUAGE for made_for, _ in sets]
    )
    shares = np.exp(fits - fits.max())
    prior = np.tensordot(shares / shares.sum(), expected, 1)
    rivals = np.where(probabilities > 0.01, prior, 0).max(axis=1, keepdims=True)
    weighed = probabilities * np.clip(prior, rivals / STRONGEST, rivals) + 1e-12
    weighed *= probabilities.sum(axis=1, keepdims=True) / weighed.sum(axis=1, keepdims=True)
    return np.where(unclear[:, None], weighed, probabilities)


def _expected(probabilities: Floats, dice: Floats) -> Floats:
    """For each cell, the faces that it should show, judging by all the other cells.

    This is belief propagation over the ways to give each cell a die of its own.
    """
    fits = probabilities @ dice.T + 1e-9
    free = np.ones_like(fits)  # how far the other cells leave each die to this one
    for _ in range(20):
        pulls = fits * free
        claims = fits / (pulls.sum(axis=1, keepdims=True) - pulls + 1e-12)
        free = 1 / (claims.sum(axis=0, keepdims=True) - claims + 1e-12)
    return np.asarray(free / free.sum(axis=1, keepdims=True) @ dice)


@cache
def _sets(count: int) -> list[tuple[tuple[Code, ...], Floats]]:
    """Each set of `count` dice: its languages, and the chance of each face on each die."""

    def chances(one: DiceSet) -> Floats:
        faces = np.array([[die.count(face) for face in FACES] for die in one.dice])
        return np.asarray((1 - FOREIGN_DIE) * faces / 6 + FOREIGN_DIE / len(FACES))

    return [(one.languages, chances(one)) for one in dice_sets(count)]
