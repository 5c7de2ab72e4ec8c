"""Find a tray whose corners a person has marked. The marks are rough, so the dice place it."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np

from ...game.board import SIZES
from ...readings.outline import Outline
from ..arrays import Homography, Points, project
from ..networks import TrayNetworks
from ..photo import Photo
from . import cells
from .classes import NO_DIE
from .faces import glance
from .lattice import Grid, as_displayed, fit_grids
from .letters import glance_at_letters
from .locate import Centres, find_centres
from .search import SECOND_LOOK, Candidate, read_cells

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
SLACK = 0.06  # of the marked block's side: dice this far outside it are still its own
FURTHEST = 1.1  # cells from a mark to the outer corner of its die, along either side
# Where the die in a corner is looked for, in cells inwards from where the mark puts it.
_STEPS = np.array(list(product(np.linspace(-0.5, 0.33, 6), repeat=2)))


def find_marked(
    networks: TrayNetworks, photo: Photo, corners: Outline, size: int | None
) -> Candidate | None:
    """`corners` are clockwise, in shares of the picture."""
    share = np.ptp(np.array(corners) * photo.pixels.shape[1::-1], axis=0).min() / photo.side
    photo = photo.at_least(max(SIZES) * cells.CELL / max(share, 0.01))
    marks = (np.array(corners) * photo.pixels.shape[1::-1] - 0.5).astype(np.float32)
    to_photo = cv2.getPerspectiveTransform(_SQUARE, marks)
    if cv2.contourArea(marks) < cells.CELL**2 or np.linalg.cond(to_photo) > 1e9:
        return None
    sizes = (size,) if size else SIZES
    found: list[Candidate] = []
    for grids in (_located, _measured_out):
        for is_flat in (False, True):
            found += [
                read_cells(networks, photo, grid, is_flat, is_marked=True)
                for grid in grids(networks, photo, to_photo, sizes, is_flat)
            ]
        best = max(found, key=_clearness, default=None)
        if best and best.is_whole:
            break
    return best


def _clearness(candidate: Candidate) -> tuple[bool, float]:
    return candidate.faces.is_upright or not candidate.is_flat, candidate.clearness


def _located(
    networks: TrayNetworks, photo: Photo, block: Homography, sizes: tuple[int, ...], is_flat: bool
) -> Iterator[Grid]:
    """By the locator, which here sees the dice at the size that suits it, and nothing else."""
    guess = _divided(block, 5)
    flat = cells.flatten(photo.pixels, guess, 5)
    centres = find_centres(networks.grids if is_flat else networks.locator, flat, SECOND_LOOK)
    points = project(guess @ np.linalg.inv(cells.TO_FLAT), centres.points)
    inside = np.abs(project(np.linalg.inv(block), points) - 0.5).max(axis=1) < 0.5 + SLACK
    for grid in fit_grids(Centres(points[inside], centres.strengths[inside]), sizes)[:1]:
        marks = project(np.linalg.inv(grid.to_photo) @ block, _SQUARE)
        if np.abs(np.abs(marks - (grid.size - 1) / 2) - grid.size / 2).max() < FURTHEST:
            yield grid


def _measured_out(
    networks: TrayNetworks, photo: Photo, block: Homography, sizes: tuple[int, ...], is_flat: bool
) -> Iterator[Grid]:
    """In equal parts, between the places near the marks that look most like faces."""
    network, look = (networks.letters, glance_at_letters) if is_flat else (networks.faces, glance)
    for size in sizes:
        guess = _divided(block, size)
        guess = guess @ np.linalg.inv(as_displayed(guess, size))
        flat = cells.flatten(photo.pixels, guess, size)
        ends: Points = _SQUARE * (size - 1)
        places = ends[:, None] + (1 - 2 * _SQUARE)[:, None] * _STEPS
        sureness = look(network, flat, places.reshape(-1, 2))[:, :NO_DIE].max(axis=1)
        weights = sureness.reshape(4, -1, 1) ** 8 + 1e-3
        middles = (places * weights).sum(axis=1) / weights.sum(axis=1)
        to_photo = guess @ cv2.getPerspectiveTransform(ends, middles.astype(np.float32))
        centres = cells.lattice_points(size)
        yield Grid(size, to_photo, centres, np.zeros(len(centres)), centres[:0])


def _divided(block: Homography, size: int) -> Homography:
    return np.asarray(block @ np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, size]]))
