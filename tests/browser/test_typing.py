"""Typed words, off the plain path."""

import re

from playwright.sync_api import expect

from boggle_vision.referee.operations.seats import SILENT_SECONDS
from boggle_vision.referee.round.timer import WORD_IN_HAND_SECONDS

from ..support import BOARD


def box(phone):
    return phone.page.get_by_label("Your next word")


def points(table):
    return table.send("GET", "").json()["pad"][0]["points"]


def test_a_drop_that_spans_pens_down(table):
    table.start("Sam", "Dev", seconds=600)
    table.open_round()
    sam, dev, host = table.player("Sam"), table.player("Dev"), table.host()
    for player in (sam, dev):
        expect(player.page.locator(".clock.ready")).to_have_text("10:00")
    table.timer("start")
    expect(sam.page.locator(".clock.running")).to_be_visible()
    sam.go_offline()
    sam.write(["quest", "top"])
    sam.paste("port")
    dev.write(["quest", "pen"])
    dev.sees_words("pen", "quest")
    left = table.send("GET", "").json()["round"]["timer"]["deadline"] - table.server.now()
    for clock in (table.server, sam):
        clock.skip(left)
    sam.sees("Finish the word in hand")
    sam.paste("ents ")
    expect(box(sam)).to_be_hidden()
    sam.check_screen("locked-offline")
    dev.sees("Handed in")
    host.sees("Not heard from")
    host.more("Score the round")
    host.sees("Sam's phone has not been heard from since pens down")
    host.check_screen("unheard")
    host.tap("Cancel")
    sam.go_offline(False)
    host.sees_points(12, 1)


def test_words_that_miss_the_results_go_to_the_host(table):
    table.start("Sam", "Dev")
    table.open_round()
    sam, dev, host = table.player("Sam"), table.player("Dev"), table.host("/lists")
    sam.write(["top"])
    dev.paste("pen")
    host.sees("Writing")
    sam.go_offline()
    sam.write(["quest"])
    sam.more("Score pad")
    sam.follow("Back")
    sam.sees_words("quest", "top")
    table.server.skip(SILENT_SECONDS + 1)
    for _ in range(2):  # the first may have been answered before the skip
        dev.page.wait_for_event("response", lambda reply: reply.url.endswith("/pulse"))
    host.tap("Score the round")
    host.sees("Sam's phone is not answering")
    host.tap("Score it")
    host.skip_reveal()
    host.sees("Not settled yet")  # by the word that Dev had in hand
    host.tap("Start round 2")
    host.sees("Start timer")
    with sam.page.expect_response("**/typing"):
        sam.go_offline(False)
    expect(host.page.get_by_text("round 1 are still to be ruled on")).to_be_in_viewport()
    host.check_screen("not-settled")
    host.follow("Rule on them")
    asked = host.page.locator(".question")
    expect(asked).to_contain_text(re.compile("Sam's words reached.*quest", re.S))
    assert points(table) == [1, 0]
    host.check_screen("late-words")
    host.tap("Count them")
    expect(asked).to_contain_text(re.compile("Dev's words reached.*pen", re.S))
    assert points(table) == [3, 0]
    host.tap("Previous")
    host.tap("Leave them out")
    expect(asked.get_by_role("button", pressed=True)).to_have_text("Leave them out")
    host.tap("Carry on")
    host.tap("Count them")
    host.sees_points(1, 1)


def test_a_phone_that_is_given_its_seat_back_sends_what_it_held(table):
    table.start("Sam")
    table.open_round()
    sam = table.player("Sam")
    sam.paste("top")
    table.send("DELETE", f"/seats/{table.seats['Sam']}/holder")
    sam.sees("You need a link")
    sam.page.goto(table.link("Sam"))
    with sam.page.expect_response(lambda reply: "quest" in (reply.request.post_data or "")):
        sam.write(["quest"])
    table.send("PUT", "/rounds/1/closed", closed=True)
    sam.sees_points(3)


def test_two_phones_and_two_tabs_on_one_seat(table):
    table.start("Sam")
    table.open_round()
    table.timer("start")
    old, new = table.player("Sam"), table.player("Sam")
    old.write(["top"])
    new.sees_words("top")
    old.go_offline()
    old.write(["pen"])
    new.write(["quest"])
    other_tab = new.page.context.new_page()
    other_tab.goto(new.page.url)
    other_tab.get_by_label("Your next word").fill("rest")
    other_tab.close()
    new.paste("tern")
    new.more("Score pad")
    old.go_offline(False)
    old.sees("4 words")
    table.timer("stop")
    table.server.skip(WORD_IN_HAND_SECONDS)  # for the word that the closed tab had in hand
    old.sees_points(6)


def test_the_box_takes_only_words_and_waits_out_a_pause_and_a_mistaken_end(table):
    table.start("Sam", "Dev")
    table.open_round()
    table.timer("start")
    sam, host = table.player("Sam"), table.host()
    for text in ("tern quest portents", " lid:", " so//me ", "a" * 65, " top(s) pen "):
        sam.paste(text)
    sam.sees_words("pen", "top(s)", "a" * 64, "me", "so", "lid", "portents", "quest", "tern")
    sam.double_tap("Remove pen")
    sam.sees("8 words")
    sam.tap("Put back PEN")
    sam.paste("re")
    host.tap("Pause")
    expect(box(sam)).not_to_be_editable()
    host.tap("Resume")
    expect(box(sam)).to_be_editable()
    sam.paste("st ")
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    sam.sees("Handed in")
    host.more("Undo ending the timer")
    sam.write(["ore"])
    sam.sees("11 words")
    table.timer("stop")
    sam.sees("Handed in")
    table.send("PUT", "/rounds/1/closed", closed=True)
    sam.sees_points(19, "\u2013")


def test_the_box_keeps_its_focus_over_the_timers_start_and_a_pause(table):
    table.start("Mum", "Sam")
    table.send("PUT", f"/seats/{table.seats['Mum']}/host")
    table.open_round()
    sam, host = table.player("Sam"), table.host()
    host.more("Type my words here")
    sam.paste("to")
    host.tap("Start timer")
    expect(sam.page.locator(".clock.running")).to_be_visible()
    for one, keys in ((sam, "p que"), (host, "pen por")):
        expect(box(one)).to_be_focused()
        one.page.keyboard.type(keys)
    host.tap("Pause")
    sam.sees("The timer is paused")
    sam.page.keyboard.type("xx ")
    sam.check_screen("typing-paused")
    host.tap("Resume")
    for one, keys in ((sam, "st "), (host, "t ")):
        expect(box(one)).to_be_editable()
        expect(box(one)).to_be_focused()
        one.page.keyboard.type(keys)
    sam.sees_words("quest", "top")
    host.sees_words("port", "pen")


def test_an_offline_phone_calls_nobody_unheard(table):
    table.start("Sam", "Dev", "Mo", seconds=600)
    table.open_round()
    table.timer("start")
    table.write("Sam", "top", hand_in=True)
    sam, dev, host = table.player("Sam"), table.player("Dev"), table.host()
    dev.write(["pen"])
    sam.sees("Writing")
    expect(host.page.locator(".clock.running")).to_be_visible()
    for one in (sam, host):
        one.go_offline()
        one.sees("No connection")
        one.skip(600)
        one.sees("Pens down!")
        expect(one.page.locator(".who-is-in li")).to_have_count(3)
        expect(one.page.get_by_text("Not heard from")).to_have_count(0)
    dev.go_offline()
    table.server.skip(600)
    host.go_offline(False)
    expect(host.page.locator(".who-is-in li", has_text="Not heard from")).to_contain_text(["Dev"])


def test_ending_the_timer_cannot_be_undone_from_the_next_round(table):
    table.start("Sam")
    table.open_round()
    table.timer("start")
    table.write("Sam", "top")
    table.timer("stop")
    host = table.host()
    undo = host.page.get_by_text("Undo ending the timer")
    host.tap("More", exact=True)
    expect(undo).to_be_visible()
    host.tap("Score the round")
    host.tap("Score it")
    host.skip_reveal()
    host.tap("Start round 2")
    for screen, sign in (("", "Start timer"), ("/round/1", "Back to round 2")):
        host.page.evaluate(f"location.hash = '#/game/g{screen}'")
        host.sees(sign)
        host.tap("More", exact=True)
        host.sees("Score pad")
        expect(undo).to_have_count(0)
        host.tap("Close", exact=True)


def test_late_words_are_put_to_the_host_though_the_round_closed_with_no_board(table):
    table.start("Sam", "Dev")
    table.send("PUT", "/rounds/1")
    sam, host = table.player("Sam"), table.host()
    box(sam).wait_for()
    sam.go_offline()
    sam.write(["quest"])
    table.send("PUT", "/rounds/1/closed", closed=True)
    host.sees("Start round 2")
    sam.go_offline(False)
    host.follow("Settle it")
    host.sees("Sam's words reached the table after the results")
    host.tap("Count them")
    expect(host.page.locator("h1")).to_have_text("The tray")
    host.sees("cannot be scored without the board")
    host.check_screen("late-no-board")
    host.tap("Type it")
    host.fill("The letters, row by row", BOARD, enter=True)
    host.settle()
    host.follow("Back")
    host.tap("Count them")
    host.sees_points(2, "\u2013")
