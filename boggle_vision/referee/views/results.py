"""A closed round's verdicts, open questions and missed words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...game.board import Cell
from ...game.glossary import definition
from ...game.paths import find_path
from ...game.text import join_names
from ...game.verdict import Kind, Verdict
from ...records.game import Seat
from ...records.round import RoundRecord
from ...records.scoring import scoring_of
from ..round.doubts import board_hints
from ..round.paper import page_owners
from ..round.questions import open_questions
from ..round.review import review_round

_ACCEPTED = ("valid", "shared")
_REFUSED = ("denied", "proper-noun", "abbreviation", "contraction", "not-a-word")


@dataclass(frozen=True)
class VerdictView:
    word: str
    verdict: Kind
    reason: str
    points: int
    definition: str | None
    path: tuple[Cell, ...]  # for a word that is not on the board, as far as it gets
    culprits: tuple[Cell, ...] = ()
    shared_with: tuple[str, ...] = ()
    overruled: bool = False
    remembered: bool = False  # the family keeps that overrule for later games
    votable: bool = False  # whether the table's vote could change anything
    accepted: bool = True  # as a word, so that a vote would be to deny it
    entry: int = 0  # its place among the words of its list


@dataclass(frozen=True)
class PlayerResult:
    seat: str
    points: int
    share: float
    words: list[VerdictView]


@dataclass(frozen=True)
class QuestionView:
    seat: str
    entry: int
    at_stake: int
    also_on: tuple[str, ...]


@dataclass(frozen=True)
class HintView:
    cell: Cell
    face: str
    read_as: str
    text: str


@dataclass(frozen=True)
class LateWords:
    seat: str
    words: dict[str, str]  # by id


@dataclass(frozen=True)
class ResultsView:
    players: list[PlayerResult]
    questions: list[QuestionView]
    hints: list[HintView]
    late: list[LateWords]  # one question for the host
    warnings: list[str]
    missed: list[VerdictView]
    board_words: int
    board_points: int


def results_view(
    played: RoundRecord, seats: Sequence[Seat], rulings: Mapping[str, bool]
) -> ResultsView | None:
    """`rulings` are those that the family remembers."""
    scoring = scoring_of(played, seats)
    if scoring is None:
        return None
    result = scoring.result()
    review = review_round(result, scoring.rules, scoring.lexicon)
    hints = board_hints(played.scan, result, scoring.lexicon) if played.scan else []
    key = scoring.lexicon.key
    remembered = {
        key(word) for word, is_in in rulings.items() if played.votes.get(key(word)) == is_in
    }
    return ResultsView(
        players=[
            PlayerResult(
                seat=seat.id,
                points=played.points.get(seat.id, player.points),
                share=review.shares[seat.name],
                words=[
                    verdict_view(verdict, key(verdict.word) in remembered)
                    for verdict in player.words
                ],
            )
            for seat, player in zip(seats, result.players, strict=True)
        ],
        questions=[
            QuestionView(question.seat.id, question.entry, question.at_stake, question.also_on)
            for question in open_questions(played, seats, scoring)
        ],
        hints=[HintView(hint.cell, hint.face, hint.read_as, str(hint)) for hint in hints],
        late=[late for seat in seats if (late := _late_words(played, seat)).words],
        warnings=[
            f"The same photo is on the lists of {join_names(names)}."
            for names in page_owners(played, seats).values()
            if len(names) > 1
        ],
        missed=[
            VerdictView(
                word=word,
                verdict="valid",
                reason="Nobody found it.",
                points=points,
                definition=definition(word),
                path=find_path(result.board, word) or (),
                overruled=word in played.votes,
                remembered=word in remembered,
            )
            for word, points in review.missed.items()
        ],
        board_words=len(review.solution.words),
        board_points=review.solution.points,
    )


def verdict_view(verdict: Verdict, remembered: bool) -> VerdictView:
    attempt = verdict.attempt
    return VerdictView(
        word=verdict.word,
        verdict=verdict.verdict,
        reason=verdict.reason,
        points=verdict.points,
        definition=verdict.definition,
        path=attempt.path if attempt else verdict.path,
        culprits=attempt.culprits if attempt else (),
        shared_with=verdict.shared_with,
        overruled=verdict.overruled,
        remembered=remembered,
        votable=verdict.verdict in (*_ACCEPTED, *_REFUSED) and bool(verdict.path),
        accepted=verdict.verdict in _ACCEPTED,
        entry=verdict.entry,
    )


def _late_words(played: RoundRecord, seat: Seat) -> LateWords:
    words = played.lists[seat.id].awaiting_ruling if seat.id in played.lists else []
    return LateWords(seat.id, {word.id: word.text for word in words})
