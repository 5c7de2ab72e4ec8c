"""Check that the whole tray is in the photo. Part of a 5×5 must not pass for a 4×4."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from ..arrays import Floats, Points, project
from ..networks import TrayNetworks
from . import cells
from .classes import NO_DIE
from .faces import glance
from .letters import glance_at_letters, goes_on
from .search import Candidate

LETTER_REACH = 0.27  # a letter extends about this far from its centre, in cells
# From a die's centre towards its neighbour's, in cells. The first may still fall in the gap.
NEXT_DIE_REACHES = (0.7, 0.8, 0.9)
SAME_COLOUR = 0.2
MAY_GO_ON, GOES_ON = 0.15, 0.35  # the chance, for a flat grid. An exact crop gets about a half


class _Beyond(IntEnum):
    NO_DICE = 0
    HIDDEN = 1
    SLIVERS = 2  # of further dice


@dataclass(frozen=True, eq=False)
class Framing:
    outside: Floats  # for each cell: its centre is past the frame
    clipped: Floats  # for each cell: the frame may cut its letter
    extra_dice: list[int]  # lettered dice in line beyond each side of the tray, most first
    open_corner: int | None  # the cell beyond which a larger tray could go on, out of the frame
    goes_on: bool  # and slivers of further dice show there
    at_edge: bool  # the frame hides what lies beyond some side


def check_framing(networks: TrayNetworks, candidate: Candidate) -> Framing:
    grid = candidate.grid
    reaches = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)]) * LETTER_REACH
    whole = np.all([_in_frame(candidate, grid.centres + reach) for reach in reaches], axis=0)
    outside = ~_in_frame(candidate, grid.centres)
    if candidate.is_marked:  # nothing beyond the marks was looked at, and the frame is no matter
        return Framing(outside, ~whole, extra_dice(networks, candidate), None, False, False)

    # A larger tray needs one more column and one more row, so both must be hidden.
    (column, beside), (row, below) = (
        max((_beyond(networks, candidate, axis, end) for end in (0, 1)), key=lambda side: side[1])
        for axis in (0, 1)
    )
    is_open = min(beside, below) >= _Beyond.HIDDEN and (grid.size < 6 or candidate.is_flat)
    corner = row * grid.size + column if is_open else None
    is_part = is_open and min(beside, below) == _Beyond.SLIVERS
    at_edge = max(beside, below) >= _Beyond.HIDDEN
    return Framing(outside, ~whole, extra_dice(networks, candidate), corner, is_part, at_edge)


def extra_dice(networks: TrayNetworks, candidate: Candidate) -> list[int]:
    outliers, size = candidate.grid.outliers, candidate.grid.size
    if len(outliers):
        if candidate.is_flat:
            seen = glance_at_letters(networks.letters, candidate.flat, outliers)
        else:
            seen = glance(networks.faces, candidate.flat, outliers)
        outliers = outliers[seen[:, NO_DIE] < 0.3]
    sides = [(outliers[:, axis].round() == line).sum() for axis in (0, 1) for line in (-1, size)]
    return sorted(map(int, sides), reverse=True)


def _beyond(
    networks: TrayNetworks, candidate: Candidate, axis: int, end: int
) -> tuple[int, _Beyond]:
    """An outer line of dice, and what lies past it."""
    size = candidate.grid.size
    line = (size - 1) * end
    dice = candidate.grid.centres[cells.lattice_points(size)[:, axis] == line]
    outwards = np.eye(2)[axis] * (1 if end else -1)
    if _in_frame(candidate, dice + outwards * (1 + LETTER_REACH)).sum() >= 2:
        return line, _Beyond.NO_DICE  # the locator would have seen them
    if candidate.is_flat:
        chance = goes_on(networks.letters, candidate.flat, dice, outwards)
        return line, _Beyond((chance > MAY_GO_ON) + (chance > GOES_ON))
    in_view = 0.0
    for reach in NEXT_DIE_REACHES:
        visible = _in_frame(candidate, dice + outwards * (reach + 0.03))
        if visible.sum() < 2:
            break
        if _look_like_dice(candidate, dice[visible], outwards * reach):
            return line, _Beyond.SLIVERS
        in_view = reach
    return line, _Beyond.NO_DICE if in_view > NEXT_DIE_REACHES[0] else _Beyond.HIDDEN


def _look_like_dice(candidate: Candidate, dice: Points, step: Points) -> bool:
    """Whether the plastic of `dice` shows again one `step` on, with darker gaps in between."""
    half_a_cell_along = np.abs(np.sign(step[::-1])) / 2
    plastic = np.percentile(cells.cut(candidate.flat, dice, 0.6), 75, axis=(1, 2))
    on_die = _difference(candidate, dice + step, plastic)
    in_gap = _difference(candidate, dice + step + half_a_cell_along, plastic)
    return bool(np.median(on_die) < SAME_COLOUR and np.median(in_gap - on_die) > SAME_COLOUR / 2)


def _difference(candidate: Candidate, points: Points, plastic: Floats) -> Floats:
    places = project(cells.TO_FLAT, points)
    patches = [cv2.getRectSubPix(candidate.flat, (3, 3), (x, y)) for x, y in places]
    colours = np.mean(patches, axis=(1, 2))
    return np.asarray(np.abs(colours - plastic).max(axis=1) / (plastic.max(axis=1) + 1))


def _in_frame(candidate: Candidate, points: Points) -> Floats:
    height, width = candidate.photo.pixels.shape[:2]
    x, y = project(candidate.grid.to_photo, points).T
    return np.asarray((x >= -0.5) & (x < width) & (y >= -0.5) & (y < height))
