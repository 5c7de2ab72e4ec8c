"""Cells for the accent network: accented faces among all that could pass for them."""

from dataclasses import replace

import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels, project, rescale
from boggle_vision.vision.tray import cells
from boggle_vision.vision.tray.classes import ACCENTED_FACES, FACES

from . import fonts
from .face_views import shoot
from .render.camera import Camera
from .render.chance import Rng, log_uniform, pick, whole
from .render.dice import DiceStyle
from .render.grids import random_grid
from .render.scene import FRAME, Scene, tray_scene
from .render.sensor import photograph
from .views import lattice_of

POOL = (*"ÄÖÜ" * 9, *"Ñ" * 13, *"AOU" * 5, *"N" * 13, *"ZMWQDVHC" * 2, *FACES, *"ÅÁÂÓÔÕÚÉËÑÃ")
FLAT = 0.25  # the share of scenes that are flat grids
UNDAMAGED = 0.45  # of the pictures, beyond those that `shoot` spares


def dice_style(rng: Rng, held_out: bool) -> DiceStyle:
    """With more underlines and dirt than most, since those are what look like accents."""
    style = DiceStyle.random(rng)
    lettering = replace(
        style.lettering,
        font=pick(rng, pick(rng, fonts.dice_fonts("trial" if held_out else "dice"))),
        underlined=pick(rng, ("MWZ", "MWZ", "MWZN", "MWZN", "MWZN", "MWZNÑ", "MWZNU", "")),
        specked=pick(rng, (0, 0.1, 0.4)),
    )
    return replace(style, lettering=lettering)


def accent_scene(rng: Rng, held_out: bool) -> Scene:
    if rng.random() < FLAT:
        grid = random_grid(rng, held_out, pool=POOL)
        return Scene(grid.pixels, grid.faces, grid.centres, (0,) * len(grid.faces))
    size = pick(rng, (4, 5, 5, 6))
    faces = [pick(rng, POOL) for _ in range(size * size)]
    return tray_scene(rng, Camera.random(rng, FRAME, size), faces, dice_style(rng, held_out))


def accent_examples(rng: Rng, scene: Scene) -> tuple[Pixels, Floats]:
    """Each cell standing upright, and again turned. An underlined N on its head is no Ñ."""
    to_scene, size = lattice_of(rng, scene)
    pitch = cells.pitch(to_scene, size)
    wanted = min(log_uniform(rng, 20, 90), pitch)
    pixels, to_small = rescale(scene.pixels, wanted / pitch)
    if rng.random() < UNDAMAGED:
        pixels = photograph(rng, pixels, 0.035 * wanted)
    else:
        pixels = shoot(rng, pixels, project(to_small, scene.centres), wanted).pixels
    skew = np.eye(3)
    skew[:2, :2] += rng.normal(0, 0.025, (2, 2))  # the fitted lattice is never exact
    flat = cells.flatten(pixels, to_small @ to_scene @ skew, size)
    centres = project(np.linalg.inv(to_scene @ skew), scene.centres)
    views, classes = [], []
    for is_turned in (False, True):
        crops = cells.cut(flat, rng.normal(centres, 0.04), span=rng.uniform(0.88, 1.14))
        for crop, face, turns in zip(crops, scene.faces, scene.turns, strict=True):
            if is_turned and face != "N" and rng.random() < 0.5:
                continue
            further = (2 if face == "N" and rng.random() < 0.8 else whole(rng, 1, 3)) * is_turned
            views.append(np.rot90(crop, turns + further))
            is_one = face in ACCENTED_FACES and not is_turned
            classes.append(ACCENTED_FACES.index(face) if is_one else len(ACCENTED_FACES))
    return np.stack(views), np.array(classes)
