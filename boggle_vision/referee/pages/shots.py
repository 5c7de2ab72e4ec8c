"""What each picture of a file shows. No picture's pixels are held once it has been searched."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...base.errors import BoggleError, SetupError
from ...game.dictionary.language import Code
from ...readings.outline import Outline
from ...readings.pictures import (
    Clues,
    KeptPhoto,
    PagePicture,
    PictureReader,
    SheetToRead,
    TrayPicture,
)


@dataclass(frozen=True, kw_only=True)
class Shot:
    id: str
    kept: KeptPhoto | None = None  # None in a round that is not to be saved
    tray: TrayPicture | None = None
    tray_problem: BoggleError | None = None
    pages: Sequence[PagePicture] = ()
    unread: Sequence[KeptPhoto] = ()  # in place of its pages, which must wait for the models
    sheets: Sequence[SheetToRead] = ()  # or in place of them, where they are read one by one
    copy: KeptPhoto | None = None  # which gives those sheets again
    follows: str | None = None  # the shot before it in its file
    place: int = 0  # in its file
    file: str | None = None

    @cached_property
    def tray_photo(self) -> KeptPhoto | None:
        return self.tray.kept_copy() if self.tray and self.kept else None

    @property
    def photos(self) -> list[KeptPhoto]:
        pages = (page.kept for page in self.pages)
        kept = (self.kept, self.tray_photo, self.copy, *self.unread, *pages)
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
    may_wait: bool = False,
    in_steps: bool = False,
) -> Iterator[Shot]:
    """Paper that cannot be read for want of the models is an error, unless it `may_wait`.

    With `in_steps`, the sheets of a picture that has an exact copy are left unread.
    """
    follows, place = None, 0
    name = None if keeps else hashlib.sha256(data).hexdigest()[:16]
    for seen in reader.read_table(data, language, corners):
        kept = seen.kept_copy() if keeps else None
        if seen.tray_problem:
            seen.tray_problem.file = file
        copy = seen.exact_copy() if in_steps and seen.sheets else None
        try:
            pages, unread = () if copy else seen.pages, []
        except SetupError:
            if not (may_wait and reader.paper_problem()):
                raise
            pages, unread = (), seen.copies_to_read()
        shot = Shot(
            id=kept.id if kept else f"{name}-{place}",
            kept=kept,
            tray=seen.tray,
            tray_problem=seen.tray_problem,
            pages=pages,
            unread=unread,
            sheets=seen.sheets if copy else (),
            copy=copy,
            follows=follows,
            place=place,
            file=file,
        )
        follows, place = shot.id, place + 1
        del seen  # its pixels go before the next are decoded
        yield shot
