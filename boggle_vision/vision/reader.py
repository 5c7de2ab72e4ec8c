"""From a file's bytes to a scan or to pages, with whatever decoder and networks it is given."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from ..base.bare_jpeg import bare_jpeg
from ..base.errors import BoggleError
from ..game.dictionary.language import Code
from ..readings.boards import of_known_size
from ..readings.outline import Outline
from ..readings.pictures import KeptPhoto
from ..readings.scan import Scan
from .arrays import Pixels
from .engine import Engine
from .networks import Network, TrayNetworks
from .photo import FULL_SIDE, LARGEST_SIDE, PAGE_SIDE, QUICK_SIDE, FilledIn, Photo
from .tray.accents import with_accents
from .tray.scan import locate_tray, scan_tray

if TYPE_CHECKING:
    from .live.lookout import Lookout
    from .paper.layout import Layout
    from .paper.pages import Keeper, PagePhoto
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
    sheets: Sequence[Callable[[], list["PagePhoto"]]]  # only reading them needs the models
    photo: Photo
    encode: EncodeJpeg
    file: bytes = field(default=b"", repr=False)
    each: Callable[..., Iterable[list["PagePhoto"]]] = map  # or one that uses threads

    @cached_property
    def pages(self) -> list["PagePhoto"]:
        return [page for some in self.each(lambda read: read(), self.sheets) for page in some]

    def kept_copy(self) -> KeptPhoto:
        return _kept_copy(self.photo, KEPT_SIDE, self.encode)

    def exact_copy(self) -> KeptPhoto | None:
        jpeg = None if self.photo.filled_in else bare_jpeg(self.file)
        return _named(jpeg) if jpeg else None

    def copies_to_read(self) -> list[KeptPhoto]:
        return _copies_to_read(self.photo, self.encode)


@dataclass(frozen=True)
class Reader:
    """The modules for paper are imported on first use, so that a tray does not wait for them."""

    open_pages: OpenPages
    encode: EncodeJpeg
    networks: TrayNetworks
    surface_finder: Callable[[], Network]
    engine: Engine
    small_copies: bool = False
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
            replace(self._read_table(decode(), size, language, None if at else corners), file=data)
            for at, decode in enumerate(pictures)
        )

    def lookout(self, size: int | None = None, language: Code | None = None) -> "Lookout":
        from .live.lookout import Lookout

        return Lookout(
            lambda frame, side: self.open_pages(frame, side)[0](),
            self.networks,
            self.surface_finder(),
            lambda tray: self._scan(tray, size, language),
        )

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return _kept_copy(self.open_pages(data, KEPT_SIDE)[0](), KEPT_SIDE, self.encode)

    def copies_to_read(self, data: bytes) -> list[KeptPhoto]:
        pictures = self.open_pages(data, PAGE_SIDE)
        return [one for decode in pictures for one in _copies_to_read(decode(), self.encode)]

    def paper_problem(self) -> None:
        return None

    def _scan(self, tray: "Candidate", size: int | None, language: Code | None) -> Scan:
        tray = with_accents(self.networks.accents, tray, language)
        scan = scan_tray(self.networks, tray, lambda one: self.engine.rank_faces(one, language))
        return of_known_size(scan, size)

    def _read_table(
        self, photo: Photo, size: int | None, language: Code | None, corners: Outline | None
    ) -> TablePhoto:
        from .paper.layout import table_layout
        from .paper.pages import cut_out_sheets

        layout = table_layout(self.surface_finder(), self.networks, photo, size, corners)
        self.on_layout(layout)
        tray = problem = None
        if layout.tray:
            try:
                scan = self._scan(layout.tray, size, language)
            except BoggleError as error:
                problem = error.with_traceback(None)  # which would hold on to the pixels
            else:
                tray = self._close_to(photo, layout.tray, scan)
        if photo.filled_in:
            form = partial(self._form_pages, photo.filled_in, size)
            return TablePhoto(tray, problem, [form], photo, self.encode)
        sheets = cut_out_sheets(self.engine, layout, self._keeper())
        return TablePhoto(tray, problem, sheets, photo, self.encode)

    def _form_pages(self, filled_in: FilledIn, size: int | None) -> list["PagePhoto"]:
        return [page for one in filled_in() for page in self._pages_in(one, size)]

    def _pages_in(self, one: "Photo | PagePhoto", size: int | None) -> list["PagePhoto"]:
        return self._read_table(one, size, None, None).pages if isinstance(one, Photo) else [one]

    def _close_to(self, photo: Photo, tray: "Candidate", scan: Scan) -> TrayPhoto:
        """Just the tray, so that paths are drawn large, and no list shows beside them."""
        from .paper.layout import tray_outline
        from .paper.sheets.flatten import moved

        outline = tray_outline(tray, rim=1.4)
        side = min(SMALL_SIDE / np.ptp(outline, axis=0).min(), FULL_SIDE)
        pixels, to_crop = photo.part(outline, side)
        dice = tuple(replace(die, outline=moved(die.outline, to_crop)) for die in scan.readings)
        return TrayPhoto(replace(scan, readings=dice), Photo(pixels.copy()), self.encode)

    def _keeper(self) -> "Keeper":
        from .paper.pages import Keeper

        return Keeper(self._keep_page, lambda one: self.open_pages(one.jpeg, PAGE_SIDE)[0]().pixels)

    def _keep_page(self, pixels: Pixels) -> KeptPhoto:
        return _kept_copy(
            Photo(pixels), SMALL_SIDE if self.small_copies else PAGE_SIDE, self.encode
        )


def _copies_to_read(photo: Photo, encode: EncodeJpeg) -> list[KeptPhoto]:
    return [
        _kept_copy(one, LARGEST_SIDE, encode) if isinstance(one, Photo) else one.kept
        for one in photo.lists()
    ]


def _kept_copy(photo: Photo, side: int, encode: EncodeJpeg) -> KeptPhoto:
    return _named(encode(photo.at_least(side * 0.9).at_most(side)))


def _named(jpeg: bytes) -> KeptPhoto:
    return KeptPhoto(hashlib.sha256(jpeg).hexdigest()[:24], jpeg)
