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

    def along(lines: Floats, slack: int) -> Floats:
        thick = cv2.dilate(strip, np.ones((slack, 1), np.uint8))
        return np.asarray(thick[lines.clip(0, 2 * HEIGHT - 1), _ACROSS])

    drawn = along(_LINES, 3)[:, _UNDER].min(axis=1)
    lines, drawn = _LINES[drawn > FAINT], drawn[drawn > FAINT]
    ruling = [np.sort(along(lines, 7)[:, side])[:, 2] for side in _BEYOND]
    letters = [np.sort(along(lines + step, 1)[:, _UNDER])[:, -3] for step in (-3, 4)]
    return float((drawn - np.max([np.minimum(*ruling), *letters], axis=0)).max(initial=0))
