"""Ten times the input must cost no more than ten times the time and memory."""

import tracemalloc
from collections.abc import Callable
from pathlib import Path

from boggle_vision.referee.night import scoring
from boggle_vision.referee.night.table import Table
from boggle_vision.referee.night.views import Viewer, game_view

from .measure import PROGRAM, SAMPLES, milliseconds, peak_megabytes, process, report
from .serving import made_up_game

USUAL = {"players": 4, "rounds": 5, "words": 20}
SLACK = 12  # ten, and a fifth for the noise in timing


def _saving_and_showing(table: Table, sizes: dict[str, int]) -> Callable[[], object]:
    game = made_up_game("g", **sizes)

    def job() -> str:
        scoring._scored.cache_clear()
        with table.database.writing() as stored:
            table.save(game, stored)
        return game_view(table, table.game("g"), Viewer(is_host=True)).model_dump_json()

    return job


def _peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(folder: Path) -> None:
    table = Table(folder / "growth")
    for what, usual in USUAL.items():
        small, large = (_saving_and_showing(table, USUAL | {what: usual * n}) for n in (1, 10))
        quick, slow = milliseconds(small, large, repeats=5)
        report(f"Ten times the {what}: time", slow / quick, "x", SLACK)
        report(f"Ten times the {what}: memory", _peak_bytes(large) / _peak_bytes(small), "x", SLACK)
    table.database.close()
    few, many = ([*PROGRAM, "read", *[str(SAMPLES / "tray.jpg")] * n] for n in (5, 50))
    quick, slow = milliseconds(process(few), process(many), repeats=1)
    report("Ten times the photos: time", slow / quick, "x", SLACK)
    report("Ten times the photos: memory", peak_megabytes(many) / peak_megabytes(few), "x", SLACK)
