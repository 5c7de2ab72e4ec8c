"""From a file's bytes to a scan or to pages, with whatever decoder and networks it is given."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ..errors import BoggleError
from ..game.lexicon import Lexicon
from ..pictures import Clues, KeptPhoto, PageReading
from ..readings import Outline, Scan
from .arrays import Pixels
from .engine import Engine, PageWords
from .networks import TrayNetworks
from .photo import PAGE_SIDE, QUICK_SIDE, Photo
from .tray.scan import locate_tray, scan_tray

if TYPE_CHECKING:
    from .tray.stages import StagePictures

KEPT_SIDE = 1600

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
class PagePhoto:
    kept: KeptPhoto
    interpret: PageWords
    outline: Outline = ((0, 0), (1, 0), (1, 1), (0, 1))

    def read(self, clues: Clues) -> PageReading:
        return self.interpret(clues)


@dataclass(frozen=True)
class TablePhoto:
    tray: TrayPhoto | None
    tray_problem: BoggleError | None
    pages: list[PagePhoto]
    photo: Photo
    encode: EncodeJpeg

    def kept_copy(self) -> KeptPhoto:
        return _kept_copy(self.photo, KEPT_SIDE, self.encode)


@dataclass(frozen=True)
class Reader:
    open_pages: OpenPages
    encode: EncodeJpeg
    networks: TrayNetworks
    engine: Engine
    small_copies: bool = False

    def read_tray(
        self, data: bytes, size: int | None = None, stages: "StagePictures | None" = None
    ) -> TrayPhoto:
        photo = self.open_pages(data, QUICK_SIDE)[0]()
        candidate = locate_tray(self.networks, photo, size, stages.centres if stages else None)
        if stages:
            stages.candidate(candidate)
        scan = scan_tray(self.networks, candidate, self.engine.rank_faces)
        if stages:
            stages.scan(candidate, scan)
        return TrayPhoto(scan, photo, self.encode)

    def read_pages(self, data: bytes) -> Iterator[PagePhoto]:
        return (self._read_page(decode()) for decode in self.open_pages(data, PAGE_SIDE))

    def read_table(self, data: bytes, size: int | None = None) -> Iterator[TablePhoto]:
        for decode in self.open_pages(data, PAGE_SIDE):
            photo = decode()
            try:
                tray = self.read_tray(data, size)
            except BoggleError:
                yield TablePhoto(None, None, [self._read_page(photo)], photo, self.encode)
            else:
                yield TablePhoto(tray, None, [], photo, self.encode)

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return _kept_copy(self.open_pages(data, KEPT_SIDE)[0](), KEPT_SIDE, self.encode)

    def paper_problem(self) -> str | None:
        return None

    def _read_page(self, photo: Photo) -> PagePhoto:
        from .paper.page import tray_as_list, without_tray

        pixels, had_tray = without_tray(self.networks, photo)
        interpret = self.engine.look_at_page(pixels)
        if had_tray and len(interpret(Clues(None, Lexicon.builtin())).words) < 2:
            raise tray_as_list()
        return PagePhoto(_kept_copy(photo, PAGE_SIDE, self.encode), interpret)


def _kept_copy(photo: Photo, side: int, encode: EncodeJpeg) -> KeptPhoto:
    jpeg = encode(photo.at_least(side * 0.9).at_most(side))
    return KeptPhoto(hashlib.sha256(jpeg).hexdigest()[:24], jpeg)
