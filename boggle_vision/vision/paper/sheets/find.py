"""Share out a picture's writing among the sheets that it shows. None is left over."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import cv2
import numpy as np

from ...arrays import Pixels, Points, project
from .pile import Layer, best_pile
from .quads import likely_quads
from .surface import Surface

# In pixels of the surface.
SMALLEST_MARK, LEAST_WRITING = 4, 24  # areas
APART = 45  # writing with no edge around it is one sheet's, up to this gap
WELL_SEEN, PLAINLY_SEEN = 0.5, 0.75  # of an outline


@dataclass(eq=False)
class FoundSheet:
    corners: Points  # clockwise, from any of them
    seen: float  # about what share of its outline shows
    marks: list[Points] = field(default_factory=list)  # the outline of each patch of writing
    layer: float = np.inf  # from the top of the pile, where it has an outline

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


def find_sheets(surface: Surface, hidden: Points | None = None) -> list[FoundSheet]:
    """In shares of the picture, row by row. Nothing inside the outline `hidden` is writing."""
    marks = _marks(surface, hidden)
    pile = [_as_sheet(layer) for layer in _layers(surface)] if marks else []
    pile = [one for one in pile if not _is_drawn(one, pile)]
    # One whose edges do not show may as well lie beneath, if that gives more of them some writing.
    orders = pile, sorted(pile, key=lambda one: not one.has_edges)
    sharings = [(order, _held(marks, order)) for order in orders]
    pile, shares = max(sharings, key=lambda sharing: sum(map(bool, sharing[1])))
    for number, (sheet, held) in enumerate(zip(pile, shares, strict=True)):
        sheet.layer, sheet.marks, marks = number, held, _but(marks, held)
    loose = _take_in_strays(surface, marks, pile)
    # A bare outline may cover another, or have writing that is too small or faint to show here.
    is_written = any(sheet.marks for sheet in pile)
    pile = [one for one in pile if one.marks or (is_written and one.has_edges)]
    sheets = _row_by_row(pile + _without_edges(loose, surface.paper.shape))
    for sheet in sheets:
        sheet.corners = project(surface.to_photo, sheet.corners)
        sheet.marks = [project(surface.to_photo, cv2.convexHull(mark)) for mark in sheet.marks]
    return sheets


@lru_cache(maxsize=1)  # a picture's writing is shared out again once its tray is found
def _layers(surface: Surface) -> Sequence[Layer]:
    quads = likely_quads(surface)
    return best_pile(quads) if quads else []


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


def _as_sheet(layer: Layer) -> FoundSheet:
    corners: Points = layer.corners.astype(np.float32)
    if layer.seen <= WELL_SEEN:
        corners = cv2.boxPoints(cv2.minAreaRect(corners))
    return FoundSheet(corners.astype(float), layer.seen)


def _depths(sheet: FoundSheet, points: Points) -> Points:
    """How far inside it each is."""
    x, y = (points.reshape(-1, 1, 2) - sheet.corners).transpose(2, 0, 1)
    across, down = (np.roll(sheet.corners, -1, axis=0) - sheet.corners).T
    return np.asarray(((across * y - down * x) / np.hypot(across, down)).min(axis=1))


def _share_on(sheet: FoundSheet, mark: Points) -> float:
    return float((_depths(sheet, mark) >= 0).mean())


def _is_drawn(sheet: FoundSheet, pile: list[FoundSheet]) -> bool:
    """A box on another sheet, whose outline would show better if it were paper."""
    around = (one for one in pile if one is not sheet and one.seen > PLAINLY_SEEN)
    is_within = any(_share_on(one, sheet.corners) == 1 for one in around)
    return is_within and sheet.seen < PLAINLY_SEEN


def _held(marks: list[Points], pile: list[FoundSheet]) -> list[list[Points]]:
    """By each sheet. A mark is the uppermost's, unless it runs out past that one's edge."""
    most = {id(one): max((_share_on(sheet, one) for sheet in pile), default=0) for one in marks}
    shares = []
    for sheet in pile:
        held = [one for one in marks if _share_on(sheet, one) > max(0.9 * most[id(one)], 0.5)]
        shares.append(held if sum(map(len, held)) > LEAST_WRITING / 2 else [])
        marks = _but(marks, shares[-1])
    return shares


def _take_in_strays(surface: Surface, marks: list[Points], pile: list[FoundSheet]) -> list[Points]:
    """An outline may fall short of the stretch of paper that it is on. Returns the marks left."""
    labels = cv2.connectedComponents((surface.edges < 0.35).view(np.uint8), connectivity=4)[1]

    def stretch(mark: Points) -> float:
        return float(np.median(labels[mark[:, 1], mark[:, 0]]))

    for sheet in pile:
        own = set(map(stretch, sheet.marks))
        near = (mark for mark in marks if _depths(sheet, mark.mean(axis=0))[0] > -APART / 4)
        sheet.marks += [mark for mark in near if stretch(mark) in own]
        marks = _but(marks, sheet.marks)
    return marks


def _but(marks: list[Points], taken: list[Points]) -> list[Points]:
    gone = set(map(id, taken))
    return [mark for mark in marks if id(mark) not in gone]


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
