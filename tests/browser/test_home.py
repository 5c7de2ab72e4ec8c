"""Home: play again, settle an argument, shake a board."""

import pypdfium2
from playwright.sync_api import expect

import boggle_vision as bv

from ..support import BOARD, SAMPLES
from .test_game_night import COUNT_TAPS


def test_a_stranger_is_told_how_to_get_a_link(server, phone):
    stranger = phone(server.link.split("#")[0])
    stranger.sees("You need a link")
    stranger.check_screen("no-link")
    phone(f"{server.link}stale").sees("You need a link")


def test_last_times_players_play_again_in_one_tap(table):
    table.start("Sam", "Mara", goal={"rounds": 1})
    table.points(1, 3, 4)
    table.server.skip(7 * 86400)
    host = table.open_link(table.server.link)
    host.sees("Sam and Mara")
    host.check_screen("home")
    host.tap("Play again")
    expect(host.page.get_by_role("timer")).to_have_text("3:00")
    host.more("Score pad")
    host.sees("Mara")


def test_a_dispute_is_one_tap_and_the_words(server, phone):
    host = phone(server.link, before_load=COUNT_TAPS)
    host.check_screen("home-first")
    host.page.get_by_label("A word to check").click()
    host.page.keyboard.type("Quest, PARIS and zzq.")
    expect(host.page.locator(".ruling.yes h2")).to_have_text(["quest", "and"])
    expect(host.page.locator(".ruling.no h2")).to_have_text(["paris", "zzq"], ignore_case=True)
    host.sees("searching")
    assert host.page.evaluate("self.taps") == 1
    host.check_screen("dispute")
    host.fill("A word to check", "")
    expect(host.page.locator(".ruling")).to_have_count(0)


def test_a_snap_adds_the_path(server, phone):
    host = phone(server.link, "dark")
    host.fill("A word to check", "bare", enter=True)
    host.chooser("Snap the tray").set_files(SAMPLES / "paper" / "Sam.jpg")
    host.sees("looks like a page of writing")
    host.tap("Close")
    host.upload("Snap the tray", SAMPLES / "tray-6x6.jpg")
    host.sees("Not on the board")
    host.tap("Row 1, column 1")
    host.fill("Another face", "b", enter=True)
    expect(host.page.locator(".ruling.yes .step")).to_have_count(4)
    host.check_screen("dispute-path")
    host.tap("Type it")
    host.fill("The letters, row by row", BOARD, enter=True)
    host.sees("Not on the board")


def test_after_a_round_a_word_is_checked_on_its_board(table):
    table.start("Sam")
    table.open_round()
    table.write("Sam", "rest", hand_in=True)
    sam = table.player("Sam")
    sam.more("Check a word")
    sam.fill("A word to check", "quest milk")
    expect(sam.page.locator(".ruling.yes .step")).to_have_count(4)
    sam.sees("Not on the board")


def test_a_shaken_board_stays_over_a_reload_and_its_worksheet_reads_back(server, phone):
    host = phone(server.link)
    host.tap("More")
    host.follow("Shake a board")
    host.tap("5×5")
    expect(host.page.locator(".die")).to_have_count(25)
    faces = [face.strip() for face in host.page.locator(".die").all_text_contents()]
    host.page.reload()
    expect(host.page.locator(".die")).to_have_text(faces)
    host.check_screen("shake")
    with host.page.expect_download() as saved:
        host.tap("Print a worksheet")
    (sheet,) = pypdfium2.PdfDocument(saved.value.path().read_bytes())
    assert list(bv.read_tray(sheet.render(2).to_pil()).board.faces) == faces


def test_going_back_to_a_deleted_game_leads_home(table):
    table.start("Sam")
    host = table.host("/pad")
    host.more("Home")
    table.send("DELETE", "")
    host.page.go_back()
    host.sees("That game has been deleted")
    host.sees("Game night")
