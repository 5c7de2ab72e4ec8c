"""Open one player's list for a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..base.errors import NotAllowedError, NotNowError
from ..base.wording import say
from ..game.wordlist import check_words
from ..records.game import Seat
from ..records.lists import PlayerList
from .access import Caller, Seen, seen_by
from .referee import Referee, RoundEdit


@dataclass(frozen=True)
class ListEdit(RoundEdit):
    seat: Seat
    list: PlayerList
    seen: Seen  # by the caller

    def check_all_is_visible(self) -> None:
        if not self.seen.all_of(self.list.summary):
            cause = say("{name:'s} list is hidden until the round closes.", name=self.seat.name)
            raise NotAllowedError(cause, say("Wait for it, or for the round to be closed."))


def open_list(edit: RoundEdit, caller: Caller, seat_id: str) -> ListEdit:
    seat = edit.game.seat(seat_id)
    seen = seen_by(caller, seat_id, edit.play.record.closed)
    return ListEdit(edit.stored, edit.game, edit.play, seat, edit.play.list_of(seat), seen)


@contextmanager
def editing_list(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> Iterator[ListEdit]:
    with referee.editing_round(game_id, number) as round_edit:
        edit = open_list(round_edit, caller, seat_id)
        yield edit
        check_words([word.text for word in edit.list.words])


def locked() -> NotNowError:
    remedy = say("The host can change it in the results, where everyone sees.")
    return NotNowError("list-locked", say("This list is locked."), remedy)
