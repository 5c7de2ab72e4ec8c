"""The four-sided shapes that the borders of paper bear out.

Sheets that touch make one stretch of paper, and an edge may be hidden or too faint to see. So each
set of four lines that could be a sheet is scored by how much of its outline is really there.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from ...arrays import Floats, Points
from .borders import Borders, find_borders, fit_lines
from .surface import Surface

# For each pixel of an outline. Outside the frame, nothing counts either way.
SEEN, HIDDEN, UNSEEN, OFF_PAPER, THROUGH_WRITING = 1.0, -0.1, -0.4, -0.9, -6.0
NOT_PAPER = -120.0  # if all that it holds is something else
CROOKED = -150.0  # for the squared cosine of each corner
NARROWEST = 18
ASIDE = 2.5  # the map of writing spreads nearly this far past the ink
# Perspective is allowed to bend a right angle, or to spread parallel sides, by this much.
SKEW = np.radians(35)
PAST = 8  # pixels: more than a pencil is wide
FEW_LINES = 20
FINALISTS = 1000
STRETCHES = 12  # to a side


@dataclass(frozen=True, eq=False)
class Quads:
    """A row for each. Its outline is in stretches, since another sheet may hide some."""

    corners: Points  # clockwise
    sides: Floats  # the lines, facing in
    lines: Floats  # their numbers, or -1 beyond the frame
    goes_on: Floats  # which sides do, past a corner
    shape_merits: Floats
    middles: Points  # of the stretches
    lengths: Floats
    merits: Floats
    borders: Borders


def likely_quads(surface: Surface) -> Quads | None:
    borders = find_borders(surface)
    lines = fit_lines(borders)
    if not len(lines):
        return None
    # Where one sheet ends, another may go on beneath it. A busy table has lines enough for that.
    lines = np.vstack([lines, -lines[: max(FEW_LINES - len(lines), 0)]])
    in_frame = len(lines)
    lines = np.vstack([lines, _beyond_the_frame(lines, surface.paper.shape)])
    sides = _four_sides(lines)
    crossings = np.cross(lines[np.roll(sides, 1, axis=1)], lines[sides])
    corners = crossings[..., :2] / crossings[..., 2:]
    across = lines[np.roll(sides, 2, axis=1)]
    is_roomy = ((corners * across[..., :2]).sum(axis=2) + across[..., 2] > NARROWEST).all(axis=1)
    sides, corners = sides[is_roomy], corners[is_roomy]
    if not len(sides):
        return None
    cosines = (lines[sides, :2] * lines[np.roll(sides, 1, axis=1), :2]).sum(axis=2)
    crooked, worth = CROOKED * (cosines**2).sum(axis=1), _worth_along(surface, borders, lines)
    # The writing that an outline runs through may be that of a sheet on top.
    hopeful = _summed(worth.clip(min=UNSEEN), lines, sides, _stops(corners, 1)).sum(axis=1)
    best = np.argsort(-hopeful - crooked)[:FINALISTS]
    sides, corners, stops = sides[best], corners[best], _stops(corners[best], STRETCHES)
    return Quads(
        corners,
        lines[sides],
        np.where(sides < in_frame, sides, -1),
        _goes_on(worth, lines, sides, corners),
        crooked[best] + NOT_PAPER * _share_not_paper(surface, corners),
        (stops[:, :, 1:] + stops[:, :, :-1]).reshape(len(best), -1, 2) / 2,
        np.linalg.norm(np.diff(stops, axis=2), axis=3).reshape(len(best), -1),
        _summed(worth, lines, sides, stops),
        borders,
    )


def _share_not_paper(surface: Surface, corners: Floats) -> Floats:
    u, v = (grid.ravel() for grid in np.meshgrid(*[np.linspace(0.1, 0.9, 6)] * 2))
    blends = np.column_stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v])
    places = (blends @ corners).astype(np.float32)
    other = 1 - surface.paper - surface.covers / 2
    return np.asarray(cv2.remap(other, places, None, cv2.INTER_NEAREST).mean(axis=1))


def _beyond_the_frame(lines: Floats, shape: tuple[int, ...]) -> Floats:
    """Stand-ins for sides that are out of the picture, square to the sides that show."""
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * shape[::-1]
    angles: list[float] = []
    for angle in np.arctan2(lines[:8, 1], lines[:8, 0]):
        if all(abs(np.sin(2 * (angle - other))) > 0.2 for other in angles):
            angles.append(angle)
    turned = np.add.outer(angles, np.arange(4) * np.pi / 2).ravel()
    normals = np.column_stack([np.cos(turned), np.sin(turned)])
    return np.column_stack([normals, 1 - (normals @ frame.T).min(axis=1)])


def _four_sides(lines: Floats) -> Floats:
    """Every top, right, bottom and left among the lines, as their numbers. Each set comes once."""
    angles = np.arctan2(lines[:, 1], lines[:, 0])
    turns = angles[None, :] - angles[:, None]
    follows, faces = np.sin(turns) > np.cos(SKEW), np.cos(turns) < -np.cos(SKEW)
    top, bottom = np.nonzero(np.triu(faces))
    right, left = np.nonzero(faces)
    fits = follows[top][:, right] & follows.T[bottom][:, right]
    fits &= follows[bottom][:, left] & follows.T[top][:, left]
    first, second = np.nonzero(fits & (top[:, None] < np.minimum(right, left)))
    return np.column_stack([top[first], right[second], bottom[first], left[second]])


def _worth_along(surface: Surface, borders: Borders, lines: Floats) -> Floats:
    """For each line, what each pixel of it adds to an outline. Its middle is nearest the origin."""
    reach = sum(surface.paper.shape)
    steps, ways = np.arange(-reach, reach + 1), _ways(lines)
    places = ways[:, None] * steps[:, None] - (lines[:, :2] * lines[:, 2:])[:, None]

    def along(image: Floats, aside: float = 0) -> Floats:
        beside = (places + aside * lines[:, None, :2]).astype(np.float32)
        return cv2.remap(image.astype(np.float32), beside, None, cv2.INTER_NEAREST)

    is_paper = cv2.dilate(surface.paper, np.ones((5, 5), np.uint8)) > 0.3
    worth = along(np.select([surface.covers > 0.5, is_paper], [HIDDEN, UNSEEN], OFF_PAPER))
    # Writing that stops at a line may go on under a sheet. Only writing on both sides refutes it.
    either_side = np.minimum(along(surface.writing, -ASIDE), along(surface.writing, ASIDE))
    worth[either_side > 0.5] = THROUGH_WRITING
    for row, line, way in zip(worth, lines, ways, strict=True):
        members = borders.on(line)
        seen = np.round(borders.points[members] @ way).astype(int) + reach
        row[seen + 1] = row[seen] = UNSEEN + (SEEN - UNSEEN) * borders.strengths[members]
    return worth


def _goes_on(worth: Floats, lines: Floats, sides: Floats, corners: Points) -> Floats:
    ways = _ways(lines)[sides][:, :, None]
    before = corners[:, :, None] - ways * [[PAST], [0]]
    after = np.roll(corners, -1, axis=1)[:, :, None] + ways * [[0], [PAST]]
    beyond = np.maximum(*(_summed(worth, lines, sides, stops) for stops in (before, after)))
    return np.asarray(beyond > 0.8 * SEEN * PAST)


def _stops(corners: Floats, stretches: int) -> Points:
    """Evenly along each side, with both its ends."""
    shares = np.linspace(0, 1, stretches + 1)[:, None]
    return np.asarray(
        corners[:, :, None] * (1 - shares) + np.roll(corners, -1, 1)[:, :, None] * shares
    )


def _summed(worth: Floats, lines: Floats, sides: Floats, stops: Points) -> Floats:
    """From each stop to the next."""
    reach = worth.shape[1] // 2
    along = (stops * _ways(lines)[sides][:, :, None]).sum(axis=3).clip(-reach, reach)
    running = worth.cumsum(axis=1)[sides[..., None], along.astype(int) + reach]
    return np.asarray(np.diff(running, axis=2).reshape(len(sides), -1))


def _ways(lines: Floats) -> Points:
    return np.column_stack([lines[:, 1], -lines[:, 0]])
