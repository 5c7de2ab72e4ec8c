from pathlib import Path

import pytest

from ..support import BOARD, LIST_FILES


def test_define_gives_senses_and_says_what_is_rare(run):
    bear, taes = run("define", "bear", "taes", "--json").json["verdicts"]
    assert bear["senses"][0] == {"part": "noun", "text": bear["definition"]}
    assert (bear.get("rare"), taes["rare"]) == (None, True)
    assert "(verb)" in run("define", "bear").out
    assert run("define", "taes", "--everyday", "--json").json["verdicts"][0]["verdict"] == "rare"


def test_a_rare_word_that_scored_is_pointed_out(run):
    scored = run("score", BOARD, "Sam=-", stdin=b"ern rest").out
    assert "Rare words that scored: ERN" in scored and "--deny ern" in scored
    assert run("score", BOARD, "Sam=-", "--everyday", "--json", stdin=b"ern").points == {"Sam": 0}


def test_a_game_keeps_everyday_words_only(run):
    Path("Sam.txt").write_text("ern rest")
    run("game", "start", "Sam", "--everyday")
    assert "only everyday words" in run("game", "continue", BOARD, "Sam.txt").out


def test_the_language_reaches_typed_boards_and_set_dice(run):
    Path("mots.txt").write_text("coq\nété\n", "utf-8")
    french = ("--dictionary", "mots.txt", "--language", "FR", "--json")
    assert run("solve", "COQX/ETEX/XXXX/XXXX", *french).json["words"] == ["coq", "été"]
    assert run("solve", "COXX/XXXX/XXXX/XXXX", "--set", "1,3=q", *french).json["words"] == ["coq"]


def test_a_language_alone_plays_its_pack(run):
    board, french = "SERI/XXTE/XXEX/XXXX", ("--language", "fr", "--json")
    checked = run("check", board, "été", "série", *french).json["verdicts"]
    assert [(one["verdict"], one["points"]) for one in checked] == [("valid", 1), ("valid", 2)]
    assert run("score", board, "Sam=-", *french, stdin=b"ete serie tree").points == {"Sam": 3}
    assert {"été", "série"} <= set(run("solve", board, *french).json["words"])
    assert run("define", "Nantes", *french).json["verdicts"][0]["verdict"] == "proper-noun"
    assert len(run("shake", *french).json["rows"]) == 4


def test_a_missing_pack_is_an_error_that_names_the_one_step(run, no_packs):
    outcome = run("solve", BOARD, "--language", "de")
    assert outcome.status == 1 and "German" in outcome.err and "pip install '.[de]'" in outcome.err


def test_an_accented_list_needs_its_language_or_none(run):
    Path("list.txt").write_text("häuser\nzeitung\nmädchen\n", "utf-8")
    own = ("define", "haeuser", "häuser", "--dictionary", "list.txt", "--json")
    error = run(*own).json["error"]
    assert (error["code"], error["file"]) == ("needs-language", "list.txt")
    assert "--language de" in error["message"] and "--language none" in error["message"]
    for language, verdicts in (("de", "valid valid"), ("none", "not-a-word valid")):
        outcome = run(*own, "--language", language)
        assert [one["verdict"] for one in outcome.json["verdicts"]] == verdicts.split()
        assert outcome.err == ""
    assert run("define", "rest", "--language", "none").status == 2


def test_everyday_is_not_said_to_apply_where_it_cannot(run, no_packs):
    Path("mots.txt").write_text("coq\nété\n", "utf-8")
    own = ("--dictionary", "mots.txt", "--language", "fr", "--everyday")
    assert "--everyday is not applied" in run("define", "coq", *own).err


def test_our_own_exports_are_no_dictionaries(run):
    run("score", BOARD, *LIST_FILES, "--csv", "words.csv", "--summary-csv", "summary.csv")
    for name in ("words.csv", "summary.csv"):
        error = run("define", "sam", "--dictionary", name, "--json").json["error"]
        assert (error["code"], error["file"]) == ("not-a-dictionary", name)


@pytest.mark.parametrize(("words", "is_offered"), [("rest tneb", True), ("rest zest", False)])
def test_a_vote_is_offered_where_the_dictionary_refused_a_word(run, tmp_path, words, is_offered):
    (tmp_path / "Sam.txt").write_text(words)
    assert ("--allow WORD" in run("score", BOARD, tmp_path / "Sam.txt").out) == is_offered
