"""Cut one player's share out of the picture of a sheet that several wrote on."""

import cv2
import numpy as np

from ..arrays import Homography, Pixels, Points

GROWN = (1.15, 1.6)  # along a word and across it, to take in its tails and its underline


def cut_share(pixels: Pixels, own: Points, others: Points) -> tuple[Pixels, Homography]:
    """Given words' outlines. Returns it without the others' words, and the map to it, in shares."""
    size = np.array(pixels.shape[1::-1])
    painted = pixels.copy()
    for outline in others * size:
        corners = _grown(outline)
        (left, top), (right, bottom) = corners.min(axis=0).clip(0), corners.max(axis=0).clip(0)
        near = pixels[top:bottom, left:right]
        if near.size:
            cv2.fillConvexPoly(painted, corners, np.median(near, axis=(0, 1)).tolist())
    kept = np.zeros(pixels.shape[:2], np.uint8)
    for outline in own * size:
        cv2.fillConvexPoly(kept, outline.round().astype(np.int32), (1,))
    painted[kept > 0] = pixels[kept > 0]
    low, high = (_bounds(own, others).clip(0, 1) * size).round().astype(int)
    high = np.maximum(high, low + 1)
    to_share = np.diag([*size / (high - low), 1])
    to_share[:2, 2] = -low / (high - low)
    return painted[low[1] : high[1], low[0] : high[0]].copy(), to_share


def _bounds(own: Points, others: Points) -> Points:
    """Halfway to the nearest of the others' words on each side, or else to the picture's edge."""
    low, high = own.min(axis=(0, 1)), own.max(axis=(0, 1))
    starts, ends = others.min(axis=1), others.max(axis=1)
    for axis, across in (0, 1), (1, 0):
        in_line = (starts[:, across] < high[across]) & (ends[:, across] > low[across])
        before = ends[in_line & (starts[:, axis] < low[axis]), axis]
        after = starts[in_line & (ends[:, axis] > high[axis]), axis]
        low[axis] = min((before.max() + low[axis]) / 2, low[axis]) if before.size else 0
        high[axis] = max((after.min() + high[axis]) / 2, high[axis]) if after.size else 1
    return np.array([low, high])


def _grown(outline: Points) -> Points:
    halves = np.array([outline[1] - outline[0], outline[3] - outline[0]]) / 2
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * GROWN
    return np.asarray((outline.mean(axis=0) + square @ halves).round().astype(np.int32))
