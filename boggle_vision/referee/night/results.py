"""A closed round's verdicts, open questions and missed words, as the phones show them."""

from pydantic import BaseModel

from ...game.board import Board, Cell
from ...game.glossary import definition
from ...game.paths import find_path
from ...game.round import check_word
from ...game.verdict import Kind, Verdict
from ...store.records import Game, Round, Word
from ...vision.results import Reading, Scan
from ..doubts import board_hints, open_questions
from ..review import MISSED_SHOWN, review_round
from .scoring import house_rules, lexicon_of, lists_of, rules_of, scored
from .table import Table

_LATE = "It reached the table after time was up."
_VOTABLE = ("valid", "shared", "denied", "proper-noun", "abbreviation", "contraction", "not-a-word")


class VerdictView(BaseModel):
    word: str
    verdict: Kind
    reason: str
    points: int
    definition: str | None
    path: tuple[Cell, ...]  # for a word that is not on the board, as far as it gets
    culprits: tuple[Cell, ...] = ()
    shared_with: tuple[str, ...] = ()
    overruled: bool = False
    votable: bool = False  # whether the table's vote could change anything
    entry: int = 0  # its place among the words of its list


class PlayerResult(BaseModel):
    seat: str
    points: int
    share: float
    words: list[VerdictView]


class QuestionView(BaseModel):
    seat: str
    entry: int
    at_stake: int
    also_on: tuple[str, ...]


class HintView(BaseModel):
    cell: Cell
    face: str
    text: str


class ResultsView(BaseModel):
    players: list[PlayerResult]
    questions: list[QuestionView]
    hints: list[HintView]
    missed: list[VerdictView]
    board_words: int
    board_points: int


def results_view(table: Table, game: Game, played: Round) -> ResultsView | None:
    result = scored(game, played)
    if result is None:
        return None
    rules, lexicon = rules_of(game, played), lexicon_of(played, table.lexicon())
    review = review_round(result, rules, lexicon, MISSED_SHOWN)
    written = [
        played.lists[seat.id].words if seat.id in played.lists else [] for seat in game.seats
    ]
    scan = _scan_of(played)
    return ResultsView(
        players=[
            PlayerResult(
                seat=seat.id,
                points=played.points.get(seat.id, player.points),
                share=review.shares[seat.name],
                words=[verdict_view(verdict, words[verdict.entry]) for verdict in player.words],
            )
            for seat, player, words in zip(game.seats, result.players, written, strict=True)
        ],
        questions=[
            QuestionView(
                seat=game.seats[q.player].id, entry=q.entry, at_stake=q.at_stake, also_on=q.also_on
            )
            for q in open_questions(result.board, lists_of(game, played), rules, lexicon)
            if not written[q.player][q.entry].was and written[q.player][q.entry].change != "late"
        ],
        hints=[
            HintView(cell=hint.cell, face=hint.face, text=str(hint))
            for hint in (board_hints(scan, result, lexicon) if scan else ())
        ],
        missed=[
            VerdictView(
                word=word,
                verdict="valid",
                reason="Nobody found it.",
                points=points,
                definition=definition(word),
                path=find_path(result.board, word) or (),
            )
            for word, points in review.missed.items()
        ],
        board_words=len(review.solution.words),
        board_points=review.solution.points,
    )


def check_for_family(table: Table, board: str, word: str) -> VerdictView:
    """One dispute outside any game, under the family's rules, dictionary and past rulings."""
    with table.database.reading() as stored:
        family = stored.family()
    lexicon = table.lexicon()
    votes = {lexicon.key(voted): allowed for voted, allowed in family.rulings.items()}
    return verdict_view(
        check_word(Board.parse(board), word, house_rules(family.rules, votes), lexicon)
    )


def verdict_view(verdict: Verdict, written: Word | None = None) -> VerdictView:
    attempt = verdict.attempt
    return VerdictView(
        word=verdict.word,
        verdict=verdict.verdict,
        reason=_LATE if written and written.change == "late" else verdict.reason,
        points=verdict.points,
        definition=verdict.definition,
        path=attempt.path if attempt else verdict.path,
        culprits=attempt.culprits if attempt else (),
        shared_with=verdict.shared_with,
        overruled=verdict.overruled,
        votable=verdict.verdict in _VOTABLE and bool(verdict.path),
        entry=verdict.entry,
    )


def _scan_of(played: Round) -> Scan | None:
    if not (played.dice and played.board):
        return None
    dice = zip(Board.parse(played.board).faces, played.dice, strict=True)
    return Scan(tuple(Reading(face=face, **die.model_dump()) for face, die in dice))
