"""Roll a board that is worth playing, and fit to put in front of a class."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from ..base.errors import BoggleError
from ..base.wording import say
from .board import SIZES, Board
from .dice import dice_for
from .dictionary.lexicon import Lexicon
from .dictionary.pack import ENGLISH
from .rules import Rules
from .solver import solve

# By size. About a quarter of English boards hold fewer everyday words.
ENOUGH_WORDS = {4: 40, 5: 70, 6: 100}
MOST_ROLLS = 50  # with a small dictionary every board is barren, and the richest is taken


def shake(size: int, lexicon: Lexicon, chance: Random) -> Board:
    if size not in SIZES:
        cause = say("No tray is {size} dice wide.", size=size)
        raise BoggleError("bad-size", cause, say("Choose 4, 5 or 6."))
    dice = dice_for(size, lexicon.language).dice
    richest, most = None, 0
    for _ in range(MOST_ROLLS):
        board = Board.of([chance.choice(die) for die in chance.sample(dice, len(dice))])
        runs = straight_runs(board)  # English swearing is known everywhere
        if any(ENGLISH.is_offensive(run) or lexicon.is_offensive(run) for run in runs):
            continue
        words = len(solve(board, Rules(everyday=True), lexicon).words)
        if words >= ENOUGH_WORDS[size]:
            return board
        if words > most:
            richest, most = board, words
    if richest is None:
        cause = say("The dice spell hardly any word of this dictionary.")
        raise BoggleError("barren-dice", cause, say("Use a larger one, in the letters A to Z."))
    return richest


def straight_runs(board: Board) -> Iterator[str]:
    """All that can be read along a row or a column, either way, with no searching."""
    for line in (*board.rows, *zip(*board.rows, strict=True)):
        for start, end in combinations(range(board.size + 1), 2):
            yield "".join(line[start:end]).lower()
            yield "".join(reversed(line[start:end])).lower()
