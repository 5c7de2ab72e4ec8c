"""The four-sided shapes that the borders of paper bear out, best first.

Sheets that touch make one stretch of paper, and an edge may be hidden or too faint to see. So each
set of four lines that could be a sheet is scored by how much of its outline is really there.
"""

import cv2
import numpy as np

from ...arrays import Floats, Points
from .borders import Borders, find_borders, fit_lines
from .surface import Surface

# For each pixel of an outline. Outside the frame, nothing counts either way.
SEEN, UNSEEN, THROUGH_WRITING = 1.0, -0.4, -6.0
WITHIN = -1.0  # for each pixel of a border that lies inside
NOT_PAPER = -120.0  # if all that it holds is something else
CROOKED = -150.0  # for the squared cosine of each corner
NARROWEST, LEAST_MERIT = 18, 30
# Perspective is allowed to bend a right angle, or to spread parallel sides, by this much.
SKEW = np.radians(28)
FINALISTS = 1000


def likely_quads(surface: Surface) -> list[tuple[Points, float]]:
    """The corners of each, clockwise, with its merit."""
    borders = find_borders(surface)
    lines = fit_lines(borders)
    if not len(lines):
        return []
    lines = np.vstack([lines, _beyond_the_frame(lines, surface.paper.shape)])
    sides = _four_sides(lines)
    crossings = np.cross(lines[np.roll(sides, 1, axis=1)], lines[sides])
    corners = crossings[..., :2] / crossings[..., 2:]
    across = lines[np.roll(sides, 2, axis=1)]
    is_roomy = ((corners * across[..., :2]).sum(axis=2) + across[..., 2] > NARROWEST).all(axis=1)
    sides, corners = sides[is_roomy], corners[is_roomy]
    if not len(sides):
        return []
    merits = _outline_merits(surface, borders, lines, sides, corners)
    cosines = (lines[sides, :2] * lines[np.roll(sides, 1, axis=1), :2]).sum(axis=2)
    merits += CROOKED * (cosines**2).sum(axis=1)
    best = np.argsort(-merits)[:FINALISTS]
    well_inside = lines[:, :2] @ borders.points.T + lines[:, 2:] > 4
    within = well_inside[sides[best]].all(axis=1) * borders.strengths
    merits = merits[best] + WITHIN * within.sum(axis=1)
    merits += NOT_PAPER * _share_not_paper(surface, corners[best])
    order = np.argsort(-merits)[: (merits > LEAST_MERIT).sum()]
    return list(zip(corners[best[order]], merits[order].tolist(), strict=True))


def _share_not_paper(surface: Surface, corners: Floats) -> Floats:
    u, v = (grid.ravel() for grid in np.meshgrid(*[np.linspace(0.1, 0.9, 6)] * 2))
    blends = np.column_stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v])
    places = (blends @ corners).astype(np.float32)
    return np.asarray(cv2.remap(1 - surface.paper, places, None, cv2.INTER_NEAREST).mean(axis=1))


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


def _outline_merits(
    surface: Surface, borders: Borders, lines: Floats, sides: Floats, corners: Floats
) -> Floats:
    reach = sum(surface.paper.shape)
    steps = np.arange(-reach, reach + 1)
    ways = np.column_stack([lines[:, 1], -lines[:, 0]])
    places = ways[:, None] * steps[:, None] - (lines[:, :2] * lines[:, 2:])[:, None]
    unseen = np.where(surface.writing > 0.5, THROUGH_WRITING, UNSEEN).astype(np.float32)
    worth = cv2.remap(unseen, places.astype(np.float32), None, cv2.INTER_NEAREST)
    for row, line, way in zip(worth, lines, ways, strict=True):
        members = borders.on(line)
        seen = np.round(borders.points[members] @ way).astype(int) + reach
        row[seen + 1] = row[seen] = UNSEEN + (SEEN - UNSEEN) * borders.strengths[members]
    running = worth.cumsum(axis=1)
    start, end = (
        np.clip((ends * ways[sides]).sum(axis=2), -reach, reach).astype(int) + reach
        for ends in (corners, np.roll(corners, -1, axis=1))
    )
    return np.asarray((running[sides, end] - running[sides, start]).sum(axis=1))
