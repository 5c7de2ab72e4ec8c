"""Results of full-length lists, which a table must be able to take in."""

import random

from playwright.sync_api import expect

import boggle_vision as bv

from ..support import BOARD

NAMES = ("Sam", "Mara", "Dev", "Grandma")
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1440, "height": 900}
REFUSED = ["storm", "ertn", "so", "lid"]


def play(table, lists, **rules):
    table.start(*lists, **rules)
    table.open_round()
    for name, words in lists.items():
        table.write(name, " ".join(words))
    table.send("PUT", "/rounds/1/closed", closed=True)


def all_the_words(table, name, **options):
    player = table.player(name, **options)
    player.skip_reveal()
    player.follow("All the words")
    return player


def full_lists(names):
    """35 words each: 19 of 30 that are easy to see, 12 that are not, and 4 that are refused."""
    chance = random.Random(1)
    everyday = bv.solve(BOARD, rules=bv.Rules(everyday=True))
    words = sorted(word for word in {*everyday.words} - {*everyday.offensive} if len(word) < 8)
    chance.shuffle(words)
    easy = [word for word in words if len(word) < 5][:30]
    hard = [word for word in words if word not in easy]
    return {
        name: chance.sample(easy, 19) + hard[at * 12 : (at + 1) * 12] + REFUSED
        for at, name in enumerate(names)
    }


def shared_words(phone):
    return phone.page.get_by_role("region", name="Shared words")


def test_four_full_lists_fit_two_screens_and_use_a_laptops_width(table):
    lists = full_lists(NAMES)
    play(table, lists)
    host = table.host("/results/1")
    host.sees("Shared words")
    host.check_screen("full-results")
    host.page.set_viewport_size(PHONE)
    assert host.page.evaluate("document.documentElement.scrollHeight") < 2.3 * PHONE["height"]
    expect(host.page.locator(".scoreboard")).to_be_in_viewport(ratio=1)

    accepted = [word for words in lists.values() for word in words if word not in REFUSED]
    shown = host.page.locator(".word:visible").all_text_contents()
    assert sorted(shown) == sorted(set(accepted))
    shared = shared_words(host).locator(".word").all_text_contents()
    assert set(shared) == {word for word in accepted if accepted.count(word) > 1}

    host.page.set_viewport_size(LAPTOP)
    cards = [host.page.get_by_role("region", name=f"{name}'s words") for name in NAMES]
    assert len({card.bounding_box()["y"] for card in cards}) == 1


def test_folds_outlast_an_update_and_only_the_host_can_ask_for_percentages(table):
    play(table, {"Sam": ["quest", "top", "storm"], "Dev": ["top", "pen", "so", "lid"]})
    host, sam = table.host("/results/1"), all_the_words(table, "Sam", scheme="dark")
    for one in (host, sam):
        one.sees("Sam 1 · Dev 2")
        expect(one.page.get_by_text("There is no M")).to_be_hidden()
        one.unfold("Words that did not count")
        one.unfold("The best that nobody found")
        one.sees("The board held")
        assert "%" not in one.page.inner_text("main")
    assert "%" not in sam.page.text_content("main")
    host.unfold("How much of it each player found")
    host.sees("% of the board")

    host.tap("top 0 points both")
    host.check_screen("shared-word")
    host.tap("Correct Dev's word")
    host.tap("Take it off")
    host.settle()
    for one in (host, sam):
        one.sees_points(3, 1)
        one.sees("Taken off: top")
        one.sees("There is no M")
        one.sees("The board held")
        expect(one.page.locator(".grid")).to_be_hidden()
        one.check_screen("unfolded")
    assert "%" not in sam.page.text_content("main")


def test_shared_words_that_a_house_rule_keeps_show_their_points(table):
    play(table, {"Sam": ["quest", "top"], "Dev": ["quest"], "Mo": []}, shared_words_score=True)
    dev = all_the_words(table, "Dev")
    dev.sees_points(3, 2, 0)
    dev.sees("score, by a house rule")
    dev.sees("2 points from shared words")
    expect(shared_words(dev).get_by_role("button")).to_have_accessible_name(
        "quest 2 points Sam, Dev"
    )
    dev.tap("quest")
    dev.sees("Sam wrote it too, but it still scores.")
    expect(dev.page.get_by_text("Correct")).to_have_count(0)
