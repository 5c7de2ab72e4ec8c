"""Mend a word that was parted at a wide gap, by weighing the whole against its parts."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

import numpy as np

from ..words.see import WrittenWord
from ..words.underline import PLAIN
from ..words.views import end_to_end
from .posterior import Candidates
from .prior import Prior

WIDEST = 0.9  # of a gap inside a word, in heights of its line
BY_WIDTH = 10.0  # the log odds against one word, for each such height of gap
CLOSE_CALL = 2.0  # nats
LETTER_ODDS = log(15)  # there are this many times more non-words for each further letter


def rejoined(written: Sequence[WrittenWord], prior: Prior) -> list[Candidates]:
    """Words in which no letter shows at all are left out."""
    words: list[Candidates] = []
    is_next = False
    for word in written:
        part = Candidates(word, prior, _may_be_a_name(word))
        if not part.spellings.words:
            is_next = False
        elif is_next and word.gap is not None and word.gap < WIDEST:
            words[-1:] = _whole_or_parts(words[-1], part, word.gap, prior)
        else:
            words.append(part)
            is_next = True
    return words


def joined(words: Sequence[WrittenWord]) -> WrittenWord:
    first, last = words[0], words[-1]
    return replace(
        first,
        outline=(*first.outline[:1], *last.outline[1:3], *first.outline[3:]),
        views=end_to_end([word.views for word in words]),
        crop=np.hstack([word.crop for word in words]),
        place=replace(first.place, width=last.place.right - first.place.left),
        around=(first.around[0], last.around[1]),
        is_cut_short=any(word.is_cut_short for word in words),
        symbols="".join(word.symbols for word in words),
        strike=float(np.average([w.strike for w in words], weights=[w.width for w in words])),
    )


def _whole_or_parts(
    first: Candidates, second: Candidates, gap: float, prior: Prior
) -> list[Candidates]:
    whole = Candidates(joined([first.word, second.word]), prior, _may_be_a_name(first.word))
    if not whole.spellings.words:
        return [first, second]
    odds = _evidence(whole, prior) - _evidence(first, prior) - _evidence(second, prior)
    odds -= BY_WIDTH * gap
    chosen = [whole] if odds > 0 else [first, second]
    for one in chosen if abs(odds) < CLOSE_CALL else ():
        one.word = replace(one.word, is_doubtful=True)
    return chosen


def _may_be_a_name(word: WrittenWord) -> bool:
    return word.place.row == 0 or word.underline > PLAIN


def _evidence(word: Candidates, prior: Prior) -> float:
    belief = word.weigh(word.word.views)
    if prior.is_word(belief.texts[0]) or belief.texts[0] in prior.on_board:
        return belief.evidence
    return belief.evidence - LETTER_ODDS * max(len(belief.texts[0]) - 4, 0)
