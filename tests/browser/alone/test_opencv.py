"""What stands in for `cv2` is given the calls of real readings, and must answer as `cv2` did."""

import ast
import base64
import copy
import pickle
import re
from collections import defaultdict

import cv2
import numpy as np
import pytest

from boggle_vision import BoggleError
from boggle_vision.native.reader import NativeReader

from ... import clips
from ...referee.tabletop import TABLE, page, table_of
from ...support import ROOT, SAMPLES, TRAY, saved

PACKAGE = ROOT / "boggle_vision"
STAND_IN = ast.parse((PACKAGE / "browser" / "opencv.py").read_text(encoding="utf-8")).body
FUNCTIONS = [
    one.name for one in STAND_IN if isinstance(one, ast.FunctionDef) and one.name[0] != "_"
]
DRAWING = ("draw.py", "stages.py")  # for the terminal alone
UNUSED_SECOND_RESULT = (
    "estimateAffine2D",
    "findContours",
    "findHomography",
    "intersectConvexConvex",
)
REPLAY = """
import base64, pickle, cv2
name, arguments, named = pickle.loads(base64.b64decode("{}"))
base64.b64encode(pickle.dumps((getattr(cv2, name)(*arguments, **named), arguments[0]))).decode()
"""


def names_that_reading_uses():
    sources = (path for path in (PACKAGE / "vision").rglob("*.py") if path.name not in DRAWING)
    return {name for path in sources for name in re.findall(r"cv2\.(\w+)", path.read_text("utf-8"))}


@pytest.fixture
def real_calls(monkeypatch):
    """By function, the first call with each mix of types."""
    calls, frames = defaultdict(dict), clips.held(clips.table(), 2)

    def noting(name, function):
        def call(*arguments, **named):
            kinds = str(
                [(type(a), getattr(a, "dtype", 0), getattr(a, "ndim", 0)) for a in arguments]
            )
            if (kinds, *named) not in calls[name]:
                calls[name][kinds, *named] = copy.deepcopy((arguments, named))
            return function(*arguments, **named)

        return call

    with monkeypatch.context() as patch:
        for name in FUNCTIONS:
            patch.setattr(cv2, name, noting(name, getattr(cv2, name)))
        reader = NativeReader()
        assert next(reader.read_table(TABLE.read_bytes())).pages
        assert next(reader.read_table(table_of(page("Sam").crop((0, 0, 800, 1100))))).pages
        list(reader.read_pages(saved(page("Sam", ["rest", "stop", "quest"]))))
        list(reader.read_pages((SAMPLES / "paper" / "Sam.jpg").read_bytes()))
        lookout = reader.lookout()
        for frame, sought in zip(frames, ("tray", "sheets"), strict=True):
            lookout.look(clips.jpeg(frame), sought)
        with pytest.raises(BoggleError):
            reader.read_tray(saved(page("Sam")))
    return calls


def assert_alike(theirs, real, name):
    if isinstance(real, tuple):
        assert len(theirs) == len(real), name
        for one, other in zip(theirs, real, strict=True):
            assert_alike(one, other, name)
        return
    theirs, real = np.asarray(theirs), np.asarray(real)
    assert (theirs.shape, theirs.dtype) == (real.shape, real.dtype), name
    is_blended = real.dtype == np.uint8 and real.max(initial=0) > 1  # and so may round either way
    assert np.allclose(theirs, real, rtol=1e-4, atol=1 if is_blended else 1e-4), name


def test_each_function_and_constant_against_the_real_one(device, real_calls):
    used = names_that_reading_uses()
    assert set(FUNCTIONS) == {name for name in used if callable(getattr(cv2, name))}
    assert set(real_calls) == set(FUNCTIONS)
    host = device.open()
    host.must("POST", "/check/tray", TRAY.read_bytes())
    for name in used.difference(FUNCTIONS):
        assert host.python(f"import cv2; cv2.{name}") == getattr(cv2, name), name
    for name, calls in real_calls.items():
        for arguments, named in calls.values():
            call = base64.b64encode(pickle.dumps((name, arguments, named))).decode()
            theirs, first = pickle.loads(base64.b64decode(host.python(REPLAY.format(call))))
            real = getattr(cv2, name)(*arguments, **named)
            if name in UNUSED_SECOND_RESULT:
                theirs, real = theirs[0], real[0]
            assert_alike((theirs, first), (real, arguments[0]), name)
