"""What happened in one round, with all that is needed to score it the same way for ever."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..game.board import Board
from ..game.dictionary.commonness import Commonness
from ..game.dictionary.language import Code
from ..game.dictionary.lexicon import Lexicon, Ruling
from ..game.points import PointsTable
from ..game.rules import Rules
from ..game.solver import spellable
from ..readings.scan import Scan
from .dictionaries import ENGLISH
from .evidence import Evidence, Page, check_scan
from .fields import COUNT, ID, LENGTH, MOMENT, SECONDS, Record, new_id
from .lists import KEYED, PlayerList

StepKind: TypeAlias = Literal["shared", "refused", "turn", "word", "missed"]


@dataclass(kw_only=True)
class Timer(Record):
    """A deadline, so that a sleeping phone or a restarted server loses nothing."""

    seconds: int = field(metadata=SECONDS)
    deadline: float | None = field(default=None, metadata=MOMENT)  # while it runs, and after
    left: float | None = field(default=None, metadata=MOMENT)  # while it is paused
    stopped_with: float | None = field(default=None, metadata=MOMENT)  # if it was ended early


@dataclass(frozen=True, kw_only=True)
class Beat(Record):
    """What one step of the reveal is about."""

    kind: StepKind
    seat: str | None = None
    words: tuple[tuple[str, int], ...] = ()  # each a seat, and a place among its verdicts


@dataclass(frozen=True, kw_only=True)
class Cue(Record):
    """Where the reveal stands. Like the timer it names a moment, so that screens keep in step."""

    state: Literal["waiting", "playing", "paused"] = "waiting"
    step: int = field(default=0, metadata=COUNT)
    at: float | None = field(default=None, metadata=MOMENT)  # when that step began
    seen: tuple[Beat, ...] = ()  # up to the latest pause, so that a mend moves none of those


@dataclass(frozen=True, kw_only=True)
class Moot(Record):
    """Doubts on which no point hangs. They are kept so that no view has to work them out."""

    dice: tuple[int, ...] = ()  # their places
    pages: tuple[str, ...] = ()  # the ids of some that have no owner


@dataclass(frozen=True, kw_only=True)
class RoundRules(Record):
    """The rules in force, written out: no field has a default that a release could change."""

    size: int  # the edition that filled in what the house rules left unset
    min_length: int = field(metadata=LENGTH)
    points: PointsTable
    shared_words_score: bool
    bracket_endings: bool
    everyday: bool = False  # as it was for rounds played before there was such a rule

    @classmethod
    def written_out(cls, rules: Rules, size: int) -> "RoundRules":
        return cls(
            size=size,
            min_length=rules.minimum(size),
            points=rules.points_table(size),
            shared_words_score=rules.shared_words_score,
            bracket_endings=rules.bracket_endings,
            everyday=rules.everyday,
        )


@dataclass(kw_only=True)
class DictionaryRecord(Record):
    """What the dictionary said at the time, so that a later one changes nothing."""

    source: Literal["built-in", "own"]
    language: Code | None = None
    rulings: dict[str, Ruling] = field(default_factory=dict)  # on each word as it came in
    board: str | None = None  # the board that `board_words` were found on
    board_words: list[str] = field(default_factory=list)  # sorted
    rare: list[str] = field(default_factory=list)  # among those
    definitions: dict[str, list[str]] = field(default_factory=dict)  # the family's own, of those
    spellings: dict[str, str] = field(default_factory=dict)  # of those that have accents
    # What its language's pack knew of them, since another device may lack that.
    commonness: str = field(default="", metadata={"pattern": "^[0-5-]*$"})  # a sign for each
    offensive: list[str] = field(default_factory=list)

    def search(self, board: Board, lexicon: Lexicon) -> None:
        self.board = str(board)
        self.board_words = sorted(spellable(lexicon.dice(board), lexicon))
        self.rare = list(filter(lexicon.is_rare, self.board_words))
        defined = (word for word in self.board_words if word in lexicon.definitions)
        self.definitions = {word: list(lexicon.definitions[word]) for word in defined}
        spelled = zip(self.board_words, map(lexicon.spelling, self.board_words), strict=True)
        self.spellings = {word: written for word, written in spelled if written != word}
        known = map(lexicon.commonness, self.board_words) if lexicon.pack else ()
        self.commonness = "".join("-" if one is None else str(one.value) for one in known)
        self.offensive = list(filter(lexicon.is_offensive, self.board_words))

    def as_lexicon(self) -> Lexicon:
        return _KeptLexicon(
            self.board_words,
            self.source == "built-in",
            self.rulings,
            language=self.language,
            definitions=self.definitions,
            rare=frozenset(self.rare),
            spellings={word: [written] for word, written in self.spellings.items()},
            levels=dict(zip(self.board_words, self.commonness, strict=False)),
            offensive=self.offensive,
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class _KeptLexicon(Lexicon):
    levels: dict[str, str] = field(repr=False)
    offensive: list[str] = field(repr=False)

    def commonness(self, key: str) -> Commonness | None:
        if (level := self.levels.get(key)) is None:
            return super().commonness(key)
        return None if level == "-" else Commonness(int(level))

    def is_offensive(self, key: str) -> bool:
        if key in self.levels and not self.pack:
            return key in self.offensive
        return super().is_offensive(key)


@dataclass(kw_only=True)
class RoundRecord(Record):
    id: str = field(default_factory=new_id, metadata=ID)  # a number can be taken back and reused
    rules: RoundRules
    closed: bool = False
    closed_at: float | None = field(default=None, metadata=MOMENT)  # pens down, with no timer
    aside: bool = False  # reopened while a later round was live
    held_open: bool = False  # reopened with nothing awaited, so only the host closes it
    deciding: bool = False
    timer: Timer | None = None
    cue: Cue | None = None  # None where there is no reveal, or it was skipped
    shaken: Board | None = None  # rolled by the referee, for a table with no tray
    typed: str | None = None  # the board as it was typed, since its Q depends on the language
    evidence: Evidence = field(default_factory=Evidence)
    board: Board | None = None  # this, the photo and the scan follow from the evidence
    photo: str | None = field(default=None, metadata=ID)
    scan: Scan | None = None  # of that photo
    settled_dice: list[int] = field(default_factory=list)  # places whose hint has been answered
    moot: Moot = field(default_factory=Moot)
    lists: MutableMapping[str, PlayerList] = field(default_factory=dict)  # by seat
    points: dict[str, int] = field(default_factory=dict)  # entered; they replace a seat's list
    played_with: str = field(default=ENGLISH, metadata=ID)  # the dictionary's id
    dictionary: DictionaryRecord | None = None  # from when the round is first scored
    votes: dict[str, bool] = field(default_factory=dict)
    recalled: list[str] = field(default_factory=list)  # the votes that an earlier table took

    def __post_init__(self) -> None:
        check_scan(self.scan, self.board)

    @property
    def asked_dice(self) -> list[int]:
        """The places of those that a person should be asked about."""
        dice = enumerate(self.scan.readings if self.scan else ())
        return [at for at, die in dice if die.doubtful and at not in self.moot.dice]

    @property
    def asked_pages(self) -> list[Page]:
        return [page for page in self.evidence.waiting if page.id not in self.moot.pages]

    def hiding_from(self, seat_id: str) -> list[Page]:
        """The pages that may not show all of that list, whether or not it is called complete."""
        shown = () if seat_id in self.points else self.evidence.shown
        pages = [page for page in shown if page.placed and seat_id in page.placed.may_hide_from]
        one = self.lists.get(seat_id) if pages else None
        # A list that is typed in stands for a page that could not be read at all.
        is_typed = one and any(word.origin in KEYED for word in one.words)
        return [page for page in pages if page.owner or not is_typed]

    def is_complete(self, seat_id: str) -> bool:
        """Whether the photos show all of that list, or a person has said that none is missing."""
        pages = self.hiding_from(seat_id)
        return all(self.evidence.is_called_complete(page, seat_id) for page in pages)

    @property
    def photos(self) -> set[str]:
        seen = self.evidence
        kept = [one.photo for one in seen.photos] + [page.photo for page in seen.shown]
        kept += [one.copy for one in seen.in_progress.values()]
        return {*kept, *seen.unread_photos, *(tray.photo for tray in seen.trays if tray.photo)}

    @property
    def public_photo(self) -> str | None:
        """The tray's, unless it was taken with the table and so may show hidden lists."""
        is_of_table = any(self.photo == one.photo for one in self.evidence.trays if one.table_photo)
        return None if is_of_table and not self.closed else self.photo
