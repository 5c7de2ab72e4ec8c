"""What each picture of a file shows. No picture's pixels are held once it has been searched."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...base.errors import BoggleError
from ...game.dictionary.language import Code
from ...readings.outline import Outline
from ...readings.pictures import Clues, KeptPhoto, PagePicture, PictureReader, TrayPicture


@dataclass(frozen=True, kw_only=True)
class Shot:
    id: str
    kept: KeptPhoto | None = None  # None in a round that is not to be saved
    tray: TrayPicture | None = None
    tray_problem: BoggleError | None = None
    pages: Sequence[PagePicture] = ()
    is_unread: bool = False  # no page could be looked for
    follows: str | None = None  # the shot before it in its file
    place: int = 0  # in its file
    file: str | None = None

    @cached_property
    def tray_photo(self) -> KeptPhoto | None:
        return self.tray.kept_copy() if self.tray and self.kept else None

    @property
    def photos(self) -> list[KeptPhoto]:
        kept = (self.kept, self.tray_photo, *(page.kept for page in self.pages))
        return [photo for photo in kept if photo]

    def parted(self, clues: Clues) -> "Shot":
        """With a page for each player, where several wrote on one sheet."""
        return replace(self, pages=[part for page in self.pages for part in page.parts(clues)])


def shots_in(
    reader: PictureReader,
    data: bytes,
    language: Code | None,
    keeps: bool = True,
    file: str | None = None,
    corners: Outline | None = None,
) -> Iterator[Shot]:
    follows, place = None, 0
    name = None if keeps else hashlib.sha256(data).hexdigest()[:16]
    for seen in reader.read_table(data, language, corners):
        kept = seen.kept_copy() if keeps else None
        if seen.tray_problem:
            seen.tray_problem.file = file
        shot = Shot(
            id=kept.id if kept else f"{name}-{place}",
            kept=kept,
            tray=seen.tray,
            tray_problem=seen.tray_problem,
            pages=seen.pages,
            follows=follows,
            place=place,
            file=file,
        )
        follows, place = shot.id, place + 1
        del seen  # its pixels go before the next are decoded
        yield shot
