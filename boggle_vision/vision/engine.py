"""What turns a tray's cells, or a page's pixels, into letters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import pi
from typing import TYPE_CHECKING, Protocol

from ..game.dictionary.language import Code
from ..readings.outline import Outline
from ..readings.pictures import Clues, PageReading, Said, Specimen
from .tray.scan import Rankings, rank_by_network
from .tray.search import Candidate

if TYPE_CHECKING:
    from .paper.sheets.flatten import FlatPage
    from .paper.words.see import PageInk, PaperNetworks


@dataclass(frozen=True)
class ExaminedPage:
    read: Callable[[Clues], PageReading]  # quick, and with outlines on the flat page
    quarter_turns: int  # anticlockwise, that stand its writing upright
    has_writing: bool
    specimens: Callable[[Mapping[Outline, Said]], list[Specimen]] = lambda said: []
    ink: "PageInk | None" = None  # as the networks saw it


class Engine(Protocol):
    def rank_faces(self, candidate: Candidate, language: Code | None) -> Rankings: ...

    def look_at_page(self, page: "FlatPage") -> ExaminedPage:
        """Do the slow work, which needs no clue."""


@dataclass(frozen=True)
class NetworkEngine:
    paper_networks: Callable[[], "PaperNetworks"]  # called only for paper: it may download

    def rank_faces(self, candidate: Candidate, language: Code | None) -> Rankings:
        return rank_by_network(candidate, language)

    def look_at_page(self, page: "FlatPage") -> ExaminedPage:
        from .paper.decode.interpret import (
            interpret_page,  # here, so that a tray does not wait for it
        )
        from .paper.decode.specimens import specimens_of
        from .paper.words.see import see_page

        networks = self.paper_networks()
        ink = see_page(networks, page)
        turns = round(ink.angle / (pi / 2)) % 4
        specimens = partial(specimens_of, networks, ink.words)
        return ExaminedPage(partial(interpret_page, ink), turns, ink.has_writing, specimens, ink)
