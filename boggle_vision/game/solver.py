"""Every word on a board."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from ..base.errors import check_type
from ..base.text import counted, tidy
from .board import BLOCK, Board, Cell, neighbours
from .dictionary.commonness import Commonness
from .dictionary.language import Language
from .dictionary.lexicon import Lexicon
from .dictionary.prefixes import Prefix
from .json_types import SolutionJson
from .paths import find_path
from .rules import Rules

# Several times what the richest real boards need. Among many like dice the paths never end.
MOST_STEPS = 100_000

_Die: TypeAlias = tuple[str, int, list["_Die"]]


@dataclass(frozen=True, repr=False)
class Solution:
    """`words` maps every word on the board to its points, best first, and with its accents.

    Those that are `offensive` count when they are played, but should not be shown unasked.
    """

    words: dict[str, int]
    offensive: tuple[str, ...] = field(default=(), compare=False)
    _dice: Board | None = field(default=None, compare=False)
    _language: Language | None = field(default=None, compare=False)

    @cached_property
    def by_key(self) -> dict[str, int]:
        """`words`, in the letters that they are played with."""
        return {self._key(word): points for word, points in self.words.items()}

    @property
    def points(self) -> int:
        return sum(self.words.values())

    def path(self, word: str) -> tuple[Cell, ...]:
        """The dice that spell one of `words`. Empty for any other."""
        check_type("word", word, str, "a str")
        if self._dice is None or self._key(word) not in self.by_key:
            return ()
        return find_path(self._dice, self._key(word)) or ()

    def _key(self, word: str) -> str:
        plain = tidy(word).lower()
        return self._language.played(plain) if self._language else plain

    def to_dict(self) -> SolutionJson:
        words, offensive = list(self.words), list(self.offensive)
        return SolutionJson(points=self.points, words=words, offensive=offensive)

    def __repr__(self) -> str:
        return f"<Solution: {counted(len(self.words), 'word')}, {counted(self.points, 'point')}>"


def solve(board: Board, rules: Rules, lexicon: Lexicon, player: str = "") -> Solution:
    """All that `player` could have scored with nobody else at the table."""
    board, voted = lexicon.dice(board), lexicon.amended(rules.allow, rules.deny)
    found = spellable(board, lexicon)
    for word, ruling in voted.amendments.items():
        if ruling != "valid":
            found.discard(word)
        elif find_path(board, word):
            found.add(word)
    if rules.everyday:
        allowed = set(map(lexicon.key, rules.allow))
        found = {word for word in found if word in allowed or not lexicon.is_rare(word)}
    minimum, table = rules.minimum(board.size, player), rules.points_table(board.size)
    worth = {length: table.points(length) for length in set(map(len, found)) if length >= minimum}
    counting = sorted(word for word in found if len(word) in worth)
    counting.sort(key=lambda word: -worth[len(word)])
    words = {lexicon.spelling(word): worth[len(word)] for word in counting}
    offensive = tuple(map(lexicon.spelling, filter(lexicon.is_offensive, counting)))
    return Solution(words, offensive, board, lexicon.played_in)


def best_missed(solution: Solution, written: set[str], count: int, lexicon: Lexicon) -> list[str]:
    """The words most worth showing that nobody wrote: well-known ones first, then by points."""
    points, rarity = solution.by_key, lexicon.rarity
    missed = [key for key in points if key not in written and not lexicon.is_offensive(key)]
    missed = [key for key in missed if _is_everyday_and_standard(key, lexicon)]
    missed.sort(key=lambda key: (max(rarity(key), 1), -points[key], rarity(key)))
    return [lexicon.spelling(key) for key in missed[:count]]


def _is_everyday_and_standard(key: str, lexicon: Lexicon) -> bool:
    """A word that the family added is taken to be."""
    known = lexicon.commonness(key)
    return known is None or known <= Commonness.KNOWN


def spellable(board: Board, lexicon: Lexicon) -> set[str]:
    """Those of its `words` that have a path, whatever has been ruled on them."""
    # A die is its face, its bit in a set of dice, and the dice that touch it.
    dice: list[_Die] = [(face.lower(), 1 << at, []) for at, face in enumerate(board.faces)]
    for (_, _, touching), near in zip(dice, neighbours(board.size), strict=True):
        touching += [dice[at] for at in near if dice[at][0] != BLOCK]
    found, steps = set(), 0
    stack: list[tuple[Prefix, list[_Die], int]] = [(lexicon.prefixes.root(), dice, 0)]
    while stack:
        prefix, options, used = stack.pop()
        for face, bit, touching in options:
            longer = prefix[face]
            if longer is not None and not used & bit:
                stack.append((longer, touching, used | bit))
                if longer.is_word:
                    found.add(longer.text)
        if (steps := steps + 1) > MOST_STEPS:
            return _one_by_one(board, lexicon)
    return found


def _one_by_one(board: Board, lexicon: Lexicon) -> set[str]:
    letters = set("".join(board.faces).lower())
    return {word for word in lexicon.words if letters.issuperset(word) and find_path(board, word)}
