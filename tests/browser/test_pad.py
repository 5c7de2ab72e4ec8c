"""The score pad and the screens around a game, off the plain path."""

import pytest
from playwright.sync_api import expect

from ..support import TRAY

LONG_NAMES = (
    *("Grandma", "Charlotte", "Christopher", "Uncle Bartholomew"),
    *("Maximiliana", "Alexandria", "Great-aunt Wilhelmina", "Konstantinos"),
)
LARGE_TEXT = 'addEventListener("load", () => (document.documentElement.style.fontSize = "200%"))'
WATCH_THE_PHONE = """
window.sessions = [];
navigator.audioSession = { set type(type) { sessions.push(type); } };
window.locks = 0;
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
"""


def test_the_decider_after_an_edit_and_a_rematch_by_mistake(table, phone):
    table.start("You", "Dev", goal={"target": 50})
    for number, points in enumerate([(20, 20), (20, 20), (9, 8), (6, 1)], 1):
        table.points(number, *points)
    old_link, dev, host = table.link(), table.player("Dev"), table.host("/round/3")
    dev.sees("You win with 55")
    host.more("Enter points")
    host.fill("You", "10")
    table.send("PUT", "/rounds/3/points", points={table.seats["Dev"]: "10"})  # another device
    host.tap("Save points")
    dev.sees("so it does not count")
    dev.more("Score pad")
    dev.sees("You and Dev tie on 50")
    dev.sees("After the end, so not counted")
    dev.check_screen("not-counted")

    host.tap("Rematch")
    dev.sees("Round 1")
    latecomer = phone(old_link)
    latecomer.tap("You", exact=True)
    latecomer.sees("Round 1")
    rematch = host.page.url.split("/")[-1]
    host.page.go_back()
    host.tap("Play a deciding round")
    host.tap("Move them")
    dev.sees("Round 5")
    table.api.delete(f"/api/games/{rematch}")
    table.points(5, 0, 20)
    for player in (dev, latecomer):
        player.sees("Dev wins with 70")


@pytest.mark.parametrize(
    ("devs", "why"),
    [(0, ""), (10, "Dev ended on as many points"), (11, "Dev ended on more points")],
)
def test_the_pad_says_why_the_winner_of_a_decider_won(table, devs, why):
    table.start("Mara", "Dev", "Sam", goal={"target": 50})
    table.points(1, 20, 25, 31)
    table.points(2, 30, 24, 19)
    table.points(3, 4, devs, 9)
    host = table.host("/pad", scheme="dark" if devs else "light")
    won = "Mara and Sam tied on 50. Sam won the deciding round, 9 to 4."
    but = why and f" {why}, but only those in the tie could win."
    expect(host.page.locator(".why-won")).to_have_text(won + but)
    expect(host.page.locator("tfoot .reached")).to_have_text("59winner")
    host.check_screen(f"pad-decider-{devs}")


def test_reopening_an_earlier_round_moves_no_phone(table):
    table.start("Sam")
    table.points(1, 5)
    table.open_round(2)
    sam, host = table.player("Sam"), table.host("/round/1")
    host.more("Reopen the round")
    host.settle()
    sam.write(["quest"])
    sam.tap("Hand in")
    sam.sees_points(2)
    host.more("Score pad")
    host.follow("Back to round 1")
    host.more("Score the round")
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
        ("game/g", "Start timer"),
        ("game/g/lists/3", "The lists"),
        ("game/g/round/2", "Round 2"),
        ("game/g/players", "Scan to join"),
        ("history", "Games by month"),
        ("family", "Backups"),
        ("new", "Edition"),
        ("game/g/pad", "Totals by round"),
    ):
        host.page.evaluate(f"location.hash = '#/{screen}'")
        host.sees(sign)
        if screen == "new":
            host.fill("A player's name", ", ".join(LONG_NAMES[2:5]), enter=True)
        host.page.wait_for_timeout(100)
        host.check_screen(f"{'large' if large else 'eight'}-{screen.replace('/', '-')}")
    for name in LONG_NAMES:
        expect(host.page.locator(".totals li", has_text=name)).to_be_visible()
    host.more("Home")
    host.sees("Carry on")
    host.check_screen(f"{'large' if large else 'eight'}-home")


def test_back_closes_a_sheet_and_is_not_swallowed_afterwards(table):
    table.start("Sam")
    table.open_round()
    host = table.host()
    host.more("Score pad")
    host.tap("Delete the game")
    host.page.go_back()
    host.settle()
    host.tap("Delete the game")
    host.tap("Cancel")
    host.page.go_back()
    host.sees("Start timer")


def test_nothing_goes_unasked(table):
    table.start("Sam Lee")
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
    host.tap("More", exact=True)
    is_asked_first("Reset the timer", "Reset the timer?")
    table.write("Sam Lee", "ertn", hand_in=True)
    host.skip_reveal()
    host.more("The tray")
    is_asked_first("Retake", "Replace this round's tray?")
    host.more("All the words")
    host.sees("Remembered ruling")
    host.tap("ertn")
    host.check_screen("remembered")
    host.tap("for this round only")
    expect(host.page.locator(".scoreboard strong")).to_have_text("0")
    host.more("Score pad")
    host.tap("Snapshot 1")
    is_asked_first("Remove it", "Remove this snapshot?")
    host.tap("Remove it")
    host.tap("Remove it for good")
    host.settle()
    assert table.send("GET", "").json()["snapshots"] == []


def test_a_check_names_its_rules(table, phone):
    table.start("Sam", min_length=5)
    host = phone(table.server.link)
    host.fill("A word to check", "rest", enter=True)
    host.sees("Too short")
    host.unfold("Dictionary and rules")
    host.sees("Shortest word: 5 letters")


def test_the_alarm_ignores_the_silent_switch_and_the_screen_stays_awake_or_says_so(table):
    table.start("Sam")
    table.open_round()
    other = table.host()
    host = table.host(before_load=WATCH_THE_PHONE)
    for control, then, locks in (("Start timer", "Pause", 1), ("Pause", "Resume", 0)):
        host.tap(control)
        host.page.get_by_role("button", name=then).wait_for()
        host.page.wait_for_function("(wanted) => locks === wanted", arg=locks)
    host.tap("Resume")
    other.sees("Keep this screen on")
    expect(host.page.get_by_text("Keep this screen on")).to_have_count(0)

    assert host.page.evaluate("sessions") == []  # or the family's music would have stopped
    host.page.wait_for_function("() => locks === 1")
    table.timer("stop")
    host.page.wait_for_function("() => sessions.join() === 'playback,auto'")


def test_the_score_sheet_has_a_print_button(server, phone):
    sheet = phone(
        server.link.split("#")[0] + "score-sheet.html", before_load="print = () => (printed = 1)"
    )
    sheet.tap("Print")
    assert sheet.page.evaluate("printed") == 1
    sheet.check_accessible("score-sheet")
