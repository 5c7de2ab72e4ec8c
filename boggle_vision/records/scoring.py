"""A round's verdicts, worked out from its record."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game.board import Board
from ..game.lexicon import Lexicon
from ..game.round import Round, score_round
from ..game.rules import Rules
from ..game.wordlist import WordList
from .game import Seat
from .round import RoundRecord


@dataclass(frozen=True)
class Scoring:
    """A round in the terms of the rules."""

    board: Board
    lists: list[WordList]  # one for each seat, in the seats' order
    rules: Rules
    lexicon: Lexicon

    def result(self) -> Round:
        return score_round(self.board, self.lists, self.rules, self.lexicon)


def scoring_of(played: RoundRecord, seats: Sequence[Seat]) -> Scoring | None:
    """None until the round is closed and has a board. It consults no dictionary but its own."""
    said = played.dictionary
    if not (played.closed and played.board and said):
        return None
    lexicon = Lexicon(said.board_words, said.source == "built-in", said.rulings)
    return Scoring(played.board, lists_of(played, seats), rules_of(played, seats), lexicon)


def lists_of(played: RoundRecord, seats: Sequence[Seat]) -> list[WordList]:
    return [
        WordList(seat.name, tuple(played.lists[seat.id].words) if seat.id in played.lists else ())
        for seat in seats
    ]


def rules_of(played: RoundRecord, seats: Sequence[Seat]) -> Rules:
    lists = played.lists
    return Rules(
        min_length=played.rules.min_length,
        points=played.rules.points,
        shared_words_score=played.rules.shared_words_score,
        bracket_endings=played.rules.bracket_endings,
        handicaps={seat.name: lists[seat.id].handicap for seat in seats if seat.id in lists},
        allow=[word for word, allowed in played.votes.items() if allowed],
        deny=[word for word, allowed in played.votes.items() if not allowed],
    )
