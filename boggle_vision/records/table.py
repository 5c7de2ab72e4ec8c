"""A round's photos of the table, and the pages that were found in them."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..base import limits
from ..readings.scan import Outline
from .fields import ID, Record
from .lists import Page, Word

# Why a page is on no list. With `has-list` its name is clear, but that player has words already.
# A `repeat` adds nothing to an earlier picture of its sheet, and a later one has `replaced` it.
Aside: TypeAlias = Literal["unclaimed", "has-list", "too-small", "repeat", "replaced", "not-a-list"]
AWAITS_OWNER: tuple[Aside, ...] = ("unclaimed", "has-list")


@dataclass(kw_only=True)
class TablePhoto(Record):
    photo: str = field(metadata=ID)
    tray_photo: str | None = field(default=None, metadata=ID)  # it may show the lists too
    tray_problem: str | None = None  # why a tray that shows was not read
    tray_note: str | None = None  # how its tray differs from the board that the round had
    pages_problem: str | None = None  # why no page was looked for


@dataclass(kw_only=True)
class FoundPage(Record):
    """Unless it is `aside`, it belongs to whichever list has its photo, and its words are there."""

    id: str = field(metadata=ID)
    table_photo: str = field(metadata=ID)
    outline: Outline = field(metadata={"min_length": 4, "max_length": 4})
    page: Page
    aside: Aside | None = None
    words: list[Word] = field(default_factory=list, metadata={"max_length": limits.LIST_WORDS})
    likely: list[str] = field(default_factory=list)  # the seats that it may be, likeliest first
    sheet: str | None = field(default=None, metadata=ID)  # the first photo of what it may repeat
    displaced: str | None = field(default=None, metadata=ID)  # the page to put back if it moves

    @property
    def first_picture(self) -> str:
        return self.sheet or self.page.photo


@dataclass(kw_only=True)
class Table(Record):
    photos: list[TablePhoto] = field(
        default_factory=list, metadata={"max_length": limits.TABLE_PHOTOS}
    )
    pages: list[FoundPage] = field(
        default_factory=list, metadata={"max_length": limits.TABLE_PAGES}
    )

    @property
    def waiting(self) -> list[FoundPage]:
        return [found for found in self.pages if found.aside in AWAITS_OWNER]

    def photo(self, photo_id: str) -> TablePhoto | None:
        return next((one for one in self.photos if one.photo == photo_id), None)
