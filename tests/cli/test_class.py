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
    assert "--shared-words-score" in run("score", BOARD, lists).err
    assert run("score", BOARD, lists, "--shared-words-score").err == ""
    assert run("score", BOARD, *LIST_FILES).err == ""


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
