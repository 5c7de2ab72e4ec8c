"""Text that is pasted into a list."""

import pytest
from playwright.sync_api import expect

CHAT = """[19:41] Dev: pen portents
[19:41] Sam: rest quest ~toe~
[19:42] Sam: portents!! nice one, I would <b>never</b> have seen that
[19:43] Sam: tern"""


@pytest.fixture
def sam(table):
    table.start("Sam", "Dev")
    table.open_round()
    return table.player("Sam")


def box(phone):
    return phone.page.get_by_label("Your next word")


def test_a_plain_list_goes_straight_in(sam):
    sam.paste("store port")
    box(sam).fill("xyz")
    box(sam).select_text()
    sam.paste_from_clipboard("top\nport\n")
    sam.sees_words("top", "port", "store")
    sam.paste_from_clipboard("Dev: pen\nSam: top ~toe~ quest")
    sam.sees("1 word added. Left out: Dev's list and 1 crossed-out word.")
    sam.check_screen("pasted")
    sam.paste_from_clipboard("Dev\tMo\npen\ttoe")
    sam.sees("This names Dev and Mo, and not Sam.")
    expect(box(sam)).to_have_value("")


def test_a_chats_lines_are_ticked_before_any_counts(sam):
    sam.paste_from_clipboard(CHAT)
    sam.sees("<b>never</b>")
    sam.check_screen("paste-ticks")
    sam.sees_words()
    sam.tap("Close")
    sam.sees("0 words added")
    sam.paste_from_clipboard(CHAT)
    sam.sees("Which lines count?")
    sam.page.reload()
    sam.tap("tern", "checkbox")
    sam.tap("Add ticked lines")
    sam.sees_words("tern", "quest", "rest")


def test_with_no_connection_every_line_is_to_be_ticked(sam):
    box(sam).wait_for()
    sam.go_offline()
    sam.paste_from_clipboard("Rest\nTop\nmissed pen")
    sam.sees("With no connection")
    sam.tap("Tick all")
    sam.tap("missed pen", "checkbox")
    sam.tap("Add ticked lines")
    sam.sees_words("top", "rest")


def test_a_paste_outlasts_a_reload_and_one_word_finishes_the_word_in_hand(sam):
    sam.page.route("**/paste", lambda route: None, times=1)  # never answered
    sam.paste_from_clipboard("My Boggle words\nrest\nquest")
    sam.sees("Reading what was pasted")
    sam.page.reload()
    sam.sees_words("quest", "rest")
    sam.paste("por")
    sam.paste_from_clipboard("tents ")
    sam.sees_words("portents", "quest", "rest")
