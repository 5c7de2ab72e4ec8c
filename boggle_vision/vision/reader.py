"""From a file's bytes to a scan or to pages, with whatever decoder and networks it is given."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from ..base.errors import BoggleError
from ..game.dictionary.language import Code
from ..readings.boards import of_known_size
from ..readings.outline import Outline
from ..readings.pictures import KeptPhoto
from ..readings.scan import Scan
from .arrays import Pixels
from .engine import Engine
from .networks import Network, TrayNetworks
from .photo import PAGE_SIDE, QUICK_SIDE, Photo
from .tray.scan import locate_tray, scan_tray

if TYPE_CHECKING:
    from .paper.layout import Layout
    from .paper.pages import Keeper, OnPage, PagePhoto
    from .tray.search import Candidate
    from .tray.stages import StagePictures

KEPT_SIDE, SMALL_SIDE = 1600, 900

# Given a file and the longer side that is wanted. Each of its pages decodes when called.
OpenPages: TypeAlias = Callable[[bytes, int], Sequence[Callable[[], Photo]]]
EncodeJpeg: TypeAlias = Callable[[Pixels], bytes]


@dataclass(frozen=True)
class TrayPhoto:
    scan: Scan
    photo: Photo
    encode: EncodeJpeg

    def kept_copy(self) -> KeptPhoto:
        return _kept_copy(self.photo, KEPT_SIDE, self.encode)


@dataclass(frozen=True)
class TablePhoto:
    tray: TrayPhoto | None
    tray_problem: BoggleError | None
    pages: list["PagePhoto"]
    photo: Photo
    encode: EncodeJpeg

    def kept_copy(self) -> KeptPhoto:
        return _kept_copy(self.photo, KEPT_SIDE, self.encode)


@dataclass(frozen=True)
class Reader:
    """The modules for paper are imported on first use, so that a tray does not wait for them."""

    open_pages: OpenPages
    encode: EncodeJpeg
    networks: TrayNetworks
    surface_finder: Callable[[], Network]
    engine: Engine
    small_copies: bool = False
    on_page: "OnPage" = lambda number, count: None  # told of each page of a table
    on_layout: Callable[["Layout"], object] = lambda layout: None

    def read_tray(
        self,
        data: bytes,
        size: int | None = None,
        language: Code | None = None,
        stages: "StagePictures | None" = None,
        corners: Outline | None = None,
    ) -> TrayPhoto:
        """`corners`, here and for a table's first picture, are clockwise and in shares of it."""
        photo = self.open_pages(data, QUICK_SIDE)[0]()
        watcher = stages.centres if stages else None
        candidate = locate_tray(self.networks, photo, size, watcher, corners)
        if stages:
            stages.candidate(candidate)
        scan = self._scan(candidate, size, language)
        if stages:
            stages.scan(candidate, scan)
        return TrayPhoto(scan, photo, self.encode)

    def read_pages(self, data: bytes) -> Iterator["PagePhoto"]:
        from .paper.layout import list_layout
        from .paper.pages import whole_page

        for one in (one for decode in self.open_pages(data, PAGE_SIDE) for one in decode().lists()):
            if not isinstance(one, Photo):
                yield one
                continue
            layout = list_layout(self.surface_finder(), self.networks, one)
            self.on_layout(layout)
            yield whole_page(self.engine, layout, self._keeper())

    def read_table(
        self,
        data: bytes,
        size: int | None = None,
        language: Code | None = None,
        corners: Outline | None = None,
    ) -> Iterator[TablePhoto]:
        pictures = self.open_pages(data, PAGE_SIDE)
        return (
            self._read_table(decode(), size, language, None if at else corners)
            for at, decode in enumerate(pictures)
        )

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return _kept_copy(self.open_pages(data, KEPT_SIDE)[0](), KEPT_SIDE, self.encode)

    def paper_problem(self) -> str | None:
        return None

    def _scan(self, tray: "Candidate", size: int | None, language: Code | None) -> Scan:
        scan = scan_tray(self.networks, tray, lambda one: self.engine.rank_faces(one, language))
        return of_known_size(scan, size)

    def _read_table(
        self, photo: Photo, size: int | None, language: Code | None, corners: Outline | None
    ) -> TablePhoto:
        from .paper.layout import table_layout
        from .paper.pages import cut_out_pages

        layout = table_layout(self.surface_finder(), self.networks, photo, size, corners)
        self.on_layout(layout)
        tray = problem = None
        if layout.tray:
            try:
                scan = self._scan(layout.tray, size, language)
            except BoggleError as error:
                problem = error.with_traceback(None)  # which would hold on to the pixels
            else:
                tray = self._close_to(layout.tray, scan)
        if photo.filled_in:
            pages = [page for one in photo.filled_in() for page in self._pages_in(one, size)]
        else:
            pages = cut_out_pages(self.engine, layout, self._keeper(), self.on_page)
        return TablePhoto(tray, problem, pages, photo, self.encode)

    def _pages_in(self, one: "Photo | PagePhoto", size: int | None) -> list["PagePhoto"]:
        return self._read_table(one, size, None, None).pages if isinstance(one, Photo) else [one]

    def _close_to(self, tray: "Candidate", scan: Scan) -> TrayPhoto:
        """Just the tray, so that paths are drawn large, and no list shows beside them."""
        from .paper.layout import tray_outline
        from .paper.sheets.flatten import moved

        pixels, outline = tray.photo.pixels, tray_outline(tray, rim=1.4).clip(0, 1)
        size = np.array(pixels.shape[1::-1])
        low, high = (
            (outline.min(axis=0) * size).astype(int),
            (outline.max(axis=0) * size).astype(int),
        )
        to_crop = np.diag([*size / (high - low), 1])
        to_crop[:2, 2] = -low / (high - low)
        dice = tuple(replace(die, outline=moved(die.outline, to_crop)) for die in scan.readings)
        crop = Photo(pixels[low[1] : high[1], low[0] : high[0]].copy())
        return TrayPhoto(replace(scan, readings=dice), crop, self.encode)

    def _keeper(self) -> "Keeper":
        from .paper.pages import Keeper

        return Keeper(self._keep_page, lambda one: self.open_pages(one.jpeg, PAGE_SIDE)[0]().pixels)

    def _keep_page(self, pixels: Pixels) -> KeptPhoto:
        return _kept_copy(
            Photo(pixels), SMALL_SIDE if self.small_copies else PAGE_SIDE, self.encode
        )


def _kept_copy(photo: Photo, side: int, encode: EncodeJpeg) -> KeptPhoto:
    jpeg = encode(photo.at_least(side * 0.9).at_most(side))
    return KeptPhoto(hashlib.sha256(jpeg).hexdigest()[:24], jpeg)
