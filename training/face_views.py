"""Cells as the face network would be shown them when reading a photo, with their targets.

A target is the chance of each class, and then of each condition.
"""

from dataclasses import dataclass

import numpy as np

from boggle_vision.vision.arrays import Floats, Homography, Pixels, Points, project, rescale
from boggle_vision.vision.tray import cells, classes
from boggle_vision.vision.tray.classes import CLASS_COUNT, CONDITIONS, FACES, FOREIGN, NO_DIE

from . import look_alikes
from .render import damage
from .render.chance import Rng, log_uniform, whole
from .render.decoys import draw_decoy_grid
from .render.scene import EMPTY, Scene, to_pixels
from .render.sensor import photograph
from .views import lattice_of

# The shares of scenes with each kind of damage, and of cells that are mirrored.
GLARING, CLUTTERED, SMEARED, DARK, MIRRORED = 0.3, 0.22, 0.17, 0.06, 0.08
LEGIBLE_CONTRAST = 0.3  # ink under glare starts to be lost when less of it than this is left
ENOUGH_HIDDEN = 0.06  # of a letter's area, to call the die damaged
SHARP, BLURRED = 0.04, 0.065  # the blur's deviation, in cells


@dataclass(frozen=True)
class Shot:
    pixels: Pixels
    hidden: Floats | None = None  # how much of each pixel glare hides, and how much is covered
    blur: float = 0  # in cells


def face_examples(rng: Rng, scene: Scene) -> tuple[Pixels, Floats]:
    """The scene's cells and a few from beside its tray."""
    to_scene, size = lattice_of(rng, scene)
    pitch = cells.pitch(to_scene, size)
    wanted = min(log_uniform(rng, 16, 80), pitch)
    pixels, to_small = rescale(scene.pixels, wanted / pitch)
    to_photo = to_small @ to_scene
    if scene.faces and rng.random() < 0.12:
        pixels, corner = _crop_tightly(rng, pixels, project(to_small, scene.centres), wanted)
        to_photo = np.array([[1, 0, -corner[0]], [0, 1, -corner[1]], [0, 0, 1]]) @ to_photo
    shot = shoot(rng, pixels, project(to_photo, cells.lattice_points(size)), wanted)
    skew = np.eye(3)
    skew[:2, :2] += rng.normal(0, 0.025, (2, 2))  # the fitted lattice is never exact

    if scene.faces:
        centres = project(np.linalg.inv(to_scene), scene.centres)
        centres = np.vstack([centres, _beside_tray(rng, to_scene, size)])
    else:
        centres = rng.uniform(-1, size, (4, 2))
    targets = _targets(scene, shot, to_photo, centres)
    centres = project(np.linalg.inv(skew), centres) + rng.normal(0, 0.04, centres.shape)
    flat = cells.flatten(shot.pixels, to_photo @ skew, size)
    crops = cells.cut(flat, centres, span=rng.uniform(0.86, 1.14))
    mirrored = np.flatnonzero(rng.random(len(scene.faces)) < MIRRORED)
    crops[mirrored] = crops[mirrored, :, ::-1]
    targets[mirrored, :CLASS_COUNT] = 0  # it is read again the right way round
    targets[mirrored, CLASS_COUNT + classes.MIRRORED] = 1
    return np.stack([np.rot90(crop, whole(rng, 0, 3)) for crop in crops]), targets


def decoy_examples(rng: Rng) -> tuple[Pixels, Floats]:
    """Keys, tiles and printed squares, each as well centred as a die would be."""
    picture, step = draw_decoy_grid(rng, 290)
    pixels, to_small = rescale(to_pixels(picture), min(log_uniform(rng, 16, 60) / step, 1))
    to_photo = to_small @ np.array([[step, 0, step / 2], [0, step, step / 2], [0, 0, 1]])
    flat = cells.flatten(photograph(rng, pixels, blur=1), to_photo, 4)
    centres = cells.lattice_points(4)[whole(rng, 0, 1) :: 2] + rng.normal(0, 0.05, (8, 2))
    crops = cells.cut(flat, centres, span=rng.uniform(0.9, 1.1))
    return np.rot90(crops, whole(rng, 0, 3), axes=(1, 2)), _no_dice(len(crops))


def shoot(rng: Rng, pixels: Pixels, dice: Points, pitch: float) -> Shot:
    def near_some_dice(count: int) -> Points:
        return np.asarray(rng.permutation(dice)[:count] + rng.normal(0, 0.2 * pitch, (count, 2)))

    glare, covered, blur = None, None, 0.0
    if rng.random() < CLUTTERED:
        tips = near_some_dice(whole(rng, 1, 6))
        pixels, covered = damage.add_pens_and_fingers(rng, pixels, tips, pitch)
    if rng.random() < SMEARED:
        blur = rng.uniform(0.03, 0.11)
        pixels = damage.smear(rng, pixels, blur * pitch)
    lens = 0 if blur else pitch * min(0.055, 0.002 * pitch + 0.005)
    pixels = photograph(rng, pixels, lens)
    if rng.random() < GLARING:  # after the exposure, since a lamp is white whatever that is
        spots = near_some_dice(whole(rng, 1, len(dice) // 2))
        pixels, glare = damage.add_glare(rng, pixels, spots, pitch)
    elif rng.random() < DARK and pixels.mean() > 70:
        pixels = damage.darken(rng, pixels, pitch)
    if glare is None and covered is None:
        return Shot(pixels, blur=blur)
    hidden = np.zeros(pixels.shape, np.uint8)
    if glare is not None:
        hidden[..., 0] = 255 * np.clip(1 - (1 - glare) / LEGIBLE_CONTRAST, 0, 1)
    if covered is not None:
        hidden[..., 1] = 255 * covered
    return Shot(pixels, hidden, blur)


def _targets(scene: Scene, shot: Shot, to_photo: Homography, centres: Points) -> Floats:
    targets = _no_dice(len(centres))
    chances, conditions = targets[:, :CLASS_COUNT], targets[:, CLASS_COUNT:]
    conditions[:, classes.BLURRED] = np.clip((shot.blur - SHARP) / (BLURRED - SHARP), 0, 1)
    for at, face in enumerate(scene.faces):
        conditions[at, classes.EMPTY_WELL] = face == EMPTY
        if face != EMPTY:
            chances[at] = np.arange(CLASS_COUNT) == (
                FACES.index(face) if face in FACES else FOREIGN
            )
    if shot.hidden is None or not scene.faces:
        return targets
    flat = cells.flatten(shot.hidden, to_photo, scene.size)
    for at, crop in enumerate(cells.cut(flat, centres[: len(scene.faces)])):
        # Past the frame all three channels are grey, and the third is otherwise unused.
        area = look_alikes.letter_area(crop, scene.letter_height) / np.float32(255)
        by_cause = np.maximum(area[..., :2] - area[..., 2:], 0)
        if by_cause.any():
            shares = [look_alikes.hidden_share(by_cause[..., cause]) for cause in (0, 1)]
            conditions[at, [classes.GLARE, classes.COVERED]] = np.clip(
                np.divide(shares, ENOUGH_HIDDEN), 0, 1
            )
            if scene.faces[at] in FACES:
                shown, hidden = FACES.index(scene.faces[at]), by_cause.max(axis=2)
                chances[at, :FOREIGN] = look_alikes.chances(shown, scene.turns[at], hidden)
    return targets


def _no_dice(count: int) -> Floats:
    targets = np.zeros((count, CLASS_COUNT + len(CONDITIONS)), np.float32)
    targets[:, NO_DIE] = 1
    return targets


def _crop_tightly(rng: Rng, pixels: Pixels, centres: Points, pitch: float) -> tuple[Pixels, Points]:
    """Let the frame graze the outer dice. Returns the pixels and their top left corner."""
    low = np.maximum(centres.min(axis=0) - rng.uniform(0.1, 0.7, 2) * pitch, 0).astype(int)
    high = (centres.max(axis=0) + rng.uniform(0.1, 0.7, 2) * pitch).astype(int)
    return pixels[low[1] : high[1], low[0] : high[0]], low


def _beside_tray(rng: Rng, to_scene: Homography, size: int) -> Points:
    """Two places just outside the grid. One faces the camera, where dice show lettered sides."""
    along, out = whole(rng, 0, size - 1), rng.uniform(0.7, 1.1)
    ends = (-out, size - 1 + out)
    places = np.array([place for end in ends for place in ((along, end), (end, along))])
    depths = places @ to_scene[2, :2]
    return np.asarray(places[[int(np.argmin(depths)), whole(rng, 0, 3)]])
