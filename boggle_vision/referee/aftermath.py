"""What follows a change to a stored round's pages. It is slow, so no transaction waits for it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..base.errors import BoggleError
from ..readings.pictures import PageReading
from ..store.hands import Origin, Writing
from .pages import reading, settling

if TYPE_CHECKING:
    from .referee import Referee


def catch_up(referee: "Referee", game_id: str, number: int) -> None:
    """Read pages again with the board as it now is. A round that is ready waits for that."""
    if stale := reading.stale_pages(referee.read_round(game_id, number)):
        read = _read(referee, game_id, stale)
        with referee.editing_round(game_id, number, is_caught_up=True) as edit:
            if read:
                reading.take_readings(edit.play, read)


def reconsider(referee: "Referee", game_id: str, number: int, photos: Collection[str]) -> None:
    """Decide those pages' doubts again, with all that is now known."""
    undecided = reading.undecided_pages(referee.read_round(game_id, number), photos)
    if read := _read(referee, game_id, undecided):
        with referee.changing_round(game_id, number) as edit:
            reading.take_readings(edit.play, read)


def learn_hands(referee: "Referee", game_id: str, number: int, photos: Collection[str]) -> None:
    """Keep what those pages now show of their writers' hands, in place of what they showed."""
    play = referee.read_round(game_id, number)
    taught = {photo: settling.vouched_for(play, photo) for photo in photos}
    specimens = {}
    for photo, vouched in taught.items():
        with suppress(BoggleError):
            specimens[photo] = referee.page(game_id, photo).specimens(vouched[1]) if vouched else []
    with referee.changing_round(game_id, number) as edit:
        hands, closed_at = edit.stored.hands, edit.play.record.closed_at or 0
        members = {player.name.casefold() for player in edit.stored.settings.family().players}
        for photo, vouched in taught.items():
            if settling.vouched_for(edit.play, photo) != vouched:
                continue  # whoever changed it meanwhile does this too
            origin = Origin(photo, game_id, number)
            seat = vouched[0] if vouched and vouched[0].name.casefold() in members else None
            if seat and (seat.hand_forgotten or -1) < closed_at:
                hands.put(Writing(seat.name, origin, closed_at, specimens.get(photo, ())))
            else:
                hands.drop(origin)


def _read(
    referee: "Referee", game_id: str, pages: Sequence[reading.Due]
) -> list[tuple[reading.Due, PageReading]]:
    read = []
    for due in pages:
        with suppress(BoggleError):  # without the models or the photo, the earlier reading stands
            read.append((due, referee.page(game_id, due.photo).read(due.clues)))
    return read
