"""Read the cells of a flat grid with the letter network. Its letters all stand one way up."""

import numpy as np

from ..arrays import Floats, Pixels, Points
from ..networks import Network, sigmoid, softmax
from . import cells
from .classes import CASE, CONDITIONS, LETTER_CLASS_COUNT, NO_LETTER, TURNED
from .faces import FURTHER_CROPS, PLAIN, Faces

WAYS = range(8)  # up: four turns, and the same in a mirror
OTHER_CASE = 0.05  # how likely a small letter is among capitals, or the reverse
# How much likelier, in nats, another way up must be than the picture's own.
TURNING, MIRRORING = 2.0, 5.0
ASTRAY = 0.15  # with more of its letters turned than this, it is a tray of dice
SAMPLE = 5  # cells, which are enough to tell nearly every shaken tray


def read_letters(network: Network, flat: Pixels, centres: Points) -> Faces:
    crops = cells.cut(flat, centres)
    ways = _look(network, crops, WAYS[:1])
    if ways[0, :, TURNED].max() > 0.3:
        ways = np.concatenate([ways, _look(network, crops, WAYS[1:])])
    costs = np.array([0, *[TURNING] * 3, *[MIRRORING] * 4])[: len(ways)]
    way = int(np.argmax(np.log(1.02 - ways[..., TURNED]).sum(axis=1) - costs))
    seen = ways[way]
    hard = _in_one_case(seen).max(axis=1) < PLAIN
    if hard.any():
        further = [cells.cut(flat, centres[hard] + by, span) for span, by in FURTHER_CROPS]
        views = _look(network, np.concatenate(further), WAYS[way : way + 1])
        seen[hard] = views.reshape(len(further), hard.sum(), -1).mean(axis=0)
    conditions = seen[:, LETTER_CLASS_COUNT:]
    conditions = np.pad(conditions, ((0, 0), (0, len(CONDITIONS) - conditions.shape[1])))
    is_upright = bool(np.mean(seen[:, TURNED] > 0.5) <= ASTRAY)
    return Faces(_in_one_case(seen), conditions, way >= 4, is_upright)


def may_be_upright(network: Network, flat: Pixels, centres: Points) -> bool:
    """A quick look at a few cells. Shaken dice lie every way up."""
    few = centres[np.linspace(0, len(centres) - 1, SAMPLE).astype(int)]
    is_turned = _look(network, cells.cut(flat, few), WAYS[:4])[..., TURNED] > 0.8
    return not is_turned.any(axis=1).all()


def glance_at_letters(network: Network, flat: Pixels, centres: Points) -> Floats:
    """As `faces.glance`."""
    return _in_one_case(_look(network, cells.cut(flat, centres), WAYS[:1])[0])


def goes_on(network: Network, flat: Pixels, letters: Points, outwards: Points) -> float:
    """The chance that more cells lie past these, by the lines, tiles and slivers that show."""
    crops = cells.cut(flat, letters + outwards * cells.BETWEEN)
    return float(1 - _look(network, crops, WAYS[:4:2])[..., NO_LETTER].mean())


def _in_one_case(seen: Floats) -> Floats:
    """As the face network's classes. The other letters tell a capital I from a small L."""
    cases = seen[:, :NO_LETTER].reshape(-1, 2, CASE)
    shares = cases.sum(axis=(0, 2))
    faces = np.where(shares == shares.max(), 1, OTHER_CASE) @ cases
    # A letter that is plainly in the other case stays in doubt, as does one that looks turned.
    others = seen[:, NO_LETTER:LETTER_CLASS_COUNT]
    faces /= faces.sum(axis=1, keepdims=True) + OTHER_CASE * (others[:, 1:2] + 0.01)
    no_letter = others[:, ::2].sum(axis=1, keepdims=True)
    return np.hstack([faces * (1 - no_letter), no_letter])


def _look(network: Network, crops: Pixels, ways: range) -> Floats:
    """For each way up and each crop, the chances of the classes and of the conditions."""
    planes = cells.standardise(crops)
    views = [np.rot90(planes[..., :: 1 if way < 4 else -1], way, axes=(2, 3)) for way in ways]
    classes, conditions = np.split(network(np.concatenate(views)), [LETTER_CLASS_COUNT], axis=1)
    return np.hstack([softmax(classes), sigmoid(conditions)]).reshape(len(ways), len(crops), -1)
