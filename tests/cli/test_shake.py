"""`shake`, and its worksheet's way back."""

import shlex
from pathlib import Path

import pytest

import boggle_vision as bv

from ..grids import FIVE, FOUR
from ..pages import WORDS, on_a_table, stack
from ..support import BOARD
from ..worksheets import filled_in, photographed, printed

WITH_BLOCKS = "SAEINH/TR#ODM/ELW[An]TN/ICSEHO/NZQuRLE/GOTAY#"
PUPILS = ",".join(WORDS)


def test_the_letters_that_it_prints_are_a_board(run):
    shown = run("shake", "--size", 6, "--seed", 3).out
    (letters,) = shlex.split(shown.rpartition(": ")[2])
    rolled = run("shake", "--size", 6, "--seed", 3, "--json").json
    assert "[" in letters and run("solve", letters, "--json").json["rows"] == rolled["rows"]


def test_the_file_itself_is_a_board(run):
    rolled = run("shake", "--worksheet", "monday.pdf", "--json").json
    assert run("read", "monday.pdf", "--json").json["board"] == rolled["board"]


def test_a_worksheet_goes_only_where_it_can_and_should(run):
    Path("sam.txt").write_text("rest")
    assert run("shake", "--worksheet", "sam.txt").status == 2
    assert Path("sam.txt").read_text() == "rest"
    assert "Cannot write" in run("shake", "--worksheet", "nowhere/a.pdf").err


@pytest.mark.parametrize(("seed", "letters"), list(enumerate([FOUR, FIVE, WITH_BLOCKS])))
def test_a_photo_of_it_gives_the_board_with_no_doubt(seed, letters):
    board = bv.Board.parse(letters)
    scan = bv.read_tray(photographed(printed(board), seed))
    assert (scan.board, scan.doubtful) == (board, ())


@pytest.mark.parametrize("form", ["photos", "scan", "table"])
def test_a_classs_worksheets_are_one_round(run, form):
    sheets = [filled_in(bv.Board.parse(BOARD), name, words) for name, words in WORDS.items()]
    if form == "photos":
        Path("class").mkdir()
        for at, sheet in enumerate(sheets):
            photographed(sheet, at).save(f"class/{at}.jpg")
        files = ["class/0.jpg", "class"]
    elif form == "scan":
        files = [stack("class.pdf", *sheets)]
    else:
        on_a_table(*(sheet.resize((900, 1198)) for sheet in sheets)).save("table.jpg")
        files = ["table.jpg"]
    scored = run("score", *files, "--players", PUPILS, "--json").json
    assert (scored["board"], scored["doubtful"]) == (BOARD, [])
    lists = {one["name"]: [word["word"] for word in one["words"]] for one in scored["players"]}
    assert lists == WORDS and all(one["complete"] for one in scored["players"])


def test_a_childs_two_letter_words_are_read_with_no_question(run):
    words = ["to", "rest", "so", "be", "or"]
    photographed(filled_in(bv.Board.parse(BOARD), "Dev", words)).save("dev.jpg")
    (dev,) = run("score", "dev.jpg", "--players", "Dev", "--child", "Dev", "--json").json["players"]
    read = [(word["word"], word["points"], word.get("sure", True)) for word in dev["words"]]
    assert read == [(word, 1, True) for word in words]
