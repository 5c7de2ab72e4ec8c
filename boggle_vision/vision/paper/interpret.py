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
from .posterior import PLAINLY_CLEAN, Belief, in_this_hand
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
SAME_PLACE = 0.01  # of the page
_MARKED = re.compile(r"[a-z]+(?:['-][a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)")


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
    beliefs = in_this_hand(candidates, unaided, _by_number(answers or {}, written))
    heading = find_heading(written, beliefs, players, prior)
    words = {
        at: _as_read(word, beliefs[at], unaided[at].free, prior)
        for at, word in enumerate(written)
        if not _is_noise(word, beliefs[at], unaided[at])
    }
    listed = [at for at in words if at not in heading.words]
    odds = [_odds_of_earlier(beliefs[at].texts[0], prior) for at in listed]
    found = earlier.earlier_words([written[at].place for at in listed], odds)
    for at in (listed[number] for number in found.left_out):
        words[at] = replace(words[at], left_out=True)
    for at in (listed[number] for number in found.borderline):
        words[at] = replace(words[at], sure=False, readings=words[at].readings or (words[at].text,))
    top = [replace(words[at], heading=True) for at in heading.words if at in words]
    return PageReading((*top, *(words[at] for at in listed)), heading.names)


def _by_number(answers: Mapping[Outline, str], written: Sequence[WrittenWord]) -> dict[int, str]:
    return {
        at: text
        for at, word in enumerate(written)
        for outline, text in answers.items()
        if dist(outline[0], word.outline[0]) < SAME_PLACE
    }


def _odds_of_earlier(text: str, prior: Prior) -> float:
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
    if len(free) == 1 and not struck:
        best, others = free, []
    if belief.free != best and belief.free in prior.lexicon:
        sure = False  # STORM is never taken for STORE
    text = prior.on_board.get(best, best)
    if marked := _MARKED.search(word.symbols):  # CAN'T must not score as CANT
        sure &= re.sub(r"\W", "", marked[0]) == best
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
    if word.strike > STRUCK:
        return False
    if 1 in (len(unaided.free), len(belief.texts[0])):
        return word.symbols != "a"
    return len(belief.texts[0]) == 2 and unaided.fits.max() < -2
