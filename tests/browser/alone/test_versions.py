"""Which version runs, and browsers in which none can."""

import json

import pytest
from playwright.sync_api import expect

from sitebuild import release
from sitebuild.packages import write_files

from ...referee.tabletop import TABLE
from ...support import LISTS, TRAY


def publish(site, changed=None, without=None):
    """Put another version on the server. Returns the paths of its new pieces."""
    listed = site.release["files"]
    written = release.site({"pages": changed or {}})
    files = listed | json.loads(written.pop("release.json"))["files"]
    files = {path: file for path, file in files.items() if file["part"] != without}
    written["release.json"] = json.dumps({"id": "other", "files": files}).encode()
    write_files(written, site.folder)
    return [path for path in site.pieces("pages") if path.split("/")[-1] not in str(listed)]


def publish_italics(site):
    css = (site.folder / "css" / "alone.css").read_bytes()
    return publish(site, {"css/alone.css": css + b"h1 { font-style: italic }"})


def runs_the_new_version(app, yes=True):
    expect(app.page.locator("h1").first).to_have_css("font-style", "italic" if yes else "normal")


def test_a_new_version_takes_over_whole_and_between_rounds(device, site):
    host = device.open()
    host.wait_for_downloads()
    device.quit()
    (piece,) = publish_italics(site)
    site.refuses = lambda path: path == piece
    host = device.open()
    host.start_round("Sam", "Mo")
    runs_the_new_version(host, False)
    device.quit()

    site.requests.clear()
    site.refuses = lambda path: False
    host = device.open(sees="Round 1")
    host.more("Home")
    host.sees("Carry on")
    host.page.wait_for_timeout(1500)
    runs_the_new_version(host, False)
    assert [one for one in site.requests if "/pieces/" in one] == [f"GET {piece}"]
    device.quit()

    site.stop()
    host = device.open()
    runs_the_new_version(host, False)
    host.follow("Sam")
    host.more("Enter points")
    for name, points in (("Sam", "7"), ("Mo", "3")):
        host.front.get_by_label(name).fill(points)
    host.tap("Save points")
    host.sees_points(7, 3)
    runs_the_new_version(host, False)
    host.more("Home")
    runs_the_new_version(host)
    host.follow("Sam")
    host.sees_points(7, 3)


@pytest.mark.first_visit
def test_a_site_without_handwriting_says_so_and_reads_trays(device, site):
    publish(site, without="handwriting")
    host = device.open()
    host.start_round(*LISTS)
    host.tap("No timer")
    host.sees("built without handwriting")
    host.upload("Snap the table", TABLE)
    host.sees("Add a photo")
    host.sees("built without handwriting")
    expect(host.page.get_by_text("Get handwriting")).to_have_count(0)
    assert host.ask("POST", "/handwriting")["error"]["code"] == "no-models"
    assert host.must("POST", "/check/tray", TRAY.read_bytes())["rows"][0] == list("NTNE")


@pytest.mark.parametrize(
    ("lack", "reason"),
    [
        ("delete self.WebAssembly", "WebAssembly is turned off"),
        ("delete Navigator.prototype.serviceWorker", "Leave private browsing"),
        ("delete self.OffscreenCanvas", "It lacks OffscreenCanvas"),
    ],
)
@pytest.mark.first_visit
def test_a_browser_that_cannot_run_it_is_told_why(device, lack, reason):
    host = device.open(before_load=lack, sees="This browser cannot run boggle-vision")
    host.sees(reason)


@pytest.mark.first_visit
def test_without_shared_memory_it_reloads_once_and_says_so(device, site):
    worker = site.folder / "service-worker.js"
    worker.write_text(worker.read_text().replace("require-corp", "unsafe-none"))
    host = device.open(sees="does not let the page use shared memory")
    host.check_screen("alone-cannot-run")
    assert device.addresses.count(site.url) == 2
