"""The lexicon, the solver and trays."""

import compileall
import json
import random
import shutil
import statistics
import sys
from functools import partial
from itertools import count
from pathlib import Path

import cv2
from PIL import Image

import boggle_vision as bv
from boggle_vision.base.files import DATA
from boggle_vision.game.dictionary.pack import Pack
from boggle_vision.native.reader import NativeReader

from .measure import PROGRAM, SAMPLES, milliseconds, peak_megabytes, phone_jpeg, process, report

BOARD = "NTNE/SRTB/QuEOS/NRPE"
REAL_TRAYS = SAMPLES.parent.parent / "shared" / "trays"


def words(_: Path) -> None:
    sets = json.loads((DATA / "dice.json").read_text(encoding="utf-8"))
    dice, rng = [die.split() for die in sets["new-4x4"]["dice"]], random.Random(0)
    boards = [bv.Board.of([rng.choice(die) for die in rng.sample(dice, 16)]) for _ in range(500)]
    (loading,) = milliseconds(lambda: Pack("en", DATA).words)
    report("Load the lexicon", loading, "ms", 50)
    unsearched = (bv.Lexicon(bv.Lexicon.builtin().words, True) for _ in count())
    (first,) = milliseconds(lambda: bv.solve(BOARD, lexicon=next(unsearched)))
    report("Solve a rich 4x4 board, as a process's first", first, "ms")
    report("Solve it again", milliseconds(lambda: bv.solve(BOARD))[0], "ms", 2)
    (each,) = milliseconds(lambda: bv.solve(boards.pop()), repeats=len(boards) - 1)
    report("Solve one of 500 shaken boards", each, "ms", 2)
    only_a = bv.Lexicon.parse("\n".join("a" * length for length in range(1, 41)))
    (worst,) = milliseconds(lambda: bv.solve("a" * 36, lexicon=only_a), repeats=1)
    report("Solve 36 A dice against words of up to 40 As", worst, "ms")


def trays(folder: Path) -> None:
    photo, huge = folder / "12.jpg", folder / "120.jpg"
    photo.write_bytes(phone_jpeg(Image.open(SAMPLES / "tray.jpg")))
    huge.write_bytes(phone_jpeg(Image.open(SAMPLES / "tray.jpg"), (12_650, 9_488)))
    assert str(bv.read_tray(photo).board) == str(bv.read_tray(huge).board) == BOARD
    ours, plain = milliseconds(lambda: bv.read_tray(photo), lambda: cv2.imread(str(photo)))
    report(f"One more 12 MP photo ({ours:.0f} ms) / cv2.imread ({plain:.0f} ms)", ours / plain, "x")
    _real_trays()
    compileall.compile_dir(DATA.parent, quiet=1)  # as installing does
    score = [*PROGRAM, "score", photo, *sorted(SAMPLES.glob("*.txt"))]
    decode = [sys.executable, "-c", "import cv2, sys; cv2.imread(sys.argv[1])", photo]
    ours, plain = milliseconds(process(score), process(decode))  # type: ignore[arg-type]
    report(
        f"A `score` process ({ours:.0f} ms) / import and decode ({plain:.0f} ms)",
        ours / plain,
        "x",
        1.5,
    )
    report("Peak memory, 12 MP", peak_megabytes([*PROGRAM, "read", photo]), "MB", 300)
    report("Peak memory, 120 MP", peak_megabytes([*PROGRAM, "read", huge]), "MB", 600)
    if shutil.which("tesseract"):
        reader = NativeReader(tesseract_language="eng")
        (slow,) = milliseconds(lambda: reader.read_tray_file(photo), repeats=3)
        report("The same 12 MP photo through Tesseract", slow, "ms")


def _real_trays() -> None:
    """A camera's grain and its turn of the picture change what both sides cost."""
    ratios = []
    for photo in sorted(REAL_TRAYS.rglob("*.jpg")):
        with Image.open(photo) as image:
            is_wanted = 11e6 < image.width * image.height < 13e6
        if is_wanted and photo.parent.name != "not-a-tray":
            jobs = partial(bv.read_tray, photo), partial(cv2.imread, str(photo))
            ours, plain = milliseconds(*jobs, repeats=3)
            ratios.append(ours / plain)
    if not ratios:
        print("Real 12 MP photos are not measured: there are none in ../shared/trays.")
        return
    what = f"The same for {len(ratios)} real 12 MP photos, at the median"
    report(what, statistics.median(ratios), "x", 0.5)
