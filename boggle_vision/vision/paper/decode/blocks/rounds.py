"""Tell another round's words, on the same sheet, by their not being on this board."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import log
from statistics import mean

from .....readings.sheet import EARLIER, Block
from .signs import Signs

# The log odds that each kind of word gives for another round. A fifth of that round's words
# are on this board too, and an eighth of this round's are not.
OFF_BOARD, ON_BOARD, NO_WORD = 1.9, -1.8, 0.2
CONVINCING, PLAIN, LIKELY = 6.0, 3.0, 1.5
FROM_THE_DICE = 0.85  # of wrong words are spelled with letters that are on the board

Words = Sequence[int]


class Rounds:
    def __init__(self, page: Signs) -> None:
        self.prior = prior = page.prior
        self.texts = [one.free if prior.is_word(one.free) else one.texts[0] for one in page.beliefs]
        self.odds = [self._odds_of(text) for text in self.texts]

    def total(self, words: Words) -> float:
        return sum(self.odds[at] for at in words)

    def headed(self, rounds: Sequence[Words]) -> Iterator[tuple[Words, Block]]:
        """Of blocks that are each some round's, all but the one that fits this board best."""
        best = min(mean(self.odds[at] for at in words) for words in rounds)
        if best > 0:  # it is the board or the page that is wrong
            return
        *_, this = (one for one in rounds if mean(self.odds[at] for at in one) < best + 0.8)
        for words in (one for one in rounds if one is not this):
            is_plain = self.total(words) > PLAIN and self.total(this) < -PLAIN
            yield words, Block(EARLIER, self.total(words) <= 0, is_plain)

    def unheaded(self, stacks: Sequence[Words]) -> Iterator[tuple[Words, Block]]:
        """Always a guess. It is left out only where it stands apart, and before this round."""
        pieces = [piece for stack in stacks for piece in self._parted(stack)]
        fitting = [min(words) for words in pieces if self.total(words) < -PLAIN]
        off = [one for one in pieces if self.total(one) > LIKELY and self._is_mostly_off(one)]
        if not fitting or max(map(self.total, off), default=0) < CONVINCING:
            return
        if self._are_slips([at for words in off for at in words]):
            return
        for words in off:
            is_left_out = words in stacks and min(words) < max(fitting)
            if is_left_out or any(self.odds[at] == ON_BOARD for at in words):
                yield words, Block(EARLIER, not is_left_out, sure=False)

    def _parted(self, stack: Words) -> list[Words]:
        """Where one round runs on into the next, with nothing to show it."""
        running = list(accumulate(self.odds[at] for at in stack))
        end = running.index(most := max(running)) + 1
        is_two = most > CONVINCING and most - running[-1] > CONVINCING
        return [stack[:end], stack[end:]] if is_two else [stack]

    def _is_mostly_off(self, words: Words) -> bool:
        """Two rounds' words that were taken for one block must not be left out together."""
        off, on = (sum(self.odds[at] == kind for at in words) for kind in (OFF_BOARD, ON_BOARD))
        return off > 1 and off >= 1.4 * on

    def _are_slips(self, words: Words) -> bool:
        """A child's wrong words are made of this board's letters, and another round's are not."""
        letters = self.prior.letters
        by_chance = min(len(letters) / 22, 0.9) ** 2
        odds = log(FROM_THE_DICE / by_chance), log((1 - FROM_THE_DICE) / (1 - by_chance))
        wrong = (self.texts[at] for at in words if self.odds[at] == OFF_BOARD)
        return sum(odds[not letters.issuperset(text)] for text in wrong) > LIKELY

    def _odds_of(self, text: str) -> float:
        if len(text) < 3 or not self.prior.on_board:
            return 0
        if text in self.prior.on_board:
            return ON_BOARD
        return OFF_BOARD if self.prior.is_word(text) else NO_WORD
