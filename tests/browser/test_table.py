"""A round on paper: pens down, the photos of the table, and the questions."""

from playwright.sync_api import expect

from ..referee import tabletop
from ..scripted import page, table_of, tray
from ..support import LISTS, POINTS
from .conftest import as_file

TRAY = as_file(table_of(tray()))
TABLE = as_file(table_of(tray(), *map(page, LISTS)))
EARLIER = ["milk", "chalk", "whale", "laugh", "climb", "chick", "flame"]


def files(*photos):
    return [as_file(data, f"photo-{at}.jpg") for at, data in enumerate(photos)]


def crossed_out(name, struck):
    return page(name, [f"~{word}" if word == struck else word for word in LISTS[name]])


def start(table, *names, goal=None, mos_words=None, **options):
    """At pens down."""
    table.start(*names, goal=goal)
    table.send("PUT", "/rounds/1")
    if mos_words:
        table.write("Mo", mos_words, hand_in=True)
    table.timer("stop")
    return table.host(**options)


def snap(host, photos):
    host.upload("Use a saved picture", photos)


def is_asked(host, text, left=1):
    expect(host.page.locator(".question h2")).to_have_text([text])
    host.sees(f"{left} question{'s' * (left > 1)} left")


def sees_pages(host, *labels):
    expect(host.page.locator(".page-label")).to_have_count(len(labels))
    for label in set(labels):
        named = host.page.get_by_role("button", name=f"Page: {label}", exact=True)
        expect(named).to_have_count(labels.count(label))


def test_pens_down_has_one_camera_button_for_whatever_is_in_the_picture(table):
    host = start(table, "Sam", "Dev")
    expect(host.page.locator(".primary")).to_have_text(["Snap the table"])
    host.check_screen("pens-down")
    host.upload("Snap the table", files(table_of(page("Sam"))))
    assert host.page.locator("#picker").get_attribute("capture") == "environment"
    host.sees("The tray is still missing")
    host.check_screen("pens-down-lacking")
    host.upload("Add a photo", files(table_of(page("Dev"))))
    host.upload("Snap the tray", TRAY)
    host.sees_points(16, 6)


def test_questions_come_one_at_a_time_and_an_answer_can_be_changed(table):
    host = start(table, "Sam", "Dev", "Mara")
    mara = table.player("Mara")
    unnamed = page(None, LISTS["Dev"])
    for photo in (table_of(page("Sam"), unnamed, page("Mara")), table_of(tray(glare=[10]))):
        table.api.post("/api/games/g/rounds/1/table", content=photo).raise_for_status()
    is_asked(host, "Whose is this?", left=2)
    host.check_screen("question-owner")
    mara.sees("Handed in")
    assert "quest" not in mara.page.locator("main").inner_text().lower()
    expect(host.page.locator(".answers .button").first).to_have_text("Dev")
    host.tap("Not a list")
    is_asked(host, "What does this die show?")
    host.check_screen("question-die")
    host.tap("Previous")
    expect(host.page.get_by_role("button", pressed=True)).to_have_text("Not a list")
    host.tap("Dev", exact=True)
    expect(host.page.get_by_role("button", pressed=True)).to_have_text("Dev")
    host.tap("Carry on")
    host.tap("Something else")
    host.fill("Another face", "o", enter=True)
    mara.sees_points(14, 6, 9)


class HeldSheets:
    """A screen's requests to read the next sheet, which go through only when they are let."""

    def __init__(self, host):
        self._page, self._held = host.page, []
        host.page.route("**/table/sheets", lambda route: self._held.append(route))

    def next(self):
        while not self._held:
            self._page.wait_for_timeout(20)
        return self._held.pop()


def test_a_die_is_answered_while_the_sheets_are_read_and_each_list_shows_as_it_comes(table):
    host = start(table, *LISTS)
    sheets = HeldSheets(host)
    snap(host, files(table_of(tray(glare=[10]), *map(page, LISTS))))
    is_asked(host, "What does this die show?")
    host.sees("Reading: 4 pages to go")
    host.check_screen("reading-die")
    sheets.next().continue_()
    host.sees("3 pages to go")
    host.tap("O", exact=True)
    expect(host.page.locator(".who-is-in .good")).to_have_count(1)
    sheets.next().abort()  # lost on the way
    sheets.next().continue_()
    expect(host.page.locator(".who-is-in .good")).to_have_count(2)
    expect(host.page.locator(".notice, .primary")).to_have_count(0)
    host.check_screen("reading-lists")
    host.more("Score pad")
    sheets.next().continue_()
    host.sees("1 page to go")
    table.host().sees_points(*POINTS.values())  # another device finishes it


def test_reading_that_fails_waits_to_be_asked_for_and_goes_on_after_a_reload(table):
    host = start(table, *LISTS)
    sheets = HeldSheets(host)
    snap(host, TABLE)
    sheets.next().fulfill(status=500, json={"error": {"code": "storage", "message": "No room."}})
    host.sees("No room.")
    host.sees("4 pages are still to be read.")
    host.check_screen("reading-halted")
    host.tap("Read now")
    sheets.next().continue_()
    host.sees("3 pages to go")
    host.page.unroute_all()
    host.page.reload()
    host.sees_points(*POINTS.values())


def test_a_doubtful_word_shows_its_ink_and_only_if_points_hang_on_it(table):
    host = start(table, "Sam", "Dev")
    tv = table.watcher()
    sams = page("Sam", ["quest|guest", "zzz|zzx", "robe|rote|rope"])
    snap(host, files(table_of(tray(), sams, page("Dev", ["rote"]))))
    is_asked(host, "What did Sam write?", left=2)
    assert host.page.locator(".ink").bounding_box()["height"] > 60
    host.check_screen("question-word")
    tv.sees("Here it comes")
    expect(tv.page.locator("main button")).to_have_count(0)
    tv.check_screen("reveal-waiting")
    for _ in range(2):
        readings = host.page.locator(".answers .word").all_text_contents()
        with host.page.expect_response("**/words/*"):
            host.tap("quest" if "quest" in readings else "rote", exact=True)
        expect(host.page.locator(".answers .word", has_text=readings[0])).to_have_count(0)
    host.sees_points(2, 0)


def test_a_question_that_is_passed_over_stays_beside_the_scores(table):
    host = start(table, "Sam")
    sam = table.player("Sam")
    snap(host, files(table_of(tray(), page("Sam", ["rest", "quest|guest"]))))
    host.tap("Not sure")
    host.sees_points(3)
    for phone in (host, sam):
        phone.sees("Not settled yet: 1 question")
    host.check_screen("scores-unsettled")
    host.follow("Settle it")
    host.tap("guest", exact=True)
    sam.sees_points(1)
    host.sees_points(1)
    expect(host.page.locator(".notice")).to_have_count(0)


def test_a_double_tap_answers_one_question(table):
    host = start(table, "Sam")
    snap(host, files(table_of(tray(), page("Sam", ["quest|guest", "robe|rope"]))))
    host.sees("2 questions left")
    host.double_tap("Not sure")
    host.sees("1 question left")


def test_a_wrong_owner_is_changed_on_its_outline_and_changed_back(table):
    host = start(table, "Sam", "Dev", scheme="dark")
    snap(host, files(table_of(tray(), page("Sam"), page("Dev"))))
    host.sees_points(16, 6)
    host.more("The photos")
    host.tap("Page: Sam")
    host.check_screen("photos-owner-dark")
    host.tap("Dev", exact=True)
    sees_pages(host, "Dev", "Dev")
    host.follow("Back")
    host.sees("A page on Dev's list is headed “Sam”.")
    host.page.go_back()
    sees_pages(host, "Dev", "Dev")
    outlines = host.page.locator("polygon").all()
    min(outlines, key=lambda one: one.bounding_box()["x"]).click(position={"x": 20, "y": 20})
    host.tap("Sam", exact=True)
    sees_pages(host, "Sam", "Dev")
    host.check_screen("photos-dark")
    host.follow("Back")
    host.sees_points(16, 6)


def test_a_warning_is_shown_before_the_reveal_and_stays_beside_the_scores(table):
    host = start(table, "Sam")
    snap(host, files(table_of(tray(), page("Sam", [*EARLIER, "jazz", "fuzz", "milky", "cliff"]))))
    is_asked(host, "Take a look")
    host.check_screen("question-notes")
    host.tap("Carry on")
    host.sees_points(0)
    host.sees("Check that it is this round's tray")


def test_a_player_with_no_page_is_named_and_has_three_ways_on(table):
    host = start(table, "Sam", "Dev", "Mara", "Mo")
    table.open_round()
    host.chooser("Use a saved picture").set_files(files(table_of(page("Sam")), b"no photo"))
    host.sees("1 of 2 went in")
    host.tap("Close")
    host.sees("No page was found for Dev, Mara and Mo")
    host.check_screen("pens-down-missing")
    host.upload("Add a photo", files(table_of(page("Dev"))))
    host.follow("Mara")
    host.write(["quest"])
    host.tap("Hand in")
    host.tap("Score without Mo")
    host.sees_points(14, 6, 0, 0)


def test_a_phone_that_is_silent_is_named_and_can_be_gone_without(table):
    table.start("Sam", "Mara")
    table.send("PUT", "/rounds/1")
    host, mara = table.host(), table.player("Mara")
    host.tap("Start timer")
    with mara.page.expect_response("**/typing"):
        mara.write(["tops"])
    mara.go_offline()
    table.timer("stop")
    snap(host, files(table_of(tray(), page("Sam"))))
    host.sees("Waiting for Mara's phone")
    host.check_screen("pens-down-waiting")
    host.tap("Score the round")
    host.tap("Score it")
    host.sees_points(18, 1)


def test_a_page_by_a_stranger_makes_them_a_player(table):
    host = start(table, "Sam")
    snap(host, files(table_of(tray(), page("Sam"), page(None, LISTS["Dev"]))))
    host.tap("A new player")
    host.fill("Their name", "Rose", enter=True)
    host.sees_points(16, 6)


def test_a_page_that_is_too_small_is_said_to_be(table):
    host = start(table, "Sam", "Dev")
    snap(host, files(table_of(tray(), page("Sam"), page(None, LISTS["Dev"], too_small=True))))
    host.sees("Come closer")
    host.check_screen("too-small")


def test_an_earlier_rounds_block_is_one_tap_for_the_host_and_for_its_player(table):
    host = start(table, "Sam", "Dev")
    dev = table.player("Dev")
    snap(host, files(table_of(tray(), page("Sam", earlier=[*EARLIER[:3], "pest", *EARLIER[3:]]))))
    dev.upload("Photograph the paper", files(table_of(page("Dev", earlier=EARLIER))))
    dev.tap("Hand in")
    dev.sees_words(*LISTS["Dev"])
    dev.check_screen("checking-earlier")
    dev.tap("Count them")
    dev.sees_words(*EARLIER, *LISTS["Dev"])
    dev.tap("Leave them out")
    dev.sees_words(*LISTS["Dev"])
    dev.tap("That's my list")
    is_asked(host, "Sam: 8 words from an earlier round?")
    host.check_screen("question-block")
    host.tap("Count them")
    host.sees_points(17, 6)
    host.follow("All the words")
    host.check_screen("results-earlier")
    host.tap("Leave them out")
    dev.sees_points(16, 6)


def test_an_unclear_block_is_one_question(table):
    host = start(table, "Sam")
    sheet = page("Sam", ["rest", "Bonus?", "robe", "tops", "Missed!", "sport"])
    snap(host, files(table_of(tray(), sheet)))
    is_asked(host, "Sam: 2 words under “Bonus”. Were they played?")
    host.tap("Leave them out")
    host.sees_points(1)


def test_one_answer_settles_another_question(table):
    host = start(table, "Sam", "Dev", "Mo", mos_words="stop")
    snap(host, files(table_of(tray(), crossed_out("Sam", "stop"), crossed_out("Dev", "stop"))))
    is_asked(host, "Sam crossed out STOP, which Mo wrote too. Why?", left=2)
    host.tap("It was shared")
    host.sees_points(16, 6, 0)


def test_a_scribble_is_offered_as_a_guess(table):
    host = start(table, "Sam", "Mo", mos_words="poster")
    snap(host, files(tabletop.table_of(tabletop.tray(), tabletop.scribbled("Sam", "poster"))))
    host.tap(
        "portents", exact=True
    )  # print beside a pen's marks is asked about, the weightiest first
    host.sees("Sam crossed out a word. It may say POSTER, which Mo wrote.")
    host.check_screen("question-scribble")
    host.tap("It is another word")
    host.check_screen("question-another-word")
    host.fill("It says", "roster", enter=True)
    host.settle()
    host.tap("Skip all")
    host.sees_points(18, 3)


def test_a_photo_that_is_lost_on_the_way_is_held_for_a_retry(table):
    host = start(table, "Sam")
    host.page.route("**/table?*", lambda route: route.abort(), times=3)
    host.chooser("Snap the table").set_files(TRAY)
    host.sees("It did not arrive")
    host.tap("Retry")
    host.sees("The tray is in")
    host.upload("Snap the lists", TRAY)
    host.sees("That photo is already in.")


def test_words_that_would_fit_another_die_make_a_question(table):
    host = start(table, *LISTS)
    snap(host, TABLE)
    host.skip_reveal()
    table.send("PUT", "/rounds/1/die", row=2, column=2, face="D")
    host.follow("Settle it")
    host.sees("would fit if the D")
    host.check_screen("question-hint")
    host.tap("O", exact=True)
    host.sees_points(*POINTS.values())


def test_the_wrong_photo_is_taken_back(table):
    host = start(table, *LISTS)
    snap(host, TABLE)
    host.skip_reveal()
    host.more("The photos")
    host.tap("Remove photo 1")
    host.tap("Remove it")
    host.sees("Snap the table")


def test_a_covered_list_is_marked_and_nobody_wins_until_it_is_settled(table):
    host = start(table, "Sam", "Mara", goal={"rounds": 1})
    mara = table.player("Mara")
    snap(host, files(table_of(tray(), page("Sam"), page("Mara", cover=(0, 2)))))
    expect(host.page.locator("polygon.gap")).to_have_count(1)
    host.check_screen("question-gap")
    host.tap("Not sure")
    host.skip_reveal()
    for phone in (host, mara):
        phone.sees("Something covers Mara's list")
        phone.sees("No winner yet")
        expect(phone.page.locator(".scoreboard .best")).to_have_count(0)
    host.check_screen("scores-covered")
    host.follow("Settle it")
    host.tap("Type missing words")
    host.fill("The others, with spaces between", LISTS["Mara"][0], enter=True)
    mara.sees("Sam wins")
    host.sees("Sam wins")
    host.more("The lists")
    host.follow("Mara")
    host.tap("Nothing is missing")  # which takes the answer back
    mara.sees("No winner yet")
    host.upload("Take another photo", files(table_of(page("Mara", cover=(4, 5)), shift=20)))
    mara.sees("Sam wins")
