"""A game's photos, and snapshots of the evening."""

from typing import IO

from ...base import limits
from ...base.errors import LimitError, NotFoundError
from ...base.wording import say
from ...store.photos import Place
from ...store.transaction import Transaction
from ..access import Caller, host, invited, seen_by
from ..operation import GAME, SentFile, operation
from ..referee import Referee


@operation(invited, f"GET {GAME}/photos/{{photo_id}}", "image/jpeg")
def show_photo(
    referee: Referee, caller: Caller, game_id: str, photo_id: str, out: IO[bytes]
) -> SentFile:
    with referee.store.reading() as stored:
        places = stored.photos.places(game_id, photo_id)
        if not any(_is_open_to(caller, stored, game_id, photo_id, place) for place in places):
            cause = say("There is no such photo for you to see.")
            raise NotFoundError(cause, say("Wait until the round closes."))
        out.write(stored.photos.read(game_id, photo_id))
    return SentFile(None)


@operation(host, f"POST {GAME}/snapshots")
def add_snapshot(referee: Referee, caller: Caller, game_id: str, upload: IO[bytes]) -> None:
    photo = referee.reader.kept_copy(upload.read())
    with referee.editing_game(game_id) as edit:
        snapshots = edit.game.snapshots
        if photo.id not in snapshots:
            if len(snapshots) >= limits.SNAPSHOTS:
                cause = say(
                    "The game is past the limit of {limit} snapshots.", limit=limits.SNAPSHOTS
                )
                raise LimitError(cause, say("Remove one first."))
            snapshots.append(photo.id)
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)


@operation(host, f"DELETE {GAME}/snapshots/{{photo_id}}")
def remove_snapshot(referee: Referee, caller: Caller, game_id: str, photo_id: str) -> None:
    with referee.editing_game(game_id) as edit:
        edit.game.snapshots = [one for one in edit.game.snapshots if one != photo_id]


def _is_open_to(
    caller: Caller, stored: Transaction, game_id: str, photo_id: str, place: Place
) -> bool:
    if not place.round:
        return True
    played = stored.round(game_id, place.round)
    if any(photo_id in one.photos for one in played.evidence.unread if one.seat):
        return False
    if played.closed or photo_id == played.public_photo:
        return True
    if not place.seat:
        hidden = (page.photo for page in played.evidence.pages if page.entered_by == "player")
        return caller.is_host and photo_id not in hidden
    one = played.lists.get(place.seat)
    seen, pages = seen_by(caller, place.seat, False), played.evidence.pages_of(place.seat)
    holders = (page.holder for page in pages if page.photo == photo_id)
    return one is not None and any(seen.entry(one.photos.get(photo_id), by) for by in holders)
