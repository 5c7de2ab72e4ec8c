"""Decide what each written word says. The board helps, but must never invent points."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist

from ... import limits
from ...game.glossary import is_offensive
from ...game.solver import spellable
from ...pictures import Clues, PageReading
from ...readings import Outline, SheetWord
from . import earlier
from .heading import find_heading
from .posterior import PLAINLY_CLEAN, Belief, Candidates, in_this_hand
from .prior import Prior
from .rejoin import rejoined
from .see import PageInk, WrittenWord

SURE = 0.9
# In nats. No prior makes a reading sure that fits the ink worse, or so much worse than another:
# children misspell, and QEST must not score as QUEST.
FAINTEST_SURE, NEAR = -5.0, 1.0
WORTH_OFFERING = 3e-4
STRUCK, PLAINLY_STRUCK = 0.5, 0.85
READINGS = 4
WORD_WIDE = 14  # frames: ink so wide is a word, however few letters were made out
FRAMES_A_LETTER = 7  # at most; where a reading is shorter than that, some ink is unaccounted for
SAME_PLACE = 0.01  # of the page
# An apostrophe anywhere else is a speck.
_MARKED = re.compile(
    r"[a-z]+(?:-[a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)"
    r"|(?:[a-z]+(?:'s|n't)|\b(?:i|you|s?he|it|we|they|who)'(?:d|m|ll|re|ve))\b"
)


def interpret_page(ink: PageInk, clues: Clues) -> PageReading:
    board, lexicon = clues.board, clues.lexicon
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    on_board = [*spellable(board, lexicon.words), *spellable(board, added)] if board else []
    prior = Prior(lexicon, (word for word in on_board if len(word) > 2))
    reading = interpret(ink.words, prior, clues.players, clues.answers)
    if ink.too_small:  # forty guesses would be forty questions, where one more photo will do
        return PageReading((), tuple(name for name in reading.names if name.players), True)
    return reading


def interpret(
    pieces: Sequence[WrittenWord],
    prior: Prior,
    players: Sequence[str] = (),
    answers: Mapping[Outline, str] | None = None,
) -> PageReading:
    candidates = rejoined(pieces, prior)
    written = [one.word for one in candidates]
    unaided = [one.weigh(one.word.views) for one in candidates]
    known = _by_number(answers or {}, written)
    beliefs = in_this_hand(candidates, unaided, known)
    heading = find_heading(written, beliefs, players, prior)
    # A name that is known, yet does not read as itself, shows how this hand forms its letters.
    if heading.lessons.items() - {(at, beliefs[at].free) for at in heading.words}:
        beliefs = in_this_hand(candidates, beliefs, heading.lessons | known)
    listed = [
        at
        for at, word in enumerate(written)
        if at not in heading.words and not _is_noise(word, beliefs[at], unaided[at])
    ]
    odds = {at: _odds_of_earlier(beliefs[at], prior) for at in listed}
    found = earlier.earlier_words({at: written[at].place for at in listed}, odds)
    if found.left_out:  # this board is no guide to them, and they must not be taught by it
        plain = Prior(prior.lexicon)
        for at in found.left_out:
            candidates[at] = Candidates(written[at], plain)
            beliefs[at] = candidates[at].weigh(written[at].views)
        beliefs = in_this_hand(candidates, beliefs, heading.lessons | known, found.left_out)
    for at in found.borderline:
        written[at] = replace(written[at], is_doubtful=True)
    top = [at for at in heading.words if not _is_noise(written[at], beliefs[at], unaided[at])]
    words = (
        replace(
            _as_read(written[at], beliefs[at], unaided[at].free, prior),
            heading=at in top,
            left_out=at in found.left_out,
        )
        for at in (*top, *listed)
    )
    return PageReading(tuple(words), heading.names)


def _by_number(answers: Mapping[Outline, str], written: Sequence[WrittenWord]) -> dict[int, str]:
    return {
        at: text
        for at, word in enumerate(written)
        for outline, text in answers.items()
        if dist(outline[0], word.outline[0]) < SAME_PLACE
    }


def _odds_of_earlier(belief: Belief, prior: Prior) -> float:
    text = belief.free if belief.free in prior.lexicon else belief.texts[0]
    if len(text) < 3 or not prior.on_board:
        return 0
    if text in prior.on_board:
        return earlier.ON_BOARD
    return earlier.OFF_BOARD if text in prior.lexicon else earlier.NO_WORD


def _as_read(word: WrittenWord, belief: Belief, free: str, prior: Prior) -> SheetWord:
    struck, strike_unsure = word.strike > STRUCK, PLAINLY_CLEAN < word.strike < PLAINLY_STRUCK
    best, *others = belief.texts[: (belief.chances > WORTH_OFFERING).sum()]
    sure = belief.chances[0] > SURE and belief.fits[0] > FAINTEST_SURE and not strike_unsure
    sure &= belief.fits.max() - belief.fits[0] < NEAR and not word.is_doubtful
    if len(free) == 1 and not struck and len(word.views[0]) <= WORD_WIDE:
        best, others = free, []
    sure &= struck or len(word.views[0]) <= FRAMES_A_LETTER * (len(best) + 1)
    if belief.free != best and belief.free in prior.lexicon:
        sure = False  # STORM is never taken for STORE
    text = prior.on_board.get(best, best)
    if marked := _MARKED.search(word.symbols):  # CAN'T must not score as CANT
        sure &= re.sub(r"\W", "", marked[0]) == best
        sure &= "(" in marked[0] or best not in prior.on_board  # nor a speck cost a word
        text, others = marked[0], [best, *others]
    offered = [prior.on_board.get(one, one) for one in (*others[: READINGS - 2], free, *others)]
    readings = dict.fromkeys([text, *(one for one in offered if not is_offensive(one))])
    return SheetWord(
        text=text,
        struck=struck,
        sure=bool(sure),
        readings=() if sure else tuple(readings)[:READINGS],
        strike_unsure=strike_unsure,
        outline=word.outline,
    )


def _is_noise(word: WrittenWord, belief: Belief, unaided: Belief) -> bool:
    """A lone letter is nearly always a tick, a bullet or the digit 1."""
    if max(len(belief.texts[0]), len(unaided.free)) > limits.WORD_LETTERS:
        return True
    if word.strike > STRUCK or len(word.views[0]) > WORD_WIDE:
        return False
    if 1 in (len(unaided.free), len(belief.texts[0])):
        return word.symbols != "a"
    return len(belief.texts[0]) == 2 and unaided.fits.max() < -2
