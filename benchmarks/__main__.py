"""Run every benchmark, or those that are named: python -m benchmarks trays paper."""

import sys
import tempfile
from pathlib import Path

from . import (
    long_games,
    measure,
    paper_rounds,
    phone_app,
    phone_frames,
    phone_memory,
    phone_size,
    phone_table,
    reading,
    scaling,
    serving,
)

ALL = (
    reading.words,
    reading.trays,
    paper_rounds.paper,
    paper_rounds.stack,
    serving.uploads,
    serving.history,
    long_games.long_games,
    scaling.growth,
    phone_app.phone,
    phone_table.phone_table,
    phone_frames.phone_frames,
    phone_memory.phone_memory,
    phone_size.download,
)
BY_NAME = {benchmark.__name__: benchmark for benchmark in ALL}

if set(sys.argv[1:]) - set(BY_NAME):
    sys.exit(f"Choose from: {', '.join(BY_NAME)}.")
with tempfile.TemporaryDirectory() as folder:
    for name in sys.argv[1:] or BY_NAME:
        BY_NAME[name](Path(folder))
sys.exit(1 if measure.missed else 0)
