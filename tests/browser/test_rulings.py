"""Meanings, rare words and the family's own dictionary, on the host's phone."""

from playwright.sync_api import expect

from ..support import AFFIXES, STEMS
from .test_results import all_the_words, play

LISTS = {"Sam": ["quest", "ern", "tes"], "Dev": ["pen", "rose", "oes"]}


def rare_words(phone):
    return phone.page.get_by_role("region", name="Rare words")


def as_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode("latin-1")}


def test_a_rare_word_that_scored_is_one_tap_from_the_vote(table):
    play(table, LISTS)
    host, player = table.host("/results/1"), all_the_words(table, "Dev")
    host.sees("3 rare words scored")
    player.sees("The host takes the table's vote")
    host.check_screen("rare-words")
    rare_words(host).get_by_role("button", name="tes").click()
    host.sees("word games")
    host.check_screen("rare-word")
    host.tap("Deny it for everyone")
    player.sees_points(3, 3)
    player.sees("2 rare words scored")
    player.tap("rose")
    expect(player.front.locator(".senses i")).to_contain_text(["noun", "verb"])
    player.check_screen("senses")


def test_everyday_words_only_is_chosen_once_and_kept(table):
    play(table, LISTS, everyday=True)
    host = table.host("/results/1")
    host.sees("3 rare words did not count")
    rare_words(host).get_by_role("button", name="ern").click()
    host.tap("Allow it for everyone")
    host.sees_points(3, 2)
    host.page.evaluate("location.hash = '#/'")
    host.follow("New game")
    host.sees("Everyday words only")
    expect(host.page.get_by_label("Everyday words only")).to_be_checked()


def test_loading_a_hunspell_pair_and_naming_its_language(table):
    host = table.open_link(table.server.link)
    host.follow("Family")
    host.unfold("Dictionary")
    host.chooser("Load a word list").set_files([as_file("a.dic", STEMS)])
    host.sees("in its .aff file")
    host.chooser("Load a word list").set_files([as_file("a.txt", "a"), as_file("b.txt", "b")])
    host.sees("Choose one word list")
    host.upload("Load a word list", [as_file("a.dic", STEMS), as_file("a.aff", AFFIXES)])
    host.sees("Your own, with 9 words.")
    host.sees("have accents")
    host.check_screen("own-dictionary")
    host.page.get_by_label("Its language").select_option("French")
    expect(host.page.get_by_text("have accents")).to_have_count(0)
    assert table.api.get("/api/family").json()["language"] == "fr"
