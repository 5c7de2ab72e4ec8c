"""Search a photo for its tray or its flat grid, cheapest scale first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from ...game.board import SIZES
from ..arrays import Floats, Pixels, project, scaling
from ..networks import TrayNetworks
from ..photo import Photo
from . import cells
from .classes import NO_DIE
from .faces import PLAIN, Faces, read_faces
from .lattice import Grid, fit_grids, refit
from .letters import may_be_upright, read_letters
from .locate import Centres, find_centres

# The locator sees the photo at these sizes (the square root of its area), likeliest first.
SCALES = (250, 140, 440, 780)
SECOND_LOOK = 0.6  # the flat tray is searched at this share of its size
SHARP_PITCH = 30  # with fewer pixels between dice, the file is decoded again, larger
TRIES_PER_SCALE = 2
FEWEST_LETTERS = 0.85  # of a flat grid's cells. Writing that falls into line by chance has fewer
BLANK = 0.1  # a cell in which no face is likelier than this has no trace of a letter

Watcher: TypeAlias = Callable[[Pixels, Centres], None]


@dataclass(frozen=True, eq=False)
class Candidate:
    """Something that may be a tray."""

    photo: Photo
    grid: Grid
    flat: Pixels
    faces: Faces
    is_flat: bool = False  # letters that are printed, shown or written, and not on dice
    is_marked: bool = False  # a person has given its corners
    has_rival: bool = False  # a second tray is in the picture
    copies: tuple["Candidate", ...] = ()  # of a flat grid, as on a class's worksheets

    @property
    def probabilities(self) -> Floats:
        return self.faces.probabilities

    @cached_property
    def dice(self) -> Floats:
        """Which cells show a die. A blank one could be a die under glare, or just paper."""
        is_blank = self.probabilities[:, :NO_DIE].max(axis=1) < BLANK
        return np.asarray((self.probabilities[:, NO_DIE] < 0.5) & ~is_blank)

    @property
    def is_whole(self) -> bool:
        return bool(self.dice.all() and self.grid.coverage > 0.9)

    @property
    def clearness(self) -> float:
        """Dice may all stand upright, and tiles look like dice: the surer network knows best."""
        return float(self.probabilities[:, :NO_DIE].max(axis=1).mean())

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
    """Dice if they lie every way up, or else whichever reads better as dice or as a flat grid."""
    tray = _search(networks, photo, size, scales, watcher, is_flat=False)
    if tray and tray.is_whole and not _may_be_flat(networks, tray):
        return tray
    grid = find_grid(networks, photo, size, scales, watcher)
    return max(filter(None, (tray, grid)), key=lambda one: one.clearness, default=None)


def find_grid(
    networks: TrayNetworks,
    photo: Photo,
    size: int | None = None,
    scales: tuple[int, ...] = SCALES,
    watcher: Watcher | None = None,
) -> Candidate | None:
    return _search(networks, photo, size, scales, watcher, is_flat=True)


def read_cells(
    networks: TrayNetworks, photo: Photo, grid: Grid, is_flat: bool, is_marked: bool = False
) -> Candidate:
    flat = cells.flatten(photo.pixels, grid.to_photo, grid.size)
    read, network = (read_letters, networks.letters) if is_flat else (read_faces, networks.faces)
    return Candidate(photo, grid, flat, read(network, flat, grid.centres), is_flat, is_marked)


def _search(
    networks: TrayNetworks,
    photo: Photo,
    size: int | None,
    scales: tuple[int, ...],
    watcher: Watcher | None,
    is_flat: bool,
) -> Candidate | None:
    sizes = (size,) if size else SIZES
    locator = networks.grids if is_flat else networks.locator
    height, width = photo.pixels.shape[:2]
    natural = max((height * width) ** 0.5, max(height, width) / 2)
    best = None
    for scale in scales:
        if scale > 2 * natural and scale > min(scales):
            continue
        centres = find_centres(locator, photo.pixels, scale / natural)
        if watcher:
            watcher(photo.pixels, centres)
        grids = fit_grids(centres, sizes)
        for grid in grids[:TRIES_PER_SCALE]:
            candidate = _look_closer(networks, photo, grid, sizes, is_flat)
            if candidate and is_flat and not _is_a_grid(candidate):
                continue
            if candidate and candidate.is_whole:
                others = [one for one in grids if one.coverage > 0.9 and _apart(grid, one)]
                copies = _copies(networks, photo, others, candidate) if is_flat else ()
                return replace(candidate, has_rival=len(others) > len(copies), copies=copies)
            if candidate and (best is None or candidate.merit > best.merit):
                best = candidate
    return best


def _may_be_flat(networks: TrayNetworks, tray: Candidate) -> bool:
    """No reading as a flat grid could be clearer than plain dice, so none is paid for."""
    return tray.clearness < PLAIN and may_be_upright(networks.letters, tray.flat, tray.grid.centres)


def _is_a_grid(candidate: Candidate) -> bool:
    letters = candidate.dice & (candidate.grid.seen > 0)
    return bool(candidate.faces.is_upright and letters.mean() >= FEWEST_LETTERS)


def _copies(
    networks: TrayNetworks, photo: Photo, grids: list[Grid], first: Candidate
) -> tuple[Candidate, ...]:
    faces = first.probabilities.argmax(axis=1).reshape(first.grid.size, -1)
    turned = [np.rot90(faces, turns).ravel().tolist() for turns in range(4)]
    seen = (_look_closer(networks, photo, grid, SIZES, is_flat=True) for grid in grids)
    return tuple(one for one in seen if one and one.probabilities.argmax(axis=1).tolist() in turned)


def _apart(first: Grid, second: Grid) -> bool:
    here, there = (project(g.to_photo, np.full(2, (g.size - 1) / 2)) for g in (first, second))
    return bool(np.linalg.norm(here - there) > first.pitch * first.size / 2)


def _look_closer(
    networks: TrayNetworks, photo: Photo, rough: Grid, sizes: tuple[int, ...], is_flat: bool
) -> Candidate | None:
    """Find the dice again in the flat tray, where they all have the size that suits the locator."""
    if rough.pitch < SHARP_PITCH and rough.coverage > 0.7:
        larger = photo.at_least(photo.side * cells.CELL / max(rough.pitch, 1))
        down, across = np.divide(larger.pixels.shape[:2], photo.pixels.shape[:2])
        photo, rough = larger, replace(rough, to_photo=scaling(across, down) @ rough.to_photo)
    grid, locator = rough, networks.grids if is_flat else networks.locator
    for _ in range(3):
        flat = cells.flatten(photo.pixels, grid.to_photo, grid.size)
        better = refit(grid, find_centres(locator, flat, SECOND_LOOK), sizes)
        if better is None:
            return None
        settled = better.size == grid.size and better.coverage <= grid.coverage + 0.1
        grid = better
        if settled:
            break
    candidate = read_cells(networks, photo, grid, is_flat)
    if candidate.dice.all() and candidate.grid.coverage == 1:
        return candidate
    inner = _inner_tray(candidate) if grid.size - 1 in sizes else None
    return read_cells(networks, photo, inner, is_flat) if inner else candidate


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
