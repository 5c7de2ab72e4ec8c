"""The pages of a paper list in a stored round. They are read outside any transaction."""

from typing import IO

from ... import limits
from ...errors import BoggleError, LimitError, NotNowError
from ..access import Caller, list_owner
from ..list_edit import ListEdit, editing_list, locked, open_list
from ..operation import LIST, operation
from ..referee import Referee, RoundEdit
from ..round import paper
from ..views.lists import paper_from


@operation(list_owner, f"POST {LIST}/pages")
def add_pages(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, upload: IO[bytes]
) -> None:
    with referee.store.reading() as stored:
        game = stored.game(game_id)
        play = referee.in_play(stored, game, stored.round(game_id, number))
        _check_paper_is_due(referee, open_list(RoundEdit(stored, game, play), caller, seat_id))
    board = play.record.board
    pictures = list(referee.reader.read_pages(upload.read()))
    readings = [picture.words(board, play.dictionary) for picture in pictures]
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        _check_paper_is_due(referee, edit)
        for picture, read in zip(pictures, readings, strict=True):
            photo = picture.kept
            referee.keep_in_mind(photo.id, picture)
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)
            paper.add_page(edit.list, edit.seat, read, paper.page_read_for(photo.id, board))
        if len(edit.list.pages) > limits.LIST_PAGES:
            raise LimitError("The list", f"{limits.LIST_PAGES} pages", "Remove a page first.")
    reread_pages(referee, game_id, number)  # the board may have come in meanwhile


@operation(list_owner, f"DELETE {LIST}/pages/{{photo_id}}")
def remove_page(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, photo_id: str
) -> None:
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if edit.list.state != "writing" or edit.play.record.closed:
            raise locked()
        paper.remove_page(edit.list, photo_id)


def reread_pages(referee: Referee, game_id: str, number: int) -> None:
    """Read pages again with the board as it now is."""
    with referee.store.reading() as stored:
        played, dictionary = stored.round(game_id, number), referee.dictionary(stored)
        stale = paper.stale_pages(played, stored.game(game_id).seats)
    for seat, photo_id in stale:
        try:
            read = referee.page(game_id, photo_id).words(played.board, dictionary)
        except BoggleError:  # without the models or the photo, the earlier reading stands
            continue
        with referee.editing_round(game_id, number) as edit:
            if edit.play.record.board == played.board:
                page = paper.page_read_for(photo_id, played.board)
                paper.replace_readings(edit.play.list_of(seat), seat, read, page)


def _check_paper_is_due(referee: Referee, edit: ListEdit) -> None:
    played = edit.play.record
    if played.closed or edit.list.state != "writing" or edit.list.typed_live:
        raise locked()
    due = paper_from(played, edit.list.summary)
    if due is None or referee.clock() < due:
        remedy = "Photograph your paper when it ends."
        raise NotNowError("timer-running", "The timer has not run out.", remedy)
