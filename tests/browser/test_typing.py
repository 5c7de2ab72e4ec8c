"""Typed words, off the plain path."""

from playwright.sync_api import expect

from boggle_vision.referee.operations.seats import SILENT_SECONDS
from boggle_vision.referee.round.timer import WORD_IN_HAND_SECONDS


def box(phone):
    return phone.page.get_by_label("Your next word")


def test_a_drop_that_spans_pens_down(table):
    table.start("Sam", "Dev", seconds=600)
    table.open_round()
    sam, dev, host = table.player("Sam"), table.player("Dev"), table.host()
    for player in (sam, dev):
        player.sees("Not started")
    table.timer("start")
    expect(sam.page.get_by_text("Not started")).to_be_hidden()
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
    host.tap("Close round")
    host.sees("Sam's phone has not been heard from since pens down")
    host.check_screen("unheard")
    host.tap("Cancel")
    sam.go_offline(False)
    host.sees_points(12, 1)


def test_words_that_miss_the_results_go_to_the_host(table):
    table.start("Sam", "Dev")
    table.open_round()
    sam, dev, host = table.player("Sam"), table.player("Dev"), table.host()
    sam.write(["top"])
    dev.paste("pen")
    host.sees("Writing")
    sam.go_offline()
    sam.write(["quest"])
    sam.follow("Score pad")
    sam.follow("Round")
    sam.sees_words("quest", "top")
    table.server.skip(SILENT_SECONDS + 1)
    for _ in range(2):  # the first may have been answered before the skip
        dev.page.wait_for_event("response", lambda reply: reply.url.endswith("/pulse"))
    host.tap("Close round")
    host.sees("Sam's phone is not answering")
    host.tap("Close it")
    host.sees("Dev: pen")
    host.tap("Start round 2")
    host.sees("Start timer")
    sam.go_offline(False)
    expect(host.page.get_by_text("the scores are not settled")).to_be_in_viewport()
    host.check_screen("not-settled")
    host.follow("Rule on them")
    host.sees("Sam: quest")
    host.sees_points(1, 0)
    host.check_screen("late-words")
    host.tap("Count them")
    host.sees_points(3, 1)
    host.tap("Leave them out")
    host.sees_points(1, 0)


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
    new.follow("Check")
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
    expect(box(sam)).to_be_disabled()
    host.tap("Resume")
    expect(box(sam)).to_be_enabled()
    sam.paste("st ")
    host.tap("End the timer now")
    host.tap("End the timer", exact=True)
    sam.sees("Handed in")
    host.tap("Undo ending the timer")
    sam.write(["ore"])
    sam.sees("11 words")
    table.timer("stop")
    sam.sees("Handed in")
    table.send("PUT", "/rounds/1/closed", closed=True)
    sam.sees_points(19, "\u2013")


def test_a_guest_in_the_wrong_seat_leaves_with_their_words(table, phone):
    table.start("Mum", "Sam")
    table.open_round()
    sam, host = phone(table.link()), table.host("/players")
    sam.tap("Mum")
    sam.sees("Playing as Mum")
    sam.write(["quest"])
    sam.tap("Not me")
    sam.check_screen("not-me")
    sam.tap("Leave it")
    sam.tap("Sam")
    sam.sees("Playing as Sam")
    sam.sees_words("quest")

    guest = phone(table.link())
    guest.tap("Mum")
    host.sees("Mum")
    expect(host.page.get_by_text("Joined")).to_have_count(2)
    host.tap("Mum")
    host.tap("This is me")
    host.tap("Go ahead")
    guest.sees("Already seated: Mum and Sam")
    host.tap("Sam")
    host.tap("Handicap")
    host.tap("Their words are never crossed off", "checkbox")
    host.check_screen("handicap")
    host.tap("Save")
    host.settle()
    host.follow("Round")
    host.write(["quest", "top"])
    host.check_screen("host-plays")
    for player in (host, sam):
        player.tap("Hand in")
    host.sees_points(1, 2)
    host.sees("both · scores for Sam")
