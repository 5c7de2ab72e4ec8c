"""The pages of a paper list in a stored round. They are read outside any transaction."""

from typing import IO

from ...base import limits
from ...base.errors import LimitError, NotNowError, SetupError
from ...base.notices import notice
from ...base.wording import say
from ...readings.pictures import PagePicture
from ...records.evidence import Page, Unread
from ...records.lists import BY_CODE, KEYED
from ..access import HOST, Caller, list_owner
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
    before, data = _list_now(referee, caller, game_id, number, seat_id), upload.read()
    _check_paper_is_due(caller, before)
    try:
        pictures = list(referee.reader.read_pages(data))
    except SetupError as error:
        if referee.reader.paper_problem():
            return _keep_unread(referee, caller, number, before, data, replaces)
        if caller.is_host:
            raise
        remedy = say("The host can see why.")
        raise SetupError(error.code, str(notice("no-paper")), remedy) from error
    return _give(referee, caller, number, before, pictures, replaces)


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


def read_kept(
    referee: Referee, game_id: str, number: int, unread: Unread, copies: list[bytes]
) -> None:
    """Take the pages that waited for the models, unless their list has been typed in since."""
    by_name = None if unread.holder == BY_CODE else unread.holder
    player = Caller(game_id=game_id, seat_id=unread.seat, by_name=by_name)
    caller = HOST if unread.entered_by == "host" else player
    before = _list_now(referee, caller, game_id, number, unread.seat or "")
    if _typed(before) <= unread.typed:
        pictures = [page for data in copies for page in referee.reader.read_pages(data)]
        _give(referee, caller, number, before, pictures, unread.replaces, unread)


def _list_now(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> ListEdit:
    with referee.store.reading() as stored:
        game = stored.game(game_id)
        play = referee.in_play(stored, game, stored.round(game_id, number))
        return open_list(RoundEdit(stored, game, play), caller, seat_id)


def _keep_unread(
    referee: Referee, caller: Caller, number: int, before: ListEdit, data: bytes, replaces: str
) -> None:
    copies, game_id = referee.reader.copies_to_read(data), before.game.id
    with editing_list(referee, caller, game_id, number, before.seat.id) as edit:
        unread = Unread(
            photos=[copy.id for copy in copies],
            seat=edit.seat.id,
            entered_by=caller.role,
            holder=caller.holder,
            replaces=replaces,
            typed=_typed(edit),
        )
        if unread not in edit.play.record.evidence.unread:
            edit.play.record.evidence.unread.append(unread)
        _check_page_count(edit)
        for copy in copies:
            edit.stored.photos.add(game_id, copy.id, copy.jpeg)


def _give(
    referee: Referee,
    caller: Caller,
    number: int,
    before: ListEdit,
    pictures: list[PagePicture],
    replaces: str,
    waited: Unread | None = None,
) -> None:
    play, game_id = before.play, before.game.id
    readings = [picture.read(reading.clues_for(play)) for picture in pictures]
    with editing_list(referee, caller, game_id, number, before.seat.id) as edit:
        one, evidence = edit.list, edit.play.record.evidence
        if waited:
            if waited not in evidence.unread:  # its sender has left the seat meanwhile
                return
            evidence.unread.remove(waited)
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
            changes.give_page(
                evidence, edit.seat, photo.id, read, read_for, caller.role, caller.holder
            )
        _check_page_count(edit)
        sort_round(edit.play, caller.role)
    catch_up(referee, game_id, number)  # the board may have come in meanwhile


def _typed(edit: ListEdit) -> int:
    return sum(word.origin in KEYED for word in edit.list.words)


def _check_page_count(edit: ListEdit) -> None:
    evidence, seat_id = edit.play.record.evidence, edit.seat.id
    given = sum(page.told == seat_id for page in evidence.shown if not page.table_photo)
    waiting = sum(len(one.photos) for one in evidence.unread if one.seat == seat_id)
    if given + waiting > limits.LIST_PAGES:
        cause = say("The list is past the limit of {limit} pages.", limit=limits.LIST_PAGES)
        raise LimitError(cause, say("Remove a page first."))


def _check_paper_is_due(caller: Caller, edit: ListEdit) -> None:
    played, summary = edit.play.record, edit.list.summary
    if played.closed and not caller.is_host:
        cause = say("That round was closed before this photo arrived.")
        remedy = say("Give the paper to the host, who can still add it.")
        raise NotNowError("list-locked", cause, remedy)
    if not may_change_pages(played, summary, caller):
        raise locked()
    due = paper_from(played, summary, caller)
    if due is None or edit.play.now < due:
        remedy = say("Photograph your paper when it ends.")
        raise NotNowError("timer-running", say("The timer has not run out."), remedy)


def _page_called(name: str, edit: ListEdit) -> Page | None:
    pages = edit.play.record.evidence.pages_of(edit.seat.id)
    named = (page for page in pages if name in (page.photo, page_id(page)))
    # The host may replace a page without seeing it, but no player another's.
    return next((page for page in named if edit.seen.is_holder(page.holder)), None)
