"""Tell an earlier round's words, on the same sheet, by their not being on this board."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..words.order import Place

# The log odds that each kind of word gives for an earlier round. A fifth of that round's words
# are on this board too, and an eighth of this round's are not.
OFF_BOARD, ON_BOARD, NO_WORD = 1.9, -1.8, 0.2
CONVINCING, LIKELY, THIS_ROUND = 6.0, 1.5, -3.0
BREAK = 1.5  # a gap of this many lines parts a column into blocks


@dataclass(frozen=True)
class EarlierWords:
    """By their numbers."""

    left_out: frozenset[int] = frozenset()
    borderline: frozenset[int] = frozenset()  # next to those, with nothing to show where they end


def earlier_words(places: Mapping[int, Place], odds: Mapping[int, float]) -> EarlierWords:
    """Both are by the words' numbers, in reading order."""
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
    left_out = {at for block in earlier if _is_mostly_off(block, odds) for at in block}
    return EarlierWords(
        frozenset(left_out), frozenset(at for at in borderline if at - 1 in left_out)
    )


def _is_mostly_off(block: list[int], odds: Mapping[int, float]) -> bool:
    """Two rounds' words that were taken for one block must not be left out together."""
    off, on = (sum(odds[at] == kind for at in block) for kind in (OFF_BOARD, ON_BOARD))
    return off > 1 and off >= 1.4 * on


def _blocks(places: Mapping[int, Place]) -> list[list[int]]:
    steps = {
        at: place.y - above.y
        for (_, above), (at, place) in pairwise(places.items())
        if place.column == above.column
    }
    downward = [step for step in steps.values() if step > 0.5]
    widest = BREAK * float(np.median(downward)) if downward else np.inf
    blocks: list[list[int]] = []
    for at in places:
        if steps.get(at, np.inf) < widest:
            blocks[-1].append(at)
        else:
            blocks.append([at])
    return blocks
