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
from .written import accented_letters, forms_of, words_written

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
# Among spellings that differ only in accents, beside the same word on the board.
NOT_ON_BOARD, NO_WORD = 0.03, 5e-4
FAMILY_NAMES = {  # in bare letters
    "en": ("mum", "mom", "dad", "gran", "nan", "grandma", "grandpa"),
    "fr": ("maman", "papa", "mamie", "papi", "papy"),
    "de": ("mama", "papa", "mutti", "oma", "opa"),
    "es": ("mama", "papa", "abuela", "abuelo"),
    "it": ("mamma", "papa", "babbo", "nonna", "nonno"),
    "nl": ("mama", "papa", "oma", "opa"),
}


class Prior:
    def __init__(self, lexicon: Lexicon, board_words: Iterable[str] = ()) -> None:
        self.lexicon = lexicon
        self.accented = accented_letters(lexicon)
        # Accents are looked for last, so the board's words are known by their bare letters.
        self.on_board: dict[str, list[str]] = {}
        self._board_keys = dict.fromkeys(board_words)
        for key in self._board_keys:
            for spelling in forms_of(key, lexicon):
                if re.fullmatch("[a-z]+", bare(spelling)):
                    self.on_board.setdefault(bare(spelling), []).append(spelling)
        found = {
            text: FOUND[self._rarity(map(lexicon.key, spellings))] * SHORTNESS ** len(text)
            for text, spellings in self.on_board.items()
        }
        self.spellings_of = cache(self._spellings_of)
        self.letters = set("".join(self.on_board))
        self.board_spellings = Spellings(list(self.on_board))
        self.log_chance = cache(self._log_chance)  # the board's words are asked for again and again
        # By a view of each written word, since a page is read again at every answer.
        self.shortlists: WeakKeyDictionary[object, list[str]] = WeakKeyDictionary()
        total = sum(found.values())
        self._shares = {key: BOARD_SHARE * weight / total for key, weight in found.items()}

    def _log_chance(self, text: str, may_be_a_name: bool) -> float:
        chance = NON_WORD if self.on_board else NON_WORD_WITH_NO_BOARD
        keys = self._keys(text)
        if not all(map(self.lexicon.is_obscene, keys)):  # which is read only where the ink is plain
            chance += self._shares.get(text, 0)
            if self.is_word(text):
                is_too_short = len(text) < 3 and bool(self.on_board)
                chance += OFF_BOARD[self._rarity(keys)] * (TOO_SHORT if is_too_short else 1)
        if may_be_a_name and self.on_board:
            chance += KNOWN_NAME if self.is_name(text) else OTHER_NAME
        return log(chance)

    def readiness(self, key: str) -> float:
        """How readily it is written, beside others that have the same bare letters."""
        is_findable = key in (self._board_keys or self.lexicon)
        if not (is_findable or key in self.lexicon):
            return NO_WORD
        return FOUND[self._rarity([key])] * (1 if is_findable else NOT_ON_BOARD)

    def is_several(self, text: str) -> bool:
        """Whether more than one word has these letters, as SCHON and SCHÖN do."""
        return len(self._keys(text)) > 1

    def is_word(self, text: str) -> bool:
        """With these letters, whatever their accents."""
        return any(key in self.lexicon for key in self._keys(text))

    def is_everyday(self, text: str) -> bool:
        """Whether it is a word that someone may well have tried, though it is not on the board."""
        return len(text) > 2 and self.is_word(text) and self._rarity(self._keys(text)) < 2

    def could_score(self, text: str) -> bool:
        return text in self.on_board if self.on_board else self.is_word(text)

    def is_far_off(self, text: str) -> bool:
        """Like no word on the board, as a player's slip seldom is."""
        return bool(self.on_board) and not get_close_matches(text, self.on_board, 1, ALIKE)

    def is_name(self, text: str) -> bool:
        is_family = text in FAMILY_NAMES[self.lexicon.language or "en"]
        return is_family or self.lexicon.ruling(text) == "proper-noun"

    def _spellings_of(self, text: str) -> list[str]:
        """The words that have these bare letters, those on the board first."""
        return list(dict.fromkeys(self.on_board.get(text, []) + words_written(text, self.lexicon)))

    def _keys(self, text: str) -> set[str]:
        return set(map(self.lexicon.key, self.spellings_of(text) or [text]))

    def _rarity(self, keys: Iterable[str]) -> int:
        """Of the commonest. A family's own words are not rare just because the pack lacks them."""
        rarity = min(map(self.lexicon.rarity, keys))
        return rarity if self.lexicon.is_builtin and self.lexicon.pack else min(rarity, 1)


@lru_cache(maxsize=2)
def prior_for(board: Board | None, lexicon: Lexicon, two_letters_count: bool = False) -> Prior:
    if board is None:
        return Prior(lexicon)
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    dice = lexicon.dice(board)
    on_board = sorted(spellable(dice, lexicon) | spellable(dice, Lexicon(added)))
    shortest = 2 if two_letters_count else 3
    return Prior(lexicon, (word for word in on_board if len(word) >= shortest))
