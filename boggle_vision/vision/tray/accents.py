"""Tell Ä, Ö, Ü and Ñ with a network of their own, in the languages that play them as such."""

from dataclasses import replace

import numpy as np

from ...base.text import strip_accents
from ...game.dictionary.language import Code, language_of
from ..arrays import Floats
from ..networks import Network, softmax
from . import cells
from .classes import ACCENTED_FACES, FACES, FOREIGN, NO_DIE
from .faces import FURTHER_CROPS
from .search import Candidate

# To this network's log odds come the face network's: that the letter is foreign, and that it is
# either that or the bare one. The last keeps a faint T from passing for an Ä.
IS_FOREIGN, MAY_BE_IT, LEAN = 0.3, 0.5, 0.5
POSSIBLE = 0.001
_BARE = [FACES.index(strip_accents(face)) for face in ACCENTED_FACES]


def with_accents(network: Network, candidate: Candidate, language: Code | None) -> Candidate:
    """A letter of another language stays a foreign one, so that it is asked about."""
    played = [face for face in ACCENTED_FACES if face.lower() in language_of(language).played_as]
    if not played:
        return candidate
    seen = candidate.probabilities
    foreign = np.log(seen[:, FOREIGN] + 1e-5) - np.log(seen[:, :FOREIGN].sum(axis=1) + 1e-5)
    alike = np.log(seen[:, _BARE] + seen[:, FOREIGN, None] + 1e-4)
    odds = log_odds(network, candidate) + IS_FOREIGN * foreign[:, None] + MAY_BE_IT * alike + LEAN
    chances = softmax(np.pad(odds, ((0, 0), (0, 1))))
    probabilities = seen.copy()
    probabilities[:, :NO_DIE] *= chances[:, -1:]
    accented = chances[:, :-1] * (1 - seen[:, NO_DIE:])
    probabilities[:, FOREIGN] += accented.sum(axis=1)
    accented[accented < POSSIBLE] = 0  # or it would head the guesses at an Å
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
