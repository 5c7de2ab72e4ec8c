"""The folder that the phone's benchmarks serve. Each thing in it is made once in a run."""

import io
import os
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from boggle_vision.native import models
from sitebuild.build import build
from sitebuild.packages import DOWNLOADS, ROOT

from . import written_round
from .measure import phone_jpeg

PLAYERS = ["Alice", "Omar", "Nina", "Hugo"]
TABLES = {12: "table.jpg", 48: "table-48.jpg"}  # by their megapixels


@cache
def with_app(folder: Path) -> Path:
    root = folder / "static"
    build(root / "app", models.ensure())
    return root


@cache
def add_tables(root: Path) -> written_round.Lists:
    """Gives what is written on them."""
    written_round.fetch_fonts()
    lists = written_round.choose_words(PLAYERS)
    written_round.photograph_table(lists, root / TABLES[12])
    (root / TABLES[48]).write_bytes(phone_jpeg(Image.open(root / TABLES[12]), (8064, 6048)))
    return lists


def site_of(commit: str) -> Path:
    """As that commit builds it. It is kept under `build`, since it never changes."""
    site = ROOT / "build" / f"site-{commit}"
    if not site.exists():
        sources = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with TemporaryDirectory(dir=site.parent) as scratch:
            with tarfile.open(fileobj=io.BytesIO(sources)) as archive:
                archive.extractall(scratch, filter="data")
            downloads = scratch / DOWNLOADS.relative_to(ROOT)
            downloads.parent.mkdir()
            downloads.symlink_to(DOWNLOADS)
            own = {"PYTHONPATH": scratch, models.FOLDER_VARIABLE: str(models.ensure())}
            command = [sys.executable, "-m", "sitebuild", "site"]
            subprocess.run(command, cwd=scratch, env=os.environ | own, check=True)
            Path(scratch, "site").rename(site)
    return site
