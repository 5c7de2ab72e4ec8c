"""From a belief to a reading: when it is sure, and what to offer when it is not."""

import re

from ... import limits
from ...readings import SheetWord
from .accents import accented
from .posterior import PLAINLY_CLEAN, Belief
from .prior import Prior
from .see import WrittenWord

SURE = 0.9
# In nats. No prior makes a reading sure that fits the ink worse, or so much worse than another:
# children misspell, and QEST must not score as QUEST.
FAINTEST_SURE, NEAR = -5.0, 1.0
WORTH_OFFERING = 3e-4
STRUCK, PLAINLY_STRUCK = 0.5, 0.85
READINGS = 4
WORD_WIDE = 14  # frames: ink so wide is a word, however few letters were made out
FRAMES_A_LETTER = 7  # at most; where a reading is shorter than that, some ink is unaccounted for
# An apostrophe anywhere else is a speck.
_MARKED = re.compile(
    r"[a-z]+(?:-[a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)"
    r"|(?:[a-z]+(?:'s|n't)|\b(?:i|you|s?he|it|we|they|who)'(?:d|m|ll|re|ve))\b"
)


def as_read(word: WrittenWord, belief: Belief, free: str, prior: Prior) -> SheetWord:
    """`free` is how it reads with no help at all."""
    struck, strike_unsure = word.strike > STRUCK, PLAINLY_CLEAN < word.strike < PLAINLY_STRUCK
    best, *others = belief.texts[: (belief.chances > WORTH_OFFERING).sum()]
    sure = _is_sure(word, belief, prior) and not strike_unsure
    if len(free) == 1 and not (struck or _is_wide(word)):
        best, others = free, []
    if doubled := _with_a_letter_doubled(best, prior):
        sure, others = False, [*doubled, *others]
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
    polite = (one for one in offered if not prior.lexicon.is_offensive(one))
    readings = dict.fromkeys([text, *polite])
    return SheetWord(
        text=text,
        struck=struck,
        sure=sure,
        readings=() if sure else tuple(readings)[:READINGS],
        strike_unsure=strike_unsure,
        outline=word.outline,
    )


def is_noise(word: WrittenWord, belief: Belief, unaided: Belief) -> bool:
    """A lone letter is nearly always a tick, a bullet or the digit 1."""
    if max(len(belief.texts[0]), len(unaided.free)) > limits.WORD_LETTERS:
        return True
    if word.strike > STRUCK or _is_wide(word):
        return False
    if 1 in (len(unaided.free), len(belief.texts[0])):
        return word.symbols != "a"
    return len(belief.texts[0]) == 2 and unaided.fits.max() < -2


def _is_sure(word: WrittenWord, belief: Belief, prior: Prior) -> bool:
    best, fit = belief.texts[0], belief.fits[0]
    if belief.free != best and prior.is_word(belief.free):
        return False  # STORM is never taken for STORE
    fills_its_ink = len(word.views[0]) <= FRAMES_A_LETTER * (len(best) + 1)
    fits_well = fit > FAINTEST_SURE and belief.fits.max() - fit < NEAR
    return bool(belief.chances[0] > SURE and fits_well and fills_its_ink and not word.is_doubtful)


def _with_a_letter_doubled(text: str, prior: Prior) -> list[str]:
    """The recogniser runs two close letters into one, so SPIL may be the board's SPILL."""
    longer = (text[: at + 1] + text[at:] for at in range(len(text)))
    return [] if prior.is_word(text) else [one for one in longer if one in prior.on_board]


def _is_wide(word: WrittenWord) -> bool:
    return len(word.views[0]) > WORD_WIDE
