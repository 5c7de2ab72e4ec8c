"""PP-OCR's recogniser, with its 18,710 classes folded into the few that a word list needs."""

from collections.abc import Sequence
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
        """`characters` are the network's classes, without the first (blank) and last (space)."""
        columns = np.array([BLANK, *map(_column, characters), SYMBOLS.index(" ")])
        self._network, self._narrowest = network, _narrowest_strip(network)
        # Nine classes in ten are other scripts, whose share is simply what the rest leave.
        self._classes = np.flatnonzero(columns != _OTHER)
        self._columns = columns[self._classes]
        accented = [(at, a.lower()) for at, a in enumerate(characters, 1) if a.lower() in ACCENTED]
        self._accented_classes = np.array([at for at, a in accented if len(a) == 1], int)
        self._accents = np.array([ACCENTED.index(a) for _, a in accented if len(a) == 1], int)
        numbers = {character: at for at, character in enumerate(characters, 1)}
        plain = [numbers[letter] for letter in ascii_letters if letter in numbers]
        others = np.linspace(0, len(columns) - 1, FEATURES - len(plain)).astype(int)
        self._telling = np.append(plain, others).astype(int)

    def read(self, pixels: Pixels, box: Box) -> Floats:
        """The probability of each symbol in each of the box's frames."""
        width = _frames(HEIGHT * box.length / box.height) * FRAME
        return self._read(box.cut(pixels, HEIGHT, width)[..., ::-1].transpose(2, 0, 1) / 127.5 - 1)

    def read_ink(self, ink: Floats) -> Floats:
        """The same, for a word that is cut out already, with its paper and light taken away."""
        return self._read(1 - 1.6 * cv2.resize(ink, (_frames(ink.shape[1]) * FRAME, HEIGHT)))

    def _read(self, strip: Floats) -> Floats:
        frames = strip.shape[-1] // FRAME
        planes = np.zeros((1, 3, HEIGHT, max((frames + 2) * FRAME, self._narrowest)), np.float32)
        planes[0, :, :, : frames * FRAME] = strip
        chances = self._network(planes)[0][:frames]
        folded = _folded(chances[:, self._classes], self._columns, len(SYMBOLS))
        folded[:, _OTHER] = (1 - folded.sum(axis=1)).clip(min=0)
        accents = _folded(chances[:, self._accented_classes], self._accents, len(ACCENTED))
        logs = np.log(chances[:, self._telling] + 1e-30)
        return np.hstack([folded, accents, logs - logs.mean(axis=1, keepdims=True)])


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
    fresh = (best != BLANK) & (np.diff(best, prepend=-1) != 0)
    return [(int(at), SYMBOLS[best[at]]) for at in np.flatnonzero(fresh)]


def legibility(frames: Floats) -> float:
    """About how many letters are read with confidence. Upside-down writing has few."""
    letters = ((at, SYMBOLS.index(symbol)) for at, symbol in peaks(frames) if symbol.isalpha())
    return sum(float(frames[place]) ** 4 for place in letters)


def _frames(width: float) -> int:
    return int(np.clip(round(width / FRAME), 2, WIDEST // FRAME))


def _folded(chances: Floats, columns: Floats, width: int) -> Floats:
    return np.array([np.bincount(columns, row, width) for row in chances], np.float32)


def _narrowest_strip(network: Network) -> int:
    try:
        network(np.zeros((1, 3, HEIGHT, NARROWEST), np.float32))
    except Exception:  # each runtime refuses a shape with an error of its own
        return MAKERS_NARROWEST
    return NARROWEST


def _column(character: str) -> int:
    if "\u3400" <= character <= "\u9fff":  # Chinese, which is most of them
        return _OTHER
    plain = strip_accents(tidy(character).lower())
    if len(plain) == 1 and plain in ascii_lowercase + "'-(),:":
        return SYMBOLS.index(plain)
    if character.isnumeric() and not character.isalpha():
        return SYMBOLS.index("0")
    if plain in (";", "/", "|"):
        return SYMBOLS.index("," if plain == ";" else "/")
    return _OTHER if character.isalpha() else BLANK
