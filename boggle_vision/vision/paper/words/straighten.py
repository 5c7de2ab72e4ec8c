"""Bring a word's ink to one size and slant, so that a small network need learn only its letters."""

from typing import NamedTuple

import cv2
import numpy as np

from ...arrays import Floats

CROP_HEIGHT = 48
ALONG, ACROSS = 0.1, 0.1  # a crop's margins around its word, in heights of the word
HEIGHT, FRAME = 32, 4  # of the network's strip, and the columns to each frame of its output
SPREAD, STROKE = 4.6, 7.8  # on that strip: of the ink about its middle, and from stroke to stroke
MARGIN, WIDEST = 2, 640


class Pose(NamedTuple):
    middle: float  # the row
    slant: float  # columns to each row
    scale_down: float
    scale_across: float


def pose_of(ink: Floats) -> Pose:
    """From the ink's upright edges, which ruling and underlines do not have."""
    strokes = cv2.blur(ink.clip(0.25, 0.8), (3, 3))
    across, down = (cv2.Sobel(strokes, -1, *way) / 8 for way in ((1, 0), (0, 1)))
    edges, rows = np.abs(across).sum(axis=1) + 1e-3, np.arange(len(ink))
    edges *= np.sin(np.pi * (rows + 0.5) / len(ink))  # the neighbours' ink is at the rim
    weights = edges**2 / (edges**2).sum()
    middle = float(weights @ rows)
    spread = max(float(edges @ np.abs(rows - middle) / edges.sum()), len(ink) / 12)
    slant = -1.2 * float(np.vdot(across, down) / (np.vdot(across, across) + 1e-3))
    # Sprawling and cramped hands are brought most of the way to one pitch.
    pen = ink > 0.5
    crossings = float(weights @ (pen[:, 1:] > pen[:, :-1]).sum(axis=1))
    by_strokes = STROKE * crossings / max(ink.shape[1] - len(ink) / 2, 1)  # less its margins
    scale = SPREAD / spread
    scale_across = np.clip(scale**0.3 * by_strokes**0.7, 0.5 * scale, 1.6 * scale)
    return Pose(middle, float(np.clip(slant, -1, 0.6)), scale, float(scale_across))


def straightened(ink: Floats, pose: Pose) -> Floats:
    width = int(np.clip(round(ink.shape[1] * pose.scale_across / FRAME) * FRAME, FRAME, WIDEST))
    # At twice the size and then halved, against aliasing.
    step_across, step_down = ink.shape[1] / (2 * width), 0.5 / pose.scale_down
    top = -HEIGHT * step_down
    to_ink = [
        [step_across, pose.slant * step_down, pose.slant * top - 2 * MARGIN * step_across],
        [0, step_down, pose.middle + top],
    ]
    size = width + 2 * MARGIN, HEIGHT
    doubled = cv2.warpAffine(
        ink,
        np.array(to_ink),
        (2 * size[0], 2 * size[1]),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_CONSTANT,
    )
    return np.asarray(cv2.resize(doubled, size))
