"""Version 2 had one dictionary for the family. Its fixtures were written by that release.

Their game has an English round, one by a French word list, and a third that is open.
"""

from pathlib import Path

import pytest

from boggle_vision.referee.operations import dictionaries

from ..referee.night import Night
from .fixtures import backup, lay_out, sql

BOARD = "ETEX/COQX/PAIN/XXXX"


def play_on(night):
    night.game = "mixed"
    night.play({"Sam": "", "Dev": "ete pain tec"}, 3, BOARD)
    night.play({"Sam": "coq toc", "Dev": "pan"}, 4, "ETEX/COQX/PANI/XXXX")
    night.amend("Sam", "a-1", "rest", number=1)
    return [row.points for row in night.view().pad]


@pytest.mark.parametrize("way", ["opened", "restored", "rescued"])
def test_a_game_plays_on_as_it_would_have(run, tmp_path, way):
    lay_out("2-french", old := tmp_path / "old")
    if way == "rescued":
        assert run("game", "backup", "rescued.zip", "--data-dir", old).status == 0
    with Night(old if way == "opened" else tmp_path / "new") as night:
        if way != "opened":
            data = backup("2-french") if way == "restored" else Path("rescued.zip").read_bytes()
            assert "dictionary of 5 words is now in use" in night.restore(data).message
        assert night.restore(backup("2-french")).differing == []
        family = night.family()
        assert (family.language, family.dictionary_words) == ("fr", 5)
        assert family.remembered == {"fr": {"pan": True}}
        assert play_on(night) == [[3, 1], [2, 1], [1, 1], [1, 1]]
        assert [night.view(number).language for number in (1, 2, 4)] == ["en", "fr", "fr"]


def test_it_plays_on_by_its_list_beside_a_familys_english_games(night):
    night.start()
    assert night.restore(backup("2-french")).dictionary == "kept-yours"
    night.play({"Sam": "rest", "Dev": "top"})
    night.start(game="next")
    assert night.view().language == "en" and play_on(night)[3] == [1, 1]


def test_a_game_that_was_backed_up_without_its_list_goes_on_in_its_language(night):
    night.restore(backup("2-french-game"))
    assert play_on(night) == [[3, 1], [2, 1], [1, 1], [2, 1]]
    lost = night.view(2)
    assert (lost.language, lost.dictionary.is_here) == ("fr", False)
    night.amend("Dev", "a-2", "pâte", number=2)
    night.rescore("fr", 2)
    assert night.view(2).round.results.board_words > lost.round.results.board_words


def test_a_round_whose_list_was_given_up_keeps_its_results(tmp_path):
    path = lay_out("2-french", tmp_path)
    sql(path, "UPDATE settings SET value = '' WHERE name LIKE 'dictionary%'")
    with Night(tmp_path) as night:
        night.game = "mixed"
        night.vote("coq", False, 2)
        assert [night.view(number).language for number in (2, 3)] == ["fr", "en"]
        assert night.view().pad[1].points == [1, 1]
        assert night.host(dictionaries.list_dictionaries).chosen == "en"


def test_version_1s_own_dictionary_goes_on_too(tmp_path):
    path = lay_out(1, tmp_path)
    sql(path, "INSERT OR REPLACE INTO settings VALUES ('dictionary', 'rest\ntop')")
    with Night(tmp_path) as night:
        night.start(["Sam"])
        night.play({"Sam": "rest quest"})
        assert night.totals() == {"Sam": 1} and night.family().rulings == {"ertn": False}
