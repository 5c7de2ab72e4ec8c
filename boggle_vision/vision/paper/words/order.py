"""Put words in the order that a person reads them: down each column, or along each line."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ..boxes import Box

GUTTER = 0.35  # the narrowest clear strip between columns, in heights of a line


@dataclass(frozen=True)
class Place:
    """Where a word stands on the upright page, in heights of a word."""

    column: int = 0  # -1 for a title that spans the columns
    row: int = 0  # counted across the whole page
    left: float = 0
    y: float = 0
    height: float = 1
    width: float = 2

    @property
    def right(self) -> float:
        return self.left + self.width


def reading_order(boxes: Sequence[Box]) -> list[tuple[int, Place]]:
    """The number of each box in turn, with its place."""
    if not boxes:
        return []
    angle = float(np.angle(sum(box.length * np.exp(1j * box.angle) for box in boxes)))
    unit = float(np.median([box.height for box in boxes]))
    x, y = (np.array([(box.x, box.y) for box in boxes]) @ Box(0, 0, 0, 0, angle).axes.T).T / unit
    halves = np.array([box.length for box in boxes]) / unit / 2
    rows, left = _rows(x, y), x - halves
    if rows.max() > 5:  # a long column's longest words may run right up to the next column
        halves = np.minimum(halves, np.percentile(halves, 80, method="higher"))
        x, halves = left + halves, (halves - 0.2).clip(min=0.1)
    # A title may span the columns, so the top row has no say in where they are.
    body = rows > 0 if rows.max() > 2 else rows >= 0
    slope, gutters = max(
        (
            (s, _gutters((x - s * y)[body], halves[body], rows[body]))
            for s in np.linspace(-0.2, 0.2, 9)
        ),
        key=lambda found: (len(found[1]), sum(end - start for start, end in found[1])),
    )
    middles = [(start + end) / 2 for start, end in gutters]
    columns = np.searchsorted(middles, x - slope * y)
    is_title = (rows == 0).sum() < len(gutters) + 1 and rows.max() > 2
    if is_title or any(_spans(x - slope * y, halves, rows == 0, middle) for middle in middles):
        columns[rows == 0] = -1
    order = []
    for column in np.unique(columns):
        members = np.flatnonzero(columns == column)
        order += members[np.lexsort((x[members], _rows(x[members], y[members])))].tolist()
    sizes = [(box.height / unit, box.length / unit) for box in boxes]
    return [
        (at, Place(int(columns[at]), int(rows[at]), left[at], y[at], *sizes[at])) for at in order
    ]


def _rows(x: Floats, y: Floats) -> Floats:
    """Each word's row. A row is followed from word to word, since handwriting drifts."""
    chains: list[list[int]] = []
    for word in np.argsort(x).tolist():
        nearest = min(chains, key=lambda chain: abs(y[chain[-1]] - y[word]), default=None)
        if nearest and abs(y[nearest[-1]] - y[word]) < 0.55:
            nearest.append(word)
        else:
            chains.append([word])
    rows = np.zeros(len(x), int)
    for row, chain in enumerate(sorted(chains, key=lambda chain: float(y[chain].mean()))):
        rows[chain] = row
    return rows


def _gutters(x: Floats, halves: Floats, rows: Floats) -> list[tuple[float, float]]:
    """Strips that no word crosses, and that are wide or have several rows start after them."""
    order = np.argsort(x - halves)
    starts, reached = (x - halves)[order], np.maximum.accumulate((x + halves)[order])
    gutters = []
    for at in np.flatnonzero(starts[1:] - reached[:-1] > GUTTER):
        aligned = rows[order][at + 1 :][starts[at + 1 :] < starts[at + 1] + 1.5]
        is_wide = starts[at + 1] - reached[at] > 1.5
        if len(set(aligned)) > 2 or (is_wide and rows.max() > rows.min()):
            gutters.append((float(reached[at]), float(starts[at + 1])))
    return gutters


def _spans(x: Floats, halves: Floats, words: Floats, middle: float) -> bool:
    return bool((np.abs(x - middle) < halves + GUTTER / 3)[words].any())
