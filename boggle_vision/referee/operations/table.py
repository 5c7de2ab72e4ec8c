"""Photos of the table: any mix of tray and pages, in any order, read outside any transaction."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import IO

from ...base import limits
from ...base.errors import BoggleError, LimitError, NotFoundError, NotNowError, SetupError
from ...game.dictionary.language import Code
from ...game.wordlist import check_words
from ...readings.pictures import KeptPhoto, PagePicture, PageReading, PictureReader
from ...readings.scan import Scan
from ...records.fields import ID, Record
from ...records.round import RoundRecord
from ...records.table import FoundPage, TablePhoto
from ..access import Caller, host
from ..operation import ROUND, operation
from ..referee import Referee, RoundEdit
from ..round import closing, dice, paper, photo_removal, retakes, sorting
from ..round.other_rounds import check_photo_belongs
from ..round.play import RoundInPlay
from ..round.timer import lists_due_at
from .pages import reread_pages
from .rounds import reopen

_ONE_AT_A_TIME = "Photograph the lists that are left one at a time, under The lists."


@dataclass(kw_only=True)
class Owner(Record):
    seat: str | None = field(metadata={**ID, "description": "Null for what is not a list."})


@dataclass(frozen=True)
class Snapped:
    note: str | None  # why nothing has changed


@dataclass(frozen=True)
class _Picture:
    """What is kept of one, so that its pixels can go."""

    kept: KeptPhoto
    tray: tuple[Scan, KeptPhoto] | None = None
    tray_problem: BoggleError | None = None
    pages: Sequence[PagePicture] = ()
    pages_problem: BoggleError | None = None


@operation(host, f"POST {ROUND}/table", reads_paper=True)
def snap_table(
    referee: Referee, caller: Caller, game_id: str, number: int, upload: IO[bytes]
) -> Snapped:
    """Take the tray, and give each page to the player whose name is on it, or ask whose it is."""
    arrived = referee.read_round(game_id, number)
    taken, tray_problem = [], None
    for picture in _pictures(referee.reader, upload.read(), arrived.language):
        tray_problem = tray_problem or picture.tray_problem
        if picture.tray or picture.pages:
            taken.append(_take(referee, game_id, number, picture, arrived))
    if not taken:
        cause = "No tray and no list were found in this photo."
        remedy = "Take it from above, with the whole tray and every page in view."
        raise tray_problem or BoggleError("empty-table", cause, remedy)
    return Snapped(None if any(taken) else "That photo is already in.")


@operation(host, f"PUT {ROUND}/table/pages/{{page_id}}")
def set_owner(
    referee: Referee, caller: Caller, game_id: str, number: int, page_id: str, owner: Owner
) -> None:
    """Say whose a page is. It leaves any other list, and its corrections go with it."""
    with _sorting(referee, game_id, number) as edit:
        found = next((one for one in edit.play.record.table.pages if one.id == page_id), None)
        if found is None:
            raise NotFoundError("such page in this round's photos", "Reload the page.")
        retakes.reassign(edit.play, found, edit.game.seat(owner.seat) if owner.seat else None)


@operation(host, f"DELETE {ROUND}/table/photos/{{photo_id}}")
def remove_table_photo(
    referee: Referee, caller: Caller, game_id: str, number: int, photo_id: str
) -> None:
    """With its pages. If the board came from it, that goes too, and the round reopens."""
    with _sorting(referee, game_id, number) as edit:
        if photo := edit.play.record.table.photo(photo_id):
            if photo_removal.gave_the_board(edit.play.record, photo):
                reopen(edit, number)
            photo_removal.remove_photo(edit.play, photo)


def _pictures(reader: PictureReader, data: bytes, language: Code | None) -> Iterator[_Picture]:
    try:
        for seen in reader.read_table(data, language):
            tray = (seen.tray.scan, seen.tray.kept_copy()) if seen.tray else None
            yield _Picture(seen.kept_copy(), tray, seen.tray_problem, seen.pages)
    except SetupError as no_paper:  # dice need no handwriting models
        try:
            alone = reader.read_tray(data, language)
        except BoggleError:
            raise no_paper from None
        kept = alone.kept_copy()
        yield _Picture(kept, (alone.scan, kept), pages_problem=no_paper)


def _take(
    referee: Referee, game_id: str, number: int, picture: _Picture, arrived: RoundInPlay
) -> bool:
    """Returns whether the picture was new to the round."""
    draft = referee.read_round(game_id, number)
    if not _is_new(draft, picture):
        return False
    with referee.store.reading() as stored:  # refused before the pages are read, not after
        _check_belongs(draft, stored.rounds(game_id), picture)
    _add_photo(draft, picture)  # never saved: it says which board the pages are to be read with
    clues = paper.clues_for(draft)
    readings = [page.read(clues) for page in picture.pages]
    due = lists_due_at(arrived.record)
    if due is None or arrived.now < due:
        if not picture.tray or any(reading.words for reading in readings):
            cause = "This photo shows lists, and the timer has not run out."
            raise NotNowError("timer-running", cause, "Snap the tray alone, or wait for pens down.")
        picture, readings = replace(picture, pages=()), []  # blank sheets, or some far away
    with _sorting(referee, game_id, number) as edit:
        play, photos = edit.play, edit.stored.photos
        if play.record.id != arrived.record.id:
            raise NotFoundError("such round any more", "The host has taken it back.")
        if not _is_new(play, picture):  # its twin from a double tap came first
            return False
        _check_belongs(play, (), picture)  # another photo may have brought a board meanwhile
        _add_photo(play, picture)
        photos.add(game_id, picture.kept.id, picture.kept.jpeg)
        if picture.tray and play.record.photo == picture.tray[1].id:
            photos.add(game_id, picture.tray[1].id, picture.tray[1].jpeg)
        for page in picture.pages:
            photos.add(game_id, page.kept.id, page.kept.jpeg)
            referee.keep_in_mind(page.kept.id, page)
        sorting.sort_pages(play, _found_pages(draft, picture, readings))
    return True


def _check_belongs(play: RoundInPlay, rounds: Iterable[RoundRecord], picture: _Picture) -> None:
    tray = picture.tray[0].board if picture.tray else None
    check_photo_belongs(play.record, rounds, picture.kept.id, tray)


def _is_new(play: RoundInPlay, picture: _Picture) -> bool:
    """A photo is taken a second time only for pages that could not be read the first."""
    known = play.record.table.photo(picture.kept.id)
    return known is None or bool(known.pages_problem and not picture.pages_problem)


def _add_photo(play: RoundInPlay, picture: _Picture) -> None:
    so_far = play.record.table
    if len(so_far.pages) + len(picture.pages) > limits.TABLE_PAGES:
        raise LimitError("The round", f"{limits.TABLE_PAGES} pages on the table", _ONE_AT_A_TIME)
    if known := so_far.photo(picture.kept.id):
        known.pages_problem = None
        return
    if len(so_far.photos) >= limits.TABLE_PHOTOS:
        raise LimitError("The round", f"{limits.TABLE_PHOTOS} photos of the table", _ONE_AT_A_TIME)
    photo = TablePhoto(
        photo=picture.kept.id,
        tray_problem=str(picture.tray_problem) if picture.tray_problem else None,
        pages_problem=str(picture.pages_problem) if picture.pages_problem else None,
    )
    if picture.tray:
        scan, kept = picture.tray
        photo.tray_photo, photo.tray_note = kept.id, dice.offer_scan(play, scan, kept.id)
    so_far.photos.append(photo)


def _found_pages(
    play: RoundInPlay, picture: _Picture, readings: Sequence[PageReading]
) -> list[FoundPage]:
    found = []
    for at, (cut, reading) in enumerate(zip(picture.pages, readings, strict=True)):
        page = paper.page_read_for(cut.kept.id, play.record.board, reading=reading)
        words = paper.words_of(reading.words, page)
        check_words([word.text for word in words])
        found.append(
            FoundPage(
                id=f"{picture.kept.id}-{at}",
                table_photo=picture.kept.id,
                outline=cut.outline,
                page=page,
                aside="unclaimed",
                words=words,
            )
        )
    return found


@contextmanager
def _sorting(referee: Referee, game_id: str, number: int) -> Iterator[RoundEdit]:
    with referee.editing_round(game_id, number) as edit:
        was_ready = closing.is_ready(edit.play)
        yield edit
    reread_pages(referee, game_id, number)
    if not was_ready:  # a round that the host has reopened stays open
        with referee.editing_round(game_id, number) as edit:
            closing.close_if_ready(edit.play)
