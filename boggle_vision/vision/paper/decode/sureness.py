"""From a belief to a reading: when it is sure, and what to offer when it is not."""

import re

from ....base import limits
from ....readings.sheet import SheetWord
from ..words.see import WrittenWord
from .accents import accented
from .posterior import Belief
from .prior import Prior
from .together import PLAINLY_CLEAN

SURE = 0.93
# In nats. No prior makes a reading sure that fits the ink so much worse than another: children
# misspell, and QEST must not score as QUEST.
NEAR = 2.5
FURTHEST_PULL = 6.0  # past which the prior is not followed at all
WORTH_OFFERING = 3e-4
STRUCK, PLAINLY_STRUCK = 0.5, 0.85
READINGS = 4
WORD_WIDE = 14  # frames: ink so wide is a word, however few letters were made out
# An apostrophe anywhere else is a speck, or the dot of an i.
_MARKED = re.compile(
    r"[a-z]+(?:-[a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)"
    r"|(?:[a-z]+(?:(?<!i)'s|n't)|\b(?:i|you|s?he|it|we|they|who)'(?:d|m|ll|re|ve))\b"
)


def as_read(word: WrittenWord, belief: Belief, free: str, prior: Prior) -> SheetWord:
    """`free` is how it reads with no help at all."""
    struck, strike_unsure = word.strike > STRUCK, PLAINLY_CLEAN < word.strike < PLAINLY_STRUCK
    best, *others = belief.texts[: (belief.chances > WORTH_OFFERING).sum()]
    sure = _is_sure(word, belief, prior) and not (strike_unsure or word.is_cut_short)
    if belief.shortfall > FURTHEST_PULL:  # QEST stays QEST, until a person says otherwise
        best, others = belief.free, [best, *others]
    chance = float(belief.chances[belief.texts.index(best)])
    (text, *respelled), are_accents_sure = accented(best, word, prior)
    sure &= are_accents_sure
    if marked := _MARKED.search(word.symbols):  # CAN'T must not score as CANT
        sure &= re.sub(r"\W", "", marked[0]) == best
        sure &= "(" in marked[0] or best not in prior.on_board  # nor a speck cost a word
        text, others = marked[0], [best, *others]
    rivals = () if sure else (*others[: READINGS - 2], free, *others[: 2 * READINGS])
    offered = [] if are_accents_sure else respelled[:2]
    offered = [one for one in offered if best == free or one in prior.lexicon]
    offered += [accented(one, word, prior).spellings[0] for one in rivals]
    readings = {prior.lexicon.key(text): text}  # BÄR and BAER are one answer
    for one in offered:
        if not prior.lexicon.is_offensive(key := prior.lexicon.key(one)):
            readings.setdefault(key, one)
    return SheetWord(
        text=text,
        struck=struck,
        sure=sure,
        readings=() if sure else tuple(readings.values())[:READINGS],
        strike_unsure=strike_unsure,
        outline=word.outline,
        cut_short=word.is_cut_short,
        chance=round(chance, 3),
    )


def is_noise(word: WrittenWord, belief: Belief) -> bool:
    """What no network takes for more than one letter is a tick, a bullet or the digit 1."""
    if max(len(belief.texts[0]), len(belief.free)) > limits.WORD_LETTERS:
        return True
    is_lone = all(len(view.text) < 2 for view in word.views)
    return is_lone and word.strike < STRUCK and not _is_wide(word) and word.symbols != "a"


def _is_sure(word: WrittenWord, belief: Belief, prior: Prior) -> bool:
    if belief.free != belief.texts[0] and prior.is_everyday(belief.free):
        return False  # STORM is never taken for STORE
    return bool(belief.chances[0] > SURE and belief.shortfall < NEAR and not word.is_doubtful)


def _is_wide(word: WrittenWord) -> bool:
    return word.width > WORD_WIDE
