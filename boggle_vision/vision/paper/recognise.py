"""PP-OCR's recogniser, with its 18,710 classes folded into the few that a word list needs."""

from collections.abc import Sequence
from string import ascii_lowercase

import numpy as np

from ...game.text import strip_accents, tidy
from ..arrays import Floats, Pixels
from ..networks import Network
from .boxes import Box

HEIGHT = 48
FRAME = 8  # pixels of a strip to each frame of output
NARROWEST, WIDEST = 128, 2400  # the makers pad to 320, which reads no better and takes longer
# One column of a frame each. 0 stands for any digit, * for other scripts, and _ for the blank.
SYMBOLS = ascii_lowercase + "_ 0*'-(),"
BLANK = SYMBOLS.index("_")


class Recogniser:
    def __init__(self, network: Network, characters: Sequence[str]) -> None:
        """`characters` are the network's classes, without the first (blank) and last (space)."""
        columns = [BLANK, *map(_column, characters), SYMBOLS.index(" ")]
        self._network = network
        self._fold = np.eye(len(SYMBOLS), dtype=np.float32)[columns]

    def read(self, pixels: Pixels, boxes: Sequence[Box]) -> list[Floats]:
        """For each box, the probability of each symbol in each of its frames."""
        return [self._read(pixels, box) for box in boxes]

    def _read(self, pixels: Pixels, box: Box) -> Floats:
        frames = int(np.clip(round(HEIGHT * box.length / box.height / FRAME), 2, WIDEST // FRAME))
        strip = box.cut(pixels, HEIGHT, frames * FRAME)
        planes = np.zeros((1, 3, HEIGHT, max((frames + 2) * FRAME, NARROWEST)), np.float32)
        planes[0, :, :, : frames * FRAME] = strip[..., ::-1].transpose(2, 0, 1) / 127.5 - 1
        return np.asarray(self._network(planes)[0, :frames] @ self._fold)


def peaks(frames: Floats) -> list[tuple[int, str]]:
    """The likeliest symbols, each with its frame, without blanks and without repeats."""
    best = frames.argmax(axis=1)
    fresh = (best != BLANK) & (np.diff(best, prepend=-1) != 0)
    return [(int(at), SYMBOLS[best[at]]) for at in np.flatnonzero(fresh)]


def legibility(frames: Floats) -> float:
    """About how many letters are read with confidence. Upside-down writing has few."""
    return sum(float(frames[at].max()) ** 4 for at, symbol in peaks(frames) if symbol.isalpha())


def _column(character: str) -> int:
    plain = strip_accents(tidy(character).lower())
    if len(plain) == 1 and plain in ascii_lowercase + "'-(),":
        return SYMBOLS.index(plain)
    if character.isnumeric() and not character.isalpha():
        return SYMBOLS.index("0")
    if plain in (";", "/", "|"):
        return SYMBOLS.index(",")
    return SYMBOLS.index("*") if character.isalpha() else BLANK
