"""Turn a stored scene into what the locator would be shown when reading a photo."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Homography, Pixels, Points, project, rescale
from boggle_vision.vision.tray import cells

from .render.chance import Rng, log_uniform
from .render.scene import EMPTY, Scene
from .render.sensor import photograph

WINDOW = 128  # side of the locator's training pictures


def lattice_of(rng: Rng, scene: Scene) -> tuple[Homography, int]:
    """The lattice of the scene's tray, or an arbitrary one where it has none."""
    if scene.faces:
        return cv2.findHomography(cells.lattice_points(scene.size), scene.centres)[0], scene.size
    placed = cv2.getRotationMatrix2D((0, 0), rng.uniform(-20, 20), rng.uniform(30, 70))
    placed[:, 2] = 110
    return np.vstack([placed, [0, 0, 1]]), 4


def locator_example(rng: Rng, scene: Scene, backdrop: Pixels) -> tuple[Pixels, Points, float]:
    """A window on the scene, the centres of its dice, and their distance apart."""
    to_scene, size = lattice_of(rng, scene)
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
