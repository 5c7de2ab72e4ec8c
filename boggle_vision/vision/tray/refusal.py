"""Say why a photo gives no board, and how to take a better one."""

import cv2
import numpy as np

from ...base.errors import BoggleError
from ...base.notices import NoticeError, notice
from ..arrays import Pixels, rescale
from ..photo import Photo

DARK = 40  # the level that the brightest hundredth of a readable picture passes
# The strongest fine detail, as a share of the contrast. A flat tray is all letters, so has more.
BLURRED_PHOTO, BLURRED_TRAY = 0.045, 0.11


def no_tray(photo: Photo) -> BoggleError:
    if is_writing(photo):
        return NoticeError(notice("list-as-board"))
    return NoticeError(notice(_flaw(photo.at_most(512), BLURRED_PHOTO) or "no-tray"))


def not_at_corners() -> BoggleError:
    return NoticeError(notice("not-at-corners"), "no-tray")


def unreadable(flat: Pixels) -> BoggleError:
    return NoticeError(notice(_flaw(flat, BLURRED_TRAY) or "unreadable"))


def cut_off() -> BoggleError:
    return NoticeError(notice("cut-off"))


def missing_dice(count: int, size: int, wells_show: bool) -> BoggleError:
    why = notice("empty-wells" if wells_show else "missing-dice", count=count, size=size)
    return NoticeError(why, "missing-dice")


def another_game() -> BoggleError:
    return NoticeError(notice("another-game"), "no-tray")


def too_many_dice(size: int) -> BoggleError:
    return NoticeError(notice("wrong-size", size=size))


def _flaw(pixels: Pixels, blurred: float) -> str | None:
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    darkest, brightest = np.percentile(grey, (1, 99))
    if brightest < DARK:
        return "too-dark"
    detail = np.abs(cv2.GaussianBlur(grey, (0, 0), 0.8) - cv2.GaussianBlur(grey, (0, 0), 2))
    if brightest - darkest > 30 and np.percentile(detail, 99.8) < blurred * (brightest - darkest):
        return "too-blurred"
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
