"""A picture of each stage of reading a tray, for finding out where a read went wrong."""

from collections.abc import Callable

import cv2
import numpy as np

from ...readings.scan import Scan
from .. import draw
from ..arrays import Pixels, project, rescale
from . import cells
from .locate import Centres
from .search import Candidate

_MARK = (255, 0, 200)
CAPTIONS = {
    "photo": "The photo, upright and reduced.",
    "centres": "Where the locator sees the middles of dice, at one scale. Larger dots are surer.",
    "lattice": "The grid that fits those middles best.",
    "flat": "The tray, as if seen from straight above.",
    "cells": "Each die, as the face network is given it.",
    "faces": "What was read. A doubtful die is amber, with a question mark.",
}


class StagePictures:
    """Hands each picture to `write` once its stage is done, so a refusal still leaves some."""

    def __init__(self, write: Callable[[str, Pixels], None]) -> None:
        self._save, self._searches = write, 0

    def _write(self, stage: str, picture: Pixels) -> None:
        self._save(stage, draw.captioned(picture, CAPTIONS[stage.split("-")[1]]))

    def centres(self, pixels: Pixels, centres: Centres) -> None:
        canvas, to_canvas = rescale(pixels, 900 / max(pixels.shape[:2]))
        if not self._searches:
            self._write("1-photo", canvas)
        self._searches += 1
        points = project(to_canvas, centres.points).round().astype(int).tolist()
        for point, strength in zip(points, centres.strengths, strict=True):
            cv2.circle(canvas, point, round(2 + 6 * strength), _MARK, -1, cv2.LINE_AA)
        self._write(f"2-centres-{self._searches}", canvas)

    def candidate(self, candidate: Candidate) -> None:
        grid = candidate.grid
        canvas, to_canvas = rescale(candidate.photo.pixels, 900 / candidate.photo.side)
        low, high = -0.5, grid.size - 0.5
        for line in np.arange(low, high + 1):
            for ends in (((line, low), (line, high)), ((low, line), (high, line))):
                points = project(to_canvas @ grid.to_photo, np.array(ends)).round().astype(np.int32)
                cv2.polylines(canvas, [points], False, _MARK, 2, cv2.LINE_AA)
        self._write("3-lattice", canvas)
        self._write("4-flat", rescale(candidate.flat, 2)[0])
        crops = np.pad(cells.cut(candidate.flat, grid.centres), ((0, 0), (2, 2), (2, 2), (0, 0)))
        rows = [np.hstack(list(row)) for row in np.split(crops, grid.size)]
        self._write("5-cells", rescale(np.vstack(rows), 3)[0])

    def scan(self, candidate: Candidate, scan: Scan) -> None:
        self._write("6-faces", draw.draw_scan(candidate.photo, scan))
