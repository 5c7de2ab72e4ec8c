"""Choosing a game's dictionary, mending a wrong one, and voting wherever a word is refused."""

import pytest
from playwright.sync_api import expect

from ..referee.night import take_packs_away
from ..support import AFFIXES, STEMS
from .test_household import begin, host_at
from .test_results import play
from .translated import SCREENS

BOARD = "SERI/COTE/XQEX/XXXX"
IN_ENGLISH = "localStorage.setItem('boggle.screens', '\"en\"')"


@pytest.fixture
def host(table):
    """Opens a screen, which is pinned to English."""
    return lambda screen, **options: host_at(table, screen, before_load=IN_ENGLISH, **options)


def as_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode("latin-1")}


def chosen(phone):
    return phone.front.locator(".dictionaries label:has(:checked)")


def test_the_phones_language_comes_first_and_then_the_last_choice(table, host):
    phone = host("new", locale="de-CH")
    expect(phone.page.locator(".dictionaries label").first).to_have_text("Deutsch")
    expect(chosen(phone)).to_have_text("Deutsch")
    phone.fill("A player's name", "Zoé", enter=True)
    phone.tap("Français", "radio")
    phone.check_screen("new-game-language")
    assert begin(table, phone)["dictionary"]["id"] == "fr"
    expect(phone.page.locator(".rules")).to_contain_text("Français")
    phone.check_screen("lobby-language")
    phone.more("Change the dictionary")
    phone.tap("Italiano", "radio")
    phone.tap("Use this dictionary")
    expect(phone.page.locator(".rules")).to_contain_text("Italiano")
    phone.page.evaluate("location.hash = '#/new'")
    expect(chosen(phone)).to_have_text("Italiano")


def test_the_screens_follow_the_tap_and_keep_what_was_typed(table):
    phone = host_at(table, "new")
    phone.fill("A player's name", "Zoé", enter=True)
    french = {"newGame.race": "Course", "newGame.class": "Classe"}
    french["houseRules.letters"] = "{count} lettres"
    phone.page.route("**/translations/fr.json", lambda route: route.fulfill(json=french))
    phone.tap("Français", "radio")
    for text in ("Course", "Classe", "2 lettres", "Zoé"):
        expect(phone.page.get_by_text(text, exact=True)).to_have_count(1)
    expect(chosen(phone)).to_have_text("Français")


def test_a_guest_can_keep_the_screens_in_a_language_of_their_own(table):
    table.start("Mum", "Sam")
    guest = table.player("Sam")
    guest.more("Language of the screens")
    guest.front.get_by_label("Language of the screens").select_option("it")
    expect(guest.page.get_by_role("button", name=SCREENS["it"]["game.more"])).to_be_visible()
    guest.settle()


def test_a_laptop_that_lacks_the_pack_says_so(table, host, monkeypatch):
    take_packs_away(monkeypatch)
    phone = host("new", locale="fr-FR")
    phone.sees("This computer has no dictionary for Français.")
    phone.check_screen("new-game-no-pack")
    phone.tap("Start the game")
    expect(phone.page.get_by_role("alert")).to_contain_text("no dictionary")
    phone.tap("English", "radio")
    assert begin(table, phone)["language"] == "en"


def test_a_word_list_is_asked_its_language_and_keeps_it(table, host):
    phone = host("family")
    phone.unfold("Your own word lists")
    phone.chooser("Load a word list").set_files([as_file("a.dic", STEMS)])
    phone.sees("in its .aff file")
    phone.chooser("Load a word list").set_files([as_file("a.txt", "a"), as_file("b.txt", "b")])
    phone.sees("Choose one word list")
    phone.chooser("Load a word list").set_files([as_file("mots.txt", "été\nchantée\nrire\n")])
    expect(phone.front.locator(".languages button").first).to_have_text("Français")
    phone.check_screen("which-language")
    phone.tap("Français")
    phone.sees("Français · 3 words")
    phone.tap("mots.txt")
    phone.check_screen("word-list")
    phone.upload("Replace it", [as_file("a.dic", STEMS), as_file("a.aff", AFFIXES)])
    phone.sees("Français · 9 words")
    phone.chooser("Load a word list").set_files([as_file("sanat.txt", "yö\nhyvä\n")])
    phone.tap("play letters as written")
    phone.sees("Another language · 2 words")
    phone.settle()
    phone.check_screen("word-lists")

    phone.page.evaluate("location.hash = '#/new'")
    expect(chosen(phone)).to_contain_text("sanat.txt")
    phone.unfold("House rules")
    expect(phone.page.get_by_label("Everyday words only")).to_have_count(0)
    phone.check_screen("new-game-word-lists")
    phone.tap("a.dic", "radio")
    expect(phone.page.get_by_label("Everyday words only")).to_be_visible()

    phone.page.evaluate("location.hash = '#/family'")
    phone.unfold("Your own word lists")
    phone.tap("sanat.txt")
    phone.tap("Change its language")
    phone.tap("Deutsch")
    phone.settle()
    phone.tap("a.dic")
    phone.tap("Remove it")
    phone.sees("Remove this word list?")
    phone.tap("Remove it")
    expect(phone.page.locator(".word-lists li")).to_have_text(
        ["sanat.txt Deutsch · 2 words Change"], use_inner_text=True
    )


def test_a_round_is_scored_again_from_its_results(table, host):
    table.start("Sam", "Dev", goal={"rounds": 1})
    table.send("PUT", "/rounds/1")
    table.send("PUT", "/rounds/1/board", letters=BOARD)
    table.write("Sam", "été série coq côtier", hand_in=True)
    table.write("Dev", "tires", hand_in=True)
    table.api.put("/api/games/h", json={"dictionary": "nl"})
    phone = host("game/g")
    phone.skip_reveal()
    phone.sees("not in this game's dictionary: English")
    phone.check_screen("wrong-dictionary")
    phone.tap("Score it with another")
    phone.tap("Français", "radio")
    phone.check_screen("score-again")
    phone.tap("Score round 1 again")
    phone.sees("Sam wins with 7")
    expect(phone.page.get_by_text("Score it with another")).to_have_count(0)
    phone.page.evaluate("location.hash = '#/history'")
    expect(phone.page.get_by_role("link", name="Sam won")).to_contain_text("Français")
    phone.check_screen("history-languages")


def test_a_refused_word_goes_to_the_vote_from_wherever_it_shows(table, host):
    def sams():
        return table.send("GET", "").json()["seats"][0]["total"]

    play(table, {"Sam": ["ertn", "tneb", "sto", "storm"], "Dev": ["pen"]})
    table.send("PUT", "/rounds/1/reveal", state="paused")
    phone = host("game/g")
    phone.tap("ertn")
    phone.tap("Allow it for everyone")
    phone.settle()
    assert sams() == 1

    phone.page.evaluate(f"location.hash = '#/game/g/list/1/{table.seats['Sam']}'")
    phone.sees("Not on the board")
    phone.check_screen("list-with-verdicts")
    phone.tap("tneb")
    phone.tap("Allow it for everyone")
    phone.settle()
    assert sams() == 2

    phone.more("Check a word")
    phone.fill("A word to check", "sto storm", enter=True)
    expect(phone.page.get_by_role("button", name="The table allows it")).to_have_count(1)
    phone.tap("The table allows it")
    phone.sees("Remembered ruling")
    assert sams() == 3
    phone.tap("Undo the overrule")
    phone.sees("Not a word")
    assert sams() == 2


def test_the_first_screen_checks_and_votes_in_the_phones_language(table, host):
    phone = host("", locale="fr-FR")
    phone.fill("A word to check", "été ertec", enter=True)
    expect(phone.page.locator(".ruling.yes h2")).to_have_text("été")
    phone.unfold("Français")
    phone.check_screen("check-and-vote")
    phone.tap("The table allows it")
    expect(phone.page.locator(".ruling.yes")).to_have_count(2)
    phone.tap("English", "radio")
    expect(phone.page.locator(".ruling.no")).to_have_count(2)
    assert table.api.get("/api/family").json()["remembered"] == {"fr": {"ertec": True}}


def test_either_copy_of_a_game_that_differs_can_be_kept(table, host):
    def totals():
        return [seat["total"] for seat in table.send("GET", "").json()["seats"]]

    table.start("Sam", "Dev")
    table.points(1, 5, 7)
    file = {
        "name": "a.zip",
        "mimeType": "application/zip",
        "buffer": table.api.get("/api/backup").content,
    }
    table.points(1, 9, 7)
    phone = host("family")
    phone.chooser("Restore").set_files([file])
    phone.sees("differs in round 1")
    phone.check_screen("which-copy")
    phone.tap("Keep the one here")
    phone.settle()
    assert totals() == [9, 7]
    phone.chooser("Restore").set_files([file])
    phone.tap("Take the backup's")
    phone.sees("goes for good")
    phone.tap("Take the backup's")
    phone.sees("1 game is now as the backup has it.")
    assert totals() == [5, 7]
