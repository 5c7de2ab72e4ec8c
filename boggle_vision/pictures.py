"""What the referee needs of whatever reads pictures. It never sees a pixel itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from .game.board import Board
from .game.lexicon import Lexicon
from .readings import Scan, SheetWord


@dataclass(frozen=True)
class KeptPhoto:
    """The copy that a game keeps: reduced, and with no location or other metadata."""

    id: str  # from its content, so that a retry adds nothing
    jpeg: bytes = field(repr=False)


class TrayPicture(Protocol):
    @property
    def scan(self) -> Scan: ...

    def kept_copy(self) -> KeptPhoto: ...


class PagePicture(Protocol):
    """A page after the slow half of reading, which no later change to the board undoes."""

    @property
    def kept(self) -> KeptPhoto: ...

    def words(self, board: Board | None, lexicon: Lexicon) -> list[SheetWord]: ...


class PictureReader(Protocol):
    """Given a file's bytes. It raises `BoggleError` for one that it cannot use."""

    def read_tray(self, data: bytes) -> TrayPicture: ...

    def read_pages(self, data: bytes) -> Iterator[PagePicture]: ...

    def kept_copy(self, data: bytes) -> KeptPhoto: ...

    def paper_problem(self) -> str | None:
        """Why no page can be read just now, and the remedy. It answers at once."""
