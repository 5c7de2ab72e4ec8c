"""Put words in the order that a person reads them: down each column, or along each line."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from .boxes import Box

GUTTER = 0.35  # the narrowest clear strip between columns, in heights of a line


def reading_order(boxes: Sequence[Box]) -> list[int]:
    if not boxes:
        return []
    angle = float(np.angle(sum(box.length * np.exp(1j * box.angle) for box in boxes)))
    unit = float(np.median([box.height for box in boxes]))
    x, y = (np.array([(box.x, box.y) for box in boxes]) @ Box(0, 0, 0, 0, angle).axes.T).T / unit
    halves = np.array([box.length for box in boxes]) / unit / 2
    rows = _rows(x, y)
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
    if any(_spans(x - slope * y, halves, rows == 0, middle) for middle in middles):
        columns[rows == 0] = -1
    order = []
    for column in np.unique(columns):
        members = np.flatnonzero(columns == column)
        order += members[np.lexsort((x[members], _rows(x[members], y[members])))].tolist()
    return order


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
