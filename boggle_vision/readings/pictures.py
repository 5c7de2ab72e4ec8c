"""What the referee needs of whatever reads pictures. It never sees a pixel itself."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, NewType, Protocol, TypeAlias

from ..base import limits
from ..base.errors import BoggleError
from ..game.board import Board
from ..game.dictionary.language import Code
from ..game.dictionary.lexicon import Lexicon
from .outline import Outline
from .scan import Scan
from .sheet import SheetWord, Unseen, WrittenName

if TYPE_CHECKING:
    from .glimpse import Lookout

SPECIMEN_HEIGHT = 48
Handwriting = NewType("Handwriting", object)  # one player's, in a form that only the reader knows


@dataclass(frozen=True)
class KeptPhoto:
    """The copy that a game keeps: reduced, and with no location or other metadata."""

    id: str  # from its content, so that a retry adds nothing
    jpeg: bytes = field(repr=False)


@dataclass(frozen=True)
class NoModels:
    """The handwriting models are missing or damaged, so no page can be read."""

    megabytes: int | None  # of their download, or None where `fetch_models` cannot help
    remedy: str = ""  # in that case, in words for any screen


class TrayPicture(Protocol):
    @property
    def scan(self) -> Scan: ...

    def kept_copy(self) -> KeptPhoto: ...


@dataclass(frozen=True, kw_only=True)
class Specimen:
    """One word in a player's hand."""

    text: str  # in letters of a to z
    is_told: bool  # by a person, and not merely read
    ink: bytes = field(repr=False)  # SPECIMEN_HEIGHT rows, with 0 for paper and 200 for the pen
    seen: bytes = field(default=b"", repr=False)  # the reader's notes, which it can make again

    @property
    def is_sound(self) -> bool:
        """Whether it can be learnt from, as one from a damaged file may not."""
        width, rest = divmod(len(self.ink), SPECIMEN_HEIGHT)
        is_spelled = re.fullmatch(f"[a-z]{{1,{limits.WORD_LETTERS}}}", self.text)
        return bool(is_spelled) and not rest and 0 < width <= limits.SPECIMEN_WIDTH


class Said(NamedTuple):
    text: str
    is_told: bool


class LearntHand(NamedTuple):
    handwriting: Handwriting
    specimens: list[Specimen]  # those given, with any `seen` that was out of date made again


@dataclass(frozen=True)
class Clues:
    """What is known of a page besides its ink."""

    board: Board | None
    lexicon: Lexicon
    players: Sequence[str] = ()  # whose name may stand at its top
    answers: Mapping[Outline, str] = field(default_factory=dict)  # what a person says is there
    elsewhere: Collection[str] = ()  # the words on the other lists
    hand_of: Callable[[str], Handwriting | None] | None = None  # by name, where hands are kept
    copied: Sequence[str] = ()  # in place of a board: the words that it was meant to hold
    two_letters_count: bool = False  # for someone at the table, so such words are to be expected


@dataclass(frozen=True)
class PageReading:
    words: tuple[SheetWord, ...]  # outlined on the page's kept copy
    names: tuple[WrittenName, ...] = ()  # several where it is not one player's alone
    too_small: bool = False  # it has writing that cannot be read from so far away
    writers: tuple[str, ...] = ()  # the players in whose hands it may be, likeliest first
    unseen: tuple[Unseen, ...] = ()
    is_printed: bool = False  # throughout, as a leaflet is


class PagePicture(Protocol):
    """A page after the slow half of reading, which no later clue undoes."""

    @property
    def kept(self) -> KeptPhoto: ...

    @property
    def outline(self) -> Outline:
        """Where it lies in the photo that it was cut from."""

    def read(self, clues: Clues) -> PageReading: ...

    def parts(self, clues: Clues) -> Sequence["PagePicture"]:
        """A page for each player who wrote on its sheet, under their name. Usually just itself."""

    def specimens(self, said: Mapping[Outline, Said]) -> list[Specimen]:
        """Cut out the words at those places. Any whose ink says otherwise is passed over."""


# A sheet that is cut out and no more. Calling it does the slow half, and a blank one has no page.
SheetToRead: TypeAlias = Callable[[], Sequence[PagePicture]]


class TablePicture(Protocol):
    """Whatever one picture shows: a tray, pages, both or neither."""

    @property
    def tray(self) -> TrayPicture | None: ...

    @property
    def tray_problem(self) -> BoggleError | None:
        """Why a tray that does show cannot be read."""

    @property
    def sheets(self) -> Sequence[SheetToRead]: ...

    @property
    def pages(self) -> Sequence[PagePicture]:
        """Of all its sheets, each flat and upright. With no models, a `SetupError`."""

    def kept_copy(self) -> KeptPhoto: ...

    def exact_copy(self) -> KeptPhoto | None:
        """One that gives the very same sheets, where the file's format allows."""

    def copies_to_read(self) -> list[KeptPhoto]:
        """Large enough for its pages to be read from them later."""


class PictureReader(Protocol):
    """Given a file's bytes. It raises `BoggleError` for one that it cannot use."""

    def read_tray(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> TrayPicture:
        """The language says which sets of dice are likely, and `corners` where the tray is."""

    def read_pages(self, data: bytes) -> Iterator[PagePicture]:
        """One list: each picture in the file is a page, and is kept whole."""

    def read_table(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> Iterator[TablePicture]:
        """Each picture in the file, in turn. Hold on to its pages, but let the picture go."""

    def lookout(self, language: Code | None = None) -> "Lookout":
        """For the frames of one camera."""

    def kept_copy(self, data: bytes) -> KeptPhoto: ...

    def copies_to_read(self, data: bytes) -> list[KeptPhoto]:
        """Of each picture in the file, large enough for `read_pages` later."""

    def learn_hand(self, specimens: Sequence[Specimen]) -> LearntHand:
        """There must be at least one."""

    def paper_problem(self) -> NoModels | None:
        """It answers at once."""

    def fetch_models(self) -> None:
        """Download the handwriting models, which somebody has asked for."""
