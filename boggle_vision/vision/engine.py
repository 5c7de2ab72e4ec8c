"""What turns a tray's cells, or a page's pixels, into letters."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeAlias

from ..pictures import Clues, PageReading
from .arrays import Pixels
from .tray.scan import Rankings, rank_by_network
from .tray.search import Candidate

if TYPE_CHECKING:
    from .paper.see import PaperNetworks

PageWords: TypeAlias = Callable[[Clues], PageReading]


class Engine(Protocol):
    def rank_faces(self, candidate: Candidate) -> Rankings: ...

    def look_at_page(self, pixels: Pixels) -> PageWords:
        """Do the slow work now. The result gives the page's words for any board, quickly."""


@dataclass(frozen=True)
class NetworkEngine:
    paper_networks: Callable[[], "PaperNetworks"]  # called only for paper: it may download

    def rank_faces(self, candidate: Candidate) -> Rankings:
        return rank_by_network(candidate)

    def look_at_page(self, pixels: Pixels) -> PageWords:
        from .paper.interpret import interpret_page  # here, so that a tray does not wait for it
        from .paper.see import see_page

        return partial(interpret_page, see_page(self.paper_networks(), pixels))
