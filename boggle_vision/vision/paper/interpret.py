"""Decide what each written word says. The board helps, but must never invent points."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ... import limits
from ...game.glossary import is_offensive
from ...game.lexicon import Lexicon
from ...game.solver import spellable
from ...pictures import Clues, PageReading
from ...readings import SheetWord
from ..arrays import Floats
from ..networks import softmax
from .ctc import Spellings, likely_spellings
from .hand import as_meant, habits_in
from .prior import Prior
from .see import WrittenWord

SURE = 0.9
# In nats. No prior makes a reading sure that fits the ink worse, or so much worse than another:
# children misspell, and QEST must not score as QUEST.
FAINTEST_SURE, NEAR = -5.0, 1.0
WORTH_OFFERING = 3e-4
PASSES = 2  # of learning the writer's hand, and deciding again
SHORTLIST = 8  # of the board's words, for each written one
STRUCK, PLAINLY_STRUCK, PLAINLY_CLEAN = 0.5, 0.85, 0.2
READINGS = 4
_MARKED = re.compile(r"[a-z]+(?:['-][a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)")


@dataclass(frozen=True, eq=False)
class _Belief:
    """What one written word may say, likeliest first."""

    texts: list[str]
    chances: Floats
    fits: Floats  # the log probability of the ink, for each
    free: str  # the best fit, with no help from any list of words


def interpret_page(written: Sequence[WrittenWord], clues: Clues) -> PageReading:
    board, lexicon = clues.board, clues.lexicon
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    on_board = [*spellable(board, lexicon.words), *spellable(board, added)] if board else []
    prior = Prior(lexicon, (word for word in on_board if len(word) > 2))
    return PageReading(tuple(interpret(written, prior)))


def interpret(written: Sequence[WrittenWord], prior: Prior) -> list[SheetWord]:
    on_board = Spellings(list(prior.on_board))
    spellings = [_free_spellings(word, prior.lexicon) for word in written]
    words = [(word, texts) for word, texts in zip(written, spellings, strict=True) if texts]

    def believe(at: int, views: Sequence[Floats]) -> _Belief:
        best_fits = np.argsort(-_fits(on_board, views))[:SHORTLIST]
        texts = [*words[at][1], *(on_board.words[place] for place in best_fits)]
        return _weigh(list(dict.fromkeys(texts)), views, prior, is_top_line=at == 0)

    beliefs = first = [believe(at, word.views) for at, (word, _) in enumerate(words)]
    for _ in range(PASSES):
        habits = [_lesson(word, belief) for (word, _), belief in zip(words, beliefs, strict=True)]
        whole_page = np.sum(habits, axis=0)
        # A word is judged by the others alone, or a misreading would confirm itself.
        beliefs = [
            believe(at, [as_meant(view, whole_page - habits[at]) for view in word.views])
            for at, (word, _) in enumerate(words)
        ]
    return [
        _as_read(word, belief, unaided.free, prior)
        for (word, _), belief, unaided in zip(words, beliefs, first, strict=True)
        if not _is_noise(word, belief, unaided)
    ]


def _free_spellings(word: WrittenWord, lexicon: Lexicon) -> list[str]:
    lists = (None, lexicon.words)
    return [text for view in word.views for one in lists for text in likely_spellings(view, one)]


def _fits(spellings: Spellings, views: Sequence[Floats]) -> Floats:
    """The log probability of the ink for each spelling, averaged over the views."""
    scores = [spellings.scores(view) for view in views]
    return np.asarray(np.logaddexp.reduce(scores) - np.log(len(scores)))


def _weigh(texts: list[str], views: Sequence[Floats], prior: Prior, is_top_line: bool) -> _Belief:
    fits = _fits(Spellings(texts), views)
    chances = softmax(fits + [prior.log_chance(text, is_top_line) for text in texts])
    order = np.argsort(-chances)
    return _Belief([texts[at] for at in order], chances[order], fits[order], texts[fits.argmax()])


def _lesson(word: WrittenWord, belief: _Belief) -> Floats:
    weight = 0 if word.strike > PLAINLY_CLEAN else belief.chances[0]
    return np.asarray(weight * habits_in(word.views, belief.texts[0]))


def _as_read(word: WrittenWord, belief: _Belief, free: str, prior: Prior) -> SheetWord:
    struck, strike_unsure = word.strike > STRUCK, PLAINLY_CLEAN < word.strike < PLAINLY_STRUCK
    best, *others = belief.texts[: (belief.chances > WORTH_OFFERING).sum()]
    sure = belief.chances[0] > SURE and belief.fits[0] > FAINTEST_SURE and not strike_unsure
    sure &= belief.fits.max() - belief.fits[0] < NEAR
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


def _is_noise(word: WrittenWord, belief: _Belief, unaided: _Belief) -> bool:
    """A lone letter is nearly always a tick, a bullet or the digit 1."""
    if max(len(belief.texts[0]), len(unaided.free)) > limits.WORD_LETTERS:
        return True
    if word.strike > STRUCK:
        return False
    if 1 in (len(unaided.free), len(belief.texts[0])):
        return word.symbols != "a"
    return len(belief.texts[0]) == 2 and unaided.fits.max() < -2
