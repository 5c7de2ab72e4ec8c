"""What phones are reported to do, through stand-ins, and the check that a real one can run."""

import re

from playwright.sync_api import expect

from boggle_vision import __version__

from ...support import BOARD, TRAY
from .test_nothing_lost import type_list, words_of

# `self.drops` says when each of the next writes loses its connection, which then stays lost.
DROP_CONNECTIONS = """self.drops = [];
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (stores, mode, options) {
  const made = transaction.call(this, stores, mode, options);
  this.lost ??= mode === "readwrite" ? drops.shift() : undefined;
  if (this.lost === "at once") this.close();
  if (this.lost === "after the commit") {
    made.addEventListener("complete", () => made.onabort());
    Object.defineProperty(made, "oncomplete", { set() {} });
  } else if (this.lost) queueMicrotask(() => made.abort());
  return made;
};"""
NO_CAMERA = "navigator.mediaDevices.enumerateDevices = async () => [];"
# Jobs are noted as they go to the workers. One that `self.fails` or `self.hangs` matches, does.
WATCH_JOBS = """self.jobs = [];
const { postMessage, terminate } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
  const name = `${message.job} ${message.given.part ?? message.given.request ?? ""}`.trim();
  jobs.push(name);
  if (name === self.fails) this.onmessage({ data: { id: message.id, failure: "Out of memory" } });
  else if (name !== self.hangs) postMessage.call(this, message, transfer);
};
Worker.prototype.terminate = function () {
  jobs.push("end");
  terminate.call(this);
};"""


def test_a_safari_tab_leads_to_the_home_screen_before_the_first_game(device):
    host = device.open(before_load="navigator.standalone = false")
    host.follow("New game")
    host.sees("First, put it on your home screen")
    host.check_screen("alone-home-screen-first")
    host.tap("Play in this tab anyway")
    host.follow("Back")
    host.follow("New game")
    host.fill("A player's name", "Sam", enter=True)
    host.page.evaluate("location.hash = '#/family'")
    host.sees("Safari clears your games after a week")


def test_a_dropped_database_connection_loses_nothing(device):
    host = device.open(before_load=DROP_CONNECTIONS)
    host.start_round("Sam")
    words = []
    for word, drops in {
        "quest": ["at once"],
        "stop": ["after the commit"],
        "tern": ["after the commit", "at once", "meanwhile"],
    }.items():
        words.append(word)
        host.page.evaluate("(drops) => (self.drops = drops)", drops)
        assert "error" not in (type_list(host, " ".join(words)) or {})
        assert host.page.evaluate("drops") == []
    host.page.evaluate("self.drops = Array(4).fill('meanwhile')")
    assert type_list(host, "quest stop tern rest")["error"]["code"] == "storage"
    type_list(host, "quest stop tern pen")
    device.quit()
    assert words_of(device.open(sees="Round 1")) == [*words, "pen"]


def test_the_tab_is_small_while_the_phones_camera_is_open(device):
    host = device.open(before_load=NO_CAMERA + WATCH_JOBS)
    host.start_round("Sam")
    host.tap("Start timer")
    host.more("The tray")
    camera = host.chooser("Snap the tray")
    host.must("GET", "/family")
    assert "load readers" not in host.page.evaluate("jobs")
    camera.set_files(TRAY)
    host.sees("Tap a die")

    host.page.evaluate("document.getElementById('picker').dispatchEvent(new Event('click'))")
    host.page.wait_for_function("() => jobs.includes('end')")
    rows = host.must("POST", "/check/tray", TRAY.read_bytes())["rows"]
    assert "/".join(map("".join, rows)) == BOARD


def test_the_check_reads_a_table_and_changes_nothing(device):
    host = device.open(before_load="delete HTMLVideoElement.prototype.requestVideoFrameCallback")
    device.context.grant_permissions(["clipboard-read", "clipboard-write"])
    host.get_handwriting().follow("Family")
    before = host.python("import zlib; zlib.crc32(open('/games/games.sqlite', 'rb').read())")
    host.tap("Check this phone")
    expect(host.page.locator(".report")).to_contain_text(re.compile("correctly|failed"))
    host.check_screen("alone-check")
    host.tap("Copy the report")
    host.sees("Copied")
    report = host.page.evaluate("navigator.clipboard.readText()")
    for line in (
        "This phone read the test picture correctly",
        f"App: boggle-vision {__version__}, build ",
        "Browser: Mozilla",
        "Lacks: .*requestVideoFrameCallback",
        r"Reading the tray \([\d,]+ ms\): right",
        r"Reading four lists \([\d,]+ ms\): right",
    ):
        assert re.search(f"^{line}", report, re.M), report
    assert host.python("zlib.crc32(open('/games/games.sqlite', 'rb').read())") == before


def test_the_check_names_the_step_that_killed_the_tab_or_failed(device):
    host = device.open(before_load=WATCH_JOBS + "self.hangs = 'load readers'")
    host.follow("Family")
    host.tap("Check this phone")
    host.sees("Checking: Starting the readers")
    host.page.reload()
    host.sees("The app closed during the check, at: Starting the readers")

    host.page.evaluate("self.fails = 'load readers'")
    host.tap("Check this phone")
    for text in ("The check failed at: Starting the readers", "Out of memory", "was cut short"):
        host.sees(text)


def test_the_check_is_offered_where_the_referee_cannot_start(device):
    host = device.open(before_load=WATCH_JOBS + "self.fails = 'open'", sees="cannot run")
    host.tap("Check this phone")
    host.sees("The check failed at: Starting the referee")
    host.sees("Lacks:")
    host.check_screen("alone-check-halted")
