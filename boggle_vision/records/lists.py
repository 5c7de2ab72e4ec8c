"""One player's list in one round."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from ..base import limits
from ..game.rules import Handicap
from ..game.wordlist import Entry
from ..readings.outline import Outline
from ..readings.sheet import Block
from .fields import ID, MOMENT, OUTLINE, WORD, Record

ListState: TypeAlias = Literal["writing", "checking", "in"]
# `copied` is typed in from paper once the timer has run out.
Origin: TypeAlias = Literal["typed", "copied", "paper", "added"]
Change: TypeAlias = Literal["added", "changed", "confirmed", "restored", "struck", "late"]
Lateness: TypeAlias = Literal["typed", "arrived", "freed"]  # or its phone was let go
Role: TypeAlias = Literal["player", "host"]
KEYED: tuple[Origin, ...] = ("typed", "copied")
# A seat may have two holders at once: whoever was shown its code, and a phone that tapped its name.
BY_CODE = "code"


@dataclass(frozen=True, kw_only=True)
class Word(Entry, Record):
    id: str = field(metadata=ID)
    text: str = field(metadata=WORD)
    readings: tuple[str, ...] = field(default=(), metadata={"max_length": 8})
    origin: Origin = "typed"
    entered_by: Role = "player"  # which decides who sees it before the round closes
    holder: str = ""  # which of the seat's holders that player was, where it is known
    typed_at: float | None = field(default=None, metadata=MOMENT)  # on the timer's clock
    late: Lateness | None = None  # it is then struck, unless the host lets it count
    page: str | None = field(default=None, metadata=ID)  # its photo, where that is kept
    outline: Outline | None = field(default=None, metadata=OUTLINE)
    block: Block | None = None
    change: Change | None = None  # what became of it after the list was handed in
    changed_by: Role | None = None
    was: str | None = field(default=None, metadata=WORD)  # its text before that

    @property
    def in_block(self) -> Block | None:
        """That it counts or is left out with, unless somebody has ruled on it alone."""
        return None if self.change else self.block

    @property
    def is_undecided(self) -> bool:
        """Its ink alone left it in doubt, and no person has said what it is."""
        return bool(self.readings) and not self.change

    @property
    def is_restored(self) -> bool:
        """Its block was left out, but a person has said that it counts."""
        return bool(self.in_block and self.in_block.told and not self.in_block.counts)

    def under(self, block: Block | None) -> "Word":
        is_left_out = bool(block and block.is_left_out and not self.change)
        return replace(self, block=block, left_out=is_left_out)


@dataclass(frozen=True, kw_only=True)
class PageChange(Record):
    """Made after the list was handed in, and so shown to everyone."""

    what: Literal["added", "retaken", "removed"]
    by: Role
    photo: str | None = field(default=None, metadata=ID)  # where the change can be undone


@dataclass(frozen=True, kw_only=True)
class ListSummary(Record):
    """What the others at the table may know of a list before the round closes."""

    state: ListState = "writing"
    roles: tuple[Role, ...] = ()  # who has entered anything that is on it
    holders: tuple[str, ...] = ()  # of its words
    has_typed: bool = False
    word_count: int = 0
    page_count: int = 0
    phones_typing: int = 0
    phones_done: int = 0

    @property
    def is_blank(self) -> bool:
        return not self.roles


@dataclass(kw_only=True)
class PlayerList(Record):
    handicap: Handicap  # the player's, as it was in this round
    state: ListState = "writing"
    in_after_time: bool = False  # handed in after pens down, so it reopens if that is undone
    # Those with a `page`, and the `photos`, are what the sorter made of the round's evidence.
    words: list[Word] = field(default_factory=list, metadata={"max_length": limits.LIST_WORDS})
    removed: list[str] = field(default_factory=list)  # ids, so that no retry brings a word back
    phones: dict[str, Literal["typing", "done"]] = field(default_factory=dict)
    holders: dict[str, str] = field(default_factory=dict)  # by phone, but for the host's
    # Those of phones that the host has let go, until they take a seat or the host rules on them.
    set_aside: list[Word] = field(default_factory=list, metadata={"max_length": limits.LIST_WORDS})
    photos: dict[str, Role] = field(default_factory=dict)  # each with whose entry it is
    page_changes: list[PageChange] = field(default_factory=list)

    @property
    def has_typed(self) -> bool:
        return any(word.origin == "typed" and not word.late for word in self.words)

    @property
    def summary(self) -> ListSummary:
        roles = {word.entered_by for word in self.words} | {*self.photos.values()}
        done = sum(state == "done" for state in self.phones.values())
        return ListSummary(
            state=self.state,
            roles=tuple(sorted(roles)),
            holders=tuple(sorted({word.holder for word in self.words if word.holder})),
            has_typed=self.has_typed,
            word_count=len(self.words),
            page_count=len(self.photos),
            phones_typing=len(self.phones) - done,
            phones_done=done,
        )

    @property
    def awaiting_ruling(self) -> list[Word]:
        """Words that may have been its player's, in time, and that it does not have anyway."""
        standing = {word.text for word in self.words if not word.struck}
        waiting = [word for word in self.words if word.late == "arrived" and word.change == "late"]
        waiting += [replace(word, late="freed") for word in self.set_aside if word.is_played]
        return [word for word in waiting if word.text not in standing]

    def word(self, word_id: str) -> Word | None:
        return next((word for word in self.words if word.id == word_id), None)
