"""Timing, peak memory, test pictures, and one way to report a figure."""

import io
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

SAMPLES = Path(__file__).parent.parent / "samples"
PROGRAM = [sys.executable, "-m", "boggle_vision"]
TWELVE_MEGAPIXELS = (4032, 3024)
missed: list[str] = []

# A child starts out with its parent's peak, so a small process stands between the two.
_PEAK_OF_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024))
"""


def report(what: str, value: float, unit: str, most: float | None = None) -> None:
    line = f"{what:62}{value:9.2f} {unit}"
    if most is not None:
        line += f"  (at most {most:g}: {'ok' if value <= most else 'MISSED'})"
        if value > most:
            missed.append(what)
    print(line, flush=True)


def milliseconds(*jobs: Callable[[], object], repeats: int = 9) -> list[float]:
    """The median time of each job, after a warm-up. They take turns, so drift hits all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(repeats + 1):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[1:]) for taken in times]


def process(command: Sequence[str | Path]) -> Callable[[], object]:
    return lambda: subprocess.run(command, check=True, capture_output=True)


def peak_megabytes(command: Sequence[str | Path]) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _PEAK_OF_CHILD, *command])) / 1e6


def phone_jpeg(image: Image.Image, size: tuple[int, int] = TWELVE_MEGAPIXELS) -> bytes:
    """`image` on a table in a frame of `size`, with a sensor's grain so that it weighs as much."""
    frame = Image.new("RGB", size, (110, 80, 50))
    scale = min(size[0] / image.width, size[1] / image.height)
    fitted = image.resize((int(image.width * scale), int(image.height * scale)))
    frame.paste(fitted, ((size[0] - fitted.width) // 2, (size[1] - fitted.height) // 2))
    data = io.BytesIO()
    grain = Image.effect_noise(size, 3).convert("RGB")
    ImageChops.add(frame, grain, offset=-128).save(data, "JPEG", quality=90)
    return data.getvalue()


def page_of(words: Sequence[str]) -> bytes:
    """A 12-megapixel photo of the words, printed in three columns."""
    page = Image.new("RGB", (1500, 2000), (235, 232, 222))
    rows = -(-len(words) // 3)
    for at, word in enumerate(words):
        place = (120 + 450 * (at // rows), 200 + 130 * (at % rows))
        ImageDraw.Draw(page).text(place, word, (25, 35, 100), ImageFont.load_default(62))
    return phone_jpeg(page, TWELVE_MEGAPIXELS[::-1])
