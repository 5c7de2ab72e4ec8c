"""Paper lists, off the plain path."""

import re

from playwright.sync_api import expect

from ..scripted import page, table_of
from ..support import LISTS, TRAY
from .conftest import as_file

SAMS = table_of(page(None, [*LISTS["Sam"], "~bent"]))
DEVS = table_of(page(None, LISTS["Dev"]))


def test_a_wrong_page_is_retaken_by_its_player_and_then_by_the_host(table):
    table.start("Dev")
    table.open_round()
    dev, host = table.player("Dev"), table.host()
    dev.upload("Photograph the paper", as_file(SAMS))
    assert dev.page.locator("#picker").get_attribute("capture") == "environment"
    dev.tap("Hand in")
    dev.sees("portents")
    dev.upload("Retake page 1: choose a saved picture", as_file(DEVS))
    assert dev.page.locator("#picker").get_attribute("capture") is None
    dev.sees("poster")
    assert set(dev.page.locator(".chips .word").all_text_contents()) >= set(LISTS["Dev"])
    expect(dev.page.get_by_text("portents")).to_have_count(0)
    dev.check_screen("retaken")
    dev.tap("That's my list")
    host.skip_reveal()
    host.follow("All the words")
    host.sees("A page was retaken by Dev.")
    host.follow("Paper")
    host.upload("Retake page 1", as_file(SAMS))
    host.check_screen("paper-afterwards")
    dev.more("All the words")
    dev.sees("A page was retaken by the host.")
    dev.sees_points(18)


def test_hand_in_waits_for_an_upload_and_one_bad_file_stops_no_other(table):
    table.start("Sam")
    table.open_round()
    sam, held = table.player("Sam"), []
    sam.page.route("**/pages", lambda route: held.append(route), times=1)
    sam.chooser("Photograph the paper: choose").set_files(as_file(SAMS))
    sam.tap("Close")
    sam.tap("Hand in")
    sam.sees("Waiting for the photo")
    held[0].continue_()
    sam.sees("These were read")

    sam.chooser("Add another page: choose").set_files(
        [as_file(TRAY.read_bytes(), TRAY.name), as_file(DEVS)]
    )
    sam.sees("tray.jpg: This is a photo of a tray")
    sam.check_screen("batch")
    sam.tap("Close")
    sam.sees("Page 2")


# As laid out, since a button that is still pressed is drawn a pixel lower.
PLACES = """(all) => {
  for (const entering of document.getAnimations()) entering.finish();
  return all.map((one) => [one.offsetTop, one.offsetLeft, one.offsetWidth]);
}"""


def test_a_double_tap_answers_one_question_and_the_answer_can_be_changed(table):
    table.start("Sam", "Mara", "Mo")
    table.open_round()
    for name in ("Sam", "Mara"):
        pages = f"/api/games/g/rounds/1/lists/{table.seats[name]}/pages"
        table.api.post(pages, content=SAMS).raise_for_status()
    table.write("Mo", "bent")
    table.send("PUT", "/rounds/1/closed", closed=True)
    host = table.host()
    host.sees("The same photo is on the lists of Sam and Mara")
    host.tap("Carry on")
    host.sees("Sam crossed out BENT")
    answers = host.page.locator(".question .button")
    places = answers.evaluate_all(PLACES)
    host.double_tap("It was a mistake")
    host.sees("Mara crossed out BENT")
    assert [one.get_attribute("aria-pressed") for one in answers.all()] == ["false", "false"]
    assert answers.evaluate_all(PLACES) == places
    host.tap("Previous")
    host.sees("Sam crossed out BENT")
    assert [one.get_attribute("aria-pressed") for one in answers.all()] == ["false", "true"]
    assert [size for _, *size in answers.evaluate_all(PLACES)] == [size for _, *size in places]
    host.tap("It was shared")
    host.sees_points(0, 0, 0)
    host.page.reload()
    host.follow("All the words")
    host.tap("bent 0 points")
    host.tap("Correct Sam's word")
    host.tap("Take it off")
    host.settle()
    host.sees_points(0, 0, 1)
    host.check_screen("answered")


def test_without_the_models_players_type_in_their_paper(table, tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(tmp_path / "none"))
    table.start("Sam")
    table.open_round()
    sam, host = table.player("Sam"), table.host()
    sam.sees("Paper can't be read")
    table.timer("stop")
    host.sees("Paper can't be read")
    host.check_screen("no-models")
    sam.tap("Type in the paper list")
    for one in (sam, host):
        assert not re.search("BOGGLE_VISION|boggle-vision models", one.page.content())
    sam.write(["quest", "top"])
    sam.tap("Hand in")
    host.sees_points(3)
    host.follow("All the words")
    host.sees("Typed in from paper")
