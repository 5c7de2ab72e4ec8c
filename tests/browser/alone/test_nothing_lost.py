"""Closed tabs, second tabs, a full phone, and backups."""

from playwright.sync_api import expect

import boggle_vision as bv

from ...referee.night import Night
from ...referee.tabletop import TABLE
from ...store import fixtures
from ...support import BOARD, LISTS, POINTS, TRAY, typed

COUNT_WRITES = """self.written = 0;
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  self.written += value.length ?? 0;
  return put.call(this, value, key);
};"""
# Once so many lists are in, Python seems to go on reading the table for ever.
STALL = """(lists) => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    const isDue = document.querySelectorAll(".who-is-in .good").length === lists;
    if (isDue && message.given?.request?.includes("/table")) self.hasStalled = true;
    else postMessage.call(this, message, transfer);
  };
}"""
NEVER_PERSISTENT = "navigator.storage.persist = async () => ((self.asked = true), false)"


def words_of(app, game="g"):
    return [
        word["text"] for word in app.must("GET", f"/games/{game}")["round"]["lists"][0]["words"]
    ]


def type_list(app, text, game="g"):
    shown = app.must("GET", f"/games/{game}")
    its_list = f"/games/{game}/rounds/1/lists/{shown['seats'][0]['id']}"
    return app.ask("POST", f"{its_list}/typing", typed(shown, text))


def test_a_photo_that_was_being_read_is_offered_again_and_goes_on_where_it_stopped(device):
    host = device.open().get_handwriting()
    host.start_round(*LISTS)
    host.tap("No timer")
    host.page.evaluate(STALL, 0)
    host.chooser("Use a saved picture").set_files(TABLE)
    host.page.wait_for_function("() => self.hasStalled")
    device.quit()

    host = device.open(sees="Read the last photo?")
    host.check_screen("alone-unread-photo")
    host.page.evaluate(STALL, 2)
    host.tap("Read it")
    host.page.wait_for_function("() => self.hasStalled")
    host.page.reload()
    host.sees("2 pages are still to be read.")
    expect(host.page.locator(".who-is-in .good")).to_have_count(2)
    host.tap("Read now")
    host.sees_points(*POINTS.values())
    host.page.reload()
    host.sees_points(*POINTS.values())
    host.settle()


def test_a_paste_that_the_referee_had_not_read_outlasts_a_reload(device):
    host = device.open()
    host.start_round("Sam")
    host.open_list("Sam")
    host.page.evaluate(
        "Worker.prototype.postMessage = MessagePort.prototype.postMessage = () => {}"
    )
    host.paste_from_clipboard("Sam:\nrest\nquest")
    host.sees("Reading what was pasted")
    host.page.reload()
    host.sees_words("quest", "rest")


def test_a_second_tab_takes_the_games_over_and_can_give_them_back(device):
    first = device.open()
    first.start_round("Sam")
    type_list(first, "quest")
    second = device.open(sees="Round 1")
    first.sees("Open in another tab")
    first.check_screen("alone-other-tab")
    assert words_of(second) == ["quest"]
    type_list(second, "quest stop")
    first.tap("Use this tab instead")
    second.sees("Open in another tab")
    first.sees("Round 1")
    assert words_of(first) == ["quest", "stop"]


def test_a_tab_that_missed_its_notice_cannot_write_over_the_other(device):
    first = device.open(before_load="navigator.locks.request = () => new Promise(() => {})")
    first.start_round("Sam")
    second = device.open(sees="Round 1")
    type_list(second, "quest")
    assert type_list(first, "stop")["error"]["code"] == "stale"
    assert first.ask("PUT", "/games/g/rounds/1/tray", TRAY.read_bytes())["error"]["code"] == "stale"
    device.quit()
    assert words_of(device.open(sees="Round 1")) == ["quest"]


def test_a_full_phone_says_so_and_loses_nothing(device, site):
    host = device.open()
    host.start_round("Sam")
    type_list(host, "quest")
    device.quit()
    host = device.open(sees="Round 1")  # Chromium looks at the quota afresh only now and then
    tools = device.context.new_cdp_session(host.page)
    origin = {"origin": f"http://127.0.0.1:{site.port}"}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    for refused in (
        type_list(host, "quest stop"),
        host.ask("PUT", "/games/g/rounds/1/tray", TRAY.read_bytes()),
    ):
        assert refused["error"]["code"] == "disk-full"
    assert words_of(host) == ["quest"]
    host.open_list("Sam")
    host.write(["tern"])
    host.sees("This phone's storage is full")
    host.check_screen("alone-full")

    tools.send("Storage.overrideQuotaForOrigin", origin)
    expect(host.page.locator("#unsaved")).to_be_hidden()
    device.quit()
    host = device.open(sees="Sam's list")
    assert words_of(host) == ["quest", "tern"]
    check = (
        "import sqlite3; sqlite3.connect('/games/games.sqlite').execute('PRAGMA integrity_check')"
    )
    assert host.python(f"{check}.fetchone()[0]") == "ok"


def test_a_word_writes_no_more_among_many_games_than_alone(device, night):
    for number in range(60):
        night.start(game=f"old{number}")
        night.play({"Sam": " ".join(bv.solve(BOARD).words)})
    host = device.open(before_load=COUNT_WRITES)

    def cost_of_a_word(game):
        host.start_round("Sam", game=game)
        type_list(host, "quest", game)
        host.page.evaluate("self.written = 0")
        type_list(host, "quest stop", game)
        return host.page.evaluate("self.written")

    alone = cost_of_a_word("first")
    assert host.must("POST", "/backup", night.back_up())["added"] == 60
    assert 0 < cost_of_a_word("second") <= alone + 2 * 4096


def test_backups_move_both_ways_and_are_asked_for(device, tmp_path):
    host = device.open(before_load=NEVER_PERSISTENT)
    assert host.must("POST", "/backup", fixtures.backup(1))["added"] == 1
    assert host.page.evaluate("self.asked")
    assert host.ask("POST", "/backup", fixtures.backup(2)[:-9])["error"]["code"] == "bad-backup"
    host.page.reload()
    host.sees("This browser may clear your games")
    host.check_screen("alone-backup-reminder")
    with host.page.expect_download() as saved:
        host.tap("Back up all")
    reminder = host.page.get_by_text("This browser may clear your games")
    expect(reminder).to_have_count(0)
    with Night(tmp_path / "laptop") as laptop:
        laptop.restore(saved.value.path().read_bytes())
        fixtures.check_worked_game(laptop)
        host.must("DELETE", "/games/worked")
        (tmp_path / "laptop.zip").write_bytes(laptop.back_up())
    host.follow("Family")
    host.sees("Ready for offline use")
    expect(reminder).to_have_count(0)
    host.upload("Restore", tmp_path / "laptop.zip")
    host.sees("Restored 1 game")
    shown = host.must("GET", "/games/worked")
    assert {seat["name"]: seat["total"] for seat in shown["seats"]} == fixtures.FINAL
