import re

import numpy as np
import pypdfium2
import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

import boggle_vision as bv

from ..support import BOARD, LISTS, SAMPLES, TRAY, Server, picture
from .conftest import NAME, as_file, join, start_game
from .test_paper import SAMS

# They add up to 41, 38, 39 and 40.
EARLIER = [
    ("1+2+11", "9", "8", "10"),
    ("7", "12", "11", "5"),
    ("9", "6", "13", "12"),
    ("11", "11", "7", "13"),
]
# The flash can come and go between two looks at a busy computer.
NOTE_ALERTS = """() => addEventListener("animationstart", () => {
  const all = [...document.querySelectorAll("[role=alert]")];
  const shown = all.filter((one) => one.checkVisibility());
  if (shown.length) self.alerts = shown.map((one) => one.textContent);
})"""


@pytest.fixture
def glaring_tray(tmp_path):
    """The sample tray, with a patch of glare over the O."""
    image = picture()
    x, y = np.mean(bv.read_tray(TRAY).reading((2, 2)).outline, axis=0) * image.size
    ImageDraw.Draw(image).ellipse((x - 58, y - 52, x + 58, y + 52), (245, 243, 235))
    image.save(tmp_path / "tray.jpg")
    return tmp_path / "tray.jpg"


@pytest.fixture
def program(browser, tmp_path):
    """`serve` itself, with its own reader and clock."""
    running = Server(tmp_path, "--name", NAME)
    yield running
    running.kill()


def test_four_phones_play_the_sample_round(program, phone, glaring_tray):
    host = phone(program.link)
    assert host.page.evaluate("isSecureContext") is False and "host=" not in host.page.url
    link = start_game(host, LISTS)
    mara, dev, sam = (
        join(phone, link, name, "dark" if name == "Dev" else "light")
        for name in ("Mara", "Dev", "Sam")
    )
    host.check_screen("players")
    for number, row in enumerate(EARLIER, 1):
        host.tap(f"Start round {number}")
        host.sees("Start timer")
        host.tap("Enter points")
        for name, points in zip(LISTS, row, strict=True):
            host.fill(name, points)
        host.check_screen("points")
        host.tap("Save points")
        host.settle()

    host.tap("Start round 5")
    host.tap("Start timer")
    mara.sees("Round 5")
    mara.write(LISTS["Mara"][:4])
    mara.fill("Your next word", "spo")
    mara.page.reload()
    expect(mara.page.get_by_label("Your next word")).to_have_value("spo")
    expect(mara.page.get_by_role("timer")).to_have_text(re.compile(r"[0-2]:\d\d"))
    mara.write(LISTS["Mara"][4:])
    mara.check_screen("typing")
    dev.write(LISTS["Dev"][:-1])
    dev.fill("Your next word", LISTS["Dev"][-1])
    dev.check_screen("typing-dark")
    host.check_screen("round")
    dev.page.evaluate(NOTE_ALERTS)
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    assert dev.page.wait_for_function("() => self.alerts").json_value() == ["Pens down!"]
    dev.page.keyboard.press("Enter")  # the word in hand
    for player in (mara, dev):
        player.sees("Handed in")
    assert "posters" not in dev.page.content().lower()

    host.upload("Snap the tray", glaring_tray)
    host.sees("Check each die")
    host.check_screen("tray")
    host.tap(re.compile("Row 3, column 3: .*unsure"))
    host.check_screen("die")
    host.fill("Another face", "o", enter=True)
    host.settle()

    sam.upload("Photograph the paper", SAMPLES / "paper" / "Sam.jpg")
    sam.sees("7 words")
    assert "portents" not in sam.page.content().lower()
    sam.check_screen("paper")
    sam.tap("Hand in")
    sam.sees("portents")
    sam.check_screen("checking")
    sam.tap("That's my list")
    host.follow("You")
    host.write(LISTS["You"])
    host.tap("Hand in")

    for one in (host, mara, dev, sam):
        one.sees("Sam wins with 54")
    mara.sees("everyone")
    mara.check_screen("results")
    dev.check_screen("results-dark")
    host.tap("portents")
    host.sees("plural of PORTENT")
    host.check_screen("word")
    host.tap("Deny it for everyone")
    dev.sees("Overruled")
    dev.sees("total 43")
    host.unfold("Words that did not count")
    host.tap("portents")
    host.tap("Undo the overrule")
    sam.page.reload()
    sam.sees("Sam wins with 54")
    host.follow("Score pad")
    expect(host.page.locator("tfoot td")).to_have_text(["46", "47", "45", "54winner"])
    host.check_screen("pad")

    host.tap("Rematch")
    sam.sees("You're in")
    host.follow("Home")
    host.sees("Carry on")
    host.check_screen("home")
    host.follow("History")
    host.sees("Sam won")
    host.check_screen("history")


def test_a_dropped_connection_and_a_new_phone(server, phone):
    host = phone(server.link)
    sam = join(phone, start_game(host, ["Sam"]), "Sam")
    host.tap("Start round 1")
    sam.write(["rest"])
    sam.page.context.set_offline(True)
    sam.write(["quest"])
    sam.sees("No connection")
    with sam.page.expect_response(lambda reply: "quest" in (reply.request.post_data or "")):
        sam.page.context.set_offline(False)
    host.follow("Players")
    host.tap("Sam")
    new_phone = phone(host.front.locator("dialog .link, :scope:is(dialog) .link").inner_text())
    host.check_screen("seat")
    expect(new_phone.page.locator(".chips .word")).to_have_text(["quest", "rest"])
    new_phone.follow("Check")
    new_phone.sees("cannot be checked during a round")


def test_one_phone_with_markup_for_a_name_and_a_paper_to_settle(server, phone):
    name = "<img src=x onerror=alert(1)>"
    host = phone(server.link)
    start_game(host, [name, "Sam"], "One round")
    host.tap("Start round 1")
    host.tap("Type it")
    host.fill("The letters, row by row", "abc", enter=True)
    host.sees("has 3 faces")
    host.fill("The letters, row by row", BOARD, enter=True)
    host.settle()
    host.follow("onerror")
    host.write(["bent", "storm"])
    host.tap("Hand in")
    host.follow("Sam")
    host.upload("Photograph the paper", as_file(SAMS))
    host.tap("Hand in")
    host.tap("tern")
    host.fill("It says", "torn", enter=True)
    host.settle()
    host.tap("That's the list")
    host.sees("Changed from TERN")
    host.sees("Sam crossed out BENT")
    host.check_screen("question")
    host.tap("It was shared")
    host.tap("bent 0 points both")
    host.sees(f"{name} and Sam wrote it.")
    assert host.page.locator("img[src=x]").count() == 0
    host.tap("Close")
    host.settle()
    host.unfold("Words that did not count")
    host.tap("storm")
    host.sees("there is no M")
    host.check_screen("break")
    host.page.keyboard.press("Escape")
    host.settle()
    host.follow("Score pad")
    host.upload("Add a snapshot", TRAY)
    expect(host.page.get_by_alt_text("Snapshot 1")).to_have_js_property("naturalWidth", 1200)
    with host.page.expect_download() as download:
        host.tap("Back up")
    host.tap("Delete the game")
    host.tap("Delete it")
    host.follow("Family")
    host.upload("Restore", download.value.path())
    host.sees("Restored 1 game")
    host.tap("Sam")
    host.fill("New name", "Samira", enter=True)
    host.sees("Samira")
    host.fill("Words to rule on", "ertn")
    host.tap("Always allow")
    host.sees("Allowed")
    host.check_screen("family")


def test_checking_one_word(server, phone):
    stranger = phone(server.link.split("#")[0])
    stranger.sees("You need a link")
    stranger.check_screen("no-link")
    host = phone(server.link, "dark")
    host.follow("Check a word")
    host.chooser("Snap the tray").set_files(SAMPLES / "paper" / "Sam.jpg")
    host.sees("looks like a page of writing")
    host.tap("Close")
    host.upload("Snap the tray", SAMPLES / "tray-6x6.jpg")
    host.tap("Row 1, column 1")
    host.fill("Another face", "b", enter=True)
    host.settle()
    host.check_screen("check")
    host.fill("The disputed word", "bare", enter=True)
    host.sees("1 point")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_score_sheet_prints_on_one_page(server, phone, paper):
    page = phone(server.link.split("#")[0] + "score-sheet.html").page
    expect(page.locator("td.total")).to_have_count(6 * 12)
    assert len(pypdfium2.PdfDocument(page.pdf(format=paper))) == 1
