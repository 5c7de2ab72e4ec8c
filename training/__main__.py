"""Retrain every network from nothing, on a CPU: python -m training."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import click

from .paths import BUILD, DATA

# The longest first.
NETWORKS = ("words", "faces", "locator", "surface", "letters", "grids", "kinds", "accents")


def _run(module: str, *options: str) -> None:
    one_thread = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    command = [sys.executable, "-m", f"training.{module}", *options]
    subprocess.run(command, check=True, env=os.environ | one_thread)


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--trial", is_flag=True, help="Run each stage for a moment, and keep the old weights."
)
def main(seed: int, trial: bool) -> None:
    """Fetch the fonts, render scenes, train, and put the networks in boggle_vision/data."""
    _run("fonts")
    _run("scenes", f"--seed={seed}", *["--total=600"] * trial)
    options = [f"--seed={seed}", *["--steps=5"] * trial]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda name: _run(f"train_{name}", *options), NETWORKS))
    for name in () if trial else NETWORKS:
        shutil.copy(BUILD / f"{name}.onnx", DATA)
    _run("calibrate")


main()
