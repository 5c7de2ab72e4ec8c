"""Finding the pages in one photo."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFilter

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import Clues
from boggle_vision.vision.paper.sheets.find import find_sheets
from boggle_vision.vision.paper.sheets.surface import Surface

from ..pages import TABLE, WORDS, page, page_of
from ..support import BOARD, LISTS, SAMPLES, picture, saved

CLUES = Clues(bv.Board.parse(BOARD), bv.Lexicon.builtin(), list(LISTS))


def table_in(photo):
    return next(NativeReader().read_table(saved(photo, quality=90)))


def lists_on(table):
    readings = [one.read(CLUES) for one in table.pages]
    assert all(len(one.names) == 1 and one.names[0].sure for one in readings)
    return {
        one.names[0].text: [word.text for word in one.words if word.is_played and not word.heading]
        for one in readings
    }


def laid(colour, *sheets):
    """Each sheet with its middle and its turn. Later ones lie on top, and cast a faint shadow."""
    table = Image.new("RGB", (3200, 2400), colour)
    for sheet, (x, y), degrees in sheets:
        turned = sheet.convert("RGBA").rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        corner = (x - turned.width // 2, y - turned.height // 2)
        shadow = Image.new("L", table.size)
        shadow.paste(60, (corner[0] + 2, corner[1] + 3), turned)
        table.paste(0, mask=shadow.filter(ImageFilter.BoxBlur(5)))
        table.paste(turned, corner, turned)
    return table


@pytest.mark.parametrize("degrees", [90, 215])
def test_the_sample_table_from_any_side(degrees):
    turned = picture(TABLE).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=(120, 85, 50))
    table = table_in(turned)
    parted = [part for one in table.pages for part in one.parts(CLUES)]  # two white sheets touch
    assert lists_on(replace(table, sheets=[lambda: parted])) == LISTS
    assert sorted(table.tray.scan.board.faces) == sorted(CLUES.board.faces)


@pytest.mark.parametrize("colour", [(25, 22, 20), (190, 160, 120), (232, 232, 230)])
def test_like_sheets_that_overlap_on_dark_and_pale_tables(colour):
    places = {"Mara": ((700, 850), 3), "Dev": ((1560, 930), 176), "Sam": ((2450, 1750), 68)}
    photo = laid(colour, *((page_of(name), *place) for name, place in places.items()))
    assert lists_on(table_in(photo)) == WORDS


def test_a_page_is_kept_upright_and_reads_the_same_from_its_copy():
    (cut,) = table_in(laid((60, 45, 30), (page_of("Dev"), (1500, 1100), 97))).pages
    top_left, top_right, *_ = cut.outline
    assert top_left[1] > top_right[1] + 0.3  # its top runs up the photo
    again = next(NativeReader().read_pages(cut.kept.jpeg))
    for first, second in zip(cut.read(CLUES).words, again.read(CLUES).words, strict=True):
        assert first.text == second.text and first.outline[0][0] < first.outline[1][0]
        assert first.outline[0] == pytest.approx(second.outline[0], abs=0.01)


def test_the_trays_own_picture_shows_no_list():
    tray = table_in(picture(TABLE)).tray
    corners = np.vstack([die.outline for die in tray.scan.readings])
    assert 0 < corners.min() < 0.25 and 0.75 < corners.max() < 1


@pytest.mark.parametrize(("bottom", "cut_off"), [(1987, ["Sam"]), (2400, [])])
def test_a_list_that_the_frame_may_have_cut_short(bottom, cut_off):
    readings = [
        one.read(CLUES) for one in table_in(picture(TABLE).crop((0, 0, 3200, bottom))).pages
    ]
    assert [one.names[0].text for one in readings if one.unseen] == cut_off


def test_blank_paper_is_no_page():
    photo = laid((60, 45, 30), (page(None), (800, 1100), 4), (page_of("Sam"), (2200, 1100), -3))
    assert list(lists_on(table_in(photo))) == ["Sam"]


@pytest.mark.parametrize(("paper", "written"), [(400, 400), (1200, 360)])
def test_a_list_that_is_too_small_to_read_is_never_just_missing(paper, written):
    far, writing = Image.new("RGB", (paper * 3 // 4, paper), (245, 243, 236)), page_of("Dev")
    writing.thumbnail((written, written))
    far.paste(writing, ((paper - written) // 8,) * 2)
    photo = laid((60, 45, 30), (page_of("Sam"), (900, 1100), 3), (far, (2200, 1100), -2))
    near, small = (one.read(CLUES) for one in table_in(photo.reduce(2)).pages)
    assert not near.too_small and (small.too_small or len(small.words) == 6)


def test_a_scan_is_one_page_however_far_apart_its_columns():
    assert lists_on(table_in(page("Sam", WORDS["Sam"], WORDS["Dev"]))) == {
        "Sam": WORDS["Sam"] + WORDS["Dev"]
    }


@pytest.mark.parametrize("name", ["tray", "tray-5x5", "tray-6x6"])
def test_a_tray_alone_needs_no_handwriting_models(name, monkeypatch, tmp_path):
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(tmp_path))
    table = table_in(picture(SAMPLES / f"{name}.jpg"))
    assert table.tray and not table.pages


@settings(max_examples=25)
@given(st.floats(-180, 180), st.floats(-5, 5), st.integers(-8, 12), st.integers(-20, 20))
def test_outlines_are_fitted_to_two_sheets_however_they_lie(degrees, askew, gap, offset):
    assume(abs(offset) > 8 or gap > 4)  # in line and touching, they are one sheet with a crease
    way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    middle, apart = np.array([144, 144]), (35 + gap / 2) * way + offset / 2 * way[::-1] * (-1, 1)
    boxes = [(middle - apart, degrees), (middle + apart, degrees + askew)]
    sheets, writing = np.zeros((2, 288, 288), np.uint8)
    for number, (centre, angle) in enumerate(boxes, 1):
        for layer, size in ((sheets, (70, 100)), (writing, (25, 50))):
            corners = cv2.boxPoints((centre.tolist(), size, angle))
            cv2.fillConvexPoly(layer, corners.round().astype(np.int32), (number,))
    edges = cv2.morphologyEx(sheets, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    maps = (cv2.blur((layer > 0).astype(np.float32), (2, 2)) for layer in (sheets, edges, writing))
    found = find_sheets(Surface(*maps, np.zeros(sheets.shape, np.float32), np.eye(3)))
    assert len(found) == 2 and all(sheet.has_edges for sheet in found)
    for centre, _ in boxes:
        assert min(np.linalg.norm(one.corners.mean(axis=0) - centre) for one in found) < 8
