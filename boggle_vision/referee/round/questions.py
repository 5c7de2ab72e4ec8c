"""What is still to be asked about a closed round."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...records.game import Seat
from ...records.lists import Word
from ...records.round import RoundRecord
from ...records.scoring import Scoring
from .blocks import open_blocks
from .doubts import doubts_that_matter


@dataclass(frozen=True)
class Question:
    """Amending the word answers it, wherever that is done."""

    seat: Seat
    entry: int  # the word's place on the list
    word: Word
    at_stake: int
    also_on: tuple[str, ...]
    shared_as: str | None = None  # what the struck word says, if it is the one that they have


def open_questions(played: RoundRecord, seats: Sequence[Seat], scoring: Scoring) -> list[Question]:
    """The weightiest first. A word's block is asked about before the word is."""
    blocks = (one for one in open_blocks(played, seats, scoring) if one.at_stake)
    questions, waiting = [], {(one.seat.id, word.id) for one in blocks for word in one.words}
    for doubt in doubts_that_matter(scoring.board, scoring.lists, scoring.rules, scoring.lexicon):
        seat = seats[doubt.player]
        word = played.lists[seat.id].words[doubt.entry]
        if word.change is None and (seat.id, word.id) not in waiting:
            questions.append(
                Question(seat, doubt.entry, word, doubt.at_stake, doubt.also_on, doubt.shared_as)
            )
    return sorted(questions, key=lambda question: -question.at_stake)
