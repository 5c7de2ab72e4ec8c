"""The picture reader of a browser, whose heavy parts arrive after the game has begun."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import browser_services

from ..base.errors import SetupError
from ..base.notices import notice
from ..base.wording import say
from ..game.dictionary.language import Code
from ..readings.outline import Outline
from ..readings.pictures import KeptPhoto, LearntHand, NoModels, Specimen

if TYPE_CHECKING:
    from ..readings.glimpse import Lookout
    from ..vision.paper.pages import PagePhoto
    from ..vision.paper.words.see import PaperNetworks
    from ..vision.reader import Reader, TablePhoto, TrayPhoto

_SLOW_IMPORTS = {
    "readers": ["numpy"],
    "handwriting": ["..vision.paper.pages", "..vision.paper.decode.interpret"],
}


class NotFetchedError(Exception):
    """The page is to fetch that part of the app, and then to send its request again."""

    def __init__(self, part: str) -> None:
        self.part = part


class BrowserReader:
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

    def lookout(self, language: Code | None = None) -> "Lookout":
        return self._reader.lookout(language=language)

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return self._reader.kept_copy(data)

    def copies_to_read(self, data: bytes) -> list[KeptPhoto]:
        return self._reader.copies_to_read(data)

    def learn_hand(self, specimens: Sequence[Specimen]) -> LearntHand:
        _ = self._reader  # which puts OpenCV in its place
        from ..vision.paper.decode.specimens import learn_hand

        return learn_hand(self._paper_networks(), specimens)

    def paper_problem(self) -> NoModels | None:
        left, total = browser_services.handwritingMegabytes()
        if not total:
            why = say("This copy of the app was built without handwriting. Typed lists still work.")
            return NoModels(None, why)
        return NoModels(left) if left else None

    def fetch_models(self) -> None:
        if (problem := self.paper_problem()) and problem.remedy:
            raise _no_paper(problem)
        require("handwriting")

    def warm_up(self, part: str) -> Iterator[None]:
        """Load a part that has been fetched, in steps, between which requests are answered."""
        for module in _SLOW_IMPORTS[part]:
            importlib.import_module(module, __package__)
            yield
        _ = self._reader if part == "readers" else self._paper_networks()

    @cached_property
    def _reader(self) -> "Reader":
        require("readers")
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
        )

    def _paper_networks(self) -> "PaperNetworks":
        from .networks import paper_networks

        if problem := self.paper_problem():
            raise _no_paper(problem)
        require("handwriting")  # which is on the phone, so it only has to be started
        return paper_networks()


def _no_paper(problem: NoModels) -> SetupError:
    remedy = problem.remedy or str(notice("get-models"))
    return SetupError("no-models", str(notice("no-paper")), remedy)


def require(part: str) -> None:
    if browser_services.isLoaded(part):
        return
    if failure := browser_services.failureToFetch(part):
        raise SetupError("not-fetched", failure, say("Go online, and try again."))
    raise NotFetchedError(part)
