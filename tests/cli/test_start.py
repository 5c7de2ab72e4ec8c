"""A command imports what it needs and no more, since that is most of its time."""

import subprocess
import sys

from ..support import SAMPLES, TRAY

LIST_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from boggle_vision.cli.main import main
main()
"""
OURS = ("api", "store", "web", "vision.paper", "vision.live", "referee.referee", "referee.views")
OTHERS = ("charset_normalizer", "fastapi", "numpy.ma", "pillow_heif", "pydantic", "sqlite3", "yaml")
UNWANTED = {
    *(f"boggle_vision.{name}" for name in (*OURS, "game.dictionary.dictionary_file")),
    *OTHERS,
}


def imported_by(*arguments):
    command = [sys.executable, "-c", LIST_MODULES, *arguments]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_scoring_typed_lists_loads_nothing_for_paper_games_or_servers():
    modules = imported_by("score", TRAY, *SAMPLES.glob("*.txt"))
    assert "onnxruntime" in modules and modules & UNWANTED == set()


def test_a_typed_board_needs_no_library_for_pictures():
    modules = imported_by("score", "NTNE/SRTB/QuEOS/NRPE", *SAMPLES.glob("*.txt"))
    assert "click" in modules and modules & {*UNWANTED, "PIL", "cv2", "numpy"} == set()
