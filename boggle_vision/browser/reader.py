"""The picture reader of a browser, whose heavy parts arrive after the game has begun."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import browser_services

from ..base.errors import SetupError
from ..game.dictionary.language import Code
from ..readings.outline import Outline
from ..readings.pictures import KeptPhoto, LearntHand, Specimen
from .bridge import ask

if TYPE_CHECKING:
    from ..vision.paper.pages import PagePhoto
    from ..vision.paper.words.see import PaperNetworks
    from ..vision.reader import Reader, TablePhoto, TrayPhoto

_BUILT_WITHOUT = "This copy of the app was built without the handwriting models."
_SLOW_IMPORTS = {
    "readers": ["numpy"],
    "handwriting": ["..vision.paper.pages", "..vision.paper.decode.interpret"],
}


class NotFetchedError(Exception):
    """The page is to fetch that part of the app, and then to send its request again."""

    def __init__(self, part: str) -> None:
        self.part = part


class BrowserReader:
    def __init__(self, has_handwriting: bool) -> None:
        self._has_handwriting = has_handwriting

    def read_tray(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> "TrayPhoto":
        return self._reader.read_tray(data, language=language, corners=corners)

    def read_pages(self, data: bytes) -> Iterator["PagePhoto"]:
        return self._reader.read_pages(data)

    def read_table(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> Iterator["TablePhoto"]:
        return self._reader.read_table(data, language=language, corners=corners)

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return self._reader.kept_copy(data)

    def learn_hand(self, specimens: Sequence[Specimen]) -> LearntHand:
        _ = self._reader  # which puts OpenCV in its place
        from ..vision.paper.decode.specimens import learn_hand

        return learn_hand(self._paper_networks(), specimens)

    def paper_problem(self) -> str | None:
        return None if self._has_handwriting else _BUILT_WITHOUT

    def warm_up(self, part: str) -> Iterator[None]:
        """Load a part that has been fetched, in steps, between which requests are answered."""
        for module in _SLOW_IMPORTS[part]:
            importlib.import_module(module, __package__)
            yield
        _ = self._reader if part == "readers" else self._paper_networks()

    @cached_property
    def _reader(self) -> "Reader":
        _require("readers")
        sys.modules["cv2"] = importlib.import_module(".opencv", __package__)
        from ..vision.engine import NetworkEngine
        from ..vision.networks import TRAY_NETWORKS, TrayNetworks
        from ..vision.reader import Reader
        from .networks import BrowserNetwork
        from .picture_files import encode, open_pages

        return Reader(
            open_pages,
            encode,
            TrayNetworks(*map(BrowserNetwork, TRAY_NETWORKS)),
            lambda: BrowserNetwork("surface"),
            NetworkEngine(self._paper_networks),
            on_page=lambda number, count: ask("showPage", number, count),
        )

    def _paper_networks(self) -> "PaperNetworks":
        from .networks import paper_networks

        if not self._has_handwriting:
            raise SetupError("no-models", _BUILT_WITHOUT, "Type the lists.")
        _require("handwriting")
        return paper_networks()


def _require(part: str) -> None:
    if browser_services.isLoaded(part):
        return
    if failure := browser_services.failureToFetch(part):
        raise SetupError("not-fetched", failure, "Go online and try again, or type it in.")
    raise NotFetchedError(part)
