"""A game has its own dictionary: a language's, or one of the family's word lists."""

import io
from dataclasses import replace
from gettext import NullTranslations

import pytest

from boggle_vision.base import wording
from boggle_vision.records.family import HouseRules
from boggle_vision.referee.operations import checks, dictionaries, family, games, shake

from .. import scripted
from ..support import refused
from .night import Night, take_packs_away

BOARD = "SERI/COTE/XQEX/XXXX"
LISTS = {"Sam": "été série coq", "Dev": "ete tirés côté"}
FRENCH = "été\ncoq\nsérie\n"
GERMAN = "Tür\nGröße\nZeitung\nMädchen\n"


def offered(night):
    found = night.host(dictionaries.list_dictionaries)
    return [(one.name, one.language, one.words) for one in found.dictionaries if one.name]


def verdicts(night, number=1):
    players = night.view(number).round.results.players
    return {word.word: word.verdict for player in players for word in player.words}


def test_a_game_in_french_needs_no_file(night):
    night.start(dictionary="fr")
    night.play(LISTS, board=BOARD)
    game = night.view()
    assert (game.dictionary.id, game.language, game.round.rows[2][1]) == ("fr", "fr", "Q")
    assert night.totals() == {"Sam": 3, "Dev": 3} and not game.round.results.doubts_dictionary
    assert any(not word.word.isascii() for word in game.round.results.missed)


def test_the_last_choice_is_the_default_and_a_rematch_keeps_its_own(night):
    assert night.host(dictionaries.list_dictionaries).chosen is None
    night.start(game="french", dictionary="fr", rounds=1)
    night.now += 1
    night.start(game="default")
    assert night.view().language == "fr"
    night.now += 1
    night.start(game="german", dictionary="de")
    night.game = night.host(games.start_rematch, "french").game
    assert night.view().language == night.family().dictionary == "fr"
    night.host(games.delete_game, night.game)
    night.dictionary("top")
    night.game = "again"
    night.host(games.play_again, "again")
    assert night.view().dictionary.id == "de"


def test_history_names_dictionaries_only_where_there_are_several(night):
    night.start(dictionary="fr")
    assert night.history().games[0].dictionary is None
    night.now += 1
    night.start(game="h", dictionary="en")
    assert [game.dictionary.language for game in night.history().games] == ["en", "fr"]


@pytest.mark.parametrize(
    "change",
    [
        lambda night: night.dictionary("top\n", "en"),
        lambda night: night.host(dictionaries.remove_dictionary),
        lambda night: night.host(
            dictionaries.set_language, dictionaries.LanguageChoice(language="de")
        ),
    ],
    ids=["replaced", "removed", "given another language"],
)
def test_a_game_under_way_keeps_its_word_list_until_it_is_deleted(night, change):
    own = night.dictionary(FRENCH, "fr")
    night.start()
    change(night)
    with Night(night.folder) as restarted:
        for number in (1, 2):
            restarted.play({"Sam": "ete coq", "Dev": "tires"}, number, BOARD)
        assert restarted.totals() == {"Sam": 4, "Dev": 0}
    assert ("Your own dictionary", "fr", 3) not in offered(night)
    night.host(games.delete_game, "g")
    with night.referee.store.reading() as stored:
        assert own not in stored.dictionaries.ids()


def test_playing_again_follows_a_list_that_was_replaced_or_removed(night):
    night.dictionary(FRENCH, "fr")
    night.start()
    night.dictionary(FRENCH + "tirés\n")
    latest = night.dictionary(FRENCH + "tirés\ncôté\n")
    for game, expected in (("h", latest), ("i", "fr")):
        night.now, night.game = night.now + 1, game
        night.host(games.play_again, game)
        assert night.view().dictionary.id == expected
        night.host(dictionaries.remove_dictionary, latest)


def test_a_list_keeps_its_language_when_replaced_unless_plainly_in_another(night):
    def examined(text, replaces=""):
        upload = io.BytesIO(text.encode())
        seen = night.host(dictionaries.examine_dictionary, upload, 0, replaces)
        return seen.likeliest[0], seen.kept

    assert examined(FRENCH) == ("fr", None) and offered(night) == []
    own = night.dictionary(FRENCH, "fr", name="mots.txt")
    assert examined("top\nring\n", own) == ("en", "fr") and examined(GERMAN, own) == ("de", None)
    english = "\n".join(f"{a}{b}ing" for a in "bcdfghl" for b in "aeiouyr")
    assert examined(english, own) == ("en", None)
    night.dictionary(FRENCH + "côté\ncoté\n", name="plus.txt")
    night.dictionary(GERMAN, "de", name="Wörter", beside=True)
    assert offered(night) == [("plus.txt", "fr", 4), ("Wörter", "de", 4)]
    night.dictionary(FRENCH)
    assert night.family().language is None and night.family().dictionary_warnings


def test_a_vote_is_remembered_for_its_language_alone(night):
    def check(word, dictionary):
        asked = checks.Disputes(text=word, dictionary=dictionary)
        return night.host(checks.check_words, asked)[0]

    night.start(["Sam"], "english")
    night.play({"Sam": "ertec"}, board=BOARD)
    night.vote("ertec", True, remember=True)
    night.host(family.set_rulings, family.Rulings(words="SÉRIE", allowed=False, language="fr"))
    night.start(["Sam"], dictionary="fr")
    night.play({"Sam": "ertec série"}, board=BOARD)
    assert verdicts(night) == {"ertec": "not-a-word", "série": "denied"}
    assert check("ertec", "en").remembered and check("ertec", None).votable
    assert not check("ertec", None).accepted and not check("l'été", "fr").votable
    night.dictionary("top\nring\n")
    assert check("ertec", None).accepted


def test_a_players_check_follows_their_game_and_a_shake_its_dice(night):
    night.start(dictionary="fr")
    night.points(1, Sam=1, Dev=1)
    night.dictionary("top\n")
    asked = checks.Disputes(text="coq", letters=BOARD)
    assert checks.check_words(night.referee, night.player("Sam"), asked)[0].verdict == "valid"
    assert night.host(checks.check_words, asked)[0].verdict == "not-on-board"
    rolled = (night.host(shake.shake_board, 4, "fr").rows for _ in range(30))
    assert "Qu" not in {face for rows in rolled for row in rows for face in row}


def test_photos_are_read_in_the_games_language(tmp_path, monkeypatch):
    heard, read_tray, read = [], scripted.ScriptedReader.read_tray, scripted._Page.read

    def tray(self, data, language, corners):
        heard.append(language)
        return read_tray(self, data)

    monkeypatch.setattr(scripted.ScriptedReader, "read_tray", tray)
    monkeypatch.setattr(
        scripted._Page,
        "read",
        lambda self, clues: heard.append(clues.lexicon.language) or read(self, clues),
    )
    with Night(tmp_path, scripted.ScriptedReader()) as night:
        night.start(dictionary="es")
        night.dictionary(FRENCH, "fr")
        night.snap(scripted.table_of(scripted.tray()))
        night.add_page("Sam", scripted.table_of(scripted.page("Sam")))
    assert heard == ["es", "es"]


@pytest.mark.parametrize("language", ["fr", "de", "es", "it", "nl"])
def test_everyday_words_only_works_in_each_language(night, language):
    held = []
    for everyday in (False, True):
        night.start(["Sam"], f"g{everyday}", HouseRules(everyday=everyday), language)
        night.play({"Sam": "x"}, board="SERI/ANTE/LOEM/DIRA")
        assert night.view().rules.everyday == everyday
        held.append(night.view().round.results.board_words)
    assert 20 < held[1] < held[0]


def test_everyday_is_not_shown_as_applied_where_it_cannot_be(night):
    night.dictionary("hyvä\nyö\nkissa\n", "und")
    night.start(rules=HouseRules(everyday=True))
    assert night.family().rules.everyday and not night.view().rules.everyday
    assert "Everyday words only" not in night.host(checks.rules_applied)
    assert "Everyday words only" in night.host(checks.rules_applied, "fr")


def test_a_missing_pack_is_refused_at_the_start_with_nothing_saved(night, monkeypatch):
    night.start(game="old", dictionary="fr")
    night.play(LISTS, board=BOARD)
    before = night.family(), night.history(), night.view()
    take_packs_away(monkeypatch)
    for attempt in (
        lambda: night.host(games.start_game, "new", games.NewGame(dictionary="de")),
        lambda: night.host(games.play_again, "new"),
        lambda: night.rescore("nl"),
    ):
        with refused("no-language"):
            attempt()
    assert (night.family(), night.history(), night.view().pad) == (*before[:2], before[2].pad)
    here = [one.code for one in night.host(dictionaries.list_languages) if one.is_installed]
    assert here == ["en"]
    night.rescore("en")
    assert night.view().language == "en"


def test_a_finished_game_opens_whole_with_its_pack_absent(night, tmp_path, monkeypatch):
    def seen(one):
        results = one.view().round.results
        words = [*results.missed, *(word for player in results.players for word in player.words)]
        bare = [replace(word, definition=None, senses=()) for word in words]
        return bare, results.board_points, one.view().pad, one.view().ending, one.history().games

    night.start(rules=HouseRules(everyday=True), dictionary="fr", rounds=1)
    night.play({"Sam": "série salope", "Dev": "sole"}, board="SERI/ALOE/PUTP/EDRM")
    before, backup = seen(night), night.back_up()
    take_packs_away(monkeypatch)
    with Night(tmp_path / "other") as other:
        other.restore(backup)
        assert seen(other) == before and other.restore(other.back_up()).differing == []
    assert any(not word.word.isascii() for word in before[0][:10])


class Marking(NullTranslations):
    def gettext(self, message):
        return f"§{message}"


def test_no_sentence_is_kept_for_the_next_asker(night, monkeypatch):
    def reasons():
        results = night.view().round.results
        words = [*results.missed, *(word for one in results.players for word in one.words)]
        return [word.reason for word in words], [sense.part for sense in words[0].senses]

    monkeypatch.setitem(wording._loaded, "fr", Marking())
    with wording.speaking("fr"):
        night.dictionary(FRENCH)
        night.start(dictionary="en")
        night.play({"Sam": "ertn quest", "Dev": "top"})
        night.amend("Dev", night.view().round.lists[1].words[0].id, "top", struck=True)
        assert all(text.startswith("§") for texts in reasons() for text in texts)
    assert "§" not in f"{night.view()} {night.family()} {night.history()}"
