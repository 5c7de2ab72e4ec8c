"""Decide what each written word says. The board helps, but must never invent points."""

import re
from collections.abc import Iterable

import numpy as np

from ... import limits
from ...game.board import Board
from ...game.glossary import is_offensive, rarity
from ...game.lexicon import Lexicon
from ...game.solver import spellable
from ...game.text import strip_accents
from ...readings import SheetWord
from .ctc import Spellings, likely_spellings
from .see import WrittenWord

# All in nats. A reading's rank is its log probability plus the credit for what it is.
WORD_CREDITS = (3.5, 2.5, 1.5, 0.5)  # from the commonest words to the rarest
BOARD_CREDIT = 3.5
NEAR = 2.0  # a sure reading is at most this far behind the best free one
CLEAR_LEAD = 2.5  # and ranks this far ahead of the next
FAINTEST_SURE = -2.5
STRUCK, PLAINLY_STRUCK, PLAINLY_CLEAN = 0.5, 0.85, 0.2
READINGS = 4
_MARKED = re.compile(r"[a-z]+(?:['-][a-z]+)+|[a-z]{2,}\([a-z]{1,3}\)")


def interpret_page(
    written: Iterable[WrittenWord], board: Board | None, lexicon: Lexicon
) -> list[SheetWord]:
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    on_board = [*spellable(board, lexicon.words), *spellable(board, added)] if board else []
    interpreter = Interpreter(lexicon, (word for word in on_board if len(word) > 2))
    return [word for word in map(interpreter.interpret, written) if word]


class Interpreter:
    def __init__(self, lexicon: Lexicon, board_words: Iterable[str] = ()) -> None:
        self._lexicon = lexicon
        # The recogniser's letters have no accents, so a board's words are matched without theirs.
        plain = {strip_accents(word): word for word in board_words}
        self._on_board = {
            key: word for key, word in plain.items() if key.isascii() and key.isalpha()
        }
        self._board_spellings = Spellings(list(self._on_board))

    def interpret(self, written: WrittenWord) -> SheetWord | None:
        struck = written.strike > STRUCK
        scores = self._scores(written)
        if not scores:
            return None
        free = max(scores, key=scores.__getitem__)
        ranks = {text: score + self._credit(text) for text, score in scores.items()}
        best, *others = sorted(ranks, key=lambda text: -ranks[text])
        if len(free) == 1 and not struck:
            best, others = free, []
        if len(best) > limits.WORD_LETTERS or _is_noise(best, written, scores[free]):
            return None
        lead = ranks[best] - ranks[others[0]] if others else np.inf
        sure = (
            scores[best] > FAINTEST_SURE
            and scores[free] - scores[best] < NEAR
            and lead > CLEAR_LEAD
            and (best == free or free not in self._lexicon)  # STORM is never taken for STORE
        )
        text = self._on_board.get(best, best)
        if marked := _MARKED.search(written.symbols):  # CAN'T must not score as CANT
            sure &= re.sub(r"\W", "", marked[0]) == best
            text, others = marked[0], [best, *others]
        strike_unsure = PLAINLY_CLEAN < written.strike < PLAINLY_STRUCK
        sure &= not strike_unsure
        likely = [other for other in others if ranks[other] > ranks[best] - 8]
        offered = [self._on_board.get(one, one) for one in (*likely[: READINGS - 2], free, *likely)]
        readings = dict.fromkeys([text, *(one for one in offered if not is_offensive(one))])
        return SheetWord(
            text=text,
            struck=struck,
            sure=bool(sure),
            readings=() if sure else tuple(readings)[:READINGS],
            strike_unsure=strike_unsure,
            outline=written.outline,
        )

    def _scores(self, written: WrittenWord) -> dict[str, float]:
        """The log probability of each reading worth weighing, averaged over the views."""
        found = [
            text
            for view in written.views
            for words in (None, self._lexicon.words)
            for text in likely_spellings(view, words)
        ]
        on_board = _pooled(self._board_spellings, written)
        scores = dict(zip(found, _pooled(Spellings(found), written), strict=True))
        best_fits = sorted(zip(on_board, self._on_board, strict=True), reverse=True)[:READINGS]
        return scores | {word: score for score, word in best_fits} if scores else {}

    def _credit(self, text: str) -> float:
        on_board = text in self._on_board
        if is_offensive(text) or not (on_board or text in self._lexicon):
            return 0
        rank = rarity(text) if self._lexicon.is_builtin else min(rarity(text), 1)
        return WORD_CREDITS[rank] + BOARD_CREDIT * on_board


def _pooled(spellings: Spellings, written: WrittenWord) -> list[float]:
    scores = [spellings.scores(view) for view in written.views]
    return list(np.logaddexp.reduce(scores) - np.log(len(scores)))


def _is_noise(text: str, written: WrittenWord, score: float) -> bool:
    """A lone letter is nearly always a tick, a bullet or the digit 1."""
    if written.strike > STRUCK:
        return False
    return (len(text) == 1 and written.symbols != "a") or (len(text) == 2 and score < -2)
