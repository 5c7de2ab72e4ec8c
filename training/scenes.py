"""The store of clean rendered scenes. Run as a script, it fills the store."""

import json
from concurrent.futures import ProcessPoolExecutor

import click
import cv2
import numpy as np

from .paths import BUILD
from .render.scene import Scene, random_scene

FOLDER = BUILD / "scenes"
HELD_OUT = 400  # the first scenes are never trained on; they measure and calibrate


def numbers(held_out: bool) -> range:
    return range(HELD_OUT) if held_out else range(HELD_OUT, len(list(FOLDER.glob("*.json"))))


def load(index: int) -> Scene:
    label = json.loads((FOLDER / f"{index}.json").read_text())
    pixels = np.asarray(cv2.imread(str(FOLDER / f"{index}.jpg"), cv2.IMREAD_COLOR_RGB))
    centres = np.array(label["centres"]).reshape(-1, 2)
    return Scene(pixels, tuple(label["faces"]), centres, tuple(label["turns"]), label["height"])


def _make(seed: int, index: int) -> None:
    label = FOLDER / f"{index}.json"
    if label.exists():
        return
    cv2.setNumThreads(1)
    scene = random_scene(np.random.default_rng([seed, index]))
    quality = [cv2.IMWRITE_JPEG_QUALITY, 95]
    cv2.imwrite(str(label.with_suffix(".jpg")), scene.pixels[..., ::-1], quality)
    letters = {"faces": scene.faces, "turns": scene.turns, "height": scene.letter_height}
    label.write_text(json.dumps({**letters, "centres": scene.centres.round(2).tolist()}))


@click.command()
@click.option("--total", default=32_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(total: int, seed: int) -> None:
    """Render the scenes that are not in build/scenes yet."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(_make, [seed] * total, range(total), chunksize=10))


if __name__ == "__main__":
    main()
