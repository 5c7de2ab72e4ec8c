"""A game as database version 1 and backup format 1 hold it, and the records that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..base import limits
from ..base.errors import BoggleError
from ..base.text import same_name
from ..game.board import Board
from ..game.dictionary.lexicon import Lexicon, Ruling
from ..game.points import PointsTable
from ..readings.outline import Outline
from ..readings.scan import Reading, Scan
from ..records.family import HouseRules
from ..records.fields import COUNT, ID, Record
from ..records.game import Game, Goal, Seat
from ..records.links import JOINING, Link
from ..records.lists import ListState, Origin, PlayerList, Role, Word
from ..records.round import DictionaryRecord, RoundRecord, RoundRules, Timer
from .convert import BadRecordError, from_json
from .old_sentences import with_warnings
from .source import WholeGame
from .version_2 import add_evidence

# Version 1 left these unwritten. They are copies, so that a changed default rescores nothing.
_MINIMUMS = {4: 3, 5: 4, 6: 4}
_CLASSIC = "3:1,5:2,6:3,7:5,8:11"
_POINTS = {4: _CLASSIC, 5: _CLASSIC, 6: f"{_CLASSIC},9:18+2"}


@dataclass(kw_only=True)
class _Seat(Seat):
    key: str | None = field(default=None, repr=False)
    phone: str | None = field(default=None, repr=False)


@dataclass(kw_only=True)
class _Die(Record):
    confidence: float
    runners_up: tuple[tuple[str, float], ...]
    doubtful: bool
    outline: Outline = field(metadata={"min_length": 4, "max_length": 4})


@dataclass(kw_only=True)
class _List(Record):
    state: ListState = "writing"
    by_host: bool = False
    typed_live: bool = False
    version: int = field(default=0, metadata=COUNT)
    words: list[Word] = field(default_factory=list)
    pages: list[dict[str, str | None]] = field(default_factory=list)


@dataclass(kw_only=True)
class _Round(Record):
    closed: bool = False
    deciding: bool = False
    timer: Timer | None = None
    board: str | None = None
    photo: str | None = None
    dice: list[_Die] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    lists: dict[str, _List] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    own_dictionary: bool = False
    votes: dict[str, bool] = field(default_factory=dict)


@dataclass(kw_only=True)
class _Game(Record):
    id: str = field(metadata=ID)
    started: float
    revision: int = 0
    rules: HouseRules
    goal: Goal
    join_key: str | None = field(default=None, repr=False)
    seats: list[_Seat]
    rounds: list[_Round] = field(default_factory=list, metadata={"max_length": limits.ROUNDS})
    snapshots: list[str] = field(default_factory=list)
    rematch: str | None = None


def upgrade(text: bytes | None, own_words: Sequence[str]) -> tuple[WholeGame, dict[str, Link]]:
    """The game, and its links where it has them. `own_words` are the family's dictionary."""
    old = from_json(_Game, text)
    try:
        game = Game(
            id=old.id,
            started=old.started,
            rules=old.rules,
            goal=old.goal,
            seats=_seats(old.seats),
            snapshots=old.snapshots,
            rematch=old.rematch,
        )
        rounds = [_round(played, game, own_words) for played in old.rounds]
    except (ValueError, BoggleError):
        raise BadRecordError(Game) from None
    links = {
        seat.id: Link(code=seat.key, code_used=bool(seat.phone), phone=seat.phone)
        for seat in old.seats
        if seat.key
    }
    if old.join_key:
        links[JOINING] = Link(code=old.join_key)
    return WholeGame(game, rounds), links


def _seats(old: Sequence[_Seat]) -> list[Seat]:
    """Two names that differed only by an unseen character are told apart by a number."""
    seats: list[Seat] = []
    for number, seat in enumerate(old, 1):
        is_taken = any(same_name(seat.name, other.name) for other in seats)
        name = f"{seat.name[:50]} {number}" if is_taken else seat.name
        seats.append(replace(Seat.of(seat), id=seat.id, name=name))
    return seats


def _round(old: _Round, game: Game, own_words: Sequence[str]) -> RoundRecord:
    board = Board.parse(old.board) if old.board else None
    size = board.size if board else game.rules.size
    rules = RoundRules(
        size=size,
        min_length=game.rules.min_length or _MINIMUMS[size],
        points=PointsTable.parse(game.rules.points or _POINTS[size]),
        shared_words_score=game.rules.shared_words_score,
        bracket_endings=game.rules.bracket_endings,
    )
    played = RoundRecord(
        rules=rules,
        closed=old.closed,
        deciding=old.deciding,
        timer=old.timer,
        board=board,
        photo=old.photo,
        scan=_scan(old, board) if old.dice else None,
        lists={seat_id: _list(one, game.seat(seat_id)) for seat_id, one in old.lists.items()},
        points={game.seat(seat_id).id: points for seat_id, points in old.points.items()},
        dictionary=_dictionary(old, board, own_words),
        votes=old.votes,
    )
    pages = {
        seat_id: [{**page, "entered_by": _role(one)} for page in one.pages]
        for seat_id, one in old.lists.items()
    }
    add_evidence(played, pages, table={})
    return played


def _scan(old: _Round, board: Board | None) -> Scan:
    dice = zip(board.faces if board else (), old.dice, strict=True)
    scan = Scan(tuple(Reading(face=face, **vars(die)) for face, die in dice))
    return with_warnings(scan, old.warnings)


def _list(old: _List, seat: Seat) -> PlayerList:
    words = [_word(word, _role(old)) for word in old.words]
    return PlayerList(handicap=seat.handicap, state=old.state, words=words)


def _role(old: _List) -> Role:
    return "host" if old.by_host else "player"


def _word(old: Word, role: Role) -> Word:
    word = replace(old, origin=_origin(old), entered_by=role)
    return replace(word, late="arrived") if old.change == "late" else word


def _origin(word: Word) -> Origin:
    if word.change == "added":
        return "added"
    # The terminal kept no pictures of paper, but only paper has doubts and strikes of its own.
    from_paper = word.page or word.readings or not word.sure or (word.struck and not word.change)
    return "paper" if from_paper else "typed"


def _dictionary(
    old: _Round, board: Board | None, own_words: Sequence[str]
) -> DictionaryRecord | None:
    if not (old.rulings or (old.closed and board)):
        return None
    said = DictionaryRecord(source="own" if old.own_dictionary else "built-in", rulings=old.rulings)
    if board:
        # Version 1 did not keep the board's words, so the nearest dictionary must serve.
        is_own = old.own_dictionary and own_words
        said.search(board, Lexicon(sorted(own_words)) if is_own else Lexicon.builtin())
    return said
