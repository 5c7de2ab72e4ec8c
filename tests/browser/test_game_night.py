import re

import numpy as np
import pypdfium2
import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

import boggle_vision as bv

from ..scripted import page, table_of, tray
from ..support import BOARD, LISTS, POINTS, SAMPLES, TRAY, Server, picture
from .conftest import NAME, TV, as_file, join, start_game
from .test_paper import SAMS

# They add up to 41, 38, 39 and 40.
EARLIER = [
    ("1+2+11", "9", "8", "10"),
    ("7", "12", "11", "5"),
    ("9", "6", "13", "12"),
    ("11", "11", "7", "13"),
]
COUNT_TAPS = "self.taps = 0; addEventListener('click', (tap) => (self.taps += tap.isTrusted), true)"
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
        host.more("Enter points")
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
    host.check_screen("playing")
    dev.page.evaluate(NOTE_ALERTS)
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    assert dev.page.wait_for_function("() => self.alerts").json_value() == ["Pens down!"]
    dev.page.keyboard.press("Enter")  # the word in hand
    for player in (mara, dev):
        player.sees("Handed in")
    assert "posters" not in dev.page.content().lower()

    host.upload("Snap the table", glaring_tray)
    host.sees("What does this die show?")
    host.tap("Something else")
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

    host.skip_reveal()
    for one in (host, mara, dev, sam):
        one.sees("Sam wins with 54")
    for one in (host, mara, dev):
        one.follow("All the words")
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
    host.settle()
    sam.page.reload()
    sam.sees("Sam wins with 54")
    host.tap("More")
    host.check_screen("more")
    host.tap("Score pad")
    expect(host.page.locator("tfoot td")).to_contain_text(["46", "47", "45", "54"])
    host.tap("Rematch")
    sam.sees("Round 1")
    host.more("Home")
    host.sees("Carry on")


def test_a_round_on_paper_takes_three_taps_and_few_words(table):
    table.start(*LISTS)
    table.send("PUT", f"/seats/{table.seats['You']}/host")
    table.points(1, 1, 2, 3, 4)
    host = table.host(before_load=COUNT_TAPS)
    host.tap("Start round 2")
    for state in ("Start timer", "Pause"):
        expect(host.page.get_by_role("button", name=state)).to_be_visible()
        words = host.page.locator("body").inner_text().split()
        assert len(words) <= 15 and {"3+", "letters", "English"} <= set(words)
        assert host.page.get_by_role("timer").bounding_box()["width"] > 0.75 * 320
        host.check_screen(f"timer-{state.split()[0].lower()}")
        if state == "Start timer":
            host.tap(state)
    table.server.skip(180)
    host.upload("Snap the table", SAMPLES / "table.jpg")
    expect(host.page.locator(".moment")).to_be_visible()
    table.server.skip(150)
    host.sees("Start round 3")
    host.sees_points(*POINTS.values())
    assert host.page.evaluate("self.taps") == 3


def test_a_game_by_keyboard_alone(table):
    table.start("Sam", "Dev", goal={"rounds": 1})
    table.points(1, 1, 2)
    host = table.open_link(table.server.link, device={"viewport": {"width": 800, "height": 600}})
    for name in ("Play again", "Start timer", "End the timer now", "End the timer"):
        host.press(name)
    with host.page.expect_file_chooser() as opened:
        host.press("Snap the table")
    sheets = page("Sam", ["rest", "quest|guest"]), page("Dev", ["rest"])
    opened.value.set_files(as_file(table_of(tray(), *sheets)))
    expect(host.page.locator(".question h2")).to_be_focused()
    for name in ("quest", "Pause", "Next", "Skip"):
        host.press(name)
    expect(host.page.get_by_text("Sam wins with 2")).to_be_focused()
    for name in ("All the words", "quest", "Close", "More", "Home"):
        host.press(name)
    host.sees("Game night")


def test_a_table_with_no_tray_plays_on_a_board_that_is_shaken(table):
    table.start("Sam")
    table.send("PUT", "/rounds/1")
    host, sam, tv = table.host(), table.player("Sam"), table.watcher(device=TV)
    host.tap("No tray")
    expect(host.page.locator(".die")).to_have_count(16)
    expect(host.page.get_by_role("button", name="Pause")).to_be_focused()
    faces = [face for row in table.send("GET", "").json()["round"]["rows"] for face in row]
    for phone, name in ((host, "shaken"), (sam, "shaken-typing"), (tv, "shaken-tv")):
        expect(phone.page.locator(".die")).to_have_text(faces)
        phone.check_screen(name)
    host.tap("Pause")
    expect(tv.page.locator(".die")).to_have_text(["?"] * 16)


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
    host.more("Players")
    host.tap("Sam")
    new_phone = phone(host.front.locator("dialog .link, :scope:is(dialog) .link").inner_text())
    host.check_screen("seat")
    new_phone.sees("2 words that this phone cannot show")
    new_phone.page.evaluate("location.hash += '/check'")
    new_phone.fill("A word to check", "rest")
    new_phone.sees("cannot be checked during a round")


def test_one_phone_with_markup_for_a_name_and_a_paper_to_settle(server, phone):
    name = "<img src=x onerror=alert(1)>"
    host = phone(server.link)
    start_game(host, [name, "Sam"], "One round")
    host.tap("Start round 1")
    host.tap("No timer")
    host.more("The tray")
    host.tap("Type it")
    host.fill("The letters, row by row", "abc", enter=True)
    host.sees("has 3 faces")
    host.fill("The letters, row by row", BOARD, enter=True)
    host.settle()
    host.follow("Back")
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
    host.sees("Sam crossed out BENT")
    host.tap("It was shared")
    host.skip_reveal()
    host.follow("All the words")
    host.sees("First read as TERN")
    host.tap("bent 0 points both")
    host.sees(f"{name} and Sam wrote it.")
    assert host.page.locator("img[src=x]").count() == 0
    host.tap("Close")
    host.settle()
    host.unfold("Words that did not count")
    host.tap("storm")
    host.sees("There is no M")
    host.check_screen("break")
    host.page.keyboard.press("Escape")
    host.settle()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_score_sheet_prints_on_one_page(server, phone, paper):
    sheet = phone(server.link.split("#")[0] + "score-sheet.html").page
    expect(sheet.locator("td.total")).to_have_count(6 * 12)
    assert len(pypdfium2.PdfDocument(sheet.pdf(format=paper))) == 1
