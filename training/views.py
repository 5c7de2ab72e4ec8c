"""Turn a stored scene into what each dice network would be shown when reading a photo."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Homography, Pixels, Points, project, rescale
from boggle_vision.vision.tray import cells
from boggle_vision.vision.tray.classes import FACES, FOREIGN, NO_DIE

from .render.chance import Rng, log_uniform, whole
from .render.decoys import draw_decoy_grid
from .render.scene import EMPTY, Scene, to_pixels
from .render.sensor import photograph

WINDOW = 128  # side of the locator's training pictures


def _fit(rng: Rng, scene: Scene) -> tuple[Homography, int]:
    """The lattice of the scene's tray, or an arbitrary one where it has none."""
    if scene.faces:
        return cv2.findHomography(cells.lattice_points(scene.size), scene.centres)[0], scene.size
    placed = cv2.getRotationMatrix2D((0, 0), rng.uniform(-20, 20), rng.uniform(30, 70))
    placed[:, 2] = 110
    return np.vstack([placed, [0, 0, 1]]), 4


def _class_of(face: str) -> int:
    if face == EMPTY:
        return NO_DIE
    return FACES.index(face) if face in FACES else FOREIGN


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


def decoy_examples(rng: Rng) -> tuple[Pixels, Floats]:
    """Keys, tiles and printed squares, each as well centred as a die would be."""
    picture, step = draw_decoy_grid(rng, 290)
    pixels, to_small = rescale(to_pixels(picture), min(log_uniform(rng, 16, 60) / step, 1))
    to_photo = to_small @ np.array([[step, 0, step / 2], [0, step, step / 2], [0, 0, 1]])
    flat = cells.flatten(photograph(rng, pixels, blur=1), to_photo, 4)
    centres = cells.lattice_points(4)[whole(rng, 0, 1) :: 2] + rng.normal(0, 0.05, (8, 2))
    crops = cells.cut(flat, centres, span=rng.uniform(0.9, 1.1))
    return np.rot90(crops, whole(rng, 0, 3), axes=(1, 2)), np.full(len(crops), NO_DIE)


def face_examples(rng: Rng, scene: Scene) -> tuple[Pixels, Floats]:
    """The scene's cells and a few from beside its tray, with their classes."""
    to_scene, size = _fit(rng, scene)
    pitch = cells.pitch(to_scene, size)
    wanted = min(log_uniform(rng, 16, 80), pitch)
    pixels, to_small = rescale(scene.pixels, wanted / pitch)
    to_photo = to_small @ to_scene
    if scene.faces and rng.random() < 0.12:
        pixels, corner = _crop_tightly(rng, pixels, project(to_small, scene.centres), wanted)
        to_photo = np.array([[1, 0, -corner[0]], [0, 1, -corner[1]], [0, 0, 1]]) @ to_photo
    pixels = photograph(rng, pixels, blur=wanted * min(0.065, 0.002 * wanted + 0.005))
    skew = np.eye(3)
    skew[:2, :2] += rng.normal(0, 0.025, (2, 2))  # the fitted lattice is never exact
    flat = cells.flatten(pixels, to_photo @ skew, size)

    if scene.faces:
        centres = project(np.linalg.inv(to_scene), scene.centres)
        centres = np.vstack([centres, _beside_tray(rng, to_scene, size)])
        classes = [*map(_class_of, scene.faces), NO_DIE, NO_DIE]
    else:
        centres, classes = rng.uniform(-1, size, (4, 2)), [NO_DIE] * 4
    centres = project(np.linalg.inv(skew), centres) + rng.normal(0, 0.04, centres.shape)
    crops = cells.cut(flat, centres, span=rng.uniform(0.86, 1.14))
    turned = [np.rot90(crop, whole(rng, 0, 3)) for crop in crops]
    return np.stack(turned), np.array(classes)


def locator_example(rng: Rng, scene: Scene, backdrop: Pixels) -> tuple[Pixels, Points, float]:
    """A window on the scene, the centres of its dice, and their distance apart."""
    to_scene, size = _fit(rng, scene)
    pixels, centres = scene.pixels, scene.centres
    pitch = cells.pitch(to_scene, size)
    wanted = log_uniform(rng, 11, 44)
    if scene.faces and rng.random() < 0.25:  # the second look, at a tray warped flat
        pixels = cells.flatten(pixels, to_scene, size)
        centres = project(cells.TO_FLAT @ np.linalg.inv(to_scene), centres)
        pitch, wanted = cells.CELL, rng.uniform(18, 28)
    pixels, to_small = rescale(pixels, wanted / pitch)
    centres = project(to_small, centres[[face != EMPTY for face in scene.faces]])

    spare = np.array(pixels.shape[1::-1]) - WINDOW
    left, top = (spare / 2 + rng.uniform(-0.5, 0.5, 2) * (np.abs(spare) * 0.8 + 30)).round()
    window = cv2.resize(backdrop, (WINDOW, WINDOW), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.1:
        return photograph(rng, window, blur=1), centres[:0], wanted
    shift = np.array([[1, 0, -left], [0, 1, -top]])
    cv2.warpAffine(pixels, shift, (WINDOW, WINDOW), window, borderMode=cv2.BORDER_TRANSPARENT)
    return photograph(rng, window, blur=wanted * 0.06), centres - (left, top), wanted
