import pytest

from ... import clips
from ...support import BOARD, POINTS
from ..camera import CAMERAS_ON, WATCH_STREAMS, camera_flags
from . import conftest


@pytest.fixture
def camera(tmp_path, monkeypatch):
    frames = clips.held(clips.table(), 3, middle=(0.6, 0.5), span=1)
    flags = [*camera_flags(tmp_path / "clip.mjpeg", frames), "--use-fake-ui-for-media-stream"]
    monkeypatch.setattr(conftest, "FLAGS", conftest.FLAGS + flags)


def test_the_phone_aims_its_own_camera(camera, device):
    host = device.open(before_load=WATCH_STREAMS)
    host.start_round(*POINTS)
    host.tap("No timer")
    host.tap("Snap the table")
    host.sees("3 of 4 lists")
    host.tap("Close")
    host.more("The tray")
    host.tap("Snap the tray")
    host.sees("Tap a die")
    assert host.must("GET", "/games/g")["round"]["board"] == BOARD
    assert host.page.evaluate(CAMERAS_ON) == 0
