"""Paper lists, off the plain path."""

import pytest
from playwright.sync_api import expect

from ..support import LISTS, SAMPLES, TRAY, Server
from .conftest import NAME, Table

SAMS, DEVS = (SAMPLES / "paper" / f"{name}.jpg" for name in ("Sam", "Dev"))


def test_a_wrong_page_is_retaken_by_its_player_and_then_by_the_host(table):
    table.start("Dev")
    table.open_round()
    dev, host = table.player("Dev"), table.host()
    dev.upload("Photograph the paper", SAMS)
    assert dev.page.locator("#picker").get_attribute("capture") == "environment"
    dev.tap("Hand in")
    dev.sees("portents")
    dev.upload("Retake page 1: choose a saved picture", DEVS)
    assert dev.page.locator("#picker").get_attribute("capture") is None
    dev.sees("poster")
    assert set(dev.page.locator(".chips .word").all_text_contents()) >= set(LISTS["Dev"])
    expect(dev.page.get_by_text("portents")).to_have_count(0)
    dev.check_screen("retaken")
    dev.tap("That's my list")
    host.sees("A page was retaken by Dev.")
    host.follow("Paper")
    host.upload("Retake page 1", SAMS)
    host.check_screen("paper-afterwards")
    dev.sees("A page was retaken by the host.")
    dev.sees_points(18)


def test_hand_in_waits_for_an_upload_and_one_bad_file_stops_no_other(table):
    table.start("Sam")
    table.open_round()
    sam, held = table.player("Sam"), []
    sam.page.route("**/pages", lambda route: held.append(route), times=1)
    sam.chooser("Photograph the paper: choose").set_files(SAMS)
    sam.tap("Close")
    sam.tap("Hand in")
    sam.sees("Waiting for the photo")
    held[0].continue_()
    sam.sees("These were read")

    sam.chooser("Add another page: choose").set_files([TRAY, DEVS])
    sam.sees("tray.jpg: This is a photo of a tray")
    sam.check_screen("batch")
    sam.tap("Close")
    sam.sees("Page 2")


# As laid out, since a button that is still pressed is drawn a pixel lower.
PLACES = "(all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth])"


def test_a_double_tap_answers_one_question_and_the_answer_can_be_changed(table):
    table.start("Sam", "Mara", "Mo")
    table.open_round()
    for name in ("Sam", "Mara"):
        pages = f"/api/games/g/rounds/1/lists/{table.seats[name]}/pages"
        table.api.post(pages, content=SAMS.read_bytes()).raise_for_status()
    table.write("Mo", "bent")
    table.send("PUT", "/rounds/1/closed", closed=True)
    host = table.host()
    host.sees("The same photo is on the lists of Sam and Mara")
    answers = host.page.locator(".question .button")
    places = answers.evaluate_all(PLACES)
    host.double_tap("It was shared")
    host.sees_points(0, 0, 0)
    assert [one.get_attribute("aria-pressed") for one in answers.all()] == ["true", *["false"] * 3]
    assert answers.evaluate_all(PLACES) == places
    host.page.reload()
    host.tap("It was withdrawn")
    host.sees_points(0, 0, 1)
    host.check_screen("answered")


@pytest.fixture
def without_models(browser, phone, tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(tmp_path / "none"))
    server = Server(tmp_path, "--name", NAME)
    yield Table(server, phone)
    server.kill()


def test_without_the_models_players_type_in_their_paper(without_models):
    table = without_models
    table.start("Sam")
    table.open_round()
    sam, host = table.player("Sam"), table.host()
    sam.sees("Paper can't be read tonight: type your words")
    host.sees("boggle-vision models")
    host.check_screen("no-models")
    table.timer("stop")
    sam.tap("Type in the paper list")
    expect(sam.page.get_by_text("Photograph")).to_have_count(0)
    assert "BOGGLE_VISION" not in sam.page.content()
    sam.write(["quest", "top"])
    sam.tap("Hand in")
    host.sees_points(3)
    host.sees("Typed in from paper")
