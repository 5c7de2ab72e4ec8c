"""One player's list in one round."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .. import limits
from ..game.rules import Handicap
from ..game.wordlist import Entry
from ..readings import Outline
from .fields import COUNT, ID, WORD, Record

ListState: TypeAlias = Literal["writing", "checking", "in"]
Origin: TypeAlias = Literal["typed", "paper", "added"]
Change: TypeAlias = Literal["added", "changed", "confirmed", "restored", "struck", "late"]


@dataclass(frozen=True, kw_only=True)
class Word(Entry, Record):
    id: str = field(metadata=ID)
    text: str = field(metadata=WORD)
    readings: tuple[str, ...] = field(default=(), metadata={"max_length": 8})
    origin: Origin = "typed"
    page: str | None = field(default=None, metadata=ID)  # its photo, where that is kept
    outline: Outline | None = field(default=None, metadata={"min_length": 4, "max_length": 4})
    change: Change | None = None  # what a person did to it after the list was handed in
    was: str | None = field(default=None, metadata=WORD)  # its text before that


@dataclass(kw_only=True)
class Page(Record):
    photo: str = field(metadata=ID)
    read_for: str | None = None  # the board whose words helped to read it


@dataclass(frozen=True, kw_only=True)
class ListSummary(Record):
    """What the others at the table may know of a list before the round closes."""

    state: ListState = "writing"
    by_host: bool = False
    typed_live: bool = False
    version: int = 0
    word_count: int = 0
    page_count: int = 0

    @property
    def is_blank(self) -> bool:
        return not (self.word_count or self.page_count)


@dataclass(kw_only=True)
class PlayerList(Record):
    handicap: Handicap  # the player's, as it was in this round
    state: ListState = "writing"
    by_host: bool = False  # the host entered it, and so may see it before the round closes
    typed_live: bool = False  # typed while the timer ran, so it locks when that ends
    version: int = field(default=0, metadata=COUNT)  # a save with a lower one is a stale retry
    words: list[Word] = field(default_factory=list, metadata={"max_length": limits.LIST_WORDS})
    pages: list[Page] = field(default_factory=list, metadata={"max_length": limits.LIST_PAGES})

    @property
    def summary(self) -> ListSummary:
        return ListSummary(
            state=self.state,
            by_host=self.by_host,
            typed_live=self.typed_live,
            version=self.version,
            word_count=len(self.words),
            page_count=len(self.pages),
        )

    def word(self, word_id: str) -> Word | None:
        return next((word for word in self.words if word.id == word_id), None)
