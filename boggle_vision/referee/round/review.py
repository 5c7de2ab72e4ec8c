"""Looking back on a round: what there was to find, and the round as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace
from functools import reduce
from typing import Any, Literal

from ...base.wording import say
from ...game.board import BLOCK
from ...game.round import PlayerScore, Round, check_word, spelled_out
from ...game.solver import Solution, best_missed, solve
from ...game.verdict import Verdict
from ...game.wordlist import Entry
from ...records.scoring import Scoring

MISSED_SHOWN = 10
_UNPLAYED = ("struck", "left-out")
CSV_HEADER = ("player", "word", "verdict", "points", "sure", "reason")
SUMMARY_HEADER = (
    "rank",
    "player",
    "points",
    "words",
    "scoring",
    "shared",
    "refused",
    "unsure",
    "best word",
    "complete",
)
NEARLY_EVERYONE = 0.75
FEWEST_TO_JUDGE, HARDLY_ANY = 10, 0.3
# Languages share many short words, but one's everyday words are mostly rare in another.
FEWEST_UNKNOWN, MOSTLY_STRANGE = 3, 0.5
_UNKNOWN = ("not-a-word", "proper-noun", "abbreviation")
_LOOKED_UP = ("valid", "shared", "rare", *_UNKNOWN)


@dataclass(frozen=True)
class Review:
    solution: Solution
    missed: list[Verdict]  # the best words that nobody wrote, or may have written
    shares: dict[str, float]  # of the board's points, what each player found, shared or not

    def to_dict(self) -> dict[str, Any]:
        return {
            "board_points": self.solution.points,
            "missed": [{"word": one.word, "points": one.points} for one in self.missed],
            "shares": {name: round(share, 4) for name, share in self.shares.items()},
        }


@dataclass(frozen=True)
class Placing:
    """A row under `SUMMARY_HEADER`."""

    rank: int  # players who are level share one
    name: str
    points: int
    words: int  # without those crossed out on the paper, or left out
    scoring: int
    shared: int
    refused: int
    unsure: int
    best_word: str  # of those that count, or would if they were not shared
    complete: Literal["yes", "no"]


def review_round(scored: Round, scoring: Scoring) -> Review:
    rules, lexicon = scoring.rules, scoring.lexicon
    solution = solve(scored.board, rules, lexicon)
    played = {
        player.name: {
            lexicon.key(word.word) for word in player.words if word.verdict not in _UNPLAYED
        }
        for player in scored.players
    }
    shares = {
        name: sum(solution.by_key.get(word, 0) for word in words) / max(solution.points, 1)
        for name, words in played.items()
    }
    clear = reduce(lambda board, cell: board.with_face(cell, BLOCK), scoring.unclear, scored.board)
    certain = solve(clear, rules, lexicon) if scoring.unclear else solution
    missed = best_missed(certain, _on_any_list(scoring), MISSED_SHOWN, lexicon)
    verdicts = (check_word(clear, word, rules, lexicon) for word in missed)
    reason = say("Nobody found it.")
    return Review(solution, [replace(one, reason=reason) for one in verdicts], shares)


def csv_rows(scored: Round) -> Iterator[tuple[str | int, ...]]:
    for player in scored.players:
        if not player.complete:
            reason = say("Words may be missing: the totals are provisional.")
            yield player.name, "", "", 0, "no", reason
        elif not player.words:
            yield player.name, "", "", 0, "", say("An empty list.")
        for word in player.words:
            sure = "yes" if word.sure else "no"
            yield player.name, word.word, word.verdict, word.points, sure, word.reason


def ranking(scored: Round) -> list[Placing]:
    totals = list(scored.points.values())
    placings = [_placing(player, totals) for player in scored.players]
    return sorted(placings, key=lambda placing: placing.rank)


def summary_rows(scored: Round) -> Iterator[tuple[str | int, ...]]:
    return map(astuple, ranking(scored))


def fits_another_board(scored: Round) -> bool:
    """Whether the lists seem to have been written for some other tray than the one scored."""
    verdicts = [word for player in scored.players for word in player.words]
    fitting = sum(bool(word.path) for word in verdicts if word.verdict not in _UNPLAYED)
    off = sum(word.verdict == "not-on-board" for word in verdicts)
    return fitting + off >= FEWEST_TO_JUDGE and fitting < HARDLY_ANY * (fitting + off)


def fits_another_dictionary(scored: Round) -> bool:
    """Whether the words that are on the board seem to be those of some other language."""
    verdicts = (word for player in scored.players for word in player.words)
    judged = {w.word: w for w in verdicts if w.path and w.verdict in _LOOKED_UP and not w.overruled}
    unknown = sum(word.verdict in _UNKNOWN for word in judged.values())
    strange = unknown + sum(word.rare for word in judged.values())
    return unknown >= FEWEST_UNKNOWN and strange >= MOSTLY_STRANGE * len(judged)


def is_crossed_off_to_nothing(scored: Round) -> bool:
    """Whether nearly all who found a word have no points, as happens in a large group."""
    finders = [one for one in ranking(scored) if one.scoring or one.shared]
    at_zero = sum(one.points == 0 and one.shared > 0 for one in finders)
    return len(finders) > 2 and at_zero >= NEARLY_EVERYONE * len(finders)


def _on_any_list(scoring: Scoring) -> set[str]:
    """Played or not, and with whatever else a scribble may say."""
    entries = [entry for one in scoring.lists for entry in one.entries]
    entries += [Entry(text) for entry in entries if not entry.sure for text in entry.readings]
    return {scoring.lexicon.key(word) for _, _, word in spelled_out(entries, scoring.rules)}


def _placing(player: PlayerScore, totals: list[int]) -> Placing:
    played = [word for word in player.words if word.verdict not in _UNPLAYED]
    found = [word for word in played if word.verdict in ("valid", "shared")]
    shared = sum(word.verdict == "shared" for word in found)
    fit_to_show = (word for word in found if not word.offensive)
    best = max(fit_to_show, key=lambda word: (word.points, len(word.word)), default=None)
    return Placing(
        rank=1 + sum(total > player.points for total in totals),
        name=player.name,
        points=player.points,
        words=len(played),
        scoring=len(found) - shared,
        shared=shared,
        refused=len(played) - len(found),
        unsure=sum(not word.sure for word in played),
        best_word=best.word if best else "",
        complete="yes" if player.complete else "no",
    )
