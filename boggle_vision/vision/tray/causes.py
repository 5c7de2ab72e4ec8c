"""Which dice a person should check, and why."""

import numpy as np

from ...readings.scan import Cause
from .classes import BLURRED, COVERED, EMPTY_WELL, FOREIGN, GLARE
from .framing import Framing
from .search import Candidate

SURE = 0.95  # a face below this confidence is for a person to check
# What is left of a damaged letter may be a perfect other one, so it must be far surer.
SURE_IF_DAMAGED = 0.995
DAMAGED, WORTH_NAMING = 0.5, 0.25
EMPTY = 0.15  # low, for in training most cells with no die lie beside the tray


def doubt_about(
    candidate: Candidate, framing: Framing, at: int, face: str, confidence: float
) -> tuple[bool, Cause | None]:
    conditions = candidate.faces.conditions
    damage: dict[Cause, float] = {
        "glare": conditions[at, GLARE],
        "covered": conditions[at, COVERED],
        "blur": conditions[:, BLURRED].mean(),  # a shaking hand spares no die
    }
    worst = max(damage, key=damage.__getitem__)
    if framing.clipped[at]:
        return True, "cut"
    if not candidate.dice[at] and conditions[at, EMPTY_WELL] > EMPTY:
        return True, "empty"
    if not candidate.dice[at]:
        return True, worst if damage[worst] > DAMAGED and worst != "blur" else "missing"
    accented = candidate.faces.accented
    unnamed = candidate.probabilities[at, FOREIGN] - sum(one[at] for one in accented.values())
    if unnamed > 0.5 and (face.isascii() or face in accented):  # Tesseract names any other
        return True, "accent"
    # Where most dice are unclear, so is the picture, and its noise may pass for an underline.
    is_poor = np.mean(candidate.probabilities.max(axis=1) < SURE) > 0.5
    if not is_poor and confidence >= (SURE_IF_DAMAGED if damage[worst] > DAMAGED else SURE):
        return False, None
    return True, worst if damage[worst] > WORTH_NAMING else None
