"""The frames of a camera inside the page."""

from typing import IO

from ...store.transaction import Transaction
from ..access import STALE_SECONDS, Caller, host
from ..operation import operation
from ..referee import Referee
from ..viewfinder.aiming import Aiming
from ..viewfinder.sight import Aim, Camera, Sight, Wanted


@operation(host, "POST /cameras/{camera_id}/frames")
def see_frame(
    referee: Referee,
    caller: Caller,
    camera_id: str,
    upload: IO[bytes],
    aim: Aim = "table",
    lists: int = 1,
    video: int = 1920,
    photo: int = 0,
) -> Sight:
    """Outline what a small frame shows, say what to change, and say when to shoot. It is not kept.

    Name the camera afresh each time that it opens. `lists` are those that a table should have.
    `video` and `photo` are the pixels along the longer side of what the camera can give.
    """

    def begin() -> Aiming:
        with referee.store.reading() as stored:
            language = stored.dictionaries.language(_being_played(stored, referee.clock()))
        return Aiming(referee.reader.lookout(language), Wanted.of(aim, lists), referee.clock())

    aiming = referee.cameras.aiming(camera_id, begin)
    return aiming.see(upload.read(), Camera(video, max(video, photo)), referee.clock())


def _being_played(stored: Transaction, now: float) -> str:
    """The dictionary of the newest game that has an open round, or else the family's."""
    games = stored.summaries(now - STALE_SECONDS).values()
    live = (stored.last_played_with(game.id) for game in games if game and game.live)
    return next(live, stored.settings.family().usual_dictionary)
