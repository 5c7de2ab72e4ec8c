"""Whole `score` processes on rounds written on paper: page by page, in one photo, and scanned."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from . import written_round
from .measure import PROGRAM, milliseconds, peak_megabytes, process, report
from .reading import BOARD
from .written_round import Lists

CLASS = """
Alice Omar Nina Hugo Zoe Kofi Lucy Ravi Emma Jack Ines Theo Yuki Max Oscar Bella Freya Noah Aisha
Will Carlos Daisy Ethan Farah George Hannah Isaac Julia Kevin Leila Mateo Priya Quinn Ruby Simon
Tariq Ursula Victor Wendy Xavier
"""
LEAST_READ = 0.97
MOST_MEGABYTES = 600

_RAPIDOCR = """
import sys
from rapidocr import RapidOCR
read = RapidOCR()
for page in sys.argv[1:]:
    assert read(page).txts
"""


def paper(folder: Path) -> None:
    written_round.fetch_fonts()
    lists = written_round.choose_words(CLASS.split()[:4])
    pages, table = written_round.photograph_pages(lists, folder), folder / "table.jpg"
    written_round.photograph_table(lists, table)
    named = [f"{name}={page}" for name, page in zip(lists, pages, strict=True)]
    by_page = [*PROGRAM, "score", BOARD, *named]
    at_once = [*PROGRAM, "score", str(table), "--players", ",".join(lists)]
    rapidocr = [sys.executable, "-c", _RAPIDOCR, *map(str, pages)]
    _check_words(by_page, lists)
    _check_words(at_once, lists)
    four, one, theirs = milliseconds(*map(process, (by_page, at_once, rapidocr)), repeats=3)
    report(
        f"Four 12 MP pages ({four:.0f} ms) / RapidOCR ({theirs:.0f} ms)", four / theirs, "x", 0.2
    )
    report(f"One 12 MP photo of the table ({one:.0f} ms) / four pages", one / four, "x", 1.2)
    report("Peak memory, four pages", peak_megabytes(by_page), "MB", MOST_MEGABYTES)
    report("Peak memory, the table", peak_megabytes(at_once), "MB", MOST_MEGABYTES)


def stack(folder: Path) -> None:
    written_round.fetch_fonts()
    peaks = []
    for pages in (4, 40):
        lists, scan = written_round.choose_words(CLASS.split()[:pages]), folder / f"{pages}.pdf"
        written_round.scan_pages(lists, scan)
        score = [*PROGRAM, "score", BOARD, str(scan), "--players", ",".join(lists)]
        _check_words(score, lists)
        peaks.append(peak_megabytes(score))
    few, many = peaks
    report("Peak memory, a PDF of 40 pages", many, "MB", MOST_MEGABYTES)
    report(f"The same / a PDF of 4 pages ({few:.0f} MB)", many / few, "x", 1.2)


def _check_words(score: Sequence[str], lists: Lists) -> None:
    """Speed must not be bought with errors: nearly every word goes to the player who wrote it."""
    read = 0
    for player in json.loads(subprocess.check_output([*score, "--json"]))["players"]:
        counted = {
            w["word"].lower() for w in player["words"] if w["verdict"] in ("valid", "shared")
        }
        read += len(counted.intersection(lists.get(player["name"], ())))
    written = sum(map(len, lists.values()))
    assert read >= LEAST_READ * written, f"Only {read} of {written} words were read."
