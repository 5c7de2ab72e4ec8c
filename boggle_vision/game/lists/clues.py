"""What is known of a text beforehand, and what that says of its words."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...base.text import same_name
from ..board import Board
from ..dictionary.lexicon import Lexicon
from ..paths import find_path


@dataclass(frozen=True)
class ListClues:
    owner: str = "You"  # whose it is, if it names nobody
    is_one_list: bool = True  # no other player's list is wanted from it
    board: Board | None = None
    lexicon: Lexicon | None = None
    players: Sequence[str] = ()

    def is_player(self, name: str) -> bool:
        return any(same_name(name, player) for player in (self.owner, *self.players))

    def could_score(self, word: str) -> bool:
        """With no board, any word could."""
        word = word.partition("(")[0]
        is_a_word = self.lexicon is None or word in self.lexicon
        return len(word) > 1 and is_a_word and self._is_on_board(word)

    def is_far_off(self, word: str) -> bool:
        """Not on the board even with a letter less. Talk is, and a player's slip seldom is."""
        word = word.partition("(")[0]
        slips = (word[:at] + word[at + 1 :] for at in range(len(word)) if 3 < len(word) < 16)
        return not (self._is_on_board(word) or any(map(self._is_on_board, slips)))

    def is_everyday(self, word: str) -> bool:
        lexicon = self.lexicon
        return lexicon is None or (word in lexicon and not lexicon.is_rare(lexicon.key(word)))

    def is_like_a_name(self, word: str) -> bool:
        """Most first names are proper nouns, or rare words."""
        is_listed = self.lexicon and self.lexicon.ruling(word) in ("valid", "proper-noun")
        return bool(is_listed) and not self.is_everyday(word) and self.is_far_off(word)

    def _is_on_board(self, word: str) -> bool:
        board, lexicon = self.board, self.lexicon
        return not (board and lexicon) or bool(find_path(lexicon.dice(board), lexicon.key(word)))
