"""Read photos of rendered flat grids, in fonts that the networks were not trained on."""

from collections import Counter
from collections.abc import Callable

import click
import cv2
import numpy as np

import boggle_vision as bv
from boggle_vision.vision.arrays import Pixels
from boggle_vision.vision.tray.classes import CASE, FACES, FOREIGN, NO_LETTER

from .render.camera import Camera, rotation
from .render.chance import Rng
from .render.grids import PITCH, FlatGrid, random_grid, random_list
from .render.sensor import photograph

FRAME = 700


def _photo(rng: Rng, grid: FlatGrid) -> Pixels:
    """From up to 45° to one side, in any light."""
    tilt, heading = np.radians(rng.uniform(0, 45)), rng.uniform(0, 2 * np.pi)
    turn = rotation(0, 0, rng.normal(0, 0.08)) @ rotation(
        tilt * np.cos(heading), tilt * np.sin(heading), 0
    )
    height, width = grid.pixels.shape[:2]
    camera = Camera.aimed(FRAME, FRAME * PITCH / width * rng.uniform(0.7, 1.2), 20, turn)
    centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, PITCH]])
    seen = cv2.warpPerspective(grid.pixels, camera.plane(0) @ centred, (FRAME, FRAME))
    return photograph(rng, seen, blur=1.5)


def _outcome(photo: Pixels, grid: FlatGrid) -> list[str]:
    try:
        scan = bv.read_tray(photo)
    except bv.BoggleError:
        return ["refused"]
    numbers = grid.classes.ravel().tolist()
    if len(numbers) != len(scan.readings) or NO_LETTER in numbers:
        return ["flagged" if scan.doubtful else "wrong with no flag"]
    dice = zip(scan.readings, np.mod(numbers, CASE), strict=True)
    wrong = [die for die, at in dice if at != FOREIGN and die.face != FACES[at]]
    is_silent = any(not die.doubtful for die in wrong)
    outcomes = {"right": not wrong, "flagged": scan.doubtful, "wrong with no flag": is_silent}
    return [outcome for outcome, holds in outcomes.items() if holds]


@click.command()
@click.option("--count", default=200, show_default=True, help="Of grids. The others are a quarter.")
@click.option("--seed", default=1, show_default=True)
def main(count: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    makers: dict[str, Callable[[], FlatGrid]] = {
        "grid": lambda: random_grid(rng, held_out=True),
        "word search": lambda: random_grid(rng, held_out=True, is_large=True),
        "word list": lambda: random_list(rng, held_out=True),
    }
    tallies: dict[str, Counter[str]] = {}
    for kind, make in makers.items():
        for _ in range(count if kind == "grid" else count // 4):
            grid = make()
            name = kind
            if kind == "grid":
                name = "numbers" if NO_LETTER in grid.classes else grid.medium
            tallies.setdefault(name, Counter()).update(["all", *_outcome(_photo(rng, grid), grid)])
    for name, tally in tallies.items():
        click.echo(f"{name}: " + ", ".join(f"{what} {n}" for what, n in sorted(tally.items())))


if __name__ == "__main__":
    main()
