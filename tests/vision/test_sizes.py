"""A sheet is cut from as many pixels as it needs, whatever the camera."""

from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

from boggle_vision.native.reader import NativeReader

from ..pages import TABLE
from ..support import saved

CAMERAS = {12: 4032, 16: 4624, 24: 5712, 48: 8064}


@cache
def sheet_sides(megapixels, form="JPEG", share=1):
    """Of the sample table, where it takes up that share of the frame."""
    width = CAMERAS[megapixels]
    table = Image.open(TABLE)
    table = table.resize((int(width * share), int(width * share * 0.75)), Image.Resampling.NEAREST)
    frame = Image.new("RGB", (width, width * 3 // 4), table.getpixel((9, 9)))
    frame.paste(table)
    options = {"compression": "jpeg"} if form == "TIFF" else {}
    layouts = []
    reader = replace(NativeReader()._reader, on_layout=layouts.append)
    next(reader.read_table(saved(frame, form, **options)))
    return [max(page.pixels.shape) for page in layouts[0].flat_pages()]


@pytest.mark.parametrize(("megapixels", "form"), [(16, "JPEG"), (24, "JPEG"), (24, "TIFF")])
def test_a_better_camera_gives_a_sheet_no_fewer_pixels_and_hardly_more(megapixels, form):
    sides = sheet_sides(megapixels, form)
    assert len(sides) == 4 and sides == pytest.approx(sheet_sides(12), rel=0.07)


def test_far_sheets_get_the_pixels_that_only_a_better_camera_has():
    assert max(sheet_sides(12, share=0.7)) < 1100
    assert sum(1300 <= side < 1400 for side in sheet_sides(48, share=0.7)) == 4
