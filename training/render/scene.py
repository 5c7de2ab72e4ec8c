"""Put a table, a tray and dice in front of a camera."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels, Points
from boggle_vision.vision.tray.cells import lattice_points
from boggle_vision.vision.tray.classes import FACES

from .camera import Camera
from .chance import Rng, clouds, pick
from .decoys import draw_decoy
from .dice import DiceStyle, Die, draw_die
from .tables import draw_table, scatter_clutter
from .tray import draw_lid, draw_tray

FRAME = 384
EMPTY = ""  # the face of a well whose die is missing
FOREIGN_FACES = "ÄÖÅÜÉÆØÑ"
# Letters that pass for one another are drawn more often.
FACE_POOL = (*FACES, *FACES[:26], *"MWNZNZODQQODCGIUVEFPR", "Qu", "Ch")


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    faces: tuple[str, ...]  # in reading order; none where the scene has no tray
    centres: Points  # of the top faces, in pixels
    turns: tuple[int, ...] = ()  # of each letter from upright, in quarters clockwise
    letter_height: float = 0  # in cells

    @property
    def size(self) -> int:
        return isqrt(len(self.faces))


def random_scene(rng: Rng) -> Scene:
    size = pick(rng, (4, 4, 5, 5, 6))
    camera = Camera.random(rng, FRAME, size)
    if rng.random() < 0.14:
        return Scene(to_pixels(_ground(rng, camera, decoy_chance=0.7)), (), np.zeros((0, 2)))
    return tray_scene(rng, camera, [_random_face(rng) for _ in range(size * size)])


def tray_scene(
    rng: Rng, camera: Camera, faces: Sequence[str], style: DiceStyle | None = None
) -> Scene:
    size = isqrt(len(faces))
    glare = np.zeros(size * size)
    if rng.random() < 0.4:
        glare = clouds(rng, (size, size), 2).ravel() * 0.35 + rng.normal(0.3, 0.22, size * size)
    picture = _ground(rng, camera, decoy_chance=0.08)
    style = style or DiceStyle.random(rng)
    centres, turns = draw_board(rng, picture, camera, style, faces, glare.clip(0, 1))
    if rng.random() < 0.22:
        draw_lid(rng, picture, camera, size)
    letter_height = style.lettering.height * style.width
    return Scene(to_pixels(picture), tuple(faces), centres, turns, letter_height)


def draw_board(
    rng: Rng, picture: Floats, camera: Camera, style: DiceStyle, faces: Sequence[str], glare: Floats
) -> tuple[Points, tuple[int, ...]]:
    """Paint a tray of dice over `picture`. Returns where their top faces are, and their turns."""
    size = isqrt(len(faces))
    depth = draw_tray(rng, picture, camera, size, style.width)
    wells = lattice_points(size) - (size - 1) / 2
    dice = [
        Die.lying(rng, face, x, y, style.width, shine)
        for face, (x, y), shine in zip(faces, wells, glare, strict=True)
    ]
    # Far dice first, so that the soft edge of a near one blends with what is behind it.
    for die in sorted(dice, key=lambda die: -float(np.linalg.norm(die.centre - camera.position))):
        if die.face != EMPTY:
            draw_die(rng, picture, depth, camera, style, die)
    tops = camera.see(np.array([die.top(style.width) for die in dice]))
    return tops, tuple(die.quarter_turns for die in dice)


def lay_on_table(rng: Rng, texture: Floats, camera: Camera, units: float) -> Floats:
    """The camera's view of a table covered by `texture`, which spans `units` and then repeats."""
    scale = units / len(texture)
    angle = rng.uniform(0, 2 * np.pi)
    cos, sin = np.cos(angle) * scale, np.sin(angle) * scale
    placed = np.array([[cos, -sin, rng.normal()], [sin, cos, rng.normal()], [0, 0, 1]])
    centred = np.array([[1, 0, -len(texture) / 2], [0, 1, -len(texture) / 2], [0, 0, 1]])
    view = camera.plane(1.1) @ placed @ centred
    return cv2.warpPerspective(texture, view, (camera.frame,) * 2, borderMode=cv2.BORDER_WRAP)


def to_pixels(picture: Floats) -> Pixels:
    return cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255)


def _random_face(rng: Rng) -> str:
    luck = rng.random()
    if luck < 0.02:
        return EMPTY
    return pick(rng, FOREIGN_FACES if luck < 0.033 else FACE_POOL)


def _ground(rng: Rng, camera: Camera, decoy_chance: float) -> Floats:
    draw = draw_decoy if rng.random() < decoy_chance else draw_table
    picture = lay_on_table(rng, draw(rng, FRAME), camera, rng.uniform(7, 12))
    scatter_clutter(rng, picture)
    return picture
