"""Say why a photo gives no board, and how to take a better one."""

import cv2
import numpy as np

from ...base.errors import BoggleError
from ..arrays import Pixels, rescale
from ..photo import Photo

DARK = 40  # the level that the brightest hundredth of a readable picture passes
# The strongest fine detail, as a share of the contrast. A flat tray is all letters, so has more.
BLURRED_PHOTO, BLURRED_TRAY = 0.045, 0.11


def no_tray(photo: Photo) -> BoggleError:
    if is_writing(photo):
        return BoggleError(
            "list-as-board",
            "This looks like a page of writing, not a tray of dice.",
            "Give the tray's photo first, and the players' lists after it.",
        )
    return _poor_picture(photo.at_most(512), BLURRED_PHOTO) or BoggleError(
        "no-tray",
        "No Boggle tray was found in this picture.",
        "Photograph the whole tray from above, or type its letters.",
    )


def unreadable(flat: Pixels) -> BoggleError:
    return _poor_picture(flat, BLURRED_TRAY) or BoggleError(
        "unreadable",
        "The tray is there, but most of its dice cannot be made out.",
        "Take it closer, from above, in even light and with the lid off, or type its letters.",
    )


def cut_off() -> BoggleError:
    remedy = "Step back until the whole tray shows, with its rim."
    return BoggleError("cut-off", "The frame cuts off part of the tray.", remedy)


def missing_dice(count: int, size: int, wells_show: bool) -> BoggleError:
    cause = f"{count} dice of this {size}×{size} tray are missing or covered."
    if wells_show:
        cause = f"{count} wells of this {size}×{size} tray are empty: their dice are missing."
    return BoggleError("missing-dice", cause, "Settle every die in its place, and take it again.")


def another_game() -> BoggleError:
    cause = "This grid seems to be another game's: no Boggle dice show so few different letters."
    return BoggleError("no-tray", cause, "Photograph the Boggle tray, or type its letters.")


def too_many_dice(size: int) -> BoggleError:
    cause = f"The grid in this picture is larger than {size}×{size}."
    remedy = "Check the size, and photograph the tray with nothing against it."
    return BoggleError("wrong-size", cause, remedy)


def _poor_picture(pixels: Pixels, blurred: float) -> BoggleError | None:
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    darkest, brightest = np.percentile(grey, (1, 99))
    if brightest < DARK:
        remedy = "Turn on a light or the flash, and take it again."
        return BoggleError("too-dark", "The picture is too dark to read.", remedy)
    detail = np.abs(cv2.GaussianBlur(grey, (0, 0), 0.8) - cv2.GaussianBlur(grey, (0, 0), 2))
    if brightest - darkest > 30 and np.percentile(detail, 99.8) < blurred * (brightest - darkest):
        remedy = "Hold still, tap the tray to focus, and take it again."
        return BoggleError("too-blurred", "The picture is too blurred to read.", remedy)
    return None


def is_writing(photo: Photo) -> bool:
    """Whether the picture is mostly pale paper, with marks of the size and shape of words."""
    pixels = rescale(photo.pixels, 700 / photo.side)[0]
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    ground = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8))
    saturation = cv2.cvtColor(cv2.blur(pixels, (11, 11)), cv2.COLOR_RGB2HSV)[..., 1]
    paper = (saturation < 90) & (ground > max(0.55 * np.percentile(ground, 98), DARK))
    ink = paper & (grey < 0.75 * ground)
    if paper.mean() < 0.35 or not 0.0008 < ink.sum() / paper.sum() < 0.06:
        return False
    blobs = cv2.dilate(ink.astype(np.uint8), np.ones((5, 5), np.uint8))
    extents = np.sort(cv2.connectedComponentsWithStats(blobs)[2][1:, 2:4], axis=1)
    return bool(((extents[:, 0] > 10) & (extents[:, 0] < 90) & (extents[:, 1] > 20)).sum() >= 4)
