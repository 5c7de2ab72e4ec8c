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
    parts: Callable[[Clues], list["ExaminedPage"]] = lambda clues: []  # where players share it

    @property
    def is_mirrored(self) -> bool:
        return bool(self.ink and self.ink.is_mirrored)

    @property
    def is_printed(self) -> bool:
        return bool(self.ink and self.ink.is_printed)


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
        from .paper.words.see import see_page  # here, so that a tray does not wait for it

        networks = self.paper_networks()
        return _examined(networks, see_page(networks, page))


def _examined(networks: "PaperNetworks", ink: "PageInk") -> ExaminedPage:
    from .paper.decode.interpret import interpret_page
    from .paper.decode.parts import part_page
    from .paper.decode.specimens import specimens_of

    return ExaminedPage(
        read=partial(interpret_page, ink),
        quarter_turns=round(ink.angle / (pi / 2)) % 4,
        has_writing=ink.has_writing,
        specimens=partial(specimens_of, networks, ink.words),
        ink=ink,
        parts=lambda clues: [_examined(networks, part) for part in part_page(ink, clues)],
    )
