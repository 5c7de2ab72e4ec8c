"""Pages as the referee is given them: a picture to keep, and the words outlined on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from ...base.errors import BoggleError
from ...base.wording import say
from ...readings.outline import WHOLE, Outline
from ...readings.pictures import Clues, KeptPhoto, PageReading, Said, Specimen
from ..arrays import Homography, Pixels, Points
from ..engine import Engine, ExaminedPage
from ..photo import PAGE_SIDE, Photo
from ..tray.refusal import is_writing
from .layout import Layout, tray_outline
from .share import cut_share
from .sheets.flatten import UNIT_SQUARE, FlatPage, moved, turned

GLIMPSED = 0.3  # of an outline: enough to show that there is a sheet
BESIDE_THE_PAGE = 0.15  # a tray that covers more of the picture than this is its subject

Value = TypeVar("Value")


class Keeper(NamedTuple):
    keep: Callable[[Pixels], KeptPhoto]
    reopen: Callable[[KeptPhoto], Pixels]


@dataclass(frozen=True, eq=False)
class PagePhoto:
    kept: KeptPhoto
    sheets: Sequence[tuple[ExaminedPage, Homography]]  # each with its map to the kept picture
    outline: Outline = WHOLE
    keeper: Keeper | None = None  # of its parts; one that cannot be parted has none

    def read(self, clues: Clues) -> PageReading:
        readings = [_read_sheet(seen, to_kept, clues) for seen, to_kept in self.sheets]
        return PageReading(
            words=tuple(word for one in readings for word in one.words),
            names=tuple(name for one in readings for name in one.names),
            too_small=any(one.too_small for one in readings),
            unseen=tuple(place for one in readings for place in one.unseen),
            is_printed=bool(readings) and all(one.is_printed for one in readings),
            writers=tuple(dict.fromkeys(name for one in readings for name in one.writers)),
        )

    def specimens(self, said: Mapping[Outline, Said]) -> list[Specimen]:
        cut_out = (seen.specimens(_on_sheet(said, to_kept)) for seen, to_kept in self.sheets)
        return [one for some in cut_out for one in some]

    def parts(self, clues: Clues) -> list["PagePhoto"]:
        parts = [(one, to) for seen, to in self.sheets for one in seen.parts(clues) or [seen]]
        if len(parts) == len(self.sheets) or not self.keeper:
            return [self]
        pixels, pages = self.keeper.reopen(self.kept), []
        words = [_word_outlines(*part) for part in parts]
        to_photo = cv2.getPerspectiveTransform(UNIT_SQUARE, np.array(self.outline, np.float32))
        for at, (seen, to_kept) in enumerate(parts):
            if len(words[at]):
                others = np.vstack(words[:at] + words[at + 1 :])
                share, to_share = cut_share(pixels, words[at], others)
                outline = moved(WHOLE, to_photo @ np.linalg.inv(to_share))
                sheets = [(seen, to_share @ to_kept)]
                pages.append(PagePhoto(self.keeper.keep(share), sheets, outline))
        return pages


def cut_out_sheets(
    engine: Engine, layout: Layout, keeper: Keeper
) -> list[Callable[[], list[PagePhoto]]]:
    """Each is read when it is called, and holds on to none of the photo but its own part."""
    if _is_tray_alone(layout) or not (layout.sheets or layout.tray or is_writing(layout.photo)):
        return []  # whatever marks the table or the game's box has, they need no models
    flats = [_whole(layout)] if layout.is_close_up else layout.flat_pages()
    return [partial(_pages_on, engine, keeper, flat) for flat in flats]


def _pages_on(engine: Engine, keeper: Keeper, sheet: FlatPage) -> list[PagePhoto]:
    """One, kept flat and upright, if it has words on it."""
    pages = []
    for flat, seen in _seen(engine, [sheet]):
        to_kept = turned(seen.quarter_turns)
        kept = keeper.keep(np.ascontiguousarray(np.rot90(flat.pixels, seen.quarter_turns)))
        outline = moved(WHOLE, flat.to_photo @ np.linalg.inv(to_kept))
        pages.append(PagePhoto(kept, [(seen, to_kept)], outline, keeper))
    return pages


def whole_page(engine: Engine, layout: Layout, keeper: Keeper) -> PagePhoto:
    """One page with all the picture's writing, but not print beside it. A tray alone is refused."""
    if _is_tray_alone(layout):
        raise _tray_as_list()
    sheets = _seen(engine, layout.flat_pages() if layout.is_outlined else [_whole(layout)])
    if layout.tray and not sheets:
        raise _tray_as_list()
    sheets = [(flat, seen) for flat, seen in sheets if not seen.is_printed] or sheets
    kept = keeper.keep(layout.photo.pixels)
    return PagePhoto(kept, [(seen, flat.to_photo) for flat, seen in sheets], WHOLE, keeper)


def _seen(engine: Engine, flats: Iterable[FlatPage]) -> list[tuple[FlatPage, ExaminedPage]]:
    def look(flat: FlatPage) -> tuple[FlatPage, ExaminedPage]:
        seen = engine.look_at_page(flat)
        if seen.is_mirrored:
            flat = flat.mirrored()
            seen = engine.look_at_page(flat)
        return flat, seen

    return [(flat, seen) for flat, seen in map(look, flats) if seen.has_writing]


def _whole(layout: Layout) -> FlatPage:
    pixels = layout.photo.at_most(PAGE_SIDE + 100)  # a phone's half-size decode needs no resizing
    if layout.tray:
        outline = (tray_outline(layout.tray) * pixels.shape[1::-1]).astype(np.int32)
        pixels = cv2.fillConvexPoly(pixels.copy(), outline, (0, 0, 0))
    return FlatPage(pixels, covers=layout.things)


def _is_tray_alone(layout: Layout) -> bool:
    if layout.tray is None or any(sheet.seen > GLIMPSED for sheet in layout.sheets):
        return False
    covered = cv2.contourArea(tray_outline(layout.tray).astype(np.float32))
    is_the_subject = covered > BESIDE_THE_PAGE and (layout.has_dice or not layout.sheets)
    return is_the_subject or not is_writing(Photo(_whole(layout).pixels))


def _read_sheet(seen: ExaminedPage, to_kept: Homography, clues: Clues) -> PageReading:
    reading = seen.read(replace(clues, answers=_on_sheet(clues.answers, to_kept)))
    words = (replace(word, outline=moved(word.outline, to_kept)) for word in reading.words)
    unseen = (replace(place, outline=moved(place.outline, to_kept)) for place in reading.unseen)
    return replace(reading, words=tuple(words), unseen=tuple(unseen))


def _word_outlines(seen: ExaminedPage, to_kept: Homography) -> Points:
    words = seen.ink.words if seen.ink else ()
    return np.array([moved(word.outline, to_kept) for word in words]).reshape(-1, 4, 2)


def _on_sheet(on_kept: Mapping[Outline, Value], to_kept: Homography) -> dict[Outline, Value]:
    back = np.linalg.inv(to_kept)
    return {moved(outline, back): value for outline, value in on_kept.items()}


def _tray_as_list() -> BoggleError:
    cause = say("This is a photo of a tray, not of a word list.")
    remedy = say("Give it as the board, and photograph the list on its own.")
    return BoggleError("tray-as-list", cause, remedy)
