"""Read rendered trays and flat grids with accented faces, in fonts that were not trained on."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import click
import numpy as np

from boggle_vision.base.errors import BoggleError
from boggle_vision.game.dictionary.language import Code
from boggle_vision.native.picture_files import encode
from boggle_vision.native.reader import NativeReader
from boggle_vision.vision.arrays import Pixels, Points
from boggle_vision.vision.tray import cells

from .accent_views import dice_style
from .face_views import shoot
from .render.camera import Camera
from .render.chance import Rng, pick
from .render.grids import random_grid
from .render.scene import FRAME, Scene, tray_scene
from .render.sensor import photograph
from .views import lattice_of

# The faces that are counted: each language's own, and those that they could be taken for.
COUNTED: dict[Code, tuple[str, ...]] = {"de": tuple("ÄÖÜAOU"), "es": ("Ñ", "N", "Ch", "C", "Th")}
OTHERS = tuple("EEBDGHILMRSTWZ")


def _tray(rng: Rng, pool: tuple[str, ...]) -> Scene:
    faces = [pick(rng, pool) for _ in range(16)]
    return tray_scene(rng, Camera.random(rng, FRAME, 4), faces, dice_style(rng, held_out=True))


def _photos(rng: Rng, pool: tuple[str, ...]) -> Iterator[tuple[str, Scene, Pixels]]:
    tray = _tray(rng, pool)
    yield "tray", tray, photograph(rng, tray.pixels, blur=1.5)
    pitch = cells.pitch(*lattice_of(rng, tray))
    yield "damaged tray", tray, shoot(rng, tray.pixels, tray.centres, pitch).pixels
    grid = random_grid(rng, held_out=True, pool=pool)
    flat = Scene(grid.pixels, grid.faces, grid.centres)
    yield "flat grid", flat, photograph(rng, grid.pixels, blur=1)


def _outcomes(scene: Scene, photo: Pixels, language: Code | None) -> Iterator[tuple[str, str]]:
    try:
        scan = NativeReader().read_tray(encode(photo), language).scan
    except BoggleError:
        return
    for die in scan.readings if len(scan.readings) == len(scene.faces) else ():
        middle: Points = np.mean(die.outline, axis=0) * photo.shape[1::-1]
        face = scene.faces[int(np.linalg.norm(scene.centres - middle, axis=1).argmin())]
        yield face, "asked" if die.is_unclear else "right" if die.face == face else "silently wrong"


@click.command()
@click.option("--count", default=150, show_default=True, help="Of each kind, in each language.")
@click.option("--seed", default=1, show_default=True)
@click.option("--unaided", is_flag=True, help="Give the reader no language.")
def main(count: int, seed: int, unaided: bool) -> None:
    tallies: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for language, counted in COUNTED.items():
        rng = np.random.default_rng(seed)
        for _ in range(count):
            for kind, scene, photo in _photos(rng, counted + OTHERS):
                for face, outcome in _outcomes(scene, photo, None if unaided else language):
                    tallies[kind, face if face in counted else "others"][outcome] += 1
    for (kind, face), tally in sorted(tallies.items()):
        click.echo(
            f"{kind}, {face}: " + ", ".join(f"{n} {what}" for what, n in tally.most_common())
        )


if __name__ == "__main__":
    main()
