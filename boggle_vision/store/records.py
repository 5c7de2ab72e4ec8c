"""What is stored: what happened, never the scores. Released fields must keep their meaning."""

import secrets
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from .. import limits
from ..game.board import Board, spell_face
from ..game.lexicon import Ruling
from ..game.points import PointsTable
from ..game.text import check_names, clean_name, printable

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]
Name = Annotated[str, AfterValidator(clean_name)]
Text = Annotated[
    str, Field(min_length=1, max_length=4 * limits.WORD_LETTERS), AfterValidator(printable)
]
Face = Annotated[str, AfterValidator(spell_face)]
Length = Annotated[int, Field(ge=1, le=limits.WORD_LETTERS)]
Seconds = Annotated[int, Field(ge=1, le=limits.TIMER_SECONDS)]
Moment = Annotated[float, Field(ge=0, le=3e10)]  # seconds since 1970
Points = Annotated[int, Field(ge=-limits.ROUND_POINTS, le=limits.ROUND_POINTS)]
Count = Annotated[int, Field(ge=0, le=2**53)]
Outline = Annotated[tuple[tuple[float, float], ...], Field(min_length=4, max_length=4)]
Change: TypeAlias = Literal["added", "changed", "confirmed", "restored", "struck", "late"]
ListState: TypeAlias = Literal["writing", "checking", "in"]


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_id() -> str:
    return secrets.token_hex(4)


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class HouseRules(Record):
    size: Literal[4, 5, 6] = 4  # the edition; where a round's board differs, that decides
    seconds: Seconds | None = None
    min_length: Length | None = None
    points: Annotated[str, AfterValidator(lambda text: str(PointsTable.parse(text)))] | None = None
    shared_words_score: bool = False
    bracket_endings: bool = True


class Goal(Record):
    rounds: Annotated[int, Field(ge=1, le=limits.ROUNDS)] | None = None
    target: Annotated[int, Field(ge=1, le=limits.ROUND_POINTS)] | None = None


class Player(Record):
    name: Name
    min_length: Length | None = None
    keeps_shared: bool = False


class Seat(Player):
    id: Id = Field(default_factory=new_id)
    key: Id = Field(default_factory=new_key)
    phone: Id | None = None  # the secret of the phone that took the seat


class Die(Record):
    confidence: float
    runners_up: Annotated[tuple[tuple[Face, float], ...], Field(max_length=8)]
    doubtful: bool
    outline: Outline


class Word(Record):
    id: Id
    text: Text
    struck: bool = False
    sure: bool = True
    readings: Annotated[tuple[Text, ...], Field(max_length=8)] = ()
    strike_unsure: bool = False
    page: Id | None = None
    outline: Outline | None = None
    change: Change | None = None  # what a person did to it after the list was handed in
    was: Text | None = None  # its text before that


class Page(Record):
    photo: Id
    read_for: str | None = None  # the board whose words helped to read it


class PlayerList(Record):
    state: ListState = "writing"
    by_host: bool = False  # the host entered it, and so may see it before the round closes
    typed_live: bool = False  # typed while the timer ran, so it locks when that ends
    version: Count = 0  # a save with a lower number is a stale retry
    words: list[Word] = Field(default=[], max_length=limits.LIST_WORDS)
    pages: list[Page] = Field(default=[], max_length=limits.LIST_PAGES)

    @property
    def is_blank(self) -> bool:
        return not (self.words or self.pages)


class Timer(Record):
    seconds: Seconds
    deadline: Moment | None = None  # while it runs, and after it has run out
    left: float | None = None  # while it is paused


class Round(Record):
    closed: bool = False
    deciding: bool = False
    timer: Timer | None = None
    board: Annotated[str, AfterValidator(lambda text: str(Board.parse(text)))] | None = None
    photo: Id | None = None
    dice: list[Die] = []  # as read from the photo, row by row
    warnings: list[str] = []
    lists: dict[Id, PlayerList] = {}  # by seat
    points: dict[Id, Points] = {}  # entered directly; they replace that seat's list
    rulings: dict[str, Ruling] = {}  # the dictionary's, as they were when each word came in
    own_dictionary: bool = False
    votes: dict[Text, bool] = {}

    @model_validator(mode="after")
    def _dice_match_board(self) -> Self:
        if self.dice and len(self.dice) != len(Board.parse(self.board or "").faces):
            raise ValueError("the dice do not match the board")
        return self


class Game(Record):
    id: Id
    started: Moment
    revision: Count = 0
    rules: HouseRules
    goal: Goal
    join_key: Id = Field(default_factory=new_key)
    seats: list[Seat]
    rounds: list[Round] = Field(default=[], max_length=limits.ROUNDS)
    snapshots: list[Id] = Field(default=[], max_length=limits.SNAPSHOTS)
    rematch: Id | None = None

    @model_validator(mode="after")
    def _seats_are_distinct(self) -> Self:
        check_names((seat.name for seat in self.seats), "Add an initial to one of them.")
        known = {seat.id for seat in self.seats}
        used = {seat for one in self.rounds for seat in (*one.lists, *one.points)}
        if len(known) < len(self.seats) or not used <= known:
            raise ValueError("the rounds do not match the seats")
        return self

    @property
    def photos(self) -> set[str]:
        lists = [one for played in self.rounds for one in played.lists.values()]
        pages = {page.photo for one in lists for page in one.pages}
        return {*self.snapshots, *pages, *(one.photo for one in self.rounds if one.photo)}


class Result(Record):
    name: str
    total: int
    best_round: int
    longest_word: str
    won: bool


class Summary(Record):
    """Worked out from a game whenever it is saved, so that history opens without scoring."""

    id: str
    started: float
    rounds: int
    live: bool
    over: bool
    players: list[Result]


class Family(Record):
    players: list[Player] = []
    rules: HouseRules = HouseRules()
    rulings: dict[Text, bool] = {}  # votes remembered for later games
    dictionary_words: Count | None = None  # how many the family's own dictionary has, if any
