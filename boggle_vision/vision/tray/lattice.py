"""Fit a square lattice to the centres of dice. It fills in missed dice and drops false ones."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from ...game.board import SIZES
from ..arrays import Floats, Homography, Points, project
from . import cells
from .locate import Centres

SNAP = 0.3  # how far from its place on the lattice a die may lie, in cells
# What an empty cell costs a window. At this price a 4×4 with one more row beside it is a 5×5
# with dice missing, which is refused, and not a 4×4 that looks complete.
GAP_COST = 0.55
FEWEST = 7
SEEDS = 10
# Seen at a slant, a die's nearest neighbour may be a diagonal one. A change of basis undoes that.
_SHEARS = [np.eye(2, dtype=int)] + [
    np.array(shear)
    for k in (1, -1)
    for shear in ([[1, k], [0, 1]], [[1, 0], [k, 1]], [[1, k], [k, 2]], [[2, k], [k, 1]])
]


@dataclass(frozen=True, eq=False)
class Grid:
    """A tray in a photo. Cells are (column, row) here, to match the x and y of pixels."""

    size: int
    to_photo: Homography
    centres: Points  # where each die really lies, in cells and in reading order
    seen: Floats  # the locator's strength for each die: 0 where the lattice filled it in
    outliers: Points  # further dice that continue the lattice outside the tray

    @property
    def pitch(self) -> float:
        return cells.pitch(self.to_photo, self.size)

    @property
    def is_steep(self) -> bool:
        """Whether it is seen from so low that the nearest dice show their lettered sides."""
        longer, shorter = np.linalg.svd(_steps(self.to_photo, self.size), compute_uv=False)
        return bool(longer > 1.35 * shorter)

    @property
    def scatter(self) -> float:
        """Three dice in four lie within this of their places, in cells."""
        apart = np.hypot(*(self.centres - cells.lattice_points(self.size)).T)
        return float(np.sort(apart)[len(apart) * 3 // 4 - 1])

    @property
    def coverage(self) -> float:
        return float(np.mean(self.seen > 0))


def fit_grids(centres: Centres, sizes: tuple[int, ...] = SIZES) -> list[Grid]:
    """The trays that these centres may form: the most complete first, and then the largest."""
    grids = []
    unexplained = np.ones(len(centres.points), bool)
    for _ in range(SEEDS):
        if unexplained.sum() < FEWEST:
            break
        seed = int(np.argmax(unexplained))
        members, places = _grow(centres.points, seed)
        unexplained[seed] = False
        if grid := _frame(places, centres.points[members], centres.strengths[members], sizes):
            grids.append(grid)
            if grid.coverage > 0.8:
                unexplained[members] = False
    return sorted(grids, key=lambda grid: (-min(grid.coverage, 0.9), -grid.pitch * grid.size))


def refit(grid: Grid, centres: Centres, sizes: tuple[int, ...] = SIZES) -> Grid | None:
    """The grid again, from centres that were found in its flat tray."""
    in_cells = project(np.linalg.inv(cells.TO_FLAT), centres.points)
    points = project(grid.to_photo, in_cells)
    members, places = _snap(in_cells)
    inner = (np.abs(places - (grid.size - 1) / 2) < grid.size / 2).all(axis=1)
    if inner.sum() < FEWEST:
        return None
    members, places = _spread(points, members[inner], places[inner])
    return _frame(places, points[members], centres.strengths[members], sizes)


def _grow(points: Points, seed: int) -> tuple[Floats, Points]:
    """The points that form a lattice with `seed`, and the place of each on it."""
    steps = points - points[seed]
    lengths = np.hypot(*steps.T) + 1e-9
    first, *others = np.argsort(lengths)[1:7]
    for second in others:
        sine = np.linalg.det(steps[[first, second]]) / (lengths[first] * lengths[second])
        if abs(sine) > 0.55 and lengths[second] < 3 * lengths[first]:
            return _spread(
                points, np.array([seed, first, second]), np.array([(0, 0), (1, 0), (0, 1)])
            )
    return np.array([seed]), np.zeros((1, 2), int)


def _spread(points: Points, members: Floats, places: Points) -> tuple[Floats, Points]:
    """Take in the next ring of points and fit again, until no more join."""
    for _ in range(max(SIZES) + 2):
        to_photo = _fit(places, points[members])
        if to_photo is None:
            break
        snapped, at = _snap(project(np.linalg.inv(to_photo), points))
        adjoining = np.abs(at[:, None] - places[None]).max(axis=2).min(axis=1) <= 1
        if adjoining.sum() <= len(members):
            break
        members, places = snapped[adjoining], at[adjoining]
    return members, places


def _snap(in_cells: Points) -> tuple[Floats, Points]:
    """The points that lie on whole cells, at most one to a cell, and those cells."""
    places = np.nan_to_num(in_cells, nan=99.5).clip(-99.5, 99.5).round().astype(int)
    close = np.flatnonzero(np.hypot(*(in_cells - places).T) < SNAP)
    _, strongest = np.unique(places[close] @ (1, 1000), return_index=True)
    return close[strongest], places[close[strongest]]


def _fit(places: Points, points: Points) -> Homography | None:
    """Perspective once there are points enough to pin it down, and an affine map until then."""
    if len(places) >= 8 and np.ptp(places, axis=0).min() >= 2:
        to_photo = cv2.findHomography(places.astype(np.float64), points)[0]
    else:
        terms = np.column_stack([places, np.ones(len(places))])
        to_photo = np.vstack([np.linalg.lstsq(terms, points, rcond=None)[0].T, (0, 0, 1)])
    usable = to_photo is not None and abs(np.linalg.det(to_photo)) > 1
    return to_photo if usable else None


def _windows(bases: Points, strengths: Floats, size: int) -> Iterator[tuple[float, Points]]:
    """For each basis, the best window's score, and the places counted from its corner."""
    for sheared in bases:
        sheared = sheared - sheared.min(axis=0)
        pad = max(size - int(sheared.max(axis=0).min()) - 1, 0)
        sheared += pad
        worth = np.full(sheared.max(axis=0) + 1 + pad, -GAP_COST)
        worth[tuple(sheared.T)] = 0.6 + 0.4 * strengths
        sums = cv2.integral(worth)
        scores = (
            sums[size:, size:] - sums[:-size, size:] - sums[size:, :-size] + sums[:-size, :-size]
        )
        corner = np.unravel_index(np.argmax(scores), scores.shape)
        yield float(scores[corner]), sheared - np.array(corner)


def _frame(
    places: Points, points: Points, strengths: Floats, sizes: tuple[int, ...]
) -> Grid | None:
    if len(places) < FEWEST:
        return None
    bases = places @ _SHEARS
    tightest = bases[np.argsort(bases.var(axis=1).sum(axis=1))[:3]]  # a square is the most compact
    if len(places) == (side := int(np.ptp(tightest[0], axis=0).max()) + 1) ** 2 and side in sizes:
        tightest, sizes = tightest[:1], (side,)  # a full square, which no other window can beat
    options = [(*window, size) for size in sizes for window in _windows(tightest, strengths, size)]
    _, places, size = max(options, key=lambda option: option[0])
    inside = ((places >= 0) & (places < size)).all(axis=1)
    to_photo = _fit(places[inside], points[inside]) if inside.sum() >= FEWEST else None
    if to_photo is None or not _faces_the_camera(to_photo, size):
        return None
    turn = as_displayed(to_photo, size)
    to_photo, places = to_photo @ np.linalg.inv(turn), project(turn, places).round().astype(int)
    found = project(np.linalg.inv(to_photo), points)
    order = (places[inside] @ (1, size)).astype(int)
    centres, seen = cells.lattice_points(size), np.zeros(size * size)
    centres[order], seen[order] = found[inside], strengths[inside]
    return Grid(size, to_photo, centres, seen, found[~inside])


def _faces_the_camera(to_photo: Homography, size: int) -> bool:
    """False for a fit whose horizon runs through the tray or close by it."""
    depths = np.array([(x, y, 1) for x in (-1, size) for y in (-1, size)]) @ to_photo[2]
    ratios = depths / depths[np.argmax(np.abs(depths))]
    return bool(ratios.min() > 0.2)


def _steps(to_photo: Homography, size: int) -> Points:
    """One column on and one row on, in the photo's pixels, from the middle of the tray."""
    origin, *ends = project(to_photo, (size - 1) / 2 + np.array([(0, 0), (1, 0), (0, 1)]))
    return np.asarray(np.array(ends) - origin)


def as_displayed(to_photo: Homography, size: int) -> Homography:
    """The turn or flip of the lattice that sends columns rightwards and rows down the picture."""
    middle = np.full(2, (size - 1) / 2)
    axes = np.array([step / np.linalg.norm(step) for step in _steps(to_photo, size)])
    turns = [
        np.array(turn)
        for a in (1, -1)
        for b in (1, -1)
        for turn in ([[a, 0], [0, b]], [[0, a], [b, 0]])
    ]
    unmirrored = [turn for turn in turns if np.linalg.det(turn @ axes) > 0]
    best = max(unmirrored, key=lambda turn: float(np.trace(turn @ axes)))
    return np.vstack([np.column_stack([best, middle - best @ middle]), (0, 0, 1)])
