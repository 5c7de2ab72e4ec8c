"""Photos of the table: any mix of tray and pages, in any order, read outside any transaction."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import IO

from ...base import limits
from ...base.errors import (
    BoggleError,
    LimitError,
    NotFoundError,
    NotNowError,
    SetupError,
    StorageError,
)
from ...base.notices import NoticeError, notice
from ...base.wording import say, unsaid
from ...readings.pictures import PageReading
from ...records.evidence import NOBODY, Evidence, Progress
from ...records.fields import ID, Record
from ...records.round import RoundRecord
from ..access import HOST, Caller, host
from ..aftermath import catch_up
from ..operation import ROUND, operation
from ..pages import changes, reading
from ..pages.board import is_only_sight
from ..pages.other_rounds import check_photo_belongs
from ..pages.placing import sort_round
from ..pages.shots import Shot, shots_in
from ..referee import Referee, RoundEdit
from ..round.play import RoundInPlay
from ..round.timer import lists_due_at
from .rounds import reopen

_ONE_AT_A_TIME = unsaid(
    "Photograph the lists that are left one at a time: choose More, then The lists."
)


@dataclass(kw_only=True)
class Owner(Record):
    seat: str | None = field(metadata={**ID, "description": "Null for what is not a list."})


@dataclass(frozen=True)
class Snapped:
    note: str | None  # why nothing has changed


@dataclass(frozen=True)
class Stepped:
    sheets_left: int


@operation(host, f"POST {ROUND}/table", reads_paper=True)
def snap_table(
    referee: Referee,
    caller: Caller,
    game_id: str,
    number: int,
    upload: IO[bytes],
    in_steps: bool = False,
) -> Snapped:
    """Take the tray, and give each page to the player whose name is on it, or ask whose it is.

    With `in_steps` it may leave a JPEG's sheets to `POST .../table/sheets`. The round's
    `table.sheets_left` counts them, and it does not close while there are any.
    """
    arrived, reader = referee.read_round(game_id, number), referee.reader
    in_steps = in_steps and _are_lists_due(arrived) and not reader.paper_problem()
    taken, tray_problem = [], None
    for shot in shots_in(reader, upload.read(), arrived.language, may_wait=True, in_steps=in_steps):
        tray_problem = tray_problem or shot.tray_problem
        if len(shot.sheets) == 1 and not (shot.tray or arrived.record.board):
            # There is nothing to show first, and it may be a tray that needs its corners marked.
            shot = replace(shot, pages=shot.sheets[0](), sheets=(), copy=None)
        if shot.tray or shot.pages or shot.unread or shot.sheets:
            taken.append(_take(referee, game_id, number, shot, arrived))
    if not taken:
        raise tray_problem or _empty_table()
    return Snapped(None if any(taken) else str(notice("photo-again")))


@operation(host, f"POST {ROUND}/table/sheets", reads_paper=True)
def read_next_sheet(referee: Referee, caller: Caller, game_id: str, number: int) -> Stepped:
    """Read one of the sheets that `in_steps` has left, if any. A refusal takes its photo back."""
    evidence = referee.read_round(game_id, number).record.evidence
    if photo := next(iter(evidence.in_progress), None):
        progress = evidence.in_progress[photo]
        try:
            _take_sheet(referee, game_id, number, photo, progress)
        except (SetupError, StorageError):  # which are no fault of the photo
            raise
        except BoggleError:
            if _is_at(referee.read_round(game_id, number), photo, progress):
                remove_table_photo(referee, HOST, game_id, number, photo)
                raise
    evidence = referee.read_round(game_id, number).record.evidence
    referee.unread_sheets.keep_only(evidence)
    return Stepped(evidence.sheets_left)


@operation(host, f"PUT {ROUND}/table/pages/{{page_id}}")
def set_owner(
    referee: Referee, caller: Caller, game_id: str, number: int, page_id: str, owner: Owner
) -> None:
    """Say whose a page is. It leaves any other list, and its corrections go with it."""
    with _sorting(referee, game_id, number) as edit:
        evidence = edit.play.record.evidence
        page = next((one for one in evidence.on_the_table if one.id == page_id), None)
        if page is None:
            cause = say("There is no such page in this round's photos.")
            raise NotFoundError(cause, say("Reload the page."))
        changes.tell_owner(evidence, page, edit.game.seat(owner.seat).id if owner.seat else NOBODY)


@operation(host, f"DELETE {ROUND}/table/photos/{{photo_id}}")
def remove_table_photo(
    referee: Referee, caller: Caller, game_id: str, number: int, photo_id: str
) -> None:
    """With its pages. If nothing else shows the board, that goes too, and the round reopens."""
    with _sorting(referee, game_id, number) as edit:
        if is_only_sight(edit.play.record.evidence.trays, photo_id):
            reopen(edit, number)
        changes.remove_photo(edit.play.record.evidence, photo_id)


def read_kept(referee: Referee, game_id: str, number: int, photo: str, copies: list[bytes]) -> None:
    """Take the pages of a photo of the table that waited for the models. Its tray is in already."""
    arrived = referee.read_round(game_id, number)
    seen = (one for data in copies for one in referee.reader.read_table(data, arrived.language))
    shot = Shot(id=photo, pages=[page for one in seen for page in one.pages])
    _take(referee, game_id, number, shot, arrived)
    if not (shot.pages or _gave_tray(arrived.record.evidence, photo)):
        remove_table_photo(referee, HOST, game_id, number, photo)
        raise _empty_table()


def _empty_table() -> BoggleError:
    cause = say("No tray and no list were found in this photo.")
    remedy = say(
        "Take it from above, with the whole tray and every page in view, or mark the tray."
    )
    return BoggleError("empty-table", cause, remedy)


def _take(referee: Referee, game_id: str, number: int, shot: Shot, arrived: RoundInPlay) -> bool:
    """Returns whether the shot was new to the round."""
    draft = referee.read_round(game_id, number)
    if not _is_new(draft, shot):
        return False
    with referee.store.reading() as stored:  # refused before the pages are read, not after
        _add(draft, shot, stored.rounds(game_id))  # never saved: it gives the board to read with
    shot = shot.parted(reading.clues_for(draft))
    readings = [page.read(reading.clues_for(draft)) for page in shot.pages]
    if not _are_lists_due(arrived):
        if not shot.tray or any(read.words and not read.is_printed for read in readings):
            cause = say("This photo shows lists, and the timer has not run out.")
            remedy = say("Snap the tray alone, or wait for pens down.")
            raise NotNowError("timer-running", cause, remedy)
        shot, readings = replace(shot, pages=(), unread=()), []  # blank, printed or far away
    with _sorting(referee, game_id, number) as edit:
        play = edit.play
        if play.record.id != arrived.record.id:
            cause = say("There is no such round any more.")
            raise NotFoundError(cause, say("The host has taken it back."))
        if not _is_new(play, shot):  # its twin from a double tap came first
            return False
        _add(play, shot, ())
        _add_pages(referee, edit, shot, readings, reading.board_text(draft))
        if shot.copy:
            referee.unread_sheets.keep(shot.copy.id, shot.sheets, play.record.evidence)
    return True


def _take_sheet(
    referee: Referee, game_id: str, number: int, photo: str, progress: Progress
) -> None:
    shot = Shot(id=photo, pages=referee.unread_sheets.next_of(game_id, progress)())
    draft = referee.read_round(game_id, number)  # only now, since a die may have been answered
    shot = shot.parted(reading.clues_for(draft))
    readings = [page.read(reading.clues_for(draft)) for page in shot.pages]
    done, pages = progress.done + 1, progress.pages + len(readings)
    with _sorting(referee, game_id, number) as edit:
        evidence = edit.play.record.evidence
        if not ((known := evidence.photo(photo)) and known.progress == progress):
            return  # it was removed meanwhile, or another screen was quicker
        is_last = done == progress.sheets
        if is_last and not (pages or _gave_tray(evidence, photo)):
            raise NoticeError(known.tray_problem) if known.tray_problem else _empty_table()
        known.progress = None if is_last else replace(progress, done=done, pages=pages)
        _check_limits(evidence, shot)
        _add_pages(referee, edit, shot, readings, reading.board_text(draft), progress.pages)


def _add_pages(
    referee: Referee,
    edit: RoundEdit,
    shot: Shot,
    readings: Sequence[PageReading],
    read_for: str | None,
    after: int = 0,
) -> None:
    played = edit.play.record
    for at, read in enumerate(readings):
        changes.add_found_page(played.evidence, shot, at, read, read_for, after)
        referee.keep_in_mind(shot.pages[at].kept.id, shot.pages[at])
    for photo in shot.photos:
        if photo.id in played.photos:
            edit.stored.photos.add(edit.game.id, photo.id, photo.jpeg)


def _are_lists_due(play: RoundInPlay) -> bool:
    due = lists_due_at(play.record)
    return due is not None and play.now >= due


def _is_at(play: RoundInPlay, photo: str, progress: Progress) -> bool:
    return play.record.evidence.in_progress.get(photo) == progress


def _gave_tray(evidence: Evidence, photo: str) -> bool:
    return any(one.table_photo == photo for one in evidence.trays)


def _is_new(play: RoundInPlay, shot: Shot) -> bool:
    """A photo is taken a second time only for pages that were not read the first."""
    evidence = play.record.evidence
    if (known := evidence.photo(shot.id)) is None:
        return shot.kept is not None  # or else it was removed while its pages were being read
    if known.progress:
        return not (shot.sheets or shot.unread)
    return known.is_unread and not (shot.unread and evidence.is_kept_to_read(shot.id))


def _add(play: RoundInPlay, shot: Shot, rounds: Iterable[RoundRecord]) -> None:
    check_photo_belongs(play.record, rounds, shot.id, shot.tray.scan.board if shot.tray else None)
    changes.add_shot(play, shot, may_replace_board=True)
    _check_limits(play.record.evidence, shot)


def _check_limits(evidence: Evidence, shot: Shot) -> None:
    if len(evidence.on_the_table) + evidence.sheets_left + len(shot.pages) > limits.TABLE_PAGES:
        cause = say(
            "The round is past the limit of {limit} pages on the table.", limit=limits.TABLE_PAGES
        )
        raise LimitError(cause, say(_ONE_AT_A_TIME))
    if len(evidence.photos) > limits.TABLE_PHOTOS:
        cause = say(
            "The round is past the limit of {limit} photos of the table.", limit=limits.TABLE_PHOTOS
        )
        raise LimitError(cause, say(_ONE_AT_A_TIME))


@contextmanager
def _sorting(referee: Referee, game_id: str, number: int) -> Iterator[RoundEdit]:
    with referee.editing_round(game_id, number) as edit:
        yield edit
        sort_round(edit.play)
    catch_up(referee, game_id, number)
