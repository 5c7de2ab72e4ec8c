"""The straight lines along which sheets end, in the pixels of a `Surface`."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...arrays import Floats, Points
from .surface import Surface

FAINTEST, PLAIN = 0.07, 0.35  # probabilities of an edge
NEAR = 1.8  # a point this close to a line, and facing the same way, lies on it
SHORTEST = 7  # pixels of plain edge
WIDEST_GAP = 30
MOST_LINES = 64
ANGLES = 180  # that a line may vote for, around the whole circle
_SPREAD = np.arange(-4, 5)  # of those, how many a point's own direction may be off by


@dataclass(frozen=True, eq=False)
class Borders:
    """Points along the edges. One with paper on both sides comes twice, facing each way."""

    points: Points
    normals: Points  # towards the paper
    strengths: Floats  # 1 for a plain edge

    def on(self, line: Floats) -> Floats:
        """Which points lie on it. A line is its unit normal and offset: x·px + y·py + c = 0."""
        is_near = np.abs(self.points @ line[:2] + line[2]) < NEAR
        return np.asarray(is_near & (self.normals @ line[:2] > 0.85))


def find_borders(surface: Surface) -> Borders:
    """The crests of the map of edges."""
    edges = cv2.GaussianBlur(surface.edges, (0, 0), 0.6)
    dx, dy = cv2.Sobel(edges, -1, 1, 0), cv2.Sobel(edges, -1, 0, 1)
    cos, sin = (cv2.blur(one, (7, 7)) for one in (dx * dx - dy * dy, 2 * dx * dy))
    y, x = np.nonzero(edges > FAINTEST)
    angles = np.arctan2(sin[y, x], cos[y, x]) / 2
    points, normals = np.column_stack([x, y]), np.column_stack([np.cos(angles), np.sin(angles)])
    beside = np.maximum(_at(edges, points + normals), _at(edges, points - normals))
    crest = np.flatnonzero(edges[y, x] >= beside)
    points, normals = np.tile(points[crest], (2, 1)), np.vstack([normals[crest], -normals[crest]])
    inside, outside = (_at(surface.paper, points + side * normals) for side in (4, -4))
    kept = inside > 0.35 * np.maximum(outside, 0.2)
    strengths = np.minimum(_at(edges, points) / PLAIN, 1)
    return Borders(points[kept].astype(float), normals[kept], strengths[kept])


def fit_lines(borders: Borders) -> Floats:
    """The longest first, by Hough's vote among the points that no line has taken yet."""
    own = np.arctan2(borders.normals[:, 1], borders.normals[:, 0]) * ANGLES / (2 * np.pi)
    turns = (own.round().astype(int)[:, None] + _SPREAD) % ANGLES
    angles = turns * 2 * np.pi / ANGLES
    offsets = borders.points[:, :1] * np.cos(angles) + borders.points[:, 1:] * np.sin(angles)
    votes = turns + ANGLES * ((offsets - offsets.min(initial=0)) // 2).astype(int)
    free = borders.strengths.copy()
    lines: list[Floats] = []
    while len(lines) < MOST_LINES and free.any():
        tally = np.bincount(votes.ravel(), np.repeat(free, len(_SPREAD)))
        if tally.max() < SHORTEST:
            break
        voters = (votes == tally.argmax()).any(axis=1) & (free > 0)
        facing, members = borders.normals[voters].mean(axis=0), voters
        for _ in range(2):
            line = _through(borders.points[members], facing)
            members = _longest_run(borders, line, (borders.on(line) & (free > 0)) | voters)
        if free[members].sum() >= SHORTEST:
            lines.append(_through(borders.points[members], facing))
        free[members] = 0
    return np.reshape(lines, (-1, 3))


def _at(image: Floats, points: Points) -> Floats:
    x, y = np.round(points).astype(int).clip(0, np.array(image.shape[::-1]) - 1).T
    return np.asarray(image[y, x])


def _longest_run(borders: Borders, line: Floats, members: Floats) -> Floats:
    """Two sheets may lie nearly in line, and each needs a line of its own."""
    numbers = np.flatnonzero(members)
    along = borders.points[numbers] @ (line[1], -line[0])
    order = np.argsort(along)
    runs = np.split(numbers[order], np.flatnonzero(np.diff(along[order]) > WIDEST_GAP) + 1)
    return np.isin(np.arange(len(members)), max(runs, key=len))


def _through(points: Points, facing: Floats) -> Floats:
    dx, dy, x, y = cv2.fitLine(points.astype(np.float32), cv2.DIST_L2, 0, 0.01, 0.01).ravel()
    normal = np.array([dy, -dx], float)
    normal *= 1 if normal @ facing > 0 else -1
    return np.append(normal, -normal @ (x, y))
