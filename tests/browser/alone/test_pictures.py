"""A camera's JPEG in the browser: any part at any size, and never the whole of a large one."""

import base64
import pickle

import numpy as np
from PIL import Image

from boggle_vision.native.picture_files import open_pages

from ...referee.tabletop import TABLE
from ...support import TRAY, picture, saved

PART = np.array([(0.31, 0.42), (0.83, 0.97)])
DECODE = f"""
import base64, pickle, numpy
from boggle_vision.browser.picture_files import open_pages
photo = open_pages(base64.b64decode("{{}}"), 100)[0]()
parts = [photo.part(numpy.array({PART.tolist()}), side)[0] for side in (201, 403)]
base64.b64encode(pickle.dumps([photo.pixels, *parts])).decode()
"""
CUT_OUT = """
import _tracemalloc, base64, gc
from boggle_vision.browser.worker import Worker
reader = next(one for one in gc.get_objects() if type(one) is Worker).reader
photo = base64.b64decode("{}")
import boggle_vision.vision.paper.pages
_tracemalloc.start()
table = next(reader.read_table(photo))
f"{{len(table.sheets)}} {{_tracemalloc.get_traced_memory()[1]}}"
"""


def turned(number):
    exif = Image.Exif()
    exif[0x0112] = number
    return {"exif": exif.tobytes()}


def ready(device):
    host = device.open()
    host.must("POST", "/check/tray", TRAY.read_bytes())
    return host


def test_parts_are_as_a_computer_decodes_them(device):
    host, small = ready(device), picture().resize((403, 301))
    files = [
        *(saved(small, **turned(number)) for number in range(1, 9)),
        *(saved(small, subsampling=kind, quality=100, optimize=True) for kind in (0, 1)),
        saved(small, restart_marker_blocks=5),
        saved(small, qtables=[[300] + [9] * 63] * 2),
        saved(small.convert("L")),
    ]
    for at, file in enumerate(files):
        photo = open_pages(file, 100)[0]()
        native = [photo.pixels, *(photo.part(PART, side)[0] for side in (201, 403))]
        answer = host.python(DECODE.format(base64.b64encode(file).decode()))
        for ours, theirs in zip(pickle.loads(base64.b64decode(answer)), native, strict=True):
            assert ours.shape == theirs.shape, at
            assert np.abs(ours.astype(int) - theirs).mean() < 2.5, at


def test_a_table_of_48_megapixels_is_never_in_memory_whole(device):
    photo = saved(Image.open(TABLE).resize((8064, 6048)), quality=60)
    answer = ready(device).python(CUT_OUT.format(base64.b64encode(photo).decode()))
    sheets, peak = map(int, answer.split())
    assert sheets == 4 and peak < 45e6  # the file, the small picture and the sheets
