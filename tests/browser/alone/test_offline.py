"""Open the link once, and play with no server."""

import pytest
from playwright.sync_api import expect

from ...referee.tabletop import TABLE
from ...support import LISTS, POINTS, TRAY

NOTE_PROGRESS = """new MutationObserver(() => {
  const text = document.querySelector(".sheets-left")?.textContent.trim();
  if (text && !self.steps.includes(text)) self.steps.push(text);
}).observe(document, { subtree: true, childList: true, characterData: true });
self.steps = [];"""
COUNT_WAKE_LOCKS = """self.locks = 0;
navigator.wakeLock.request = async () => (self.locks++, { release: () => self.locks-- });"""


@pytest.mark.first_visit
@pytest.mark.threads
def test_a_whole_round_with_the_server_gone(device, site):
    host = device.open()
    host.sees("Keep it on your home screen")
    host.wait_for_downloads()
    host.check_screen("alone-home")
    host.tap("Not now")
    host.sees("Playing on paper?")
    host.check_screen("alone-home-handwriting")
    host.tap("Get handwriting")
    expect(host.page.locator(".hint")).to_have_count(0)
    host.follow("Family")
    host.sees("Ready for offline use, paper lists included")
    host.check_screen("alone-family")
    device.quit()
    site.stop()

    host = device.open(before_load=COUNT_WAKE_LOCKS)
    host.follow("New game")
    for name in LISTS:
        host.fill("A player's name", name, enter=True)
    host.tap("Start the game")
    host.tap("Start timer")
    expect(host.page.get_by_role("button", name="Pause")).to_be_visible()
    host.page.wait_for_function("() => self.locks === 1")
    host.close()

    host = device.open(before_load=NOTE_PROGRESS, sees="Round 1")
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    host.upload("Snap the table", TABLE)
    host.sees_points(*POINTS.values())
    assert [step.split()[1] for step in host.page.evaluate("steps")] == ["4", "3", "2", "1"]

    host.more("All the words")
    host.tap("portents")
    expect(host.front.get_by_role("img", name="The path of portents")).to_be_visible()
    host.check_screen("alone-dispute")
    host.tap("Deny it for everyone")
    host.settle()
    host.follow("Back")
    host.sees_points(5, 9, 6, 3)
    host.tap("Start round 2")
    host.sees("Start timer")
    host.open_list("Dev")
    host.write(["quest", "stop"])
    host.sees("2 words")
    device.quit()

    host = device.open(sees="Dev's list")
    host.sees_words("stop", "quest")
    host.more("Score pad")
    host.follow("Round 1")
    host.sees_points(5, 9, 6, 3)
    host.more("The photos")
    expect(host.page.locator(".page-label")).to_have_count(4)
    host.more("Home")
    host.tap("More")
    host.follow("Blank score sheet")
    host.sees("Boggle score sheet")
    host.follow("Back")
    host.sees("Carry on")


def test_the_licences_open_offline(device, site):
    site.stop()
    host = device.open()
    host.follow("Family")
    host.tap("Licences")
    host.unfold("lit-html")
    host.sees("BSD 3-Clause License")
    host.check_screen("alone-licences")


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
    host.check_screen("alone-download-stopped")
    host.follow("Family")
    host.sees("Not ready for offline use yet")
    device.quit()

    host = device.open()
    host.follow("New game")
    host.fill("A player's name", "Sam", enter=True)
    host.fill("A player's name", "Ma")
    host.tap("Start the game")
    site.refuses = lambda path: False
    host.sees("Start timer")
    host.more("Players")
    expect(host.page.locator(".item strong")).to_have_text(["Sam", "Ma"])
    assert [site.requests.count(f"GET {piece}") for piece in referee] == [1] * len(referee)
    before_a_tray = sum(sum(site.pieces(p).values()) for p in ("pages", "referee", "readers"))
    assert before_a_tray < 30e6


@pytest.mark.first_visit
def test_a_first_visit_that_is_cut_off_at_once_goes_on_by_itself(device, site):
    site.refuses = lambda path: "/pieces/" in path
    host = device.open(sees="The download stopped")
    site.refuses = lambda path: False
    host.sees("Game night")
