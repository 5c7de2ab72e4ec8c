"""Every word on a board."""

from dataclasses import dataclass, field
from typing import TypeAlias

from ..base.errors import check_type
from ..base.text import counted
from .board import BLOCK, Board, Cell, neighbours
from .dictionary.commonness import Commonness
from .dictionary.glossary import commonness, rarity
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
    """`words` maps every word on the board to its points, best first.

    Those that are `offensive` count when they are played, but should not be shown unasked.
    """

    words: dict[str, int]
    offensive: tuple[str, ...] = field(default=(), compare=False)
    _dice: Board | None = field(default=None, compare=False)

    @property
    def points(self) -> int:
        return sum(self.words.values())

    def path(self, word: str) -> tuple[Cell, ...]:
        """The dice that spell one of `words`. Empty for any other."""
        check_type("word", word, str, "a str")
        if self._dice is None or word.lower() not in self.words:
            return ()
        return find_path(self._dice, word.lower()) or ()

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
    words = {word: worth[len(word)] for word in counting}
    return Solution(words, tuple(filter(lexicon.is_offensive, words)), board)


def best_missed(solution: Solution, written: set[str], count: int, lexicon: Lexicon) -> list[str]:
    """The words most worth showing that nobody wrote: well-known ones first, then by points."""
    missed = [word for word in solution.words if word not in written]
    missed = [word for word in missed if word not in solution.offensive]
    if lexicon.is_english:
        missed = [word for word in missed if _is_everyday_and_standard(word)]
        missed.sort(key=lambda word: (max(rarity(word), 1), -solution.words[word], rarity(word)))
    return missed[:count]


def _is_everyday_and_standard(word: str) -> bool:
    """A word that the family added is taken to be."""
    known = commonness(word)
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
