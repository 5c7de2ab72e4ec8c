"""The pages of a paper list in a stored round. They are read outside any transaction."""

from typing import IO

from ...base import limits
from ...base.errors import LimitError, NotNowError, SetupError
from ...base.notices import notice
from ...readings.pictures import PagePicture
from ...records.evidence import Page
from ..access import Caller, list_owner
from ..aftermath import catch_up
from ..list_edit import ListEdit, editing_list, locked, open_list
from ..operation import LIST, operation
from ..pages import changes, reading
from ..pages.placing import sort_round
from ..referee import Referee, RoundEdit
from ..views.lists import may_change_pages, page_id, paper_from


@operation(list_owner, f"POST {LIST}/pages", reads_paper=True)
def add_pages(
    referee: Referee,
    caller: Caller,
    game_id: str,
    number: int,
    seat_id: str,
    upload: IO[bytes],
    replaces: str = "",
) -> None:
    """With `replaces`, that page goes, but only once the new one has been read."""
    with referee.store.reading() as stored:
        game = stored.game(game_id)
        play = referee.in_play(stored, game, stored.round(game_id, number))
        before = open_list(RoundEdit(stored, game, play), caller, seat_id)
        _check_paper_is_due(caller, before)
    pictures = _read_pages(referee, caller, upload.read())
    readings = [picture.read(reading.clues_for(play)) for picture in pictures]
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        one, evidence = edit.list, edit.play.record.evidence
        # It was due when it came, so it is taken even if the list was handed in meanwhile.
        if one.state == "in" and before.list.state != "in" and not edit.play.record.closed:
            one.state = "checking"
        old = _page_called(replaces, edit)
        if old and all(old.photo != picture.kept.id for picture in pictures):
            changes.take_off_list(evidence, old, is_retaken=True)
        for picture, read in zip(pictures, readings, strict=True):
            photo = picture.kept
            referee.keep_in_mind(photo.id, picture)
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)
            read_for = reading.board_text(play)
            changes.give_page(evidence, edit.seat, photo.id, read, read_for, caller.role)
        given = (page for page in evidence.shown if not page.table_photo)
        if sum(page.told == seat_id for page in given) > limits.LIST_PAGES:
            raise LimitError("The list", f"{limits.LIST_PAGES} pages", "Remove a page first.")
        sort_round(edit.play, caller.role)
    catch_up(referee, game_id, number)  # the board may have come in meanwhile


@operation(list_owner, f"DELETE {LIST}/pages/{{photo_id}}")
def remove_page(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, photo_id: str
) -> None:
    """Named by its photo, or by the id under which the view shows a hidden page."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if not may_change_pages(edit.play.record, edit.list.summary, caller):
            raise locked()
        if page := _page_called(photo_id, edit):
            changes.take_off_list(edit.play.record.evidence, page)
            sort_round(edit.play, caller.role)


def _read_pages(referee: Referee, caller: Caller, data: bytes) -> list[PagePicture]:
    try:
        return list(referee.reader.read_pages(data))
    except SetupError as error:
        if caller.is_host:
            raise
        raise SetupError(error.code, str(notice("no-paper")), "The host can see why.") from error


def _check_paper_is_due(caller: Caller, edit: ListEdit) -> None:
    played, summary = edit.play.record, edit.list.summary
    if played.closed and not caller.is_host:
        cause = "That round was closed before this photo arrived."
        raise NotNowError("list-locked", cause, "Give the paper to the host, who can still add it.")
    if not may_change_pages(played, summary, caller):
        raise locked()
    due = paper_from(played, summary, caller)
    if due is None or edit.play.now < due:
        remedy = "Photograph your paper when it ends."
        raise NotNowError("timer-running", "The timer has not run out.", remedy)


def _page_called(name: str, edit: ListEdit) -> Page | None:
    pages = edit.play.record.evidence.pages_of(edit.seat.id)
    return next((page for page in pages if name in (page.photo, page_id(page))), None)
