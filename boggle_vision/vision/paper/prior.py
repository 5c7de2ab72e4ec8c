"""How likely each spelling is to be on a list, before anyone looks at the ink."""

from collections.abc import Iterable
from functools import cache
from math import log

from ...game.glossary import is_offensive, rarity
from ...game.lexicon import Lexicon
from ...game.text import strip_accents
from .ctc import Spellings

BOARD_SHARE = 0.88  # of a list's words; the rest are slips, and words that nearly fit
# By `rarity`, from the commonest words to the rarest.
FOUND = (1.0, 0.4, 0.15, 0.03)  # how readily a word on the board is spotted
OFF_BOARD = (2e-4, 3e-5, 5e-6, 1e-6)
SHORTNESS = 0.75  # each further letter makes a word this much less likely to be spotted
TOO_SHORT = 0.05  # players seldom write a word of two letters
NON_WORD = 2e-7
# A list with no board may be of anything, such as shopping, and a top line may be a name.
NON_WORD_WITH_NO_BOARD = 4e-7
KNOWN_NAME, OTHER_NAME = 1e-3, 2e-6
FAMILY_NAMES = ("mum", "mom", "dad", "gran", "nan", "grandma", "grandpa")


class Prior:
    def __init__(self, lexicon: Lexicon, board_words: Iterable[str] = ()) -> None:
        self.lexicon = lexicon
        # The recogniser's letters have no accents, so a board's words are matched without theirs.
        plain = {strip_accents(word): word for word in board_words}
        self.on_board = {
            key: word for key, word in plain.items() if key.isascii() and key.isalpha()
        }
        found = {key: FOUND[self._rarity(key)] * SHORTNESS ** len(key) for key in self.on_board}
        self.board_spellings = Spellings(list(self.on_board))
        self.log_chance = cache(self._log_chance)  # the board's words are asked for again and again
        total = sum(found.values())
        self._shares = {key: BOARD_SHARE * weight / total for key, weight in found.items()}

    def _log_chance(self, text: str, is_top_line: bool) -> float:
        chance = NON_WORD if self.on_board else NON_WORD_WITH_NO_BOARD
        if not is_offensive(text):
            chance += self._shares.get(text, 0)
            if text in self.lexicon:
                is_too_short = len(text) < 3 and bool(self.on_board)
                chance += OFF_BOARD[self._rarity(text)] * (TOO_SHORT if is_too_short else 1)
        if is_top_line and self.on_board:
            chance += KNOWN_NAME if self.is_name(text) else OTHER_NAME
        return log(chance)

    def is_name(self, text: str) -> bool:
        return text in FAMILY_NAMES or self.lexicon.ruling(text) == "proper-noun"

    def _rarity(self, text: str) -> int:
        """Another dictionary's words are not rare just because English lacks them."""
        return rarity(text) if self.lexicon.is_builtin else min(rarity(text), 1)
