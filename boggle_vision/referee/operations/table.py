"""Photos of the table: any mix of tray and pages, in any order, read outside any transaction."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import IO

from ...base import limits
from ...base.errors import BoggleError, LimitError, NotFoundError, NotNowError, SetupError
from ...base.notices import notice
from ...game.dictionary.language import Code
from ...readings.pictures import PictureReader
from ...records.evidence import NOBODY
from ...records.fields import ID, Record
from ...records.round import RoundRecord
from ..access import Caller, host
from ..aftermath import catch_up
from ..operation import ROUND, operation
from ..pages import changes, reading
from ..pages.board import is_only_sight
from ..pages.other_rounds import check_photo_belongs
from ..pages.placing import sort_round
from ..pages.shots import Shot, shots_in
from ..referee import Referee, RoundEdit
from ..round import closing
from ..round.play import RoundInPlay
from ..round.timer import lists_due_at
from .rounds import reopen

_ONE_AT_A_TIME = "Photograph the lists that are left one at a time, under The lists."


@dataclass(kw_only=True)
class Owner(Record):
    seat: str | None = field(metadata={**ID, "description": "Null for what is not a list."})


@dataclass(frozen=True)
class Snapped:
    note: str | None  # why nothing has changed


@operation(host, f"POST {ROUND}/table", reads_paper=True)
def snap_table(
    referee: Referee, caller: Caller, game_id: str, number: int, upload: IO[bytes]
) -> Snapped:
    """Take the tray, and give each page to the player whose name is on it, or ask whose it is."""
    arrived = referee.read_round(game_id, number)
    taken, tray_problem = [], None
    for shot in _shots(referee.reader, upload.read(), arrived.language):
        tray_problem = tray_problem or shot.tray_problem
        if shot.tray or shot.pages:
            taken.append(_take(referee, game_id, number, shot, arrived))
    if not taken:
        cause = "No tray and no list were found in this photo."
        remedy = "Take it from above, with the whole tray and every page in view, or mark the tray."
        raise tray_problem or BoggleError("empty-table", cause, remedy)
    return Snapped(None if any(taken) else str(notice("photo-again")))


@operation(host, f"PUT {ROUND}/table/pages/{{page_id}}")
def set_owner(
    referee: Referee, caller: Caller, game_id: str, number: int, page_id: str, owner: Owner
) -> None:
    """Say whose a page is. It leaves any other list, and its corrections go with it."""
    with _sorting(referee, game_id, number) as edit:
        evidence = edit.play.record.evidence
        page = next((one for one in evidence.on_the_table if one.id == page_id), None)
        if page is None:
            raise NotFoundError("such page in this round's photos", "Reload the page.")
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


def _shots(reader: PictureReader, data: bytes, language: Code | None) -> Iterator[Shot]:
    try:
        yield from shots_in(reader, data, language)
    except SetupError as no_paper:  # dice need no handwriting models
        try:
            alone = reader.read_tray(data, language)
        except BoggleError:
            raise no_paper from None
        kept = alone.kept_copy()
        yield Shot(id=kept.id, kept=kept, tray=alone, is_unread=True)


def _take(referee: Referee, game_id: str, number: int, shot: Shot, arrived: RoundInPlay) -> bool:
    """Returns whether the shot was new to the round."""
    draft = referee.read_round(game_id, number)
    if not _is_new(draft, shot):
        return False
    with referee.store.reading() as stored:  # refused before the pages are read, not after
        _add(draft, shot, stored.rounds(game_id))  # never saved: it gives the board to read with
    shot = shot.parted(reading.clues_for(draft))
    readings = [page.read(reading.clues_for(draft)) for page in shot.pages]
    due = lists_due_at(arrived.record)
    if due is None or arrived.now < due:
        if not shot.tray or any(read.words and not read.is_printed for read in readings):
            cause = "This photo shows lists, and the timer has not run out."
            raise NotNowError("timer-running", cause, "Snap the tray alone, or wait for pens down.")
        shot, readings = replace(shot, pages=()), []  # blank, printed or far away
    with _sorting(referee, game_id, number) as edit:
        play = edit.play
        if play.record.id != arrived.record.id:
            raise NotFoundError("such round any more", "The host has taken it back.")
        if not _is_new(play, shot):  # its twin from a double tap came first
            return False
        _add(play, shot, ())
        for at, read in enumerate(readings):
            changes.add_found_page(play.record.evidence, shot, at, read, reading.board_text(draft))
            referee.keep_in_mind(shot.pages[at].kept.id, shot.pages[at])
        for photo in shot.photos:
            if photo.id in play.record.photos:
                edit.stored.photos.add(game_id, photo.id, photo.jpeg)
    return True


def _is_new(play: RoundInPlay, shot: Shot) -> bool:
    """A photo is taken a second time only for pages that could not be read the first."""
    known = play.record.evidence.photo(shot.id)
    return known is None or (known.is_unread and not shot.is_unread)


def _add(play: RoundInPlay, shot: Shot, rounds: Iterable[RoundRecord]) -> None:
    evidence = play.record.evidence
    check_photo_belongs(play.record, rounds, shot.id, shot.tray.scan.board if shot.tray else None)
    changes.add_shot(play, shot, may_replace_board=True)
    if len(evidence.on_the_table) + len(shot.pages) > limits.TABLE_PAGES:
        raise LimitError("The round", f"{limits.TABLE_PAGES} pages on the table", _ONE_AT_A_TIME)
    if len(evidence.photos) > limits.TABLE_PHOTOS:
        raise LimitError("The round", f"{limits.TABLE_PHOTOS} photos of the table", _ONE_AT_A_TIME)


@contextmanager
def _sorting(referee: Referee, game_id: str, number: int) -> Iterator[RoundEdit]:
    with referee.editing_round(game_id, number) as edit:
        was_ready = closing.is_ready(edit.play)
        yield edit
        sort_round(edit.play)
    catch_up(referee, game_id, number)
    if not was_ready:  # a round that the host has reopened stays open
        with referee.editing_round(game_id, number) as edit:
            closing.close_if_ready(edit.play)
