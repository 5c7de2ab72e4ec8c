"""Meanings and rare words, on the host's phone."""

from playwright.sync_api import expect

from .test_results import all_the_words, play

LISTS = {"Sam": ["quest", "ern", "tes"], "Dev": ["pen", "rose", "oes"]}


def rare_words(phone):
    return phone.page.get_by_role("region", name="Rare words")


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
