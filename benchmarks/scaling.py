"""Ten times the input must cost no more than ten times the time and memory."""

import tracemalloc
from collections.abc import Callable
from pathlib import Path

from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import games
from boggle_vision.referee.referee import Referee

from .made_up import add_game, bare_referee
from .measure import PROGRAM, SAMPLES, milliseconds, peak_megabytes, process, report

USUAL = {"players": 4, "rounds": 5, "words": 20}
SLACK = 12  # ten, and a fifth for the noise in timing


def _saving_and_showing(referee: Referee, what: str, times: int) -> Callable[[], object]:
    sizes = USUAL | {what: USUAL[what] * times}

    def job() -> None:
        add_game(referee, "g", sizes["players"], sizes["rounds"], sizes["words"])
        games.show_game(referee, HOST, "g")
        games.delete_game(referee, HOST, "g")

    return job


def _peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(folder: Path) -> None:
    with bare_referee(folder / "growth") as referee:
        for what in USUAL:
            small, large = (_saving_and_showing(referee, what, times) for times in (1, 10))
            quick, slow = milliseconds(small, large, repeats=5)
            report(f"Ten times the {what}: time", slow / quick, "x", SLACK)
            memory = _peak_bytes(large) / _peak_bytes(small)
            report(f"Ten times the {what}: memory", memory, "x", SLACK)
    few, many = ([*PROGRAM, "read", *[str(SAMPLES / "tray.jpg")] * n] for n in (5, 50))
    quick, slow = milliseconds(process(few), process(many), repeats=1)
    report("Ten times the photos: time", slow / quick, "x", SLACK)
    report("Ten times the photos: memory", peak_megabytes(many) / peak_megabytes(few), "x", SLACK)
