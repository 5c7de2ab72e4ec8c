"""Search a photo for its tray, cheapest scale first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from ...game.board import SIZES
from ..arrays import Floats, Pixels, project, scaling
from ..networks import TrayNetworks
from ..photo import Photo
from . import cells
from .classes import NO_DIE
from .faces import Faces, read_faces
from .lattice import Grid, fit_grids, refit
from .locate import Centres, find_centres

# The locator sees the photo at these sizes (the square root of its area), likeliest first.
SCALES = (250, 140, 440, 780)
SECOND_LOOK = 0.6  # the flat tray is searched at this share of its size
SHARP_PITCH = 30  # with fewer pixels between dice, the file is decoded again, larger
TRIES_PER_SCALE = 2
BLANK = 0.1  # a cell in which no face is likelier than this has no trace of a letter

Watcher: TypeAlias = Callable[[Pixels, Centres], None]


@dataclass(frozen=True, eq=False)
class Candidate:
    """Something that may be a tray."""

    photo: Photo
    grid: Grid
    flat: Pixels
    faces: Faces
    has_rival: bool = False  # a second tray is in the picture

    @property
    def probabilities(self) -> Floats:
        return self.faces.probabilities

    @property
    def dice(self) -> Floats:
        """Which cells show a die. A blank one could be a die under glare, or just paper."""
        is_blank = self.probabilities[:, :NO_DIE].max(axis=1) < BLANK
        return np.asarray((self.probabilities[:, NO_DIE] < 0.5) & ~is_blank)

    @property
    def merit(self) -> float:
        found = (self.dice.sum() + (self.grid.seen > 0).sum()) / 2
        return float(found - 0.5 * (self.grid.size**2 - found))


def find_tray(
    networks: TrayNetworks,
    photo: Photo,
    size: int | None = None,
    scales: tuple[int, ...] = SCALES,
    watcher: Watcher | None = None,
) -> Candidate | None:
    sizes = (size,) if size else SIZES
    height, width = photo.pixels.shape[:2]
    natural = max((height * width) ** 0.5, max(height, width) / 2)
    best = None
    for scale in scales:
        if scale > 2 * natural and scale > min(scales):
            continue
        centres = find_centres(networks.locator, photo.pixels, scale / natural)
        if watcher:
            watcher(photo.pixels, centres)
        grids = fit_grids(centres, sizes)
        for grid in grids[:TRIES_PER_SCALE]:
            candidate = _look_closer(networks, photo, grid, sizes)
            if candidate and candidate.dice.all() and candidate.grid.coverage > 0.9:
                rivals = [other for other in grids if other.coverage > 0.9 and other is not grid]
                return replace(candidate, has_rival=any(_apart(grid, other) for other in rivals))
            if candidate and (best is None or candidate.merit > best.merit):
                best = candidate
    return best


def _apart(first: Grid, second: Grid) -> bool:
    here, there = (project(g.to_photo, np.full(2, (g.size - 1) / 2)) for g in (first, second))
    return bool(np.linalg.norm(here - there) > first.pitch * first.size / 2)


def _look_closer(
    networks: TrayNetworks, photo: Photo, rough: Grid, sizes: tuple[int, ...]
) -> Candidate | None:
    """Find the dice again in the flat tray, where they all have the size that suits the locator."""
    if rough.pitch < SHARP_PITCH and rough.coverage > 0.7:
        larger = photo.at_least(photo.side * cells.CELL / max(rough.pitch, 1))
        down, across = np.divide(larger.pixels.shape[:2], photo.pixels.shape[:2])
        photo, rough = larger, replace(rough, to_photo=scaling(across, down) @ rough.to_photo)
    grid = rough
    for _ in range(3):
        flat = cells.flatten(photo.pixels, grid.to_photo, grid.size)
        better = refit(grid, find_centres(networks.locator, flat, SECOND_LOOK), sizes)
        if better is None:
            return None
        settled = better.size == grid.size and better.coverage <= grid.coverage + 0.1
        grid = better
        if settled:
            break
    candidate = _read(networks, photo, grid)
    if candidate.dice.all() and candidate.grid.coverage == 1:
        return candidate
    inner = _inner_tray(candidate) if grid.size - 1 in sizes else None
    return _read(networks, photo, inner) if inner else candidate


def _inner_tray(candidate: Candidate) -> Grid | None:
    """A whole tray one size smaller, where what lies around it only passed for dice."""
    grid, size = candidate.grid, candidate.grid.size
    places = cells.lattice_points(size)
    is_die = (candidate.probabilities[:, NO_DIE] < 0.1) & (grid.seen > 0)
    # The corner to leave out, nearest the camera first: a row of sides may show there.
    corners = [(x, y) for x in (0, size - 1) for y in (0, size - 1)]
    for corner in sorted(corners, key=lambda xy: abs(float(grid.to_photo[2] @ (*xy, 1)))):
        lines = (places == corner).T
        kept = ~lines.any(axis=0)
        fewer, more = sorted(int(is_die[line].sum()) for line in lines)
        if is_die[kept].all() and fewer <= 2 and (more <= 2 or grid.is_steep):
            found = Centres(project(cells.TO_FLAT, grid.centres[kept]), grid.seen[kept])
            inner = refit(grid, found, (size - 1,))
            if inner is None:
                return None
            left_out = project(grid.to_photo, grid.centres[is_die & ~kept])
            return replace(inner, outliers=project(np.linalg.inv(inner.to_photo), left_out))
    return None


def _read(networks: TrayNetworks, photo: Photo, grid: Grid) -> Candidate:
    flat = cells.flatten(photo.pixels, grid.to_photo, grid.size)
    return Candidate(photo, grid, flat, read_faces(networks.faces, flat, grid.centres))
