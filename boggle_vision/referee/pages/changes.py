"""What people do with pages. Each only changes the evidence: `sort_round` must follow."""

import hashlib
from dataclasses import replace

from ...base.notices import NoticeError, notice
from ...base.wording import say
from ...readings.pictures import PageReading
from ...records.evidence import NOBODY, Evidence, Page, Progress, TablePhoto, Unread
from ...records.game import Seat
from ...records.lists import Role, Word
from ...records.round import RoundRecord
from ..round.play import RoundInPlay
from . import dice
from .reading import first_reading
from .shots import Shot


def add_shot(play: RoundInPlay, shot: Shot, may_replace_board: bool = False) -> None:
    """Its tray, which the pages are then to be read with. One that is known adds nothing."""
    evidence, problem = play.record.evidence, shot.tray_problem
    _stop_waiting(evidence, shot.id)
    if is_unread := bool(shot.unread):
        copies = [copy.id for copy in shot.unread]
        evidence.unread.append(Unread(photos=copies, table_photo=shot.id))
    progress = Progress(copy=shot.copy.id, sheets=len(shot.sheets)) if shot.copy else None
    if known := evidence.photo(shot.id):
        known.is_unread, known.progress = known.is_unread and is_unread, progress
        return
    why = problem.notice if isinstance(problem, NoticeError) else None
    photo = TablePhoto(photo=shot.id, follows=shot.follows, tray_problem=why, is_unread=is_unread)
    evidence.photos.append(replace(photo, progress=progress))
    if shot.tray:
        photo_id = shot.tray_photo.id if shot.tray_photo else None
        dice.show_tray(play, shot.tray.scan, photo_id, shot.id, may_replace_board)


def add_found_page(
    evidence: Evidence,
    shot: Shot,
    at: int,
    reading: PageReading,
    read_for: str | None,
    after: int = 0,
) -> Page:
    """`after` so many pages that its photo has given already."""
    picture = shot.pages[at]
    page = Page(
        id=f"{shot.id}-{after + at}",
        photo=picture.kept.id,
        table_photo=shot.id,
        outline=picture.outline,
    )
    return _add(evidence, first_reading(page, reading, read_for))


def give_page(
    evidence: Evidence,
    seat: Seat,
    photo_id: str,
    reading: PageReading,
    read_for: str | None,
    by: Role = "host",
    holder: str = "",
) -> Page:
    """A photo that was sent in for one player's list."""
    page = Page(id=given_id(photo_id, seat.id), photo=photo_id, told=seat.id)
    page.entered_by, page.holder = by, holder
    return _add(evidence, first_reading(page, reading, read_for))


def given_id(photo_id: str, seat_id: str) -> str:
    """It does not betray the photo, which may be hidden."""
    return hashlib.sha256(f"{photo_id} {seat_id}".encode()).hexdigest()[:24]


def tell_owner(evidence: Evidence, page: Page, seat_id: str) -> None:
    """Its sheet goes along, but for a page that bears another name or has had its own answer.

    Dismissing one page of a player's sheet takes no more than that page from them.
    """
    if page.too_small and not page.words and seat_id != NOBODY:
        raise NoticeError(notice("too-small", page=say("this page")))
    for other in evidence.pages:
        if other.sheet == page.sheet and other.table_photo and other is not page:
            is_free = other.told is None or other.is_inferred or other.is_removed
            goes_along = (other.name == page.name) if other.name else is_free
            if seat_id == NOBODY and other.owner and not other.is_removed:
                other.told, other.is_inferred = other.owner, is_free
            elif goes_along:
                other.told, other.is_inferred = seat_id, True
    page.told, page.is_inferred = seat_id, False


def take_off_list(evidence: Evidence, page: Page, is_retaken: bool = False) -> None:
    """Unless it is retaken, one from the table stays there, to be given to somebody else."""
    if page.table_photo and not is_retaken:
        tell_owner(evidence, page, NOBODY)
    else:
        page.is_removed = True


def remove_photo(evidence: Evidence, photo_id: str) -> None:
    evidence.photos = [one for one in evidence.photos if one.photo != photo_id]
    evidence.trays = [one for one in evidence.trays if one.table_photo != photo_id]
    _stop_waiting(evidence, photo_id)
    for page in evidence.pages:
        page.is_removed |= page.table_photo == photo_id


def answer_word(evidence: Evidence, seat: Seat, answered: Word) -> None:
    """It is kept on the page that the word was read from."""
    for page in (page for page in evidence.pages if page.owner == seat.id):
        page.words = [
            replace(answered, page=word.page, outline=word.outline)
            if word.id == answered.id
            else word
            for word in page.words
        ]


def call_complete(played: RoundRecord, seat: Seat, is_complete: bool) -> None:
    """Say that the list misses no word that its pages hide, or take that back."""
    hiding = played.hiding_from(seat.id) if is_complete else []
    for page in played.evidence.pages:
        if page in hiding and seat.id not in page.complete_for:
            page.complete_for.append(seat.id)
        elif not is_complete and seat.id in page.complete_for:
            page.complete_for.remove(seat.id)


def _stop_waiting(evidence: Evidence, table_photo: str) -> None:
    evidence.unread = [one for one in evidence.unread if one.table_photo != table_photo]


def _add(evidence: Evidence, page: Page) -> Page:
    """One that is sent twice, or removed and sent again, is the page that it was."""
    if known := evidence.page(page.id):
        if known.is_removed:
            known.entered_by, known.holder = page.entered_by, page.holder
        known.is_removed, known.told = False, page.told or known.told
        return known
    evidence.pages.append(page)
    return page
