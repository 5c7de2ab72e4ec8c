"""The frames of a camera inside the page."""

from typing import IO

from ..access import Caller, host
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
            language = stored.settings.family().language
        return Aiming(referee.reader.lookout(language), Wanted.of(aim, lists), referee.clock())

    aiming = referee.cameras.aiming(camera_id, begin)
    return aiming.see(upload.read(), Camera(video, max(video, photo)), referee.clock())
