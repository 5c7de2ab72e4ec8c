"""Four rough corners give a tray that is not found."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import boggle_vision as bv
from boggle_vision.native.onnx import tray_networks
from boggle_vision.readings.corners import clockwise
from boggle_vision.vision.photo import Photo
from boggle_vision.vision.tray.classes import FACES
from boggle_vision.vision.tray.scan import locate_tray

from ..grids import FIVE, word_search, worksheet
from ..pages import WORDS, page_of
from ..spoiled import block_of, cropped_tightly, far_away
from ..support import BOARD, LIST_FILES, SAMPLES, TRAY, picture, refused, saved


def as_option(corners):
    return "--corners=" + ",".join(f"{value:.3f}" for value in np.ravel(corners))


@pytest.mark.parametrize("name", ["tray", "tray-5x5", "tray-6x6"])
@pytest.mark.parametrize("spread", [0.85, 1, 1.15], ids=["on-the-dice", "corners", "on-the-rim"])
def test_rough_corners_in_any_order_give_the_board_and_its_size(name, spread):
    path, chance = SAMPLES / f"{name}.jpg", np.random.default_rng(1)
    block = block_of(path)
    taps = block.mean(axis=0) + (block - block.mean(axis=0)) * spread
    scan = bv.read_tray(path, corners=chance.permutation(taps + chance.normal(0, 0.015, (4, 2))))
    assert (scan.board, scan.doubtful) == (bv.read_tray(path).board, ())


@pytest.mark.parametrize("size", [None, 4])
def test_the_dice_are_read_though_no_locator_sees_them(size):
    def blind(batch):
        return np.full((1, 3, batch.shape[2] // 4, batch.shape[3] // 4), -9, np.float32)

    networks = replace(tray_networks(), locator=blind, grids=blind)
    taps = clockwise(block_of(TRAY) + np.random.default_rng(2).normal(0, 0.02, (4, 2)))
    tray = locate_tray(networks, Photo(np.asarray(picture())), size, corners=taps)
    assert bv.Board.of([FACES[at] for at in tray.probabilities.argmax(axis=1)]) == bv.Board.parse(
        BOARD
    )


def test_the_refusal_names_the_option_and_the_option_works(run, tmp_path):
    photo, taps = far_away()
    upright = Image.Exif()
    upright[0x0112] = 6  # pixels count on the picture as it is displayed
    (tmp_path / "far.jpg").write_bytes(saved(photo.rotate(90, expand=True), exif=upright))
    assert "--corners" in run("read", "far.jpg").err
    for corners in (taps, taps / photo.size):
        assert run("read", "far.jpg", as_option(corners), "--json").json["board"] == BOARD
    assert "Sam 18" in run("score", "far.jpg", LIST_FILES[3], as_option(taps)).out


def test_corners_choose_the_tray_on_a_table(run, tmp_path):
    table = Image.new("RGB", (2400, 1500), (62, 44, 30))
    table.paste(page_of("Sam"), (100, 150))
    table.paste(picture(SAMPLES / "tray-5x5.jpg").resize((800, 800)), (1300, 50))
    table.paste(picture().resize((500, 500)), (1400, 950))
    table.save(tmp_path / "table.jpg")
    taps = block_of(TRAY) * 500 + (1400, 950)
    scored = run("score", "table.jpg", "--players=Sam", as_option(taps), "--json").json
    assert (scored["board"], scored["doubtful"]) == (BOARD, [])
    assert [one["word"] for one in scored["players"][0]["words"]] == WORDS["Sam"]
    assert str(bv.read_table(table, corners=taps).board) == BOARD


def test_corners_say_where_a_board_ends():
    whole = [(0, 0), (1, 0), (1, 1), (0, 1)]
    assert bv.read_tray(cropped_tightly(), corners=whole).doubtful == ()
    part = bv.read_tray(word_search(), corners=[(185, 170), (490, 185), (510, 505), (175, 495)])
    assert part.board.size == 4 and not part.tray_doubts
    flat = bv.read_tray(worksheet(FIVE), corners=[(200, 210), (700, 190), (680, 690), (220, 670)])
    assert flat.board == bv.Board.parse(FIVE)


@pytest.mark.parametrize(
    ("code", "corners"),
    [
        ("bad-corners", [(0, 0), (1, 1), (0, 1)]),
        ("bad-corners", [(0, 0), (0.3, 0.3), (0.6, 0.6), (1, 1)]),
        ("bad-corners", [(0, 0), (1, 0), (0, 1), (0.2, 0.2)]),
        ("bad-corners", [(0, 0), (1, 0), (0, 1), (float("nan"), 1)]),
        ("bad-corners", [(0, 0), (9000, 0), (9000, 9000), (0, 9000)]),
        ("no-tray", [(0, 0), (0.1, 0), (0.1, 0.1), (0, 0.1)]),
        ("no-tray", [(500, 500), (503, 500), (503, 503), (500, 503)]),
    ],
)
def test_corners_that_hold_no_tray(code, corners):
    with refused(code):
        bv.read_tray(TRAY, corners=corners)


def test_corners_that_are_wrongly_given(run):
    assert run("read", TRAY, "--corners", "1,2,three").status == 2
    assert run("solve", BOARD, "--corners", "0,0 1,0 1,1 0,1").status == 2
    with pytest.raises(TypeError, match="corners"):
        bv.read_tray(TRAY, corners=[1, 2, 3, 4])


def test_corners_around_too_large_a_grid_give_no_part_of_it():
    with refused("wrong-size"):
        bv.read_tray(word_search(7), corners=[(100, 100), (660, 100), (660, 660), (100, 660)])
