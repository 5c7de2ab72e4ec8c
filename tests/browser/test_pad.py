"""The score pad and the screens around a game, off the plain path."""

import pytest
from playwright.sync_api import expect

from ..support import BOARD, TRAY

LONG_NAMES = (
    *("Grandma", "Charlotte", "Christopher", "Uncle Bartholomew"),
    *("Maximiliana", "Alexandria", "Great-aunt Wilhelmina", "Konstantinos"),
)
LARGE_TEXT = 'addEventListener("load", () => (document.documentElement.style.fontSize = "200%"))'
WATCH_THE_PHONE = """
navigator.audioSession = {};
window.locks = 0;
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
"""


def test_the_decider_after_an_edit_and_a_rematch_by_mistake(table, phone):
    table.start("You", "Dev", goal={"target": 50})
    for number, points in enumerate([(20, 20), (20, 20), (9, 8), (6, 1)], 1):
        table.points(number, *points)
    old_link, dev, host = table.link(), table.player("Dev"), table.host("/round/3")
    dev.sees("You win with 55")
    host.tap("Enter points")
    host.fill("You", "10")
    table.send("PUT", "/rounds/3/points", points={table.seats["Dev"]: "10"})  # another device
    host.tap("Save points")
    dev.sees("You and Dev tie on 50")
    dev.sees("so it does not count")
    dev.check_screen("not-counted")

    host.tap("Rematch")
    dev.sees("You're in")
    latecomer = phone(old_link)
    latecomer.tap("You", exact=True)
    latecomer.sees("You're in")
    rematch = host.page.url.split("/")[-1]
    host.page.go_back()
    host.tap("Play a deciding round")
    dev.sees("only the tied leaders can win it")
    table.api.delete(f"/api/games/{rematch}")
    table.points(5, 0, 20)
    for player in (dev, latecomer):
        player.sees("Dev wins with 70")


def test_reopening_an_earlier_round_moves_no_phone(table):
    table.start("Sam")
    table.points(1, 5)
    table.open_round(2)
    sam, host = table.player("Sam"), table.host("/round/1")
    host.tap("Reopen round")
    host.sees("The lists")
    sam.write(["quest"])
    sam.tap("Hand in")
    sam.sees("Round 2 results")
    sam.sees_points(2)
    host.follow("Round")
    host.follow("Round 1 is still open")
    host.tap("Close round")
    host.sees("Start round 3")


@pytest.mark.parametrize("large", [False, True])
def test_eight_long_names_fit_a_small_phone(table, large):
    table.start(*LONG_NAMES, goal={"target": 50})
    table.points(1, *range(8))
    table.points(2, *range(10, 18))
    table.open_round(3)
    host = table.host(before_load=LARGE_TEXT if large else "")
    host.page.reload()
    for screen, sign in (
        ("game/g", "The lists"),
        ("game/g/round/2", "Round 2 results"),
        ("game/g/players", "Scan to join"),
        ("history", "Games by month"),
        ("family", "Backups"),
        ("new", "Edition"),
        ("", "Carry on"),
        ("game/g/pad", "Totals by round"),
    ):
        host.page.evaluate(f"location.hash = '#/{screen}'")
        host.sees(sign)
        host.page.wait_for_timeout(100)
        host.check_screen(f"{'large' if large else 'eight'}-{screen.replace('/', '-')}")
    for name in LONG_NAMES:
        expect(host.page.locator(".totals li", has_text=name)).to_be_visible()
    expect(host.page.get_by_role("link", name="Home")).to_be_in_viewport(ratio=1)


def test_back_closes_a_sheet_and_is_not_swallowed_afterwards(table):
    table.start("Sam")
    table.open_round()
    host = table.host()
    host.follow("Score pad")
    host.tap("Delete the game")
    host.page.go_back()
    host.settle()
    host.tap("Delete the game")
    host.tap("Cancel")
    host.page.go_back()
    host.sees("The lists")


def test_nothing_goes_unasked(table):
    table.start("Sam Lee")
    table.api.put("/api/games/h", json={"players": [{"name": "Sammy"}]})
    table.api.put("/api/family/dictionary", content=b"top\n")
    table.api.put("/api/family/rulings", json={"words": "ertn", "allowed": True})
    table.api.post("/api/games/g/snapshots", content=TRAY.read_bytes())
    table.open_round()
    table.timer("start")
    host = table.host()

    def is_asked_first(control, question):
        host.tap(control)
        host.sees(question)
        host.tap("Cancel")

    host.tap("Pause")
    is_asked_first("Reset the timer", "Reset the timer?")
    table.write("Sam Lee", "ertn", hand_in=True)
    host.sees("Remembered ruling")
    host.unfold("The tray")
    is_asked_first("Retake", "Replace this round's tray?")
    host.tap("ertn")
    host.check_screen("remembered")
    host.tap("for this round only")
    host.sees_points(0)
    host.follow("Score pad")
    host.tap("Snapshot 1")
    is_asked_first("Remove it", "Remove this snapshot?")
    host.tap("Close")
    host.follow("Home")
    host.follow("Family")
    host.sees("Allowed")
    is_asked_first("Go back to the built-in one", "Give up your own dictionary?")
    is_asked_first("Load a word list", "Replace your own dictionary?")
    host.tap("Sammy")
    host.fill("New name", "Sam  Lee\u200b")
    is_asked_first("Rename", "Merge the two?")
    host.tap("Remove from the family")
    host.tap("Remove", exact=True)
    expect(host.page.get_by_text("Sammy")).to_have_count(0)


def test_a_check_names_its_rules_and_keeps_its_tray(table, phone):
    table.start("Sam", min_length=5)
    host = phone(table.server.link)
    host.follow("Check a word")
    host.sees("Shortest word: 5 letters")
    host.tap("Type it")
    host.fill("The letters, row by row", BOARD, enter=True)
    host.settle()
    host.page.reload()
    host.fill("The disputed word", "rest", enter=True)
    host.sees("Too short")


def test_a_goal_of_nothing_is_refused_in_plain_words(table, phone):
    host = phone(table.server.link)
    host.follow("New game")
    host.fill("First to", "0")
    host.tap("Start the game")
    host.sees("The total to race to must be 1 or more.")


def test_the_alarm_ignores_the_silent_switch_and_the_screen_stays_awake_or_says_so(table):
    table.start("Sam")
    table.open_round()
    table.host().sees("Keep one screen on")
    host = table.host(before_load=WATCH_THE_PHONE)
    for control, then, locks in (("Start timer", "Pause", 1), ("Pause", "Resume", 0)):
        host.tap(control)
        host.page.get_by_role("button", name=then).wait_for()
        assert host.page.evaluate("[locks, navigator.audioSession.type]") == [locks, "playback"]
    expect(host.page.get_by_text("Keep one screen on")).to_have_count(0)


def test_the_score_sheet_has_a_print_button(server, phone):
    sheet = phone(
        server.link.split("#")[0] + "score-sheet.html", before_load="print = () => (printed = 1)"
    )
    sheet.tap("Print")
    assert sheet.page.evaluate("printed") == 1
    sheet.check_accessible("score-sheet")
