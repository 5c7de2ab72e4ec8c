"""Results for many players."""

import csv
from pathlib import Path

import pytest

from ..support import BOARD, LIST_FILES

PUPILS = {f"Pupil {letter}": "rest stop" for letter in "ABCDEF"}
PUPILS |= {"=Zed": "rest quest zzz", "Mo": "stop portents"}


@pytest.fixture
def lists(tmp_path):
    path = tmp_path / "class.txt"
    path.write_text("".join(f"{name}:\n{words}\n" for name, words in PUPILS.items()))
    return path


def test_past_six_players_a_ranked_table_comes_first(run, lists):
    lines = run("score", BOARD, lists).out.partition("\n\n")[2].splitlines()
    assert [line.split()[:3] for line in lines[:4]] == [
        ["Rank", "Player", "Points"],
        ["1", "Mo", "11"],
        ["2", "=Zed", "2"],
        ["3", "Pupil", "A"],
    ]
    assert any("6 others wrote it too" in line for line in lines)
    assert "Rank" not in run("score", BOARD, *LIST_FILES).out


def test_nearly_everyone_at_zero_points_to_the_house_rule(run, lists):
    assert "--class" in run("score", BOARD, lists).err
    for option in ("--class", "--shared-words-score"):
        assert run("score", BOARD, lists, option, "--json").points["Pupil A"] == 2
        assert run("score", BOARD, lists, option).err == ""
    assert run("score", BOARD, *LIST_FILES).err == ""


def test_words_that_were_crossed_off_still_count_as_found(run, lists):
    assert "Words found, shared or not: Pupil A 2, " in run("score", BOARD, lists).out


@pytest.mark.parametrize(("board", "points"), [(BOARD, 3), ("NTNEX/SRTBX/QuEOSX/NRPEX/XXXXX", 2)])
def test_a_child_may_write_a_letter_fewer_and_keeps_shared_words(run, board, points):
    for name in ("Sam", "Dev", "Mo"):
        Path(f"{name}.txt").write_text("to top rest")
    children = ("--child", "Dev", "--child", "mo")
    scored = run("score", board, "Sam.txt", "Dev.txt", "Mo.txt", *children, "--json")
    assert scored.points == {"Sam": 0, "Dev": points, "Mo": points}


def test_a_game_remembers_its_children(run):
    for name in ("Sam", "Dev"):
        Path(f"{name}.txt").write_text("to rest")
    assert "Nobody is called Mo" in run("game", "start", "Sam", "Dev", "--child", "Mo").err
    run("game", "start", "Sam", "Dev", "--child", "Dev")
    run("game", "start", "Sam", "Dev")
    totals = run("game", "continue", BOARD, "Sam.txt", "Dev.txt", "--json").json["totals"]
    assert totals == {"Sam": 0, "Dev": 2}


def test_a_crude_word_scores_and_is_not_held_up(run):
    Path("Sam.txt").write_text("sexiest sexpot tie")
    given = ("score", "SEXP/TSIO/AEAT/AAAA", "Sam.txt", "--definitions", "--missed")
    lines = [line.split() for line in run(*given).out.splitlines() if "sex" in line.lower()]
    assert [line[:3] for line in lines] == [["SEXIEST", "5", "valid"], ["SEXPOT", "3", "valid"]]
    assert lines[0][3:] == []
    assert run(*given[:3], "--summary-csv").out.splitlines()[1].split(",")[8] == "tie"


def test_the_summary_has_a_row_for_each_player(run, lists):
    for _ in range(2):
        assert run("score", BOARD, lists, "--summary-csv", "marks.csv").status == 0
    text = Path("marks.csv").read_text("utf-8-sig")
    header, *rows = csv.reader(text.splitlines())
    assert header[:4] == ["rank", "player", "points", "words"]
    assert rows[1] == ["2", "'=Zed", "2", "3", "1", "1", "1", "0", "quest", "yes"]
    assert [row[0] for row in rows] == ["1", "2", *"333333"]
    printed = run("score", BOARD, lists, "--summary-csv").out
    assert printed.lstrip("\ufeff").splitlines() == text.splitlines()


def test_the_summary_replaces_nothing_else(run, lists):
    run("score", BOARD, lists, "--csv", "words.csv")
    before = lists.read_bytes(), Path("words.csv").read_bytes()
    for extra in ([lists], ["words.csv"], ["."], ["--json"], ["--csv"], ["a", "--csv", "./a"]):
        assert run("score", BOARD, lists, "--summary-csv", *extra).status == 2
    assert (lists.read_bytes(), Path("words.csv").read_bytes()) == before
