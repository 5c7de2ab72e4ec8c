"""Lay a transparent picture on white, without losing ink that was meant for a dark screen."""

import cv2
import numpy as np

from .arrays import Pixels

SIDE = 600  # of the copy on which strokes are told from areas
BROADEST_STROKE, BESIDE = 25, 7  # in its pixels
PALE = 150
BAND = 256  # rows at a time, to spare a phone's memory


def on_white(rgba: Pixels) -> Pixels:
    alpha = np.ascontiguousarray(rgba[..., 3])
    if alpha.min() == 255:
        return np.ascontiguousarray(rgba[..., :3])
    pale = _pale_ink(rgba, alpha)
    laid = np.empty((*alpha.shape, 3), np.uint8)
    for top in range(0, len(laid), BAND):
        rows = slice(top, top + BAND)
        colour = rgba[rows, :, :3].astype(np.uint16)
        if pale is not None:
            colour[pale[rows]] //= 5
        laid[rows] = 255 - ((255 - colour) * alpha[rows, :, None] + 127) // 255
    return laid


def _pale_ink(rgba: Pixels, alpha: Pixels) -> Pixels | None:
    """None for a cut-out tray or sheet. Nor is a highlight or a halo round dark ink itself ink."""
    height, width = alpha.shape
    share = SIDE / max(height, width)
    size = max(round(width * share), 1), max(round(height * share), 1)

    def reduced(mask: Pixels) -> Pixels:
        return cv2.resize(mask.astype(np.uint8) * 255, size, interpolation=cv2.INTER_AREA)

    shown = reduced(alpha > 32) > 127
    stroke = np.ones((BROADEST_STROKE, BROADEST_STROKE), np.uint8)
    areas = cv2.morphologyEx(shown.astype(np.uint8), cv2.MORPH_OPEN, stroke)
    if 2 * np.count_nonzero(areas) > np.count_nonzero(shown):
        return None
    is_pale = cv2.cvtColor(np.ascontiguousarray(rgba[..., :3]), cv2.COLOR_RGB2GRAY) > PALE
    dark = reduced(~is_pale & (alpha > 127))
    spared = cv2.dilate(dark | areas, np.ones((BESIDE, BESIDE), np.uint8))
    spared = cv2.resize(spared, (width, height), interpolation=cv2.INTER_NEAREST)
    return np.asarray(is_pale & (spared == 0))
