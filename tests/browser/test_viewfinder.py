"""The camera inside the page, on the laptop's own address, where a browser offers a stream."""

import numpy as np
import pytest
from playwright.sync_api import expect

from .. import clips
from ..support import BOARD, POINTS, TRAY
from .camera import CAMERAS_ON, WATCH_STREAMS, camera_flags
from .conftest import FLAGS, NAME, ON_ITS_SIDE, SMALL_PHONE, Phone

NO_PHOTOS = "delete self.ImageCapture;"


@pytest.fixture
def host_with(browser, chromium, table, tmp_path):
    """The host at pens down, with a camera that plays these frames."""
    browsers, phones = [], []

    def launch(frames, repeats=1, script="", is_allowed=True):
        flags = camera_flags(tmp_path / "clip.mjpeg", frames, repeats)
        flags.append("--use-fake-ui-for-media-stream" + ("" if is_allowed else "=deny"))
        browsers.append(browser.browser_type.launch(executable_path=chromium, args=FLAGS + flags))
        phones.append(host := Phone(browsers[-1].new_page(**SMALL_PHONE)))
        host.page.add_init_script(WATCH_STREAMS + script)
        table.start(*POINTS)
        table.send("PUT", "/rounds/1")
        host.page.goto(table.server.link.replace(NAME, "127.0.0.1"))
        host.sees("Game night")
        host.page.evaluate("location.hash = '#/game/g'")
        host.tap("No timer")
        return host

    yield launch
    for one in browsers:
        one.close()
    assert [fault for one in phones for fault in one.faults] == []


def photos_kept(table):
    return len((table.send("GET", "").json()["round"]["table"] or {"photos": []})["photos"])


def test_pointing_at_the_table_scores_the_round(host_with, table):
    host = host_with(clips.held(clips.table(), 3, size=(3200, 2400), span=1.04), script=NO_PHOTOS)
    host.tap("Snap the table")
    host.sees_points(*POINTS.values())
    assert (host.page.evaluate(CAMERAS_ON), photos_kept(table)) == (0, 1)


def test_it_counts_and_guides_and_lets_go_of_the_camera(host_with, table):
    host = host_with(clips.held(clips.table(), 3, middle=(0.6, 0.5), span=1, size=(960, 720)))
    for leave in (lambda: host.tap("Close"), host.page.go_back, lambda: host.page.evaluate(HIDE)):
        host.tap("Snap the table")
        host.sees("3 of 4 lists")
        host.sees("Move further back")
        expect(host.page.locator(".outlines .tray")).to_have_count(1)
        host.check_screen("viewfinder")
        assert host.page.evaluate(CAMERAS_ON) == 1
        leave()
        host.settle()
        assert (host.page.evaluate(CAMERAS_ON), photos_kept(table)) == (0, 0)
    host.page.set_viewport_size(ON_ITS_SIDE["viewport"])
    host.tap("Snap the table")
    host.sees("3 of 4 lists")
    host.check_screen("viewfinder-on-its-side")


HIDE = "document.dispatchEvent(new Event('visibilitychange'))"


def test_the_shutter_works_whatever_the_referee_says(host_with, table):
    host = host_with(clips.held(clips.tray(), 1))
    host.page.route("**/frames?*", lambda route: route.abort())
    host.tap("Snap the table")
    host.sees("The laptop cannot be reached")
    host.tap("Take the picture")
    host.sees("Snap the lists")
    assert table.send("GET", "").json()["round"]["board"] == BOARD


def test_a_refused_camera_leaves_the_file_input(host_with):
    host = host_with(clips.held(clips.tray(), 1), is_allowed=False)
    host.tap("Snap the table")
    host.sees("The camera did not open here")
    host.upload("Take a photo", TRAY)
    host.chooser("Snap the lists")  # at once, from now on


# A camera that the test points: it shows a part of the table, or gives a photo of all of it.
AIMED = """self.aim = [0.5, 0.5, 1.1];
const scene = fetch("/scene.jpg").then((reply) => reply.blob()).then(createImageBitmap);
const canvas = Object.assign(document.createElement("canvas"), { width: 1920, height: 1440 });
const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
navigator.mediaDevices.getUserMedia = async () => {
  const picture = await scene;
  setInterval(() => {
    const [x, y, span] = aim;
    Object.assign(pen, { fillStyle: "#967040" }).fillRect(0, 0, 1920, 1440);
    const [width, height] = [1920 / span, 1440 / span];
    pen.drawImage(picture, 960 - x * width, 720 - y * height, width, height);
  }, 300);
  return canvas.captureStream();
};
self.ImageCapture = class {
  getPhotoCapabilities = async () => ({ imageWidth: { max: 4032 }, imageHeight: { max: 3024 } });
  takePhoto = async () => (await fetch(PHOTO)).blob();
};"""


@pytest.fixture
def aimed(host_with):
    def open_camera(photo):
        host = host_with(clips.held(clips.tray(), 1))
        host.page.route("**/scene.jpg", lambda route: route.fulfill(path=clips.TABLE))
        host.page.route("**/small.jpg", lambda route: route.fulfill(path=TRAY))
        host.page.evaluate(f"() => {{ const PHOTO = '{photo}'; {AIMED} }}")
        host.tap("Snap the table")
        return host

    return open_camera


def test_a_camera_that_takes_photos_needs_no_sweep(aimed, table):
    aimed("/scene.jpg").sees_points(*POINTS.values())
    assert photos_kept(table) == 1


def test_where_the_photo_is_too_small_the_lists_are_swept(aimed, table):
    host = aimed("/small.jpg")
    expect(host.page.locator(".plan .list")).to_have_count(4)
    middles = np.array([(290, 177), (672, 198), (140, 465), (347, 490)]) / (900, 675)
    for count, middle in enumerate(middles):
        host.sees(f"{count} of 4 lists")
        if count == 2:
            host.check_screen("viewfinder-sweep")
        host.page.evaluate(f"aim = {[*middle.tolist(), 0.6]}")
    host.sees_points(*POINTS.values())
    assert photos_kept(table) == 4
