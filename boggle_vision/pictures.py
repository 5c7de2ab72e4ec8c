"""What the referee needs of whatever reads pictures. It never sees a pixel itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from .errors import BoggleError
from .game.board import Board
from .game.language import Code
from .game.lexicon import Lexicon
from .readings import Outline, Scan, SheetWord, WrittenName


@dataclass(frozen=True)
class KeptPhoto:
    """The copy that a game keeps: reduced, and with no location or other metadata."""

    id: str  # from its content, so that a retry adds nothing
    jpeg: bytes = field(repr=False)


class TrayPicture(Protocol):
    @property
    def scan(self) -> Scan: ...

    def kept_copy(self) -> KeptPhoto: ...


@dataclass(frozen=True)
class Clues:
    """What is known of a page besides its ink."""

    board: Board | None
    lexicon: Lexicon
    players: Sequence[str] = ()  # whose name may stand at its top
    answers: Mapping[Outline, str] = field(default_factory=dict)  # what a person says is there


@dataclass(frozen=True)
class PageReading:
    words: tuple[SheetWord, ...]  # outlined on the page's kept copy
    names: tuple[WrittenName, ...] = ()  # several only where one picture shows several sheets
    too_small: bool = False  # it has writing that cannot be read from so far away
    cut_off: bool = False  # the frame runs so near its writing that more may lie beyond


class PagePicture(Protocol):
    """A page after the slow half of reading, which no later clue undoes."""

    @property
    def kept(self) -> KeptPhoto: ...

    @property
    def outline(self) -> Outline:
        """Where it lies in the photo that it was cut from."""

    def read(self, clues: Clues) -> PageReading: ...


class TablePicture(Protocol):
    """Whatever one picture shows: a tray, pages, both or neither."""

    @property
    def tray(self) -> TrayPicture | None: ...

    @property
    def tray_problem(self) -> BoggleError | None:
        """Why a tray that does show cannot be read."""

    @property
    def pages(self) -> Sequence[PagePicture]:
        """Those with writing on them, each cut out, flat and upright."""

    def kept_copy(self) -> KeptPhoto: ...


class PictureReader(Protocol):
    """Given a file's bytes. It raises `BoggleError` for one that it cannot use."""

    def read_tray(self, data: bytes, language: Code | None = None) -> TrayPicture:
        """The language says which sets of dice are likely."""

    def read_pages(self, data: bytes) -> Iterator[PagePicture]:
        """One list: each picture in the file is a page, and is kept whole."""

    def read_table(self, data: bytes, language: Code | None = None) -> Iterator[TablePicture]:
        """Each picture in the file, in turn. Hold on to its pages, but let the picture go."""

    def kept_copy(self, data: bytes) -> KeptPhoto: ...

    def paper_problem(self) -> str | None:
        """Why no page can be read just now, and the remedy. It answers at once."""
