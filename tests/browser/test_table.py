"""A round on paper, from photos of the table."""

from playwright.sync_api import expect

from ..referee import tabletop
from ..scripted import page, table_of, tray
from ..support import LISTS, POINTS, SAMPLES
from .conftest import as_file

TRAY = as_file(table_of(tray()))
TABLE = as_file(table_of(tray(), *map(page, LISTS)))
EARLIER = ["milk", "chalk", "whale", "laugh", "climb", "chick", "flame"]
COUNT_TAPS = """addEventListener("click", (event) => {
  if (event.isTrusted && !event.target.closest(".question")) sessionStorage.taps++;
}, true);"""


def files(*photos):
    return [as_file(data, f"photo-{at}.jpg") for at, data in enumerate(photos)]


def crossed_out(name, struck):
    return page(name, [f"~{word}" if word == struck else word for word in LISTS[name]])


def start(table, *names, **options):
    table.start(*names)
    table.send("PUT", "/rounds/1")
    return table.host(**options)


def snap(host, photos, button="Snap the table: choose"):
    host.chooser(button).set_files(photos)
    host.sees("Round 1 table")


def sees_pages(host, *labels):
    expect(host.page.locator(".page-label")).to_have_count(len(labels))
    for label in set(labels):
        named = host.page.get_by_role("button", name=f"Page: {label}", exact=True)
        expect(named).to_have_count(labels.count(label))


def answer_places(host):
    tops = "all => all.map((one) => one.getBoundingClientRect().top + scrollY)"
    return host.page.locator(".question .button").evaluate_all(tops)


def test_four_players_are_scored_in_two_taps(table):
    host = start(table, *LISTS, before_load=COUNT_TAPS)
    table.send("PUT", f"/seats/{table.seats['You']}/host")
    mara = table.player("Mara")
    table.timer("stop")
    expect(host.page.locator(".primary")).to_have_text(["Snap the table"])
    host.check_screen("table-due")

    host.page.evaluate("sessionStorage.taps = 0")
    snap(host, SAMPLES / "table.jpg", "Snap the table")
    assert host.page.locator("#picker").get_attribute("capture") == "environment"
    sees_pages(host, *LISTS)
    host.check_screen("table")
    host.follow("See the results")
    host.sees_points(*POINTS.values())
    assert host.page.evaluate("sessionStorage.taps") == "2"
    mara.sees_points(*POINTS.values())
    host.check_screen("table-results")

    host.page.go_back()
    sees_pages(host, *LISTS)
    host.page.reload()
    sees_pages(host, *LISTS)
    mara.page.evaluate("location.hash = '#/game/g/table/1'")
    mara.page.wait_for_url("**/#/game/g")
    mara.sees("Round 1 results")


def test_owners_and_dice_are_asked_first_and_no_answer_moves_another(table):
    host = start(table, "Sam", "Dev", "Mara")
    mara = table.player("Mara")
    unnamed = page(None, LISTS["Dev"])
    snap(host, files(table_of(page("Sam"), unnamed, page("Mara")), table_of(tray(glare=[10]))))
    asked = host.page.locator(".question > strong")
    expect(asked).to_have_text(["Whose is this?", "What does this die show?"])
    host.settle()
    host.check_screen("table-questions")
    mara.sees("Handed in")
    assert "quest" not in mara.page.locator("main").inner_text().lower()

    expect(host.page.locator(".question .button").first).to_have_text("Dev")
    places = answer_places(host)
    host.tap("Not a list")
    host.sees("No page was found for Dev")
    host.tap("Dev", exact=True)
    sees_pages(host, "Sam", "Dev", "Mara")
    host.tap("Other…")
    host.fill("Another face", "o", enter=True)
    host.sees("See the results")
    host.settle()
    assert answer_places(host)[: len(places)] == places
    host.check_screen("table-answered")


def test_a_wrong_owner_is_changed_on_its_outline_and_changed_back(table):
    host = start(table, "Sam", "Dev", scheme="dark")
    snap(host, files(table_of(tray(), page("Sam"), page("Dev"))))
    host.tap("Page: Sam")
    host.check_screen("table-owner-dark")
    host.tap("Dev", exact=True)
    host.sees("A page on Dev's list is headed “Sam”.")
    host.sees("No page was found for Sam")
    host.check_screen("table-wrong-dark")
    outlines = host.page.locator("polygon").all()
    min(outlines, key=lambda one: one.bounding_box()["x"]).click(position={"x": 20, "y": 20})
    host.tap("Sam", exact=True)
    sees_pages(host, "Sam", "Dev")
    host.follow("See the results")
    host.sees_points(16, 6)


def test_a_player_with_no_page_is_named_and_has_three_ways_on(table):
    host = start(table, "Sam", "Dev", "Mara", "Mo")
    table.open_round()
    host.chooser("Snap the table: choose").set_files(
        files(table_of(page("Sam"), page(None, LISTS["Dev"], too_small=True)), b"no photo")
    )
    host.sees("1 of 2 went in")
    host.tap("Close")
    host.sees("Come closer")
    host.check_screen("table-missing")
    host.upload("Add a photo", files(table_of(page("Dev"))))
    for pressed in (1, 0, 1):
        host.tap("Score without for Mo")
        expect(host.page.get_by_role("button", pressed=True)).to_have_count(pressed)
    host.check_screen("table-second-photo")
    host.follow("Back")
    host.check_screen("table-round")
    host.follow("The photo of the table")
    host.follow("Type it for Mara")
    host.write(["quest"])
    host.tap("Hand in")
    host.sees_points(14, 6, 0, 0)


def test_a_tray_alone_stays_on_the_rounds_screen(table):
    host = start(table, "Sam")
    host.upload("Snap the table", TRAY)
    host.sees("Tap a die to change it")
    assert host.page.url.endswith("#/game/g")


def test_an_earlier_rounds_block_is_one_tap_for_the_host_and_for_its_player(table):
    host = start(table, "Sam", "Dev")
    dev = table.player("Dev")
    snap(host, files(table_of(tray(), page("Sam", earlier=[*EARLIER[:3], "pest", *EARLIER[3:]]))))
    host.sees("Sam: 8 words from an earlier round?")
    host.check_screen("table-earlier")
    host.tap("Count them")
    expect(host.page.get_by_role("button", pressed=True)).to_have_text("Count them")

    dev.upload("Photograph the paper", files(table_of(page("Dev", earlier=EARLIER))))
    dev.tap("Hand in")
    dev.sees_words(*LISTS["Dev"])
    dev.check_screen("checking-earlier")
    dev.tap("Count them")
    dev.sees_words(*EARLIER, *LISTS["Dev"])
    dev.tap("Leave them out")
    dev.sees_words(*LISTS["Dev"])
    dev.tap("That's my list")
    dev.sees_points(17, 6)
    host.follow("See the results")
    host.check_screen("results-earlier")
    host.tap("Leave them out")
    dev.sees_points(16, 6)


def test_an_unclear_block_is_one_question_on_the_results(table):
    host = start(table, "Sam")
    sheet = page("Sam", ["rest", "Bonus?", "robe", "tops", "Missed!", "sport"])
    snap(host, files(table_of(tray(), sheet)))
    host.sees("Sam: 2 words under “Bonus”. Were they played?")
    host.follow("See the results")
    host.sees_points(3)
    host.check_screen("results-block")
    host.page.get_by_role("button", name="Leave them out").first.click()
    host.sees_points(1)
    host.sees("All settled")


def test_a_question_that_another_answer_settles_stays_where_it_was(table):
    host = start(table, "Sam", "Dev", "Mo")
    table.write("Mo", "stop", hand_in=True)
    snap(host, files(table_of(tray(), crossed_out("Sam", "stop"), crossed_out("Dev", "stop"))))
    expect(host.page.get_by_text("crossed out STOP, which Mo wrote too")).to_have_count(2)
    places = answer_places(host)
    host.tap("It was shared")
    host.sees("Settled by another answer")
    assert answer_places(host) == places
    host.follow("See the results")
    host.sees_points(16, 6, 0)
    expect(host.page.locator(".question")).to_have_count(0)


def test_a_scribble_is_offered_as_a_guess(table):
    host = start(table, "Sam", "Mo")
    table.write("Mo", "poster", hand_in=True)
    snap(host, files(tabletop.table_of(tabletop.tray(), tabletop.scribbled("Sam", "poster"))))
    host.sees("Sam crossed out a word. It may say POSTER, which Mo wrote.")
    host.check_screen("table-scribble")
    host.tap("It is another word")
    host.check_screen("table-another-word")
    host.fill("It says", "roster", enter=True)
    expect(host.page.get_by_role("button", pressed=True)).to_have_text("It is another word")
    host.tap("It was shared")
    host.follow("See the results")
    host.sees_points(18, 0)


def test_a_photo_that_is_lost_on_the_way_is_held_for_a_retry(table):
    host = start(table, "Sam")
    host.page.route("**/table", lambda route: route.abort(), times=3)
    host.chooser("Snap the table: choose").set_files(TRAY)
    host.sees("It did not arrive")
    host.tap("Retry")
    host.sees("Tap a die to change it")
    host.upload("Snap the table", TRAY)
    host.sees("That photo is already in.")


def test_an_answered_hint_stays_in_the_results_until_its_tray_is_replaced(table):
    host = start(table, *LISTS)
    snap(host, TABLE)
    host.follow("See the results")
    table.send("PUT", "/rounds/1/die", row=2, column=2, face="D")
    host.tap("Change it to O")
    host.sees_points(*POINTS.values())
    host.page.go_back()
    host.follow("See the results")
    host.sees("would fit if the D at row 3, column 3 were O")
    table.send("PUT", "/rounds/1/board", letters="ABCD/EFGH/IJKL/MNOP")
    expect(host.page.get_by_text("would fit if")).to_have_count(0)


def test_the_wrong_photo_is_taken_back(table):
    host = start(table, *LISTS)
    snap(host, TABLE)
    host.page.get_by_text("The photos", exact=True).click()
    host.check_screen("table-photos")
    host.tap("Remove photo 1")
    host.tap("Remove it")
    host.sees("Snap the tray")
    host.page.wait_for_url("**/#/game/g")


def test_a_covered_list_is_marked_and_nobody_wins_until_it_is_settled(table):
    table.start("Sam", "Mara", goal={"rounds": 1})
    table.send("PUT", "/rounds/1")
    host, mara = table.host(), table.player("Mara")
    snap(host, files(table_of(tray(), page("Sam"), page("Mara", cover=(0, 2)))))
    expect(host.page.locator("polygon.gap")).to_have_count(1)
    host.check_screen("table-covered")
    host.follow("See the results")
    for phone in (host, mara):
        phone.sees("Something covers Mara's list")
        phone.sees("No winner yet")
        expect(phone.page.locator(".scoreboard .best")).to_have_count(0)
    expect(mara.page.locator(".gap button")).to_have_count(0)
    host.check_screen("results-covered")
    host.tap("Type missing words")
    host.fill("The others, with spaces between", LISTS["Mara"][0], enter=True)
    mara.sees("Sam wins")
    host.tap("Nothing is missing")  # which takes the answer back
    mara.sees("No winner yet")
    host.upload("Take another photo", files(table_of(page("Mara", cover=(4, 5)), shift=20)))
    mara.sees("Sam wins")
    expect(mara.page.locator(".gap")).to_have_count(0)
