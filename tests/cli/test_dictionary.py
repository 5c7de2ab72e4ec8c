from pathlib import Path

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
    assert run("solve", "COQX/ETEX/XXXX/XXXX", *french).json["words"] == ["coq", "ete"]
    assert run("solve", "COXX/XXXX/XXXX/XXXX", "--set", "1,3=q", *french).json["words"] == ["coq"]
    assert "changes nothing" in run("define", "coq", "--everyday", *french).err
    assert "--language" in run("define", "ete", "--dictionary", "mots.txt").err


def test_a_language_without_its_dictionary_is_wrong_usage(run):
    outcome = run("solve", BOARD, "--language", "de")
    assert outcome.status == 2 and "German words" in outcome.err


def test_our_own_exports_are_no_dictionaries(run):
    run("score", BOARD, *LIST_FILES, "--csv", "words.csv", "--summary-csv", "summary.csv")
    for name in ("words.csv", "summary.csv"):
        error = run("define", "sam", "--dictionary", name, "--json").json["error"]
        assert (error["code"], error["file"]) == ("not-a-dictionary", name)
