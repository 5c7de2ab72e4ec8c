"""Open one player's list for a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..errors import NotAllowedError, NotNowError
from ..game.wordlist import check_words
from ..records.game import Seat
from ..records.lists import PlayerList
from .access import Caller
from .referee import Referee, RoundEdit
from .round.closing import close_if_ready
from .views.lists import may_see


@dataclass(frozen=True)
class ListEdit(RoundEdit):
    seat: Seat
    list: PlayerList


def open_list(edit: RoundEdit, caller: Caller, seat_id: str) -> ListEdit:
    seat, closed = edit.game.seat(seat_id), edit.play.record.closed
    one = edit.play.list_of(seat)
    if not may_see(caller, seat_id, one.summary, closed):
        cause = f"{seat.name}'s list is theirs alone until the round closes."
        raise NotAllowedError(cause, "Wait for it, or close the round.")
    if not closed:
        one.by_host = caller.is_host
    return ListEdit(edit.stored, edit.game, edit.play, seat, one)


@contextmanager
def editing_list(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> Iterator[ListEdit]:
    with referee.editing_round(game_id, number) as round_edit:
        edit = open_list(round_edit, caller, seat_id)
        was_in = edit.list.state == "in"
        yield edit
        check_words([word.text for word in edit.list.words])
        # A retry must not close a round that the host has reopened.
        if edit.list.state == "in" and not was_in:
            close_if_ready(edit.play)


def locked() -> NotNowError:
    remedy = "The host can add or change a word in the results, where everyone sees it."
    return NotNowError("list-locked", "This list is locked.", remedy)
