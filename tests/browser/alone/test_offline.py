"""Open the link once, and play with no server."""

import pytest
from playwright.sync_api import expect

from ...referee.tabletop import TABLE, page, table_of, tray
from ...support import LISTS, POINTS, SAMPLES, TRAY
from ..conftest import as_file

NOTE_PROGRESS = """new MutationObserver(() => {
  const text = document.querySelector("dialog [role=status]")?.textContent;
  if (text && !self.steps.includes(text)) self.steps.push(text);
}).observe(document, { subtree: true, childList: true });
self.steps = [];"""
COUNT_WAKE_LOCKS = """self.locks = 0;
navigator.wakeLock.request = async () => (self.locks++, { release: () => self.locks-- });"""


@pytest.mark.first_visit
@pytest.mark.threads
def test_a_whole_round_with_the_server_gone(device, site):
    host = device.open()
    host.sees("Ready for offline use, with typed lists")
    host.check_screen("alone-home")
    host.follow("Family")
    host.tap("Get handwriting")
    host.sees("Ready for offline use, paper lists included")
    host.check_screen("alone-family")
    device.quit()
    site.stop()

    host = device.open(before_load=COUNT_WAKE_LOCKS)
    host.follow("New game")
    for name in LISTS:
        host.fill("A player's name", name, enter=True)
    host.tap("Start the game")
    host.sees("To let other phones join")
    expect(host.page.get_by_text("Scan to join")).to_have_count(0)
    host.check_screen("alone-players")
    host.tap("Start round 1")
    host.tap("Start timer")
    expect(host.page.get_by_role("button", name="Pause")).to_be_visible()
    host.page.wait_for_function("() => self.locks === 1")
    host.close()

    host = device.open(before_load=NOTE_PROGRESS, sees="Round 1")
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    host.upload("Snap the table", TABLE)
    host.sees("Reading page 2 of 4")
    host.check_screen("alone-reading")
    host.follow("See the results")
    host.sees_points(*POINTS.values())
    pages = [step for step in host.page.evaluate("steps") if "page" in step]
    assert pages == [f"Reading page {number} of 4…" for number in (1, 2, 3, 4)]

    host.tap("portents")
    expect(host.front.get_by_role("img", name="The path of portents")).to_be_visible()
    host.check_screen("alone-dispute")
    host.tap("Deny it for everyone")
    host.sees_points(5, 9, 6, 3)
    host.tap("Start round 2")
    host.tap("Dev", "link")
    host.write(["quest", "stop"])
    host.sees("2 words")
    device.quit()

    host = device.open(sees="Dev's list")
    host.sees_words("stop", "quest")
    host.follow("Score pad")
    host.page.get_by_role("link", name="Round 1").click()
    host.sees_points(5, 9, 6, 3)
    host.follow("The photo of the table")
    expect(host.page.locator(".page-label")).to_have_count(4)
    host.follow("Home")
    host.follow("Blank score sheet")
    host.sees("Boggle score sheet")
    host.follow("Back")
    host.sees("Carry on")


def test_nothing_can_be_sent_to_another_origin(device, site):
    host = device.open()
    host.must("POST", "/check/tray", TRAY.read_bytes())
    other = f"http://localhost:{site.port}/elsewhere"  # the same server, under another name
    send = f"fetch('{other}', {{ mode: 'no-cors' }}).then(() => 'sent', () => 'refused')"
    ours = [one for one in host.page.workers if "/js/workers/" in one.url]
    assert [one.evaluate(send) for one in (host.page, *ours)] == ["refused"] * 3
    assert host.faults and all("Content Security" in fault for fault in host.faults)
    host.faults.clear()
    device.addresses[:] = [address for address in device.addresses if address != other]


@pytest.mark.first_visit
def test_names_are_typed_while_it_downloads_and_a_dropped_download_resumes(device, site):
    referee = site.pieces("referee")
    held_back = set(list(referee)[len(referee) // 2 :])
    site.refuses = held_back.__contains__
    host = device.open()
    host.sees("stopped at")
    host.sees("Not ready for offline use yet")
    host.check_screen("alone-download-stopped")
    device.quit()

    host = device.open()
    host.follow("New game")
    host.fill("A player's name", "Sam", enter=True)
    host.fill("A player's name", "Ma")
    host.tap("Start the game")
    site.refuses = lambda path: False
    host.sees("Start round 1")
    expect(host.page.locator(".item strong")).to_have_text(["Sam", "Ma"])
    assert [site.requests.count(f"GET {piece}") for piece in referee] == [1] * len(referee)
    before_a_tray = sum(sum(site.pieces(p).values()) for p in ("pages", "referee", "readers"))
    assert before_a_tray < 30e6


@pytest.mark.first_visit
def test_handwriting_comes_when_first_wanted_and_the_photo_waits_for_it(device, site):
    host = device.open()
    host.sees("Ready for offline use, with typed lists")
    host.start_round("Sam", "Mo")
    host.upload("Snap the tray", TRAY)
    host.sees("Tap a die")
    assert not {f"GET {piece}" for piece in site.pieces("handwriting")} & set(site.requests)
    site.stop()
    host.tap("Sam", "link")
    host.upload("Photograph the paper", SAMPLES / "paper" / "Sam.jpg")
    host.sees("The download of handwriting stopped at 0 of")
    host.check_screen("alone-no-handwriting")
    site.start()
    host.tap("Retry")
    host.sees("7 words")


def test_a_table_that_was_snapped_offline_is_read_again_with_one_tap(device, site):
    host = device.open()
    host.sees("Ready for offline use, with typed lists")
    host.start_round("Mara")
    site.stop()
    host.upload("Snap the table", as_file(table_of(tray(), page("Mara"))))
    host.sees("The tray was read, but no list was")
    host.sees("Mara's page has not been read")
    site.start()
    host.tap("Read the lists again")
    host.sees("See the results")
    expect(host.page.get_by_text("but no list was")).to_have_count(0)


@pytest.mark.first_visit
def test_a_first_visit_that_is_cut_off_at_once_goes_on_by_itself(device, site):
    site.refuses = lambda path: "/pieces/" in path
    host = device.open(sees="The download stopped")
    site.refuses = lambda path: False
    host.sees("Game night")
