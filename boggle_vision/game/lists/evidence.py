"""Tell a name from a word, where a file marks neither.

A player's words are on the board, in the dictionary and written alike. Names seldom are.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, TypeVar

from ...base.text import same_name
from ..board import Board
from ..dictionary.lexicon import Lexicon
from ..paths import find_path

Sign: TypeAlias = Literal["capital", "unlisted", "off-board"]
EVERY_SIGN: frozenset[Sign] = frozenset({"capital", "unlisted", "off-board"})
Trait = TypeVar("Trait")
SAMPLE = 60


@dataclass(frozen=True)
class ListClues:
    """What is known of a file besides its text."""

    owner: str = "You"  # whose it is, if it names nobody
    is_one_list: bool = True  # all of it is the owner's, whatever it says
    board: Board | None = None
    lexicon: Lexicon | None = None
    players: Sequence[str] = ()


@dataclass(frozen=True)
class Evidence:
    clues: ListClues
    words: Sequence[str]  # all that the file has, names and titles among them

    def is_player(self, text: str) -> bool:
        return any(same_name(text, player) for player in self.clues.players)

    def is_owner(self, text: str) -> bool:
        return same_name(text, self.clues.owner)

    def is_another_player(self, text: str) -> bool:
        return self.is_player(text) and not self.is_owner(text)

    def is_playable(self, text: str) -> bool:
        """Whether it is known to be a word, and on the board."""
        return self.clues.board is not None and not self._faults(text)

    def is_part_of_the_board(self, line: str) -> bool:
        """A row of it, or all of it, as copied above the lists."""
        board, letters = self.clues.board, "".join(filter(str.isalpha, line)).lower()
        rows = ["".join(row).lower() for row in board.rows] if board else []
        is_one = letters in (*rows, "".join(rows)) or letters.replace("q", "qu") in rows
        return is_one and not self.is_playable(line)

    def signs(self, text: str) -> frozenset[Sign]:
        """The signs of a name that `text` has, and the file's words mostly lack."""
        if self.is_player(text):
            return EVERY_SIGN
        signs = self._faults(text) - self._usual_faults
        return signs | {"capital"} if self.has_a_capital(text) else signs

    def has_a_capital(self, text: str) -> bool:
        """Where the list's words are written otherwise."""
        return text[:1].isupper() and case_of(text) != self._usual_case

    def reads_as_a_word(self, text: str) -> bool:
        return self.is_playable(text) and not self.signs(text)

    def are_names(self, texts: Sequence[str]) -> bool:
        signs = [self.signs(text) for text in texts]
        return all(len(one) > 1 for one in signs) and any("off-board" in one for one in signs)

    def may_be_names(self, texts: Sequence[str]) -> bool:
        """As dad and mum, or Sam and a Rose who is on the board."""
        signs = [self.signs(text) for text in texts]
        off_board = sum("off-board" in one for one in signs)
        return off_board >= max(2, len(signs) * 2 / 3) or (off_board > 0 and all(signs))

    def cannot_rule_out(self, names: Sequence[str]) -> bool:
        """Two players find some of the same words, and one seldom writes a word twice."""
        has_repeats = len({word.lower() for word in self.words}) < len(self.words)
        return self.may_be_names(names) or (has_repeats and any(map(self.signs, names)))

    @cached_property
    def _sample(self) -> list[str]:
        distinct = list(dict.fromkeys(self.words))
        return distinct[:: len(distinct) // SAMPLE + 1]

    @cached_property
    def _usual_case(self) -> str:
        return next(iter(self._usual(map(case_of, self._sample))), "lower")

    @cached_property
    def _usual_faults(self) -> frozenset[Sign]:
        """A list may be for another board, or in another language, and those then say nothing."""
        return self._usual(fault for word in self._sample for fault in self._faults(word))

    def _usual(self, traits: Iterable[Trait]) -> frozenset[Trait]:
        counts = Counter(traits).items()
        return frozenset(trait for trait, count in counts if count > len(self._sample) * 2 / 3)

    def _faults(self, text: str) -> frozenset[Sign]:
        board, lexicon = self.clues.board, self.clues.lexicon
        if not (board and lexicon):
            return frozenset()
        key = lexicon.key(text.partition("(")[0])
        if find_path(lexicon.dice(board), key):
            return frozenset(() if key in lexicon else {"unlisted"})
        is_everyday = key in lexicon and not lexicon.is_rare(key)  # many names are rare words
        return frozenset({"off-board"} if is_everyday else {"off-board", "unlisted"})


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    return "title" if text[:1].isupper() else "lower"
