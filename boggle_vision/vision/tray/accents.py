"""Tell Ä, Ö, Ü and Ñ with a network of their own, in the languages that play them as such."""

from dataclasses import replace

import numpy as np

from ...game.dictionary.language import Code, language_of
from ..arrays import Floats
from ..networks import Network, softmax
from . import cells
from .classes import ACCENTED_FACES, FOREIGN, NO_DIE
from .faces import FURTHER_CROPS
from .search import Candidate

# The log odds of an accent are this network's and the face network's, weighed so.
OWN, SECOND_OPINION, RARITY = 1.0, 0.4, 1.0


def with_accents(network: Network, candidate: Candidate, language: Code | None) -> Candidate:
    """A letter of another language stays a foreign one, so that it is asked about."""
    played = [face for face in ACCENTED_FACES if face.lower() in language_of(language).played_as]
    if not played:
        return candidate
    seen = candidate.probabilities
    foreign = np.log(seen[:, FOREIGN] + 1e-5) - np.log(seen[:, :FOREIGN].sum(axis=1) + 1e-5)
    odds = OWN * log_odds(network, candidate) + SECOND_OPINION * foreign[:, None] - RARITY
    chances = softmax(np.pad(odds, ((0, 0), (0, 1))))
    probabilities = seen.copy()
    probabilities[:, :NO_DIE] *= chances[:, -1:]
    accented = chances[:, :-1] * (1 - seen[:, NO_DIE:])
    probabilities[:, FOREIGN] += accented.sum(axis=1)
    named = {face: accented[:, ACCENTED_FACES.index(face)] for face in played}
    faces = replace(candidate.faces, probabilities=probabilities, accented=named)
    return replace(candidate, faces=faces)


def log_odds(network: Network, candidate: Candidate) -> Floats:
    """For each cell and accented face. The network knows them upright, so it is shown each turn."""
    centres = candidate.grid.centres
    crops = np.concatenate([cells.cut(candidate.flat, centres + by, s) for s, by in FURTHER_CROPS])
    planes = cells.standardise(crops[:, :, ::-1] if candidate.faces.is_mirrored else crops)
    logits = network(np.concatenate([np.rot90(planes, turn, axes=(2, 3)) for turn in range(4)]))
    odds = (logits[:, :-1] - logits[:, -1:]).reshape(4, len(FURTHER_CROPS), len(centres), -1)
    return np.asarray(odds.mean(axis=1).max(axis=0))
