"""PP-OCR's recogniser, with its thousands of classes folded into the few that a word list needs."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_letters, ascii_lowercase

import cv2
import numpy as np

from ....base.text import strip_accents, tidy
from ...arrays import Floats, Pixels
from ...networks import Network
from ..boxes import Box

HEIGHT = 48
FRAME = 8  # pixels of a strip to each frame of output
NARROWEST, MAKERS_NARROWEST = 128, 320  # the wider padding reads no better, and takes longer
GLANCE_HEIGHT, GLANCE_TRIM = 32, 0.05  # it was taught at this height too; the trim is bare margin
WIDEST = 2400
# One column of a frame each. 0 stands for any digit, * for other scripts, and _ for the blank.
SYMBOLS = ascii_lowercase + "_ 0*'-(),/:"
BLANK, _OTHER = SYMBOLS.index("_"), SYMBOLS.index("*")
# After those, a column for each accented letter. Its share is in its bare letter's column too.
ACCENTED = "".join(a for a in map(chr, range(0xDF, 0x17F)) if a.islower())
# And then features: the centred logs of so many classes, which span the network's last layer.
FEATURES = 128
_FIRST_FEATURE = len(SYMBOLS) + len(ACCENTED)
_BARE = str.maketrans("ßæœøłđı", "saooldi")


class Recogniser:
    def __init__(self, network: Network, characters: Sequence[str]) -> None:
        """`characters` are the network's classes, without the first (blank) and last (space).

        Any that has been cut out of it is "".
        """
        ranks = np.cumsum([0, *map(bool, characters), 1])
        self._telling = ranks[telling_classes(characters)]
        characters = [one for one in characters if one]
        columns = np.array([BLANK, *map(_column, characters), SYMBOLS.index(" ")])
        self._network, self._takes_any_size = network, _takes_small_strips(network)
        # Most classes are marks that count as the blank, whose share is simply what the rest leave.
        self._classes = np.flatnonzero(columns != BLANK)
        self._columns = columns[self._classes]
        accented = [(at, a.lower()) for at, a in enumerate(characters, 1) if a.lower() in ACCENTED]
        self._accented_classes = np.array([at for at, a in accented if len(a) == 1], int)
        self._accents = np.array([ACCENTED.index(a) for _, a in accented if len(a) == 1], int)

    def read(self, pixels: Pixels, box: Box) -> Floats:
        """The probability of each symbol in each of the box's frames."""
        return self._read(_strip(pixels, box, HEIGHT))

    def glance(self, pixels: Pixels, box: Box) -> Floats:
        """The same in a third of the time, from a small strip. It errs more, in fewer frames."""
        if not self._takes_any_size:
            return self.read(pixels, box)
        trimmed = box.part(0, 1, GLANCE_TRIM, 1 - GLANCE_TRIM)
        return self._folded(self._network(_strip(pixels, trimmed, GLANCE_HEIGHT)[None])[0])

    def read_ink(self, ink: Floats) -> Floats:
        """As `read`, for a word that is cut out already, with its paper and light taken away."""
        return self._read(1 - 1.6 * cv2.resize(ink, (_frames(ink.shape[1]) * FRAME, HEIGHT)))

    def _read(self, strip: Floats) -> Floats:
        frames = strip.shape[-1] // FRAME
        narrowest = NARROWEST if self._takes_any_size else MAKERS_NARROWEST
        planes = np.zeros((1, 3, HEIGHT, max((frames + 2) * FRAME, narrowest)), np.float32)
        planes[0, :, :, : frames * FRAME] = strip
        return self._folded(self._network(planes)[0][:frames])

    def _folded(self, chances: Floats) -> Floats:
        folded = _summed(chances[:, self._classes], self._columns, len(SYMBOLS))
        folded[:, BLANK] = (1 - folded.sum(axis=1)).clip(min=0)
        accents = _summed(chances[:, self._accented_classes], self._accents, len(ACCENTED))
        logs = np.log(chances[:, self._telling] + 1e-30)
        return np.hstack([folded, accents, logs - logs.mean(axis=1, keepdims=True)])


def telling_classes(characters: Sequence[str]) -> Floats:
    """Those that the features come from: the letters, and others from all over."""
    numbers = {character: at for at, character in enumerate(characters, 1)}
    plain = [numbers[letter] for letter in ascii_letters if letter in numbers]
    others = np.linspace(0, len(characters) + 1, FEATURES - len(plain))
    return np.append(plain, others).astype(int)


def bare(word: str) -> str:
    """One letter of a to z for each of its own, as they are read before accents are looked for."""
    return strip_accents(word.translate(_BARE))


def accents_only(frames: Floats) -> Floats:
    return frames[:, len(SYMBOLS) : _FIRST_FEATURE]


def features_only(frames: Floats) -> Floats:
    return frames[:, _FIRST_FEATURE:]


def peaks(frames: Floats) -> list[tuple[int, str]]:
    """The likeliest symbols, each with its frame, without blanks and without repeats."""
    best = frames[:, : len(SYMBOLS)].argmax(axis=1)
    pairs = enumerate(pairwise([BLANK, *best.tolist()]))
    return [(at, SYMBOLS[one]) for at, (before, one) in pairs if one not in (before, BLANK)]


def legibility(frames: Floats) -> float:
    """About how many letters are read with confidence. Upside-down writing has few."""
    letters = ((at, SYMBOLS.index(symbol)) for at, symbol in peaks(frames) if symbol.isalpha())
    return sum(float(frames[place]) ** 4 for place in letters)


def strip_width(box: Box, height: int) -> int:
    return _frames(height * box.length / box.height) * FRAME


def _frames(width: float) -> int:
    return min(max(round(width / FRAME), 2), WIDEST // FRAME)


def _strip(pixels: Pixels, box: Box, height: int) -> Floats:
    cut = box.cut(pixels, height, strip_width(box, height))
    return np.asarray(cut[..., ::-1].transpose(2, 0, 1) / np.float32(127.5) - 1)


def _summed(chances: Floats, columns: Floats, width: int) -> Floats:
    return np.array([np.bincount(columns, row, width) for row in chances], np.float32)


def _takes_small_strips(network: Network) -> bool:
    try:
        return len(network(np.zeros((1, 3, GLANCE_HEIGHT, 2 * FRAME), np.float32))[0]) == 2
    except Exception:  # each runtime refuses a shape with an error of its own
        return False


def _column(character: str) -> int:
    plain = strip_accents(tidy(character).lower())
    if len(plain) == 1 and plain in ascii_lowercase + "'-(),:":
        return SYMBOLS.index(plain)
    if character.isnumeric() and not character.isalpha():
        return SYMBOLS.index("0")
    if plain in (";", "/", "|"):
        return SYMBOLS.index("," if plain == ";" else "/")
    return _OTHER if character.isalpha() else BLANK
