"""Who holds a seat, and whose words each screen shows."""

import pytest
from playwright.sync_api import expect

from boggle_vision.referee.round.timer import WORD_IN_HAND_SECONDS

from .conftest import TV


def sit(phone, name):
    phone.tap(name, exact=True)
    phone.sees(f"{name}'s list")
    return phone


def has_sent(phone, words):
    for word in words:
        with phone.page.expect_response("**/typing"):
            phone.write([word])


def leave(phone, count):
    phone.more("Not me")
    phone.sees(f"Your {count} word")
    phone.check_screen("not-me")
    phone.tap("Leave it")


def free(host, name):
    host.tap(name)
    host.tap("Free this seat")
    host.tap("Go ahead")
    host.settle()


def scored_words(table):
    players = table.send("GET", "").json()["round"]["results"]["players"]
    return [[word["word"] for word in player["words"]] for player in players]


@pytest.fixture
def guest(table, phone):
    """Sam, in Mum's seat."""
    table.start("Mum", "Sam")
    table.open_round()
    return sit(phone(table.link()), "Mum")


def test_a_guest_in_the_wrong_seat_leaves_with_their_words(table, phone, guest):
    host = table.host("/players")
    guest.write(["quest"])
    leave(guest, 1)
    sam = sit(guest, "Sam")
    sam.sees_words("quest")

    another = sit(phone(table.link()), "Mum")
    expect(host.page.get_by_text("Joined")).to_have_count(2)
    host.tap("Mum")
    host.tap("This is me")
    host.tap("Go ahead")
    another.sees("Already seated: Mum and Sam")
    host.tap("Sam")
    host.tap("Handicap")
    host.tap("Their words are never crossed off", "checkbox")
    host.check_screen("handicap")
    host.tap("Save")
    host.settle()
    host.follow("Back")
    host.write(["quest", "top"])
    host.check_screen("host-plays")
    for player in (host, sam):
        player.tap("Hand in")
    host.skip_reveal()
    host.follow("All the words")
    host.sees_points(1, 2)
    host.sees("both · scores for Sam")


def test_the_owner_joins_by_code_before_the_guest_leaves(table, guest):
    table.timer("start")
    has_sent(guest, ["quest", "top"])
    mum = table.player("Mum")
    has_sent(mum, ["top", "portents"])
    mum.sees_words("portents", "top")
    guest.sees_words("top", "quest")
    guest.paste("pen")
    leave(guest, 2)
    sit(guest, "Sam").sees_words("pen", "top", "quest")
    mum.sees_words("portents", "top")
    expect(mum.page.get_by_text("cannot show")).to_have_count(0)
    table.timer("stop")
    mum.sees_points(11, 3)
    assert scored_words(table) == [["top", "portents"], ["quest", "top", "pen"]]


def test_words_that_the_host_entered_stay_on_the_seat(table):
    table.start("Mum", "Sam")
    table.open_round()
    table.write("Mum", "portents")
    sam = table.player("Mum")
    has_sent(sam, ["quest"])
    sam.sees_words("quest", "portents")
    leave(sam, 1)
    with sam.page.expect_response("**/typing"):
        sit(sam, "Sam")
    sam.sees_words("quest")
    table.send("PUT", "/rounds/1/closed", closed=True)
    sam.sees_points(11, 2)


def test_a_list_that_was_copied_after_pens_down_still_counts_in_the_right_seat(table, guest):
    table.timer("stop")
    guest.tap("Type in the paper list")
    has_sent(guest, ["quest"])
    guest.page.reload()
    leave(guest, 1)
    sit(guest, "Sam").tap("Hand in")
    guest.sees("Handed in")
    table.send("PUT", "/rounds/1/closed", closed=True)
    guest.sees_points(0, 2)


def test_a_poll_that_is_refused_while_leaving_shuts_nobody_out(table, guest):
    has_sent(guest, ["quest"])
    page, held = guest.page, []
    for path in ("**/holder", "**/whereabouts"):
        page.route(path, lambda route: held.append(route) if len(held) < 2 else route.continue_())
    leave(guest, 1)
    own = table.server.client(page.evaluate("JSON.parse(localStorage['boggle.seat'])"))
    with page.expect_request("**/whereabouts"):
        reply = own.delete(f"/api/games/g/seats/{table.seats['Mum']}/holder").json()
    while len(held) < 2:
        page.wait_for_timeout(50)
    held[0].fulfill(json=reply)
    guest.sees("Who are you?")
    with page.expect_response(lambda reply: reply.url.endswith("/whereabouts") and not reply.ok):
        held[1].continue_()
    sit(guest, "Sam").sees_words("quest")
    assert page.evaluate("localStorage['boggle.join']")


def test_a_freed_seat_is_free_and_its_words_follow_the_phone(table, phone, guest):
    table.timer("start")
    has_sent(guest, ["quest"])
    guest.go_offline()
    guest.write(["pen"])
    guest.paste("rest")
    free(table.host("/players"), "Mum")
    mum = sit(phone(table.link()), "Mum")
    mum.write(["top"])
    mum.sees_words("top")
    guest.go_offline(False)
    sit(guest, "Sam").sees_words("rest", "pen", "quest")
    expect(guest.page.get_by_text("never reached")).to_have_count(0)
    table.timer("stop")
    mum.sees_points(1, 4)


def test_the_host_is_asked_about_a_freed_seats_words_if_the_phone_takes_no_other(table, guest):
    has_sent(guest, ["quest"])
    host = table.host("/players")
    free(host, "Mum")
    guest.sees("Who are you?")
    table.write("Sam", "top")
    host.follow("Back")
    host.more("Score the round")
    host.tap("Score it")
    host.sees("These were typed in Mum's seat before it was freed")
    expect(host.page.locator(".question .word")).to_have_text("quest")
    host.check_screen("freed-words")
    host.tap("Count them")
    host.sees_points(2, 1)


def test_a_new_phone_is_told_that_a_dead_ones_words_are_safe(table, guest):
    has_sent(guest, ["quest", "top"])
    guest.page.close()
    new = table.player("Mum")
    new.sees("2 words that this phone cannot show")
    new.sees_words()
    new.write(["pen"])
    new.check_screen("earlier-words")
    new.tap("Hand in")
    new.sees("Handed in")
    new.sees("2 words that this phone cannot show")
    table.write("Sam", "rest", hand_in=True)
    new.sees_points(4, 1)


# Every text that the page has held, however briefly.
KEEP_TEXTS = """window.texts = new Set();
new MutationObserver(() => texts.add(document.body?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.mark.parametrize("is_claimed_there", [False, True])
def test_a_screen_that_others_watch_never_shows_the_hosts_words(table, is_claimed_there):
    table.start("Mum", "Sam")
    table.open_round()
    laptop = table.host("/players", device=TV, before_load=KEEP_TEXTS)
    host = table.host("/players")
    claimer = laptop if is_claimed_there else host
    claimer.tap("Mum")
    claimer.tap("This is me")
    claimer.settle()
    for screen in (laptop, host):
        screen.follow("Back")
    if is_claimed_there:
        laptop.write(["top"])
        host.more("Type my words here")
    else:
        host.write(["top"])
    host.sees_words("top")
    host.tap("Start timer")
    has_sent(host, ["portents"])
    host.tap("Pause")
    expect(laptop.page.locator(".playing .clock.paused")).to_be_visible()
    host.tap("Resume")
    expect(host.page.get_by_label("Your next word")).to_be_editable()
    host.paste("quest")
    table.server.skip(2)  # or the phone's clock may put that word after the stop
    table.timer("stop")
    laptop.sees("Snap the lists")
    table.server.skip(WORD_IN_HAND_SECONDS)  # a busy machine may take that long to end the word
    expect(laptop.page.locator(".who-is-in .good")).to_contain_text("Mum")
    assert not [text for text in laptop.page.evaluate("[...texts]") if "portents" in text]
    assert "quest" not in laptop.page.text_content("body")
    table.write("Sam", "", hand_in=True)
    laptop.sees_points(14, 0)
