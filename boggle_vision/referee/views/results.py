"""A closed round's verdicts, open questions and missed words."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...base.notices import Notice, notice, worded
from ...game.board import Cell
from ...game.dictionary.glossary import Sense
from ...game.dictionary.lexicon import Lexicon, ruling_by_spelling
from ...game.round import PlayerScore, Round
from ...game.verdict import Kind, Verdict
from ...records.game import Seat
from ...records.round import RoundRecord
from ...records.scoring import scoring_of
from ..pages.notices import name_notices, same_photos
from ..pages.settling import is_hard_to_read
from ..round.blocks import open_blocks
from ..round.doubts import board_hints
from ..round.questions import Question, open_questions
from ..round.review import fits_another_board, fits_another_dictionary, review_round

_ACCEPTED = ("valid", "shared")
_REFUSED = ("denied", "proper-noun", "abbreviation", "contraction", "not-a-word", "rare")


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
    rare: bool = False
    senses: tuple[Sense, ...] = ()  # the first is the definition
    is_quiet: bool = False  # offensive, so that it is never spoken or featured


@dataclass(frozen=True)
class PlayerResult:
    seat: str
    points: int
    share: float
    found: int  # real words, shared or not
    words: list[VerdictView]
    # Places in `words`. Each word is in one of these two, or is a copy of a shared word.
    alone: list[int]  # what nobody else wrote and scored, the best first
    uncounted: list[int]  # refused or crossed out
    shared_points: int  # from shared words that a house rule keeps


@dataclass(frozen=True)
class WordCopy:
    seat: str
    place: int  # in that player's `words`


@dataclass(frozen=True)
class SharedWord:
    word: str
    writers: list[str]  # by name; one for whom it is too short has no copy
    copies: list[WordCopy]


@dataclass(frozen=True)
class QuestionView:
    seat: str
    entry: int
    at_stake: int
    also_on: tuple[str, ...]
    shared_as: str | None  # the word that those lists have
    is_guess: bool  # the scribble may say something else


@dataclass(frozen=True)
class BlockAsked:
    """One of a list's `blocks`, on which a score hangs."""

    seat: str
    heading: str
    at_stake: int


@dataclass(frozen=True)
class HintView:
    cell: Cell
    face: str
    read_as: str
    text: str


@dataclass(frozen=True)
class ResultsView:
    players: list[PlayerResult]
    shared: list[SharedWord]  # each once, those with the most writers first
    rare: list[SharedWord]  # each once: those that scored, or that the house rule refused
    questions: list[QuestionView]
    blocks: list[BlockAsked]
    hints: list[HintView]
    warnings: list[str]
    doubts_dictionary: bool  # half the words that are on the board are strange to it
    missed: list[VerdictView]
    board_words: int
    board_points: int
    hard_to_read: list[str]  # the seats whose paper raised many doubts


def results_view(
    played: RoundRecord, seats: Sequence[Seat], rulings: Mapping[str, bool]
) -> ResultsView | None:
    """`rulings` are those that the family remembers."""
    scoring = scoring_of(played, seats)
    if scoring is None:
        return None
    result = scoring.result()
    review = review_round(result, scoring)
    scan, settled = played.scan, played.settled_dice
    hints = board_hints(scan, result, scoring.lexicon, settled) if scan else []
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
                found=sum(one.verdict in _ACCEPTED for one in player.words),
                words=[
                    verdict_view(verdict, scoring.lexicon, key(verdict.word) in remembered)
                    for verdict in player.words
                ],
                alone=_found_alone(player.words),
                uncounted=[
                    place for place, one in enumerate(player.words) if one.verdict not in _ACCEPTED
                ],
                shared_points=sum(one.points for one in player.words if one.shared_with),
            )
            for seat, player in zip(seats, result.players, strict=True)
        ],
        shared=_shared_words(seats, result.players, key),
        rare=_rare_words(seats, result.players, key, played.points),
        questions=[_question_view(question) for question in open_questions(played, seats, scoring)],
        blocks=[
            BlockAsked(one.seat.id, one.block.heading, one.at_stake)
            for one in open_blocks(played, seats, scoring)
            if one.at_stake
        ],
        hints=[HintView(hint.cell, hint.face, hint.read_as, str(hint.notice)) for hint in hints],
        warnings=list(worded(_notices(played, seats, result))),
        doubts_dictionary=fits_another_dictionary(result),
        missed=[
            replace(
                verdict_view(verdict, scoring.lexicon, key(verdict.word) in remembered),
                votable=False,
            )
            for verdict in review.missed
        ],
        board_words=len(review.solution.words),
        board_points=review.solution.points,
        hard_to_read=[seat for seat, one in played.lists.items() if is_hard_to_read(one.words)],
    )


def verdict_view(verdict: Verdict, lexicon: Lexicon, remembered: bool) -> VerdictView:
    attempt, key = verdict.attempt, lexicon.key(verdict.word)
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
        votable=verdict.verdict in (*_ACCEPTED, *_REFUSED) and not ruling_by_spelling(key),
        accepted=verdict.verdict in _ACCEPTED,
        entry=verdict.entry,
        rare=verdict.rare,
        senses=verdict.senses,
        is_quiet=lexicon.is_offensive(key),
    )


def _question_view(question: Question) -> QuestionView:
    word = question.word
    return QuestionView(
        seat=question.seat.id,
        entry=question.entry,
        at_stake=question.at_stake,
        also_on=question.also_on,
        shared_as=question.shared_as,
        is_guess=bool(question.also_on) and not (word.sure and question.shared_as == word.text),
    )


def _notices(played: RoundRecord, seats: Sequence[Seat], result: Round) -> Iterator[Notice]:
    evidence = played.evidence
    yield from same_photos(evidence, seats).values()
    for seat in seats:
        yield from name_notices(evidence.pages_of(seat.id), seat, seats)
    if fits_another_board(result):
        yield notice("wrong-board")
    if waiting := len(evidence.waiting):
        yield notice("pages-waiting", count=waiting)


def _found_alone(words: Sequence[Verdict]) -> list[int]:
    places = [at for at, one in enumerate(words) if one.verdict == "valid" and not one.shared_with]
    return sorted(places, key=lambda at: (-words[at].points, -len(words[at].word)))


def _shared_words(
    seats: Sequence[Seat], players: Sequence[PlayerScore], key: Callable[[str], str]
) -> list[SharedWord]:
    """Spellings with one `key` are one word, given as its first writer has it."""
    shared: dict[str, SharedWord] = {}
    for seat, player in zip(seats, players, strict=True):
        for place, verdict in enumerate(player.words):
            if not verdict.shared_with:
                continue
            writers = [one.name for one in seats if one.name in (seat.name, *verdict.shared_with)]
            word = shared.setdefault(key(verdict.word), SharedWord(verdict.word, writers, []))
            word.copies.append(WordCopy(seat.id, place))
    return sorted(shared.values(), key=lambda one: (-len(one.writers), one.writers, one.word))


def _rare_words(
    seats: Sequence[Seat],
    players: Sequence[PlayerScore],
    key: Callable[[str], str],
    entered: Collection[str],
) -> list[SharedWord]:
    """The `entered` seats have points in place of their lists."""
    found: dict[str, SharedWord] = {}
    for seat, player in zip(seats, players, strict=True):
        for place, verdict in enumerate(player.words):
            if verdict.rare and verdict.verdict != "shared" and seat.id not in entered:
                word = found.setdefault(key(verdict.word), SharedWord(verdict.word, [], []))
                word.writers.append(seat.name)
                word.copies.append(WordCopy(seat.id, place))
    return list(found.values())
