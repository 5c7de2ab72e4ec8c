"""Looking back on a round: what there was to find, and the round as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...game.lexicon import Lexicon
from ...game.round import Round
from ...game.rules import Rules
from ...game.solver import Solution, best_missed, solve

MISSED_SHOWN = 10
_UNPLAYED = ("struck", "left-out")
CSV_HEADER = ("player", "word", "verdict", "points", "sure", "reason")


@dataclass(frozen=True)
class Review:
    solution: Solution
    missed: dict[str, int]  # the best words that nobody wrote, with their points
    shares: dict[str, float]  # of the board's points, what each player found, shared or not


def review_round(scored: Round, rules: Rules, lexicon: Lexicon) -> Review:
    solution = solve(scored.board, rules, lexicon)
    written = {
        player.name: {
            lexicon.key(word.word) for word in player.words if word.verdict not in _UNPLAYED
        }
        for player in scored.players
    }
    shares = {
        name: sum(solution.words.get(word, 0) for word in words) / max(solution.points, 1)
        for name, words in written.items()
    }
    missed = best_missed(solution, set().union(*written.values()), MISSED_SHOWN)
    return Review(solution, missed, shares)


def csv_rows(scored: Round) -> Iterator[tuple[str | int, ...]]:
    for player in scored.players:
        if not player.words:
            yield player.name, "", "", 0, "", "An empty list."
        for word in player.words:
            sure = "yes" if word.sure else "no"
            yield player.name, word.word, word.verdict, word.points, sure, word.reason
