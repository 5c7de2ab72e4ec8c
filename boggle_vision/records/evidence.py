"""A round's photos, what was seen in each, and what people said of them.

The board, the pages' owners and the words on paper all follow from these, by `referee/pages`.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..base import limits
from ..base.notices import Notice
from ..game.board import Board, spell_face
from ..readings.outline import Outline
from ..readings.scan import Scan
from ..readings.sheet import Cause, Unseen, WrittenName
from .fields import COUNT, ID, OUTLINE, Record
from .lists import Role, Word

NOBODY = ""  # in place of a seat, for what is not a list
# Why a page gives no words. With `has-list` its name is clear, but that player has words already.
# A `repeat` adds nothing to an earlier page of its sheet, and a later one has `replaced` it.
Aside: TypeAlias = Literal["unclaimed", "has-list", "too-small", "repeat", "replaced", "not-a-list"]
AWAITS_OWNER: tuple[Aside, ...] = ("unclaimed", "has-list")
SPARE: tuple[Aside, ...] = ("repeat", "replaced")


@dataclass(frozen=True, kw_only=True)
class Progress(Record):
    """How far a photo has got, whose sheets are read one by one."""

    copy: str = field(metadata=ID)  # of the photo, which gives the very same sheets
    sheets: int = field(metadata=COUNT)
    done: int = field(default=0, metadata=COUNT)
    pages: int = field(default=0, metadata=COUNT)  # that those gave

    def __post_init__(self) -> None:
        if self.left < 1:
            raise ValueError("no sheet is left to read")

    @property
    def left(self) -> int:
        return self.sheets - self.done


@dataclass(kw_only=True)
class TablePhoto(Record):
    """One whose pages came with no owner."""

    photo: str = field(metadata=ID)
    follows: str | None = field(default=None, metadata=ID)  # the one before it in its file
    tray_problem: Notice | None = None  # why a tray that shows was not read
    is_unread: bool = False  # no page could be looked for
    progress: Progress | None = None  # while it has a sheet still to be read


@dataclass(kw_only=True)
class Unread(Record):
    """Paper that waits for the handwriting models: on the table, or sent in for one list."""

    photos: list[str] = field(metadata={"max_length": limits.TABLE_PAGES})  # at full size
    table_photo: str | None = field(default=None, metadata=ID)
    seat: str | None = field(default=None, metadata=ID)
    entered_by: Role = "host"
    holder: str = ""  # as for a word
    replaces: str = ""  # the page that it is a retake of
    typed: int = field(default=0, metadata=COUNT)  # the words that its list had by then


@dataclass(kw_only=True)
class Tray(Record):
    """One account of the dice: a photo's, or with no `scan` a person's."""

    board: Board
    scan: Scan | None = None
    photo: str | None = field(default=None, metadata=ID)  # where that is kept
    table_photo: str | None = field(default=None, metadata=ID)  # that it was cut from
    told: list[int] = field(default_factory=list)  # the places that the person vouches for
    is_chosen: bool = False  # as the round's board, where others merely help

    def __post_init__(self) -> None:
        check_scan(self.scan, self.board)
        if not set(self.told) <= set(range(len(self.board.faces))):
            raise ValueError("there is no such die")


@dataclass(frozen=True, kw_only=True)
class Placement(Record):
    """What the sorter made of a page. It is kept so that nothing is sorted just to be shown."""

    sheet: str = field(metadata=ID)  # the id of its sheet's best page
    owner: str | None = None  # the seat whose list has that sheet
    aside: Aside | None = None
    guess: str | None = None  # with no owner, the likeliest seat
    is_like_theirs: bool = False  # it may be a sheet that the likeliest has already
    gaps: tuple[Unseen, ...] = ()  # its unseen places that no other page of the sheet shows
    may_hide_from: tuple[str, ...] = ()  # the seats whose lists it leaves incomplete


@dataclass(kw_only=True)
class Page(Record):
    """One picture of a sheet."""

    id: str = field(metadata=ID)
    photo: str = field(metadata=ID)
    table_photo: str | None = field(default=None, metadata=ID)  # None where it was given to a list
    outline: Outline | None = field(default=None, metadata=OUTLINE)  # in that photo
    entered_by: Role = "host"
    holder: str = ""  # as for a word
    # What was seen.
    read_for: str | None = None  # the board whose words helped
    words: list[Word] = field(default_factory=list, metadata={"max_length": limits.LIST_WORDS})
    names: tuple[WrittenName, ...] = ()  # at its top
    is_headed: bool = False  # a name there was told apart from the words
    writers: tuple[str, ...] = ()  # the players who may have written it, likeliest first
    too_small: bool = False  # taken from too far away to be read
    unseen: tuple[Unseen, ...] = ()
    is_printed: bool = False
    # What people said. An answer about a word or its block is kept in the word.
    told: str | None = None  # its owner's seat, or NOBODY
    is_inferred: bool = False  # they said so of another page of its sheet, or closed the round
    complete_for: list[str] = field(default_factory=list)  # the seats that miss no word of it
    is_removed: bool = False  # its picture has gone, and it stays only for its answers
    placed: Placement | None = None

    @property
    def owner(self) -> str | None:
        return self.placed.owner if self.placed else None

    @property
    def aside(self) -> Aside | None:
        return self.placed.aside if self.placed else None

    @property
    def guess(self) -> str | None:
        return self.placed.guess if self.placed else None

    @property
    def sheet(self) -> str:
        return self.placed.sheet if self.placed else self.id

    @property
    def gaps(self) -> tuple[Unseen, ...]:
        return self.placed.gaps if self.placed else ()

    @property
    def is_several(self) -> bool:
        """It bears several names, and was not parted between them."""
        return len(self.names) > 1

    @property
    def name(self) -> str | None:
        """At its top, where that is beyond doubt."""
        return self.names[0].text if len(self.names) == 1 and self.names[0].sure else None

    @property
    def has_writing(self) -> bool:
        """Whether or not any could be read."""
        return bool(self.words) or self.too_small or self.suffers("blur")

    @property
    def is_taken_for_print(self) -> bool:
        """Set aside as a leaflet, though nobody has said that it is one."""
        return self.is_printed and self.aside == "not-a-list" and self.told is None

    @property
    def has_answers(self) -> bool:
        is_told = any(word.block and word.block.told is not None for word in self.words)
        return is_told or any(word.change for word in self.words)

    def suffers(self, cause: Cause) -> bool:
        return any(place.cause == cause for place in self.unseen)


@dataclass(kw_only=True)
class Evidence(Record):
    """Each is in the order that it came."""

    photos: list[TablePhoto] = field(default_factory=list)
    trays: list[Tray] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    @property
    def shown(self) -> list[Page]:
        return [page for page in self.pages if not page.is_removed]

    @property
    def on_the_table(self) -> list[Page]:
        return [page for page in self.shown if page.table_photo]

    @property
    def waiting(self) -> list[Page]:
        return [page for page in self.shown if page.aside in AWAITS_OWNER]

    @property
    def unread_photos(self) -> set[str]:
        return {photo for one in self.unread for photo in one.photos}

    @property
    def in_progress(self) -> dict[str, Progress]:
        """By photo, in the order in which they are read."""
        return {one.photo: one.progress for one in self.photos if one.progress}

    @property
    def sheets_left(self) -> int:
        return sum(one.left for one in self.in_progress.values())

    def is_kept_to_read(self, table_photo: str) -> bool:
        return any(one.table_photo == table_photo for one in self.unread)

    def photo(self, photo_id: str) -> TablePhoto | None:
        return next((one for one in self.photos if one.photo == photo_id), None)

    def page(self, page_id: str) -> Page | None:
        return next((one for one in self.pages if one.id == page_id), None)

    def pages_of(self, seat_id: str) -> list[Page]:
        """Those that give that list words, or that were sent in for it."""
        theirs = (page for page in self.shown if page.owner == seat_id)
        return [page for page in theirs if not (page.aside and page.table_photo)]

    def of_one_sheet(self, page: Page) -> list[Page]:
        return [other for other in self.shown if other.sheet == page.sheet]

    def gaps_of_sheet(self, page: Page) -> list[Unseen]:
        return [place for other in self.of_one_sheet(page) for place in other.gaps]

    def is_called_complete(self, page: Page, seat_id: str) -> bool:
        return any(seat_id in other.complete_for for other in self.of_one_sheet(page))


def check_scan(scan: Scan | None, board: Board | None) -> None:
    if scan and scan.board != board:
        raise ValueError("the dice do not match the board")
    for die in scan.readings if scan else ():
        for face, _ in (*die.runners_up, *die.read_as):
            spell_face(face)
