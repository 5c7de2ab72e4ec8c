"""Tell an earlier round's words, on the same sheet, by their not being on this board."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .order import Place

# The log odds that each kind of word gives for an earlier round. A fifth of that round's words
# are on this board too, and an eighth of this round's are not.
OFF_BOARD, ON_BOARD, NO_WORD = 1.9, -1.5, 0.3
CONVINCING, LIKELY, THIS_ROUND = 6.0, 1.5, -3.0
BREAK = 1.5  # a gap of this many lines parts a column into blocks


@dataclass(frozen=True)
class EarlierWords:
    """By their numbers."""

    left_out: frozenset[int] = frozenset()
    borderline: frozenset[int] = frozenset()  # next to those, with nothing to show where they end


def earlier_words(places: Sequence[Place], odds: Sequence[float]) -> EarlierWords:
    blocks, borderline = [], set()
    for block in _blocks(places):
        running = np.cumsum([odds[at] for at in block])
        end = int(running.argmax()) + 1
        if running[end - 1] > CONVINCING and running[-1] - running[end - 1] < 2 * THIS_ROUND:
            blocks += [block[:end], block[end:]]
            borderline.add(block[end])
        else:
            blocks.append(block)
    totals = [sum(odds[at] for at in block) for block in blocks]
    # With no block of this round's, it is the board or the page that is wrong.
    if not totals or max(totals) < CONVINCING or min(totals) > THIS_ROUND:
        return EarlierWords()
    earlier = (block for block, total in zip(blocks, totals, strict=True) if total > LIKELY)
    left_out = {at for block in earlier if len(block) > 1 for at in block}
    return EarlierWords(frozenset(left_out), frozenset(borderline))


def _blocks(places: Sequence[Place]) -> list[list[int]]:
    steps = [b.y - a.y for a, b in pairwise(places) if a.column == b.column and b.y - a.y > 0.5]
    widest = BREAK * float(np.median(steps)) if steps else np.inf
    blocks: list[list[int]] = []
    for at, place in enumerate(places):
        if at and place.column == places[at - 1].column and place.y - places[at - 1].y < widest:
            blocks[-1].append(at)
        else:
            blocks.append([at])
    return blocks
