"""A die that something could have changed is flagged, with the cause."""

from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pytest
from PIL import ImageDraw, ImageEnhance, ImageOps

import boggle_vision as bv
from boggle_vision.native.onnx import tray_networks
from boggle_vision.vision.photo import Photo
from boggle_vision.vision.tray import prior
from boggle_vision.vision.tray.classes import FACES
from boggle_vision.vision.tray.faces import read_faces
from boggle_vision.vision.tray.scan import locate_tray, looks_like_tray, rank_by_network, scan_tray

from ..spoiled import cropped_tightly, die_at, loose, shaken, with_glare, with_pen
from ..support import BOARD, SAMPLES, picture, refused

TRUTH = bv.Board.parse(BOARD)


def silently_wrong(scan):
    dice = zip(scan.readings, TRUTH.faces, strict=True)
    return [(die.face, face) for die, face in dice if die.face != face and not die.doubtful]


@pytest.mark.parametrize("cell", [(0, 3), (2, 1), (3, 2), (1, 1), (1, 3)])
def test_glare_over_any_stroke_never_leaves_a_sure_wrong_letter(cell):
    for shift in product((-0.22, 0, 0.22), repeat=2):
        assert silently_wrong(bv.read_tray(with_glare(cell, shift, radius=0.2))) == [], shift


@pytest.mark.parametrize(
    ("spoil", "cause", "warning"),
    [
        (with_glare, "glare", "Glare covers part of row 2, column 3: tilt the phone."),
        (with_pen, "covered", "Something covers part of row 2, column 3: move it away."),
    ],
)
def test_the_cause_is_named(spoil, cause, warning):
    scan = bv.read_tray(spoil((1, 2)))
    assert scan.reading((1, 2)).cause == cause and warning in scan.warnings
    assert warning not in scan.with_face((1, 2), "T").warnings
    assert silently_wrong(scan) == []


def test_a_shaken_photo_says_so():
    scan = bv.read_tray(shaken(0.26))
    assert silently_wrong(scan) == [] and "hold still" in scan.warnings[0]


def test_bright_dice_are_no_glare():
    scan = bv.read_tray(ImageEnhance.Brightness(picture()).enhance(1.5))
    assert (scan.board, scan.doubtful) == (TRUTH, ())


def test_a_mirrored_photo_is_read_as_it_is_displayed():
    scan = bv.read_tray(ImageOps.mirror(picture()))
    assert scan.board.rows == tuple(row[::-1] for row in TRUTH.rows)
    assert scan.doubtful == () and "mirrored" in scan.warnings[0]


def test_empty_wells_are_named():
    scan = bv.read_tray(SAMPLES / "tray-incomplete.jpg")
    assert scan.doubtful == ((0, 3), (1, 2))
    assert scan.warnings[0] == "The well at row 1, column 4 is empty: its die is missing."


@pytest.mark.parametrize("pips", [False, True], ids=["noughts-and-crosses", "pips"])
def test_dice_of_another_game_are_refused(pips):
    image = picture()
    pen = ImageDraw.Draw(image)
    for at, cell in enumerate(product(range(4), repeat=2)):
        middle, width = die_at(cell)
        pen.circle(tuple(middle), 0.33 * width, image.getpixel(tuple(middle + 0.28 * width)))
        reach, ink = 0.18 * width, (20, 20, 40)
        if pips:
            for step in np.linspace(-1, 1, at % 2 + 2):
                pen.circle(tuple(middle + step * reach), 0.07 * width, ink)
        elif at % 3:
            pen.circle(tuple(middle), 1.2 * reach, outline=ink, width=9)
        else:
            for arm in reach * np.array([(1, 1), (1, -1)]):
                pen.line([*middle - arm, *middle + arm], ink, 9)
    with refused("no-tray"):
        bv.read_tray(image)


def test_blank_paper_is_not_a_tray_of_dice_under_glare():
    tray = locate_tray(tray_networks(), Photo(np.asarray(picture())))
    paper = np.full_like(tray.flat, 250)
    blank = replace(tray, faces=read_faces(tray_networks().faces, paper, tray.grid.centres))
    assert looks_like_tray(tray) and not looks_like_tray(blank)


def test_the_ch_face_is_read_and_played():
    scan = bv.read_tray(SAMPLES / "tray-spanish.jpg")
    assert (str(scan.board), scan.doubtful) == ("[Ch]OAR/ESTA/[Q]UIB/ENOM", ())
    assert bv.check(scan, "chest").path == ((0, 0), (1, 0), (1, 1), (1, 2))
    assert bv.Board.parse("Ch O A R, E S T A, Q U I B, E N O M", language="es") == scan.board


@pytest.mark.parametrize(("language", "expected"), [(None, "Qu"), ("fr", "Q"), ("de", "Q")])
def test_the_language_says_which_dice_are_likely(language, expected):
    faces = [*"ETAILSRNOEDAIEG", "Q"]
    probabilities = np.eye(len(FACES))[[FACES.index(face) for face in faces]]
    probabilities[15, [FACES.index("Q"), FACES.index("Qu")]] = 0.5
    assert FACES[prior.weigh(probabilities, language)[15].argmax()] == expected


@pytest.mark.parametrize("turn", [0, 90, 180, "mirror"])
def test_glare_in_two_places_leaves_no_doubt(turn):
    first, second = bv.read_tray(with_glare((1, 2))), with_glare((3, 0))
    second = ImageOps.mirror(second) if turn == "mirror" else second.rotate(turn)
    alone, both = bv.read_tray(second), bv.read_tray(second, earlier=first)
    assert first.doubtful and alone.doubtful and both.doubtful == ()
    assert bv.solve(both).words == bv.solve(TRUTH).words
    assert not any("Glare" in warning for warning in both.warnings)
    assert [die.outline for die in both.readings] == [die.outline for die in alone.readings]


def test_the_same_poor_view_twice_is_no_evidence():
    first = bv.read_tray(with_glare((1, 2)))
    assert bv.read_tray(with_glare((1, 2)), earlier=first).doubtful == first.doubtful == ((1, 2),)


def test_a_die_that_two_good_photos_read_differently_is_asked_about():
    earlier = bv.read_tray(picture()).with_face((0, 0), "Z")
    scan = bv.read_tray(picture(), earlier=earlier)
    die = scan.reading((0, 0))
    assert (scan.doubtful, {die.face, die.runners_up[0][0]}) == (((0, 0),), {"N", "Z"})


def test_a_photo_of_another_board_is_no_evidence():
    other = bv.read_tray(SAMPLES / "tray-spanish.jpg")
    assert bv.read_tray(with_glare((1, 2)), earlier=other) == bv.read_tray(with_glare((1, 2)))


def test_a_known_size_or_a_wider_photo_settles_a_tight_crop():
    tight = cropped_tightly()
    assert "not larger" in bv.read_tray(tight).warnings[0]
    for scan in (bv.read_tray(tight, size=4), bv.read_tray(tight, earlier=bv.read_tray(picture()))):
        assert (scan.board, scan.doubtful, scan.warnings) == (TRUTH, (), ())


def test_a_doubt_about_the_frame_blames_no_die(run, tmp_path):
    cropped_tightly().save(tmp_path / "tight.png")
    scan, shown = bv.read_tray(tmp_path / "tight.png"), run("read", "tight.png").out
    assert scan.doubtful and scan.unclear == ()
    assert "not larger" in shown and "?" not in shown and "Check row" not in shown


@pytest.mark.parametrize("seed", range(3))
def test_loose_dice_roughly_in_rows_are_no_sure_board(seed):
    scan = bv.read_tray(loose(0.15, seed))
    assert scan.doubtful and any("sit in a tray" in warning for warning in scan.warnings)


def test_no_die_is_sure_in_a_picture_where_most_are_not():
    tray = locate_tray(tray_networks(), Photo(np.asarray(picture())))
    for unclear, flagged in ((3, 3), (9, 16)):
        chances = tray.probabilities.copy()
        chances[:unclear] = 0.7 * chances[:unclear] + 0.3 / chances.shape[1]
        poor = replace(tray, faces=replace(tray.faces, probabilities=chances), is_flat=True)
        assert (
            len(scan_tray(tray_networks(), poor, partial(rank_by_network, language=None)).doubtful)
            == flagged
        )
