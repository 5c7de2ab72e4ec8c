"""The pages of a paper list in a stored round. They are read outside any transaction."""

from typing import IO

from ...base import limits
from ...base.errors import BoggleError, LimitError, NotNowError, SetupError
from ...readings.pictures import PagePicture
from ...records.lists import Page, PageChange
from ..access import Caller, list_owner
from ..list_edit import ListEdit, editing_list, locked, open_list
from ..operation import LIST, operation
from ..referee import Referee, RoundEdit
from ..round import paper, retakes, table
from ..views.lists import NO_PAPER, may_change_pages, page_id, paper_from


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
    board, pictures = play.record.board, _read_pages(referee, caller, upload.read())
    readings = [picture.read(paper.clues_for(play)) for picture in pictures]
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        one, had = edit.list, {page.photo for page in edit.list.pages}
        # It was due when it came, so it is taken even if the list was handed in meanwhile.
        if one.state == "in" and before.list.state != "in" and not edit.play.record.closed:
            one.state = "checking"
        old = _page_called(replaces, edit)
        if not (replaces or any(reading.too_small for reading in readings)):
            table.drop_unreadable(edit.play, edit.seat)
        for picture, reading in zip(pictures, readings, strict=True):
            photo = picture.kept
            referee.keep_in_mind(photo.id, picture)
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)
            page = paper.page_read_for(photo.id, board, caller.role, reading)
            paper.add_page(one, edit.seat, reading.words, page)
        if old and all(old.photo != picture.kept.id for picture in pictures):
            for picture in pictures if paper.has_restored(one, old.photo) else ():
                paper.count_earlier_words(one, True, picture.kept.id)
            table.remove_page(edit.play.record, one, old.photo, "replaced")
            _note(edit, PageChange(what="retaken", by=caller.role))
        elif any(page.photo not in had for page in one.pages):
            _note(edit, PageChange(what="added", by=caller.role))
        if len(one.pages) > limits.LIST_PAGES:
            raise LimitError("The list", f"{limits.LIST_PAGES} pages", "Remove a page first.")
    reread_pages(referee, game_id, number)  # the board may have come in meanwhile


@operation(list_owner, f"DELETE {LIST}/pages/{{photo_id}}")
def remove_page(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, photo_id: str
) -> None:
    """Named by its photo, or by the id under which the view shows a hidden page."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if not may_change_pages(edit.play.record, edit.list.summary, caller):
            raise locked()
        if page := _page_called(photo_id, edit):
            table.remove_page(edit.play.record, edit.list, page.photo, "not-a-list")
            _note(edit, PageChange(what="removed", by=caller.role, photo=page.photo))
            retakes.reopen_repeats(edit.play, seat_id)


def reread_pages(referee: Referee, game_id: str, number: int) -> None:
    """Read pages again with the board as it now is."""
    play = referee.read_round(game_id, number)
    stale = [
        (seat, photo_id, paper.clues_for(play, seat, photo_id))
        for seat, photo_id in paper.stale_pages(play.record, play.seats)
    ]
    for seat, photo_id, clues in stale:
        try:
            read = referee.page(game_id, photo_id).read(clues).words
        except BoggleError:  # without the models or the photo, the earlier reading stands
            continue
        with referee.editing_round(game_id, number) as edit:
            if clues.board and edit.play.record.board == clues.board:
                paper.replace_readings(edit.play.list_of(seat), seat, photo_id, read, clues.board)


def _read_pages(referee: Referee, caller: Caller, data: bytes) -> list[PagePicture]:
    try:
        return list(referee.reader.read_pages(data))
    except SetupError as error:
        if caller.is_host:
            raise
        raise SetupError(error.code, NO_PAPER, "The host can see why.") from error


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
    return next((page for page in edit.list.pages if name in (page.photo, page_id(page))), None)


def _note(edit: ListEdit, change: PageChange) -> None:
    """The table is told of what happens after handing in, and of the host's hand in any list."""
    one = edit.list
    by_another = change.by == "host" and "player" in one.summary.roles
    if one.state != "writing" or edit.play.record.closed or by_another:
        one.note(change)
