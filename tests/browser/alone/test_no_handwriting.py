"""Handwriting is downloaded only when asked for, and paper waits for it on the phone."""

from playwright.sync_api import expect

from ...referee.tabletop import TABLE, page, table_of, tray
from ...support import LISTS, POINTS, SAMPLES, picture, saved

DOWNLOAD_ONLY = """async () => {
  const { referee } = await import("./js/alone/main.js");
  await (await import("./js/alone/downloads.js")).fetchPart(referee.release, "handwriting");
}"""


def has_fetched_any(site):
    return bool({f"GET {piece}" for piece in site.pieces("handwriting")} & set(site.requests))


def test_a_table_waits_over_a_restart_and_a_failed_download(device, site):
    host = device.open()
    host.start_round(*LISTS)
    nothing = saved(picture(TABLE).crop((0, 0, 3200, 110)).resize((1600, 1200)))
    assert host.ask("POST", "/games/g/rounds/1/table", nothing)["error"]["code"] == "empty-table"
    host.tap("No timer")
    host.sees("It needs one download")
    host.check_screen("alone-no-handwriting")
    host.upload("Snap the table", TABLE)
    host.sees("The photo is safe")
    host.settle()
    host.check_screen("alone-photo-kept")
    device.quit()
    assert not has_fetched_any(site)

    site.stop()
    host = device.open(sees="The photo is safe")
    host.tap("Get handwriting (10 MB)")
    host.sees("The download stopped at 0 of 10 MB")
    site.start()
    host.tap("Get handwriting (10 MB)")
    host.sees_points(*POINTS.values())


def test_what_waited_is_read_at_the_next_start_if_the_app_closed_after_the_download(device):
    host = device.open()
    host.start_round("Sam", "Mara")
    host.must("POST", "/games/g/rounds/1/table", table_of(tray(), page("Mara")))
    host.open_list("Sam")
    host.upload("Photograph the paper", SAMPLES / "paper" / "Sam.jpg")
    host.sees("2 photos are safe")
    host.page.evaluate(DOWNLOAD_ONLY)
    device.quit()

    host = device.open(sees="Sam's list")
    host.sees("7 words")
    expect(host.page.locator(".paper-problem")).to_have_count(0)
    assert all(one["word_count"] for one in host.must("GET", "/games/g")["round"]["lists"])
