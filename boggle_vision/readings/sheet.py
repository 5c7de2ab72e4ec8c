"""What reading paper gives. A sheet is the paper itself, and a page is one picture of it."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeAlias

from ..base.notices import Notice, worded
from ..base.text import counted
from ..game import notebook
from ..game.json_types import listed
from ..game.wordlist import Entry
from .outline import Outline

Cause: TypeAlias = Literal["cover", "frame", "blur"]
EARLIER = ""  # in place of a heading, for what the board shows to be another round's


@dataclass(frozen=True)
class Block:
    """Words that stand together on a page, and are not plainly its player's list for the round."""

    heading: str  # or EARLIER
    counts: bool  # as far as the page shows
    sure: bool
    told: bool | None = None  # whether it counts, by a person's word

    @property
    def is_open(self) -> bool:
        return not self.sure and self.told is None

    @property
    def is_left_out(self) -> bool:
        return not (self.counts if self.told is None else self.told)

    def is_same(self, other: "Block | None") -> bool:
        """Whether one answer holds for both."""
        return other is not None and (self.heading, self.sure) == (other.heading, other.sure)


@dataclass(frozen=True, kw_only=True)
class SheetWord(Entry):
    """One word on a paper list."""

    page: int = 0
    outline: Outline = ()
    heading: bool = False  # part of a name or another heading, which is never scored
    block: Block | None = None
    chance: float | None = field(default=None, compare=False)  # that its letters are as read


@dataclass(frozen=True)
class Unseen:
    """A place on a page where words may be that the photo does not show."""

    # Where the sheet may go on beyond the picture, it reaches that edge.
    outline: Outline = field(metadata={"min_length": 4, "max_length": 4})
    cause: Cause


@dataclass(frozen=True)
class WrittenName:
    """The name at the top of a page."""

    text: str  # the player's name where it is one of theirs, and otherwise as it reads
    sure: bool
    players: tuple[str, ...] = ()  # those whom it may mean, likeliest first


@dataclass(frozen=True, repr=False)
class Sheet:
    words: tuple[SheetWord, ...]  # in the order that a person would read them
    notices: tuple[Notice, ...] = ()
    complete: bool = True  # otherwise it may have words that the photo does not show

    @property
    def warnings(self) -> tuple[str, ...]:
        return worded(self.notices)

    def to_dict(self) -> dict[str, Any]:
        words = listed([*map(asdict, self.words)])
        return {"words": words, "complete": self.complete, "warnings": list(self.warnings)}

    def __repr__(self) -> str:
        unsure = sum(not word.sure for word in self.words)
        return f"<Sheet: {counted(len(self.words), 'word')}, {unsure or 'none'} unsure>"

    def _repr_html_(self) -> str:
        def chip(word: SheetWord) -> str:
            if word.struck:
                return notebook.chip(f"× {word.text}", notebook.BAD)
            if not word.sure:
                return notebook.chip(f"{word.text}?", notebook.UNSURE)
            is_played = word.is_played and not word.heading
            return notebook.chip(word.text, notebook.GOOD if is_played else notebook.PLAIN)

        return "".join(map(chip, self.words)) + notebook.paragraphs(self.warnings)


@dataclass(frozen=True, kw_only=True)
class TablePage:
    """A page that was found in a picture, and whose it is."""

    number: int  # among all the pages found, from 1
    file: str | None
    page: int  # which picture of that file it is in, from 0
    outline: Outline  # where it lies in that picture
    name: str | None  # as written at its top
    owner: str | None  # unless `sure`, only the likeliest
    sure: bool
    too_small: bool
    cut_off: bool = False  # the frame may hide some of its words
    unseen: tuple[Unseen, ...] = ()  # outlined on `picture`: what no other page shows either
    ignored: Literal["repeat", "not-a-list"] | None  # why its words do not count
    words: tuple[SheetWord, ...] = field(repr=False)  # outlined on `picture`
    picture: bytes = field(repr=False)  # a JPEG of the page, flat and upright
