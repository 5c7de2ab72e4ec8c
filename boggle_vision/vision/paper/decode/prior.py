"""How likely each spelling is to be on a list, before anyone looks at the ink."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from math import log
from weakref import WeakKeyDictionary

from ....game.board import Board
from ....game.dictionary.lexicon import Lexicon
from ....game.solver import spellable
from ..words.ctc import Spellings
from ..words.recognise import bare

BOARD_SHARE = 0.88  # of a list's words; the rest are slips, and words that nearly fit
# By `rarity`, from the commonest words to the rarest.
FOUND = (1.0, 0.4, 0.15, 0.03)  # how readily a word on the board is spotted
OFF_BOARD = (2e-4, 3e-5, 5e-6, 1e-6)
SHORTNESS = 0.75  # each further letter makes a word this much less likely to be spotted
TOO_SHORT = 0.05  # players seldom write a word of two letters
NON_WORD = 2e-7
# A list with no board may be of anything, such as shopping, and a heading may be a name.
NON_WORD_WITH_NO_BOARD = 4e-7
KNOWN_NAME, OTHER_NAME = 1e-3, 2e-6
ALIKE = 0.75  # a slip, or a shortened name, has this much in common with what was meant
FAMILY_NAMES = ("mum", "mom", "dad", "gran", "nan", "grandma", "grandpa")


class Prior:
    def __init__(self, lexicon: Lexicon, board_words: Iterable[str] = ()) -> None:
        self.lexicon = lexicon
        self.accented = _accented_letters(lexicon)
        # Accents are looked for last, so the board's words are known by their bare letters.
        self.on_board: dict[str, list[str]] = {}
        for key in dict.fromkeys(board_words):
            for spelling in (*lexicon.spellings.get(key, ()), key):
                if re.fullmatch("[a-z]+", bare(spelling)):
                    self.on_board.setdefault(bare(spelling), []).append(spelling)
        found = {key: FOUND[self._rarity(key)] * SHORTNESS ** len(key) for key in self.on_board}
        self.letters = set("".join(self.on_board))
        self.board_spellings = Spellings(list(self.on_board))
        self.log_chance = cache(self._log_chance)  # the board's words are asked for again and again
        # By a view of each written word, since a page is read again at every answer.
        self.shortlists: WeakKeyDictionary[object, list[str]] = WeakKeyDictionary()
        total = sum(found.values())
        self._shares = {key: BOARD_SHARE * weight / total for key, weight in found.items()}

    def _log_chance(self, text: str, may_be_a_name: bool) -> float:
        chance = NON_WORD if self.on_board else NON_WORD_WITH_NO_BOARD
        if not self.lexicon.is_obscene(text):  # such a word is read only where the ink is plain
            chance += self._shares.get(text, 0)
            if self.is_word(text):
                is_too_short = len(text) < 3 and bool(self.on_board)
                chance += OFF_BOARD[self._rarity(text)] * (TOO_SHORT if is_too_short else 1)
        if may_be_a_name and self.on_board:
            chance += KNOWN_NAME if self.is_name(text) else OTHER_NAME
        return log(chance)

    def is_word(self, text: str) -> bool:
        """With these letters, whatever their accents."""
        return text in self.lexicon or text in _bare_spellings(self.lexicon)

    def is_everyday(self, text: str) -> bool:
        """Whether it is a word that someone may well have tried, though it is not on the board."""
        return len(text) > 2 and self.is_word(text) and self._rarity(text) < 2

    def could_score(self, text: str) -> bool:
        return text in (self.on_board or self.lexicon)

    def is_far_off(self, text: str) -> bool:
        """Like no word on the board, as a player's slip seldom is."""
        return bool(self.on_board) and not get_close_matches(text, self.on_board, 1, ALIKE)

    def is_name(self, text: str) -> bool:
        return text in FAMILY_NAMES or self.lexicon.ruling(text) == "proper-noun"

    def _rarity(self, text: str) -> int:
        """Another dictionary's words are not rare just because English lacks them."""
        rarity = min(
            self.lexicon.rarity(self.lexicon.key(one)) for one in self.on_board.get(text, [text])
        )
        return rarity if self.lexicon.is_builtin else min(rarity, 1)


@lru_cache(maxsize=2)
def prior_for(board: Board | None, lexicon: Lexicon, two_letters_count: bool = False) -> Prior:
    if board is None:
        return Prior(lexicon)
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    dice = lexicon.dice(board)
    on_board = sorted(spellable(dice, lexicon) | spellable(dice, Lexicon(added)))
    shortest = 2 if two_letters_count else 3
    return Prior(lexicon, (word for word in on_board if len(word) >= shortest))


def _accented_letters(lexicon: Lexicon) -> set[str]:
    """Its language's, or where that is not given, those that its words have."""
    if lexicon.language:
        return set(lexicon.played_in.accented)
    return {letter for letter in "".join(lexicon.spellings) if not letter.isascii()}


@lru_cache(maxsize=2)
def _bare_spellings(lexicon: Lexicon) -> frozenset[str]:
    accented = (spelling for spellings in lexicon.spellings.values() for spelling in spellings)
    return frozenset(bare(" ".join(accented)).split())
