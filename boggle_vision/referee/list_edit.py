"""Open one player's list for a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..base.errors import NotAllowedError, NotNowError
from ..base.text import possessive
from ..game.wordlist import check_words
from ..records.game import Seat
from ..records.lists import PlayerList, Role
from .access import Caller, roles_seen
from .referee import Referee, RoundEdit
from .round.closing import close_if_ready


@dataclass(frozen=True)
class ListEdit(RoundEdit):
    seat: Seat
    list: PlayerList
    visible: tuple[Role, ...]  # whose entries on it the caller may see

    def check_all_is_visible(self) -> None:
        if not set(self.list.summary.roles) <= set(self.visible):
            cause = f"{possessive(self.seat.name)} list is hidden until the round closes."
            raise NotAllowedError(cause, "Wait for it, or for the round to be closed.")


def open_list(edit: RoundEdit, caller: Caller, seat_id: str) -> ListEdit:
    seat = edit.game.seat(seat_id)
    visible = roles_seen(caller, seat_id, edit.play.record.closed)
    return ListEdit(edit.stored, edit.game, edit.play, seat, edit.play.list_of(seat), visible)


@contextmanager
def editing_list(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> Iterator[ListEdit]:
    with referee.editing_round(game_id, number) as round_edit:
        edit = open_list(round_edit, caller, seat_id)
        one, before = edit.list, edit.list.summary
        yield edit
        check_words([word.text for word in one.words])
        # A retry must not close a round that the host has reopened.
        is_news = before.state != "in" or before.phones_typing > one.summary.phones_typing
        if one.state == "in" and is_news:
            close_if_ready(edit.play)


def locked() -> NotNowError:
    remedy = "The host can change it in the results, where everyone sees."
    return NotNowError("list-locked", "This list is locked.", remedy)
