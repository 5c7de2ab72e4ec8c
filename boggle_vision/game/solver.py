"""Every word on a board."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .board import BLOCK, Board, neighbours
from .commonness import Commonness
from .glossary import commonness, rarity
from .lexicon import Lexicon
from .paths import find_path
from .rules import Rules

# With more ways than this to spell one prefix, trying its words one by one is quicker.
CROWDED = 400
_PAST_EVERY_LETTER = "\U0010ffff"


@dataclass(frozen=True)
class Solution:
    """`words` maps every word on the board to its points, best first.

    Those that are `offensive` count when they are played, but should not be shown unasked.
    """

    words: dict[str, int]
    offensive: tuple[str, ...] = field(default=(), compare=False)

    @property
    def points(self) -> int:
        return sum(self.words.values())


def solve(board: Board, rules: Rules, lexicon: Lexicon, player: str = "") -> Solution:
    """All that `player` could have scored with nobody else at the table."""
    board, voted = lexicon.dice(board), lexicon.amended(rules.allow, rules.deny)
    found = set(spellable(board, lexicon.words))
    if rules.everyday:
        found = {word for word in found if not lexicon.is_rare(word)}
    allowed = set(map(lexicon.key, rules.allow))
    for word, ruling in voted.amendments.items():
        if ruling != "valid" or (rules.everyday and lexicon.is_rare(word) and word not in allowed):
            found.discard(word)
        elif find_path(board, word):
            found.add(word)
    minimum, table = rules.minimum(board.size, player), rules.table(board.size)
    points = {word: table.points(len(word)) for word in found if len(word) >= minimum}
    words = dict(sorted(points.items(), key=lambda item: (-item[1], item[0])))
    return Solution(words, tuple(filter(lexicon.is_offensive, words)))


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


def spellable(board: Board, words: Sequence[str]) -> Iterator[str]:
    """Those of the sorted `words` that have a path. Some may come twice."""
    faces = [face.lower() for face in board.faces]
    open_dice = [die for die, face in enumerate(faces) if face != BLOCK]
    steps = [[die for die in near if faces[die] != BLOCK] for near in neighbours(board.size)]
    # Each prefix is looked up once, for all the ways to spell it: (next dice, dice used).
    stack = [("", 0, len(words), [(open_dice, 0)])]
    while stack:
        prefix, low, high, ways = stack.pop()
        if len(ways) > CROWDED:
            yield from (word for word in words[low:high] if find_path(board, word))
            continue
        onward: dict[str, list[tuple[list[int], int]]] = {}
        for options, used in ways:
            for die in options:
                if not used >> die & 1:
                    onward.setdefault(faces[die], []).append((steps[die], used | 1 << die))
        for face, longer_ways in onward.items():
            longer = prefix + face
            start = bisect_left(words, longer, low, high)
            if start < high and words[start].startswith(longer):
                if words[start] == longer:
                    yield longer
                end = bisect_left(words, longer + _PAST_EVERY_LETTER, start, high)
                stack.append((longer, start, end, longer_ways))
