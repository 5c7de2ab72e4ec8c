"""What a program hands to the API, and what it can do with the results."""

import io
import json
from dataclasses import asdict
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

import boggle_vision as bv

from .spoiled import with_glare
from .support import BOARD, LIST_FILES, SAMPLES, TRAY, picture, refused, saved

PAGE = SAMPLES / "paper" / "Sam.jpg"


def just_written():
    buffer = io.BytesIO()
    picture().save(buffer, "PNG")
    return buffer


def lying_on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return Image.open(io.BytesIO(saved(picture().rotate(90), exif=exif)))


@pytest.mark.parametrize(
    "make",
    [
        picture,
        just_written,
        lying_on_its_side,
        lambda: picture().convert("P"),
        lambda: bytearray(TRAY.read_bytes()),
        lambda: np.asarray(picture()),
        lambda: np.asarray(picture().convert("RGBA")),
        lambda: np.asarray(picture().convert("L"))[..., None],
        lambda: np.asarray(picture())[::2, ::2] / 255,
        lambda: np.asarray(picture()).astype(np.uint16) * 257,
        lambda: np.asarray(picture()).astype(int),
    ],
)
def test_a_picture_in_any_form(make):
    assert str(bv.read_tray(make()).board) == BOARD


def test_an_open_file_and_opencvs_order():
    with TRAY.open("rb") as file:
        assert [str(bv.read_tray(file).board) for _ in range(2)] == [BOARD] * 2
    bgr = cv2.imread(str(TRAY))
    scan = bv.read_tray(bgr, channels="bgr")
    assert scan == bv.read_tray(bgr[..., ::-1])
    assert bv.draw(scan, bgr, channels="bgr") == bv.draw(scan, bgr[..., ::-1]) != bv.draw(scan, bgr)


def test_pixels_serve_for_sheets_and_tables_too():
    page = np.asarray(picture(PAGE))
    words = [word.text for word in bv.read_sheet(PAGE, BOARD).words]
    assert [word.text for word in bv.read_sheet(page, BOARD).words] == words
    assert len(bv.read_table(page, board=BOARD).pages) == 1
    assert str(bv.read_table([with_glare((1, 2)), with_glare((3, 0))]).scan.board) == BOARD


@pytest.mark.parametrize("array", [np.zeros((3, 90, 90)), np.zeros(9), np.zeros((0, 0, 3))])
def test_an_array_that_is_no_picture(array):
    with refused("not-a-picture"):
        bv.read_tray(array)


@pytest.mark.parametrize(
    "rows",
    [
        BOARD.split("/"),
        [list(row) for row in bv.Board.parse(BOARD).rows],
        np.array(bv.Board.parse(BOARD).rows),
        list(bv.Board.parse(BOARD).faces),
        [list(row) for row in ("ntne", "srtb", "qeos", "nrpe")],
    ],
)
def test_a_board_as_rows(rows):
    assert bv.score(rows, {"Sam": "quest"}).board == bv.Board.parse(BOARD)


@pytest.mark.parametrize(
    "call",
    [
        lambda: bv.read_tray(None),
        lambda: bv.read_tray(io.StringIO("text")),
        lambda: bv.read_tray([[0, 0]]),
        lambda: bv.read_tray(TRAY, channels="cmyk"),
        lambda: bv.read_tray(TRAY, earlier=BOARD),
        lambda: bv.read_sheet(7),
        lambda: bv.read_table(7),
        lambda: bv.read_table(TRAY, 4),
        lambda: bv.solve(None),
        lambda: bv.solve(TRAY),
        lambda: bv.solve(picture()),
        lambda: bv.solve([[1, 2, 3, 4]] * 4),
        lambda: bv.solve(BOARD, rules={"min_length": 4}),
        lambda: bv.solve(BOARD).path(3),
        lambda: bv.check(BOARD, ["rest"]),
        lambda: bv.define(None),
        lambda: bv.define("cat", lexicon="words.txt"),
        lambda: bv.score(BOARD, ["rest"]),
        lambda: bv.score(BOARD, {1: "rest"}),
        lambda: bv.score(BOARD, {"Sam": None}),
        lambda: bv.score(BOARD, {"Sam": [1]}),
        lambda: bv.score(BOARD, {"Sam": picture()}),
        lambda: bv.score(BOARD, {"Sam": str(LIST_FILES[0])}),
        lambda: bv.draw(BOARD, TRAY),
        lambda: bv.Board.parse(BOARD).with_face(3, "A"),
        lambda: bv.Board.parse(BOARD).with_face((0, 0), 3),
        lambda: 3 in bv.Lexicon.builtin(),
        lambda: bv.PointsTable.parse(3),
        lambda: bv.Board.parse(None),
        lambda: bv.Lexicon.parse(["cat"]),
        lambda: bv.Lexicon.load(None),
        lambda: bv.Rules(min_length="4"),
        lambda: bv.Rules(points=3),
        lambda: bv.Rules(allow=[1]),
        lambda: bv.Rules(handicaps={"Dev": 2}),
        lambda: bv.Handicap(min_length="2"),
    ],
)
def test_a_wrong_type_says_what_to_pass(call):
    with pytest.raises(TypeError, match=r"^`[^`]+` must be "):
        call()


def test_to_dict_is_the_command_lines_json(run):
    def printed(*arguments):
        return {k: v for k, v in run(*arguments, "--json").json.items() if k != "file"}

    scan, lists = bv.read_tray(TRAY), {file.stem: file for file in LIST_FILES}
    assert scan.to_dict() == printed("read", TRAY)
    assert bv.score(scan, lists).to_dict() == printed("score", TRAY, *LIST_FILES)
    assert bv.score(BOARD, lists).to_dict() == printed("score", BOARD, *LIST_FILES)
    assert bv.read_sheet(PAGE, BOARD).to_dict() == printed("words", PAGE, "--board", BOARD)
    assert bv.solve(BOARD).to_dict().items() <= printed("solve", BOARD).items()
    assert [bv.define("ern").to_dict()] == printed("define", "ern")["verdicts"]
    assert [bv.check(BOARD, "storm").to_dict()] == printed("check", BOARD, "storm")["verdicts"]


def test_results_are_short_to_print_and_still_plain_values():
    scan, sheet = bv.read_tray(TRAY), bv.read_sheet(PAGE, BOARD)
    scored = bv.score(scan, {"Sam": sheet})
    for result in (scan, scan.board, sheet, scored, bv.solve(scan), bv.check(scan, "rest")):
        assert len(repr(result)) < 60 and json.dumps(asdict(result))


def test_a_solution_gives_each_words_path():
    solution = bv.solve(BOARD)
    assert solution.path("QUEST") == bv.check(BOARD, "quest").path != ()
    assert solution.path("ertn") == ()


def test_drawings_differ_from_the_photo_and_from_each_other():
    scan = bv.read_tray(TRAY)
    drawn = [bv.draw(one, TRAY) for one in (scan, bv.check(scan, "rest"), bv.check(scan, "pen"))]
    assert len({image.tobytes() for image in drawn}) == 3
    sheet = bv.read_sheet(PAGE, scan)
    assert bv.draw(sheet, Path(PAGE)) != bv.draw(bv.Sheet(()), PAGE)
    for verdict in (bv.define("rest"), bv.check("ABCD/EFGH/IJKL/MNOP", "fab")):
        with refused("other-board"):
            bv.draw(verdict, TRAY)


def test_results_show_themselves_in_a_notebook_with_text_as_text():
    assert bv.read_tray(with_glare((1, 2)))._repr_html_().count("<sup>?</sup>") == 1
    assert "Qu<sup>1</sup>" in bv.check(BOARD, "quest")._repr_html_()
    assert "&lt;B&gt;" in bv.define("<b>")._repr_html_()
    assert "× bent" in bv.read_sheet(PAGE, BOARD)._repr_html_()
