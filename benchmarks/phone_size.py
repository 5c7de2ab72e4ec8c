"""What a phone downloads for a game on paper."""

from pathlib import Path

from boggle_vision.native import models
from sitebuild.build import build
from sitebuild.release import download_sizes

from .measure import report


def download(folder: Path) -> None:
    build(folder / "weighed", models.ensure())
    sizes = download_sizes(folder / "weighed")
    first = sum(size for (part, _), size in sizes.items() if part != "handwriting")
    networks = sum(size for (_, path), size in sizes.items() if ".onnx" in path)
    report("The first visit's download", first / 1e6, "MB")
    what = f"All that a game on paper downloads (networks: {networks / 1e6:.1f} MB)"
    report(what, sum(sizes.values()) / 1e6, "MB", 35)
