"""Dice with Ä, Ö, Ü, Ñ and Ch. The pictures are rendered."""

import numpy as np
import pytest
from PIL import ImageDraw, ImageFilter, ImageOps

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.consensus import RUN

from .. import clips, grids
from ..pages import on_a_table, page
from ..referee.night import Night
from ..support import BOARD, SAMPLES, TRAY, picture, saved

GERMAN, SPANISH = SAMPLES / "tray-german.jpg", SAMPLES / "tray-tilde.jpg"
TRAYS = [("de", GERMAN, "ÄBÖR/ÜSTE/NALD/GHOK"), ("es", SPANISH, "NIÑO/[Ch]ANS/NEÑU/[Q]ANT")]
in_each_language = pytest.mark.parametrize(("language", "path", "board"), TRAYS)


def read(image, language):
    return NativeReader().read_tray(saved(image, quality=90), language).scan


def faces(board):
    return sorted(bv.Board.parse(board).faces)


@in_each_language
def test_read_gives_the_languages_own_faces_with_no_doubt(run, language, path, board):
    done = run("read", path, "--language", language, "--json").json
    assert (done["board"], done["doubtful"]) == (board, [])


@in_each_language
def test_the_python_api_takes_the_language_wherever_it_reads_dice(language, path, board):
    scan = bv.read_tray(path, language=language)
    (settled,) = bv.read_frames([path] * 2 * RUN, language=language)
    assert str(scan.board) == str(settled.board) == board
    verdict = bv.check(scan, board[:4], language=language)
    assert verdict.path and bv.draw(verdict, path, language=language).width


@in_each_language
@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_they_are_read_from_every_side(language, path, board, degrees):
    scan = read(picture(path).rotate(degrees), language)
    assert (sorted(scan.board.faces), scan.doubtful) == (faces(board), ())


@in_each_language
def test_and_in_a_mirror(language, path, board):
    scan = read(ImageOps.mirror(picture(path)), language)
    assert scan.is_mirrored and sorted(scan.board.faces) == faces(board)


@in_each_language
@pytest.mark.parametrize("blur", [4, 7, 10])
def test_a_blurred_mark_is_right_or_asked_about(language, path, board, blur):
    scan = read(picture(path).filter(ImageFilter.GaussianBlur(blur)), language)
    dice = zip(scan.readings, bv.Board.parse(board).faces, strict=True)
    assert all(die.doubtful or die.face == face for die, face in dice)


@pytest.mark.parametrize(
    ("language", "path", "cells"),
    [
        *((code, GERMAN, ((0, 0), (0, 2), (1, 0))) for code in (None, "fr", "nl", "es")),
        ("de", SPANISH, ((0, 2), (2, 2))),
    ],
)
def test_another_languages_faces_are_asked_about(language, path, cells):
    scan = read(picture(path), language)
    assert scan.doubtful == cells and str(scan.board).isascii()
    assert {scan.reading(cell).cause for cell in cells} == {"accent"}


@pytest.mark.parametrize("language", ["de", "es"])
def test_a_speck_beside_a_letter_is_no_accent(language):
    image, plain = picture(), read(picture(), None)
    for die in plain.readings:
        corners = np.array(die.outline) * image.size
        middle = corners.mean(axis=0)
        side = (corners[:2].mean(axis=0) - middle) * 0.62
        ImageDraw.Draw(image).circle(tuple(middle + side), 5, (40, 40, 40))
    assert str(read(image, language).board) == BOARD
    assert read(picture(TRAY), language).doubtful == ()


def test_a_word_scores_over_an_accented_die(run):
    for language, path, word in ("es", SPANISH, "niño"), ("de", GERMAN, "übt"):
        done = run("check", path, word, "--language", language, "--json")
        assert (done.json["verdicts"][0]["verdict"], done.err) == ("valid", "")


def test_in_a_game_where_a_die_is_then_corrected(tmp_path):
    with Night(tmp_path) as night:
        night.start(dictionary="es")
        night.snap(SPANISH.read_bytes())
        night.save("Sam", "niño", hand_in=True)
        night.save("Dev", "año", hand_in=True)
        assert night.totals() == {"Sam": 1, "Dev": 1}
        night.die(0, 2, "n")
        assert night.totals() == {"Sam": 0, "Dev": 0}
        night.die(0, 2, "n\N{COMBINING TILDE}")
        assert night.totals() == {"Sam": 1, "Dev": 1}


@in_each_language
def test_in_a_photo_of_the_table(language, path, board):
    table = on_a_table(picture(path).resize((700, 700)), page("Sam", ["sal"]))
    (seen,) = NativeReader().read_table(saved(table, quality=90), language)
    assert (sorted(seen.tray.scan.board.faces), seen.tray.scan.doubtful) == (faces(board), ())


@in_each_language
def test_in_a_video_and_in_the_viewfinder(run, tmp_path, language, path, board):
    frames = clips.held(clips.scene(path), RUN + 2, span=1.1, size=(960, 720))
    clips.save_video(tmp_path / "tray.avi", frames, "MJPG")
    assert run("read", "tray.avi", "--language", language, "--json").json["board"] == board
    glimpse = NativeReader().lookout(language).look(clips.jpeg(frames[0]), "tray")
    assert str(glimpse.tray.scan.board) == board


def test_on_a_flat_grid():
    sheet = grids.worksheet("MOAW/NUET/SIRO/LEDH")
    for column, top in (1, 226), (2, 226), (1, 346):  # the font has no umlauts
        for side in (-9, 9):
            ImageDraw.Draw(sheet).circle((270 + 120 * column + side, top), 4.5, "black")
    assert str(read(sheet, "de").board) == "MÖÄW/NÜET/SIRO/LEDH"
    assert read(sheet, None).doubtful == ((0, 1), (0, 2), (1, 1))
