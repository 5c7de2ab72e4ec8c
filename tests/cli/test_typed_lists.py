"""Typed lists at the terminal, which asks about doubtful lines or refuses them."""

from pathlib import Path

import pytest

import boggle_vision as bv
from boggle_vision.referee.round.pasted import read_pasted

from ..support import BOARD, at_terminal

CHAT = "[19:41] Sam: rest portents\n[19:41] Mara: sport\n[19:42] Mara: portents!! nice one\n"


def test_talk_that_would_change_a_score_is_refused_with_a_form_that_works(run):
    Path("chat.txt").write_text(CHAT)
    outcome = run("score", BOARD, "chat.txt", "--json")
    error = outcome.json["error"]
    assert (outcome.status, error["code"], error["file"]) == (1, "ambiguous-list", "chat.txt")
    assert '"portents!! nice one"' in error["message"] and "Delete" in error["message"]
    Path("chat.txt").write_text(CHAT.replace("portents!! nice one", ""))
    assert run("score", BOARD, "chat.txt", "--json").points == {"Sam": 12, "Mara": 2}


@pytest.mark.parametrize(("answer", "totals"), [("\nn\n", "Sam 12"), ("y\n", "Sam 1,")])
def test_at_a_terminal_it_is_asked_about(tmp_path, answer, totals):
    (tmp_path / "chat.txt").write_text(CHAT)
    shown = at_terminal("score", BOARD, tmp_path / "chat.txt", typing=answer)
    assert 'Count "portents!! nice one" as Mara\'s words' in shown and f"Totals: {totals}" in shown


def test_words_typed_at_the_prompt_are_asked_about_too():
    typing = "Sam\nrest quest\nLast round: poster sport\n\nn\n\n"
    shown = at_terminal("score", BOARD, typing=typing)
    assert 'Count "poster sport", under "Last round", as' in shown and "Totals: Sam 3" in shown


def test_a_game_stores_no_round_with_a_line_in_doubt(run):
    Path("chat.txt").write_text(CHAT)
    run("game", "start", "Sam", "Mara")
    assert run("game", "continue", BOARD, "chat.txt").status == 1
    assert run("game", "show", "--json").json["rounds"] == []


@pytest.mark.parametrize(
    "text",
    [
        "1. Rest\n2. Zebra\n3. Quest\nTotal: 3",
        "Round 1:\nrest, zebra ~top~\nquest // sure",
        "rest zebra quest\n\nOn Tuesday, Mara wrote:\n> portents\n-- \nRose",
        "word,points\nrest,1\nzebra,0\nquest,2",
    ],
)
def test_a_file_a_string_and_a_paste_give_the_same_words(run, text):
    Path("Sam.txt").write_text(text)
    rounds = [
        run("score", BOARD, "Sam.txt", "--json").json,
        run("score", BOARD, "Sam=-", "--json", stdin=text.encode()).json,
        bv.score(BOARD, {"Sam": text}).to_dict(),
        bv.score(BOARD, {"Sam": Path("Sam.txt")}).to_dict(),
    ]
    lists = [
        [one["word"].lower() for one in played["players"][0]["words"] if one["verdict"] != "struck"]
        for played in rounds
    ]
    assert [*lists, read_pasted(text, "Sam", ["Sam"]).words] == [["rest", "zebra", "quest"]] * 5


@pytest.mark.parametrize("text", ["ben\nrest\nquest", "Ben\nRest\nQuest"])
def test_a_name_that_is_on_the_board_never_scores_silently(run, text):
    Path("Ben.txt").write_text(text)
    assert f'"{text[:3]}" may not be' in run("score", BOARD, "Ben.txt").err
    Path("Ben.txt").write_text("Ben\nrest\nquest")
    outcome = run("score", BOARD, "Ben.txt", "--json")
    assert outcome.points == {"Ben": 3} and 'Not taken as words: "Ben"' in outcome.err


def test_a_program_is_refused_a_line_in_doubt():
    with pytest.raises(bv.BoggleError, match="may not be part of your list"):
        bv.score(BOARD, {"You": "rest quest\nLast round: poster"})


@pytest.mark.parametrize(
    "text",
    [
        "top\n" * 3_001,
        "top " * 100_001,
        "1\n" * 20_001,
        "".join(f"P{at}: top\n" for at in range(51)),
    ],
    ids=["list", "file", "lines", "players"],
)
def test_text_past_a_limit_is_refused(run, text):
    Path("all.txt").write_text(text)
    assert run("score", BOARD, "all.txt", "--json").json["error"]["code"] == "too-large"
