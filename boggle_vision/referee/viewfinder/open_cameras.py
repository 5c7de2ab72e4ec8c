"""The cameras that are being aimed, or lately were. Nothing of them is stored."""

import threading
from collections.abc import Callable

from ...readings.scan import Scan
from .aiming import Aiming

MOST = 8
REMEMBERED = 120  # seconds after its last frame, in which a camera's photos arrive and are read


class OpenCameras:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._aimings: dict[str, Aiming] = {}
        self._lock = threading.Lock()

    def aiming(self, camera_id: str, begin: Callable[[], Aiming]) -> Aiming:
        aiming = self._recent().get(camera_id) or begin()
        with self._lock:
            self._aimings.pop(camera_id, None)
            self._aimings = dict([*self._aimings.items(), (camera_id, aiming)][-MOST:])
        return aiming

    def help(self, scan: Scan) -> Scan:
        """A photo's dice, with those that the frames before it were sure of."""
        for aiming in self._recent().values():
            scan = aiming.dice.help(scan) if aiming.dice else scan
        return scan

    def _recent(self) -> dict[str, Aiming]:
        with self._lock:
            since = self._clock() - REMEMBERED
            self._aimings = {at: one for at, one in self._aimings.items() if one.seen_at > since}
            return dict(self._aimings)
