"""The screens on an iPhone's home screen, with stand-ins for what it does otherwise."""

import io
import zipfile

from playwright.sync_api import expect

# `self.refusal` names the error with which the share sheet ends.
ON_THE_HOME_SCREEN = """navigator.standalone = true;
HTMLAnchorElement.prototype.click = () => {};
self.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (self.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  if (self.refusal) throw new DOMException("", self.refusal);
  self.shared.push(file);
};
navigator.wakeLock = { request: async () => ({ release() {} }) };"""
LAST_SHARED = """async () => {
  const file = shared.at(-1);
  return [file.type, [...new Uint8Array(await file.arrayBuffer())]];
}"""


def test_a_backup_counts_only_once_it_has_been_shared(table, phone):
    table.start("Sam")
    host = phone(table.server.link, before_load=ON_THE_HOME_SCREEN + "self.refusal = 'AbortError'")
    host.follow("Family")
    host.tap("Back up all")
    host.sees("choose Save to Files")
    host.check_screen("iphone-save")
    host.tap("Save or send it")
    host.page.evaluate("self.refusal = 'DataError'")
    host.tap("Save or send it")
    host.sees("That did not work")
    host.tap("Close")
    expect(host.page.locator("[aria-busy]")).to_have_count(0)
    expect(host.page.get_by_text("Last backed up")).to_have_count(0)

    host.page.evaluate("self.refusal = null")
    host.tap("Back up all")
    host.tap("Save or send it")
    host.sees("Last backed up")
    kind, data = host.page.evaluate(LAST_SHARED)
    assert kind == "application/zip" and zipfile.ZipFile(io.BytesIO(bytes(data))).namelist()

    host.page.evaluate("location.hash = '#/shake'")
    host.tap("Worksheet")
    host.tap("Save or send it")
    host.settle()
    kind, data = host.page.evaluate(LAST_SHARED)
    assert (kind, bytes(data[:4])) == ("application/pdf", b"%PDF")


def test_with_no_share_sheet_a_backup_is_not_counted(table, phone):
    host = phone(table.server.link, before_load=ON_THE_HOME_SCREEN + "delete navigator.canShare")
    host.follow("Family")
    host.tap("Back up all")
    host.sees("may not have saved it")
    expect(host.page.locator("[aria-busy]")).to_have_count(0)
    expect(host.page.get_by_text("Last backed up")).to_have_count(0)


def test_android_downloads_a_backup_though_it_has_a_share_sheet(table, phone):
    android = "navigator.canShare = () => true; navigator.share = () => Promise.reject()"
    host = phone(table.server.link, before_load=android)
    host.follow("Family")
    with host.page.expect_download():
        host.tap("Back up all")
    host.sees("Last backed up")


def test_the_timer_says_so_where_the_wake_lock_does_nothing(table):
    table.start("Sam")
    table.open_round()
    table.timer("start")
    old = table.host(before_load=ON_THE_HOME_SCREEN + "delete self.ImageCapture")
    old.sees("Keep this screen on")
    old.check_screen("iphone-timer")
    new = table.host(before_load=ON_THE_HOME_SCREEN + "self.ImageCapture = class {}")
    expect(new.page.get_by_role("button", name="Pause")).to_be_visible()
    expect(new.page.get_by_text("Keep this screen on")).to_have_count(0)
