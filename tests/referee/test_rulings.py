"""Rare words and other languages, in a game."""

import io

from boggle_vision.game.dictionary.commonness import Commonness
from boggle_vision.records.family import HouseRules
from boggle_vision.referee.operations import checks, dictionaries

from ..support import AFFIXES, STEMS, refused
from .night import Night

LISTS = {"Sam": "quest ern tes", "Dev": "pen tes"}
FRENCH = "été: la saison chaude\ncoq\npain\nrire\n"
FRENCH_BOARD = "ETEX/COQX/PAIN/XXXX"


def rare_words(night):
    results = night.view().round.results
    by_seat = {player.seat: player.words for player in results.players}
    return [by_seat[word.copies[0].seat][word.copies[0].place] for word in results.rare]


def speak(night, language):
    night.host(dictionaries.set_language, dictionaries.LanguageChoice(language=language))


def test_a_rare_word_that_scored_is_pointed_out_until_the_table_votes(night):
    night.start()
    night.play(LISTS)
    assert [(one.word, one.votable, one.points) for one in rare_words(night)] == [("ern", True, 1)]
    night.vote("ern", False)
    assert (rare_words(night), night.totals()) == ([], {"Sam": 2, "Dev": 1})


def test_everyday_words_only_is_kept_and_followed_by_the_whole_review(night):
    night.start(game="all")
    night.play(LISTS)
    everything = night.view().round.results
    night.start(rules=HouseRules(everyday=True))
    night.play(LISTS)
    results = night.view().round.results
    assert [one.word for one in rare_words(night) if one.verdict == "rare"] == ["ern", "tes"]
    assert [word.writers for word in results.rare] == [["Sam"], ["Sam", "Dev"]]
    assert results.board_words < 0.7 * everything.board_words
    assert results.players[1].share == 1 / results.board_points
    assert night.family().rules.everyday and night.totals()["Sam"] == 2
    night.vote("ern", True)
    assert night.totals()["Sam"] == 3
    assert night.view().round.results.board_words == results.board_words + 1


def test_a_round_keeps_what_was_rare_when_it_was_played(night, monkeypatch):
    night.start(rules=HouseRules(everyday=True))
    night.play(LISTS)
    before = night.view().round.results
    monkeypatch.setattr(
        "boggle_vision.game.dictionary.pack.Pack.commonness",
        lambda _, word: Commonness.RARE if word == "quest" else Commonness.COMMON,
    )
    night.close(False)
    night.close()
    assert night.view().round.results == before


def test_a_french_game_keeps_its_language_and_definitions(night, tmp_path):
    night.dictionary(FRENCH)
    assert "language" in night.family().dictionary_warnings[0]
    speak(night, "fr")
    assert night.family().dictionary_warnings == ()
    night.start()
    night.play({"Sam": "été coq", "Dev": "ete pain"}, board=FRENCH_BOARD)
    before = night.view().round.results
    shown = [(one.verdict, one.definition) for player in before.players for one in player.words]
    assert shown[::2] == [("shared", "la saison chaude")] * 2 and night.totals()["Sam"] == 1

    with Night(tmp_path / "other") as other:
        other.restore(night.back_up())
        dispute = checks.Dispute(letters=FRENCH_BOARD, word="ete")
        assert other.host(checks.check_word, dispute).definition == "la saison chaude"
        assert other.view().round.results == before
    speak(night, "de")
    night.host(dictionaries.remove_dictionary)
    assert night.view().round.results == before and night.family().language is None


def test_a_word_added_to_an_english_round_is_not_looked_up_in_french(night):
    night.start(["Sam"])
    night.play({"Sam": "quest"})
    night.dictionary("porte\nreste\n")
    speak(night, "fr")
    night.amend("Sam", "a-1", "porte")
    night.amend("Sam", "a-2", "rope")
    assert night.totals() == {"Sam": 3}


def test_a_die_is_set_to_the_languages_own_q(night):
    night.dictionary(FRENCH)
    speak(night, "fr")
    night.start()
    night.board()
    night.die(0, 0, "q")
    assert night.view().round.rows[0][0] == "Q"


def test_a_language_with_no_word_list_is_its_own_dictionary(night):
    speak(night, "fr")
    night.start()
    assert night.view().dictionary.id == night.family().language == "fr"


def test_a_hunspell_pair_comes_as_one_upload(night):
    affixes, stems = AFFIXES.encode(), STEMS.encode("latin-1")
    with refused("needs-affixes"):
        night.host(dictionaries.set_dictionary, io.BytesIO(stems))
    night.host(dictionaries.set_dictionary, io.BytesIO(affixes + stems), len(affixes))
    assert night.family().dictionary_words == 9
