"""What stands over each letter of a word, by the shape of its ink alone."""

from typing import Literal

import cv2
import numpy as np

from .ctc import letter_frames
from .see import WrittenWord
from .views import FULL_INK

# A mark that touches its letter cannot be told from a tall letter, so either is "unclear".
Above = Literal["mark", "unclear", "nothing"]
INK = 0.4 * FULL_INK
SPECK = 3  # pixels
REACH, WIDEST = 0.8, 2.0  # in letters: from the middle of one to its mark, and of a mark
LEVEL = 0.08  # of a small letter's height


def above_letters(word: WrittenWord, text: str) -> list[Above]:
    """For each letter, if the word says `text`."""
    ink, letters = word.crop > INK, word.views.second.letters
    frames = letter_frames(letters, text)
    if not (frames and ink.any()):
        return ["unclear"] * len(text)
    height, width = ink.shape
    middle, pitch = np.nonzero(ink)[0].mean(), width / (len(text) + 0.5)
    places = (np.array(frames) + 0.5) * width / len(letters)

    _, _, blots, centres = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    marks = [
        x
        for (_, top, wide, high, area), (x, _) in zip(blots[1:], centres[1:], strict=True)
        if top + high < middle and area >= SPECK and wide < WIDEST * pitch
    ]
    dotted = []  # an i's dot is no mark of its neighbour's, but may be an accent of its own
    for place in places[[letter in "ij" for letter in text]]:
        if dots := [x for x in marks if abs(x - place) < REACH * pitch]:
            marks.remove(dots[np.abs(dots - place).argmin()])
            dotted.append(place)

    skyline = np.where(ink.any(axis=0), ink.argmax(axis=0), height)

    def top(place: float, reach: float) -> int:
        return int(
            skyline[max(int(place - reach * pitch), 0) : int(place + reach * pitch) + 1].min()
        )

    low = sorted(top(place, REACH / 2) for place in places)[-1 - len(text) // 3]

    def above(place: float) -> Above:
        if place in dotted or any(abs(x - place) < REACH * pitch for x in marks):
            return "mark"
        return "nothing" if low - top(place, REACH) < LEVEL * 2 * (middle - low) else "unclear"

    return list(map(above, places))
