"""How the picture moves from frame to frame, by optical flow."""

import cv2
import numpy as np

from ..arrays import Homography, Pixels, Points, project

SIDE, SQUARE = 256, 32  # pixels of the picture that is followed, and to each of its corners
FEWEST_CORNERS = 8
WEAKEST = 0.02  # of the strongest corner
NEAR = 3  # pixels from where the step would put it
TREMOR = 0.03  # of the frame: how far a hand that is held still lets the picture wander
_WATCHED = np.array([(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75)])


class Motion:
    def __init__(self) -> None:
        self._before: Pixels | None = None
        self._wandered = np.eye(3)

    def step(self, grey: Pixels) -> Homography | None:
        """From shares of the last frame to shares of this. None where the two do not match."""
        before, self._before = self._before, cv2.resize(grey, (SIDE, SIDE))
        step = None if before is None else _flow(before, self._before)
        self._wandered = np.eye(3) if step is None else step @ self._wandered
        return step

    def has_left_its_place(self) -> bool:
        """If it has, its place is now here."""
        has_left = np.abs(project(self._wandered, _WATCHED) - _WATCHED).max() > TREMOR
        if has_left:
            self._wandered = np.eye(3)
        return bool(has_left)


def _corners(grey: Pixels) -> Points:
    """The best in each square, so that they are spread over the picture."""
    count = SIDE // SQUARE
    squares = cv2.cornerMinEigenVal(grey, 3).reshape(count, SQUARE, count, SQUARE)
    strengths = squares.transpose(0, 2, 1, 3).reshape(count, count, -1)
    rows, columns = np.nonzero(strengths.max(axis=2) > WEAKEST * strengths.max())
    down, across = np.divmod(strengths[rows, columns].argmax(axis=1), SQUARE)
    corners = np.column_stack([columns * SQUARE + across, rows * SQUARE + down])
    return corners.astype(np.float32).reshape(-1, 1, 2)


def _flow(before: Pixels, after: Pixels) -> Homography | None:
    corners = _corners(before)
    if len(corners) < FEWEST_CORNERS:
        return None
    followed, found, _ = cv2.calcOpticalFlowPyrLK(before, after, corners, corners.copy())
    is_found = found.ravel() > 0
    if is_found.sum() < FEWEST_CORNERS:
        return None
    affine = cv2.estimateAffine2D(corners[is_found], followed[is_found])[0]
    if affine is None:
        return None
    step = np.vstack([affine / (1, 1, SIDE), (0, 0, 1)])
    misses = np.hypot(*(project(step, corners / SIDE) * SIDE - followed[:, 0]).T)
    return step if np.mean(is_found & (misses < NEAR)) > 0.5 else None
