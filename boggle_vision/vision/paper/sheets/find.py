"""Share out a picture's writing among the sheets that it shows. None is left over."""

from dataclasses import dataclass, field
from itertools import combinations

import cv2
import numpy as np

from ...arrays import Floats, Pixels, Points, project
from .quads import likely_quads
from .surface import Surface

# In pixels of the surface.
SMALLEST_MARK, LEAST_WRITING = 4, 24  # areas
APART = 45  # writing with no edge around it is one sheet's, up to this gap
MOST_OVERLAP = 0.35  # of the smaller sheet
WELL_SEEN, PLAINLY_SEEN = 0.5, 0.75  # of an outline
WORTH_PARTING = 10  # in merit


@dataclass(eq=False)
class FoundSheet:
    corners: Points  # clockwise, from any of them
    seen: float  # about what share of its outline shows
    marks: list[Points] = field(default_factory=list)  # the outline of each patch of writing

    @property
    def has_edges(self) -> bool:
        """Otherwise its corners are a guess, and say nothing of the perspective."""
        return self.seen > WELL_SEEN

    @property
    def writing(self) -> Points:
        """Points around its marks, or where it shows none, around most of it."""
        if self.marks:
            return np.vstack(self.marks)
        return np.asarray(0.95 * self.corners + 0.05 * self.corners.mean(axis=0))

    @property
    def written_area(self) -> float:
        return sum(cv2.contourArea(mark.astype(np.float32)) for mark in self.marks)


@dataclass(frozen=True, eq=False)
class _Quad:
    corners: Points
    merit: float
    marks: frozenset[int]

    def clashes_with(self, other: "_Quad") -> bool:
        first, second = self.corners.astype(np.float32), other.corners.astype(np.float32)
        shared = cv2.intersectConvexConvex(first, second)[0]
        smaller = min(cv2.contourArea(first), cv2.contourArea(second))
        is_within = self.marks <= other.marks or other.marks <= self.marks
        return (is_within and bool(self.marks and other.marks)) or shared > MOST_OVERLAP * smaller


def find_sheets(surface: Surface, hidden: Points | None = None) -> list[FoundSheet]:
    """In shares of the picture, row by row. Nothing inside the outline `hidden` is writing."""
    labels = cv2.connectedComponents((surface.edges < 0.35).view(np.uint8), connectivity=4)[1]
    marks = _marks(surface, hidden)
    stretches = [int(np.median(labels[mark[:, 1], mark[:, 0]])) for mark in marks]
    outlines = likely_quads(surface) if marks else []
    chosen = _best_cover(_quads_with(marks, outlines))
    sheets = [_as_sheet(quad) for quad in chosen]
    loose = _share_out(marks, stretches, sheets)
    sheets = [sheet for sheet in sheets if sheet.marks] + _without_edges(loose, labels.shape)
    sheets = _row_by_row(sheets + _unmarked(outlines, chosen) if chosen else sheets)
    for sheet in sheets:
        sheet.corners = project(surface.to_photo, sheet.corners)
        sheet.marks = [project(surface.to_photo, cv2.convexHull(mark)) for mark in sheet.marks]
    return sheets


def _marks(surface: Surface, hidden: Points | None) -> list[Points]:
    is_on_paper = (surface.paper > 0.3) & (surface.edges < 0.5)
    writing = (is_on_paper & (surface.writing > 0.4)).view(np.uint8)
    if hidden is not None:
        outline = project(np.linalg.inv(surface.to_photo), hidden).round().astype(np.int32)
        cv2.fillConvexPoly(writing, outline, (0,))
    count, labels = cv2.connectedComponents(writing)
    y, x = np.nonzero(labels)
    patches = (np.column_stack([x, y])[labels[y, x] == label] for label in range(1, count))
    return [patch.astype(np.int32) for patch in patches if len(patch) >= SMALLEST_MARK]


def _quads_with(marks: list[Points], outlines: list[tuple[Points, float]]) -> list[_Quad]:
    """For each set of marks that some outline holds, the best such outline. Best first."""
    quads: dict[frozenset[int], _Quad] = {}
    middles = np.array([mark.mean(axis=0) for mark in marks])
    for corners, merit in outlines:
        held = frozenset(np.flatnonzero(_are_inside(corners, middles)).tolist())
        if sum(len(marks[at]) for at in held) > LEAST_WRITING / 2:
            quads.setdefault(held, _Quad(corners, merit, held))
    return list(quads.values())


def _best_cover(quads: list[_Quad]) -> list[_Quad]:
    chosen: list[_Quad] = []
    for quad in quads:
        if not any(quad.clashes_with(other) for other in chosen):
            chosen.append(quad)
    return [part for quad in chosen for part in _parted(quad, quads)]


def _unmarked(outlines: list[tuple[Points, float]], chosen: list[_Quad]) -> list[FoundSheet]:
    """Plain outlines beside the others, whose writing may be too small or faint to show here."""
    taken, sheets = list(chosen), []
    for corners, merit in outlines:
        quad = _Quad(corners, merit, frozenset())
        sheet = _as_sheet(quad)
        if sheet.seen > PLAINLY_SEEN and not any(quad.clashes_with(other) for other in taken):
            taken.append(quad)
            sheets.append(sheet)
    return sheets


def _parted(whole: _Quad, quads: list[_Quad]) -> list[_Quad]:
    """Two sheets side by side make a longer outline than either, but not than both."""
    within = [quad for quad in quads if quad.marks < whole.marks]
    pairs = (
        (first, second)
        for first, second in combinations(within, 2)
        if first.marks | second.marks == whole.marks and not first.clashes_with(second)
    )
    best = max(pairs, key=lambda pair: pair[0].merit + pair[1].merit, default=None)
    if best is None or best[0].merit + best[1].merit < whole.merit + WORTH_PARTING:
        return [whole]
    return [part for quad in best for part in _parted(quad, within)]


def _as_sheet(quad: _Quad) -> FoundSheet:
    corners: Points = quad.corners.astype(np.float32)
    seen = quad.merit / cv2.arcLength(corners, True)
    if seen <= WELL_SEEN:
        corners = cv2.boxPoints(cv2.minAreaRect(corners))
    return FoundSheet(corners.astype(float), seen)


def _are_inside(quad: Points, points: Points) -> Floats:
    """For a convex outline: whether each point is on the same side of all four edges."""
    edges, offsets = np.roll(quad, -1, axis=0) - quad, points[:, None] - quad
    sides = edges[:, 0] * offsets[..., 1] - edges[:, 1] * offsets[..., 0]
    return np.asarray((sides > 0).all(axis=1) | (sides < 0).all(axis=1))


def _depth(quad: Points, mark: Points) -> float:
    """How far inside the mark's middle is."""
    return cv2.pointPolygonTest(quad.astype(np.float32), mark.mean(axis=0).tolist(), True)


def _share_out(marks: list[Points], stretches: list[int], sheets: list[FoundSheet]) -> list[Points]:
    """Give the sheets their marks, and return those that lie on none."""
    depths = np.array([[_depth(sheet.corners, mark) for sheet in sheets] for mark in marks])
    if not depths.size:
        return marks
    plain = np.flatnonzero((depths > 0).sum(axis=1) == 1)
    middles, loose = np.array([mark.mean(axis=0) for mark in marks]), []
    for at, mark in enumerate(marks):
        owners = np.flatnonzero(depths[at] > 0)
        # Where sheets overlap, or an outline falls short, a mark goes with the nearest writing
        # on the same stretch of paper.
        near = owners if len(owners) else np.flatnonzero(depths[at] > -APART / 4)
        kin = [o for o in plain if stretches[o] == stretches[at] and depths[o].argmax() in near]
        if len(owners) != 1 and kin:
            nearest = min(kin, key=lambda other: np.linalg.norm(middles[other] - middles[at]))
            sheets[depths[nearest].argmax()].marks.append(mark)
        elif len(owners):
            sheets[owners[0]].marks.append(mark)
        else:
            loose.append(mark)
    return loose


def _without_edges(marks: list[Points], shape: tuple[int, ...]) -> list[FoundSheet]:
    canvas: Pixels = np.zeros(shape, np.uint8)
    for mark in marks:
        canvas[mark[:, 1], mark[:, 0]] = 1
    labels = cv2.connectedComponents(cv2.dilate(canvas, np.ones((APART, APART), np.uint8)))[1]
    groups: dict[int, list[Points]] = {}
    for mark in marks:
        groups.setdefault(labels[mark[0, 1], mark[0, 0]], []).append(mark)
    sheets = []
    for group in groups.values():
        if len(points := np.vstack(group)) > LEAST_WRITING:
            middle, (length, width), degrees = cv2.minAreaRect(points)
            corners = cv2.boxPoints((middle, (length + APART / 3, width + APART / 3), degrees))
            sheets.append(FoundSheet(corners.astype(float), 0, group))
    return sheets


def _row_by_row(sheets: list[FoundSheet]) -> list[FoundSheet]:
    rows: list[list[FoundSheet]] = []
    for sheet in sorted(sheets, key=lambda one: one.corners[:, 1].mean()):
        if rows and sheet.corners[:, 1].mean() < rows[-1][0].corners[:, 1].max():
            rows[-1].append(sheet)
        else:
            rows.append([sheet])
    return [sheet for row in rows for sheet in sorted(row, key=lambda s: s.corners[:, 0].mean())]
