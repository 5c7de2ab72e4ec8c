"""A game's dictionary, its votes and its copies, at the terminal."""

from pathlib import Path

import pytest

from ..referee.night import take_packs_away
from ..support import AFFIXES, STEMS, at_terminal

BOARD = "SERI/COTE/XQEX/XXXX"


@pytest.fixture
def game(run):
    def call(*arguments):
        return run("game", *arguments)

    Path("Sam.txt").write_text("été série coq côtier", encoding="utf-8")
    Path("Dev.txt").write_text("tires ertec", encoding="utf-8")
    Path("mots.txt").write_text("été\ncoq\n", encoding="utf-8")
    return call


def play(game, *more):
    return game("continue", BOARD, "Sam.txt", "Dev.txt", *more)


def test_a_game_is_started_in_a_language_which_is_named_and_remembered(game):
    assert ", French" in game("start", "Sam", "Dev", "--language", "fr").out
    assert play(game, "--json").json["totals"] == {"Sam": 7, "Dev": 2}
    assert game("start", "Sam", "--json").json["language"] == "fr"
    assert ", English" in game("start", "Sam", "--language", "en").out
    assert game("list").out.count("French") == 2


def test_a_missing_pack_is_named_with_its_step(game, monkeypatch):
    take_packs_away(monkeypatch)
    outcome = game("start", "Sam", "--language", "fr")
    assert outcome.status == 1 and "'.[fr]'" in outcome.err
    assert game("list", "--json").json["total"] == 0
    assert game("dictionaries").out.count("not installed") == 5


def test_a_list_with_accents_needs_its_language_once(game):
    outcome = game("start", "Sam", "Dev", "--dictionary", "mots.txt")
    assert outcome.status == 1 and "--language fr" in outcome.err
    assert "mots.txt" not in game("dictionaries").out
    game("start", "Sam", "Dev", "--dictionary", "mots.txt", "--language", "fr")
    Path("mots.txt").write_text("été\ncoq\nsérie\n", encoding="utf-8")
    assert "mots.txt (French)" in game("start", "Sam", "Dev", "--dictionary", "mots.txt").out
    Path("mots.txt").unlink()
    game("start", "Sam", "Dev", "--dictionary", "mots.txt")
    assert play(game, "--json").json["totals"] == {"Sam": 4, "Dev": 0}
    (own,) = game("dictionaries", "--json").json["dictionaries"][6:]
    assert own["words"] == 3 and "mots.txt" not in game("dictionaries", "--remove", own["id"]).out
    assert game("dictionaries", "--remove", "fr").status == 2
    assert "no such file" in game("start", "Sam", "--dictionary", "mots.txt").err


def test_a_hunspell_pair_in_no_language_cannot_be_everyday(game):
    Path("a.dic").write_text(STEMS.replace("port", "xyzq"), encoding="latin-1")
    Path("a.aff").write_text(AFFIXES, encoding="latin-1")
    outcome = game("start", "Sam", "--dictionary", "a.dic", "--language", "none", "--everyday")
    assert "a.dic (no language)" in outcome.out and "--everyday is not applied" in outcome.err
    assert "9 words" in game("dictionaries").out


def test_a_round_is_scored_again(game):
    game("start", "Sam", "Dev", "--rounds", 1)
    outcome = play(game)
    assert "not in the dictionary" in outcome.err and "game rescore" in outcome.out
    assert "Winner: Dev" in outcome.out and game("rescore").status == 2
    again = game("rescore", "--language", "fr", "--round", 1, "--json").json
    assert (again["totals"], again["winners"]) == ({"Sam": 7, "Dev": 2}, ["Sam"])


def test_a_refused_word_goes_to_the_vote(game):
    def devs(*arguments):
        return game(*arguments, "--json").json["totals"]["Dev"]

    game("start", "Sam", "Dev", "--language", "fr")
    assert "`game vote ertec --round 1`" in play(game).out
    assert devs("vote", "ERTEC", "--remember") == 4
    assert play(game, "--json").json["totals"]["Dev"] == 8
    assert devs("vote", "ertec", "--undo") == 6
    assert devs("vote", "tirés", "--deny", "--round", 1) == 4
    assert game("vote", "absent").status == 1


def test_a_game_that_differs_is_shown_and_either_copy_can_be_kept(game):
    def sams():
        return game("show", "--json").json["totals"]["Sam"]

    game_id = game("start", "Sam", "--json").json["game"]
    for points in (5, 7, 9):
        game("points", f"Sam={points}", *(("--round", 1) if points > 5 else ()))
        game("backup", f"{points}.zip")
    shown = game("restore", "5.zip").out
    assert "differs in round 1" in shown and f"--take {game_id}" in shown and sams() == 9
    assert "Sam 9" in shown and "Sam 5" in shown
    assert game("restore", "5.zip", "--take", "nonesuch").status == 1
    assert "now as the backup has it" in game("restore", "5.zip", "--take", game_id).out
    for typing, expected in (("\n", 5), ("y\n", 7)):
        at_terminal("game", "restore", "7.zip", typing=typing)
        assert sams() == expected
