"""Tell a line that was drawn under a word from the paper's ruling."""

import cv2
import numpy as np

from ...arrays import Floats, Pixels
from ..boxes import Box, ink

HEIGHT, WIDTH = 24, 40  # of the word, in a strip that is twice as high and three times as wide
FAINT, PLAIN = 0.3, 0.6  # of the pen's darkness; a joined hand's baseline may reach the first
_ACROSS = np.arange(0, 3 * WIDTH, 2)
_TILTS = np.outer(np.linspace(-0.2, 0.2, 11), _ACROSS - 1.5 * WIDTH)
_LINES = (np.arange(20, 40)[:, None, None] + _TILTS).round().astype(int).reshape(-1, len(_ACROSS))
_UNDER, _BEYOND = np.s_[25:36], (np.s_[5:15], np.s_[45:55])


def underline(pixels: Pixels, word: Box) -> float:
    """How dark the line is, if it has one.

    Ruling runs on past the word, and a stroke through the next word has letters around it.
    """
    strip = ink(word.part(-1, 2, -0.2, 1.8).cut(pixels, 2 * HEIGHT, 3 * WIDTH))

    def along(ink: Floats, lines: Floats, stretch: slice) -> Floats:
        return np.asarray(ink[lines[:, stretch].clip(0, 2 * HEIGHT - 1), _ACROSS[stretch]])

    thick, thicker = (cv2.dilate(strip, np.ones((slack, 1), np.uint8)) for slack in (3, 7))
    drawn = along(thick, _LINES, _UNDER).min(axis=1)
    lines, drawn = _LINES[drawn > FAINT], drawn[drawn > FAINT]
    ruling = [np.sort(along(thicker, lines, side))[:, 2] for side in _BEYOND]
    letters = [np.sort(along(strip, lines + step, _UNDER))[:, -3] for step in (-3, 4)]
    return float((drawn - np.max([np.minimum(*ruling), *letters], axis=0)).max(initial=0))
