"""The copy that is kept of a photo while its sheets are read."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from boggle_vision.base.bare_jpeg import bare_jpeg
from boggle_vision.native.picture_files import open_pages

SECRET = b"51.5N 0.1W"
XMP = b'<x tiff:Orientation="6"/>'


def saved(form="JPEG", **options):
    file, noise = io.BytesIO(), np.random.default_rng(0).integers(0, 256, (40, 64, 3), np.uint8)
    Image.fromarray(noise).save(file, form, **options)
    return file.getvalue()


def exif(order, orientation):
    entries = struct.pack(f"{order}HHIH2xHHII", 274, 3, 1, orientation, 275, 7, len(SECRET), 38)
    head = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HIH", 42, 8, 2)
    return b"Exif\0\0" + head + entries + bytes(4) + SECRET


def pixels(jpeg):
    return open_pages(jpeg)[0]().pixels


@pytest.mark.parametrize("is_progressive", [False, True])
@pytest.mark.parametrize(("order", "orientation"), [("<", 6), (">", 8), ("<", 1), (">", 2)])
def test_it_has_the_same_pixels_the_same_way_up_and_nothing_else(
    order, orientation, is_progressive
):
    about = {"exif": exif(order, orientation), "comment": SECRET, "xmp": SECRET}
    photo = saved(progressive=is_progressive, **about) + b"a film: " + SECRET
    bare = bare_jpeg(photo)
    assert SECRET not in bare and np.array_equal(pixels(bare), pixels(photo))
    assert pixels(bare).shape[0] == (64 if orientation > 4 else 40)


def test_there_is_none_where_that_is_in_doubt():
    whole = saved(exif=exif("<", 6))
    assert bare_jpeg(saved("PNG")) is None and bare_jpeg(saved(xmp=XMP)) is None
    assert not any(bare_jpeg(whole[:length]) for length in range(len(whole)))
