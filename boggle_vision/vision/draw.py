"""Draw readings and paths on the user's own photo."""

import textwrap
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import cv2
import numpy as np

from ..game.verdict import Verdict
from ..readings.outline import Outline
from ..readings.scan import Scan
from ..readings.sheet import SheetWord
from .arrays import Pixels, Points, rescale
from .photo import Photo

Colour: TypeAlias = tuple[int, int, int]

SIDE = 1400
WEIGHT = 600  # of all lettering: OpenCV reuses a glyph that it has drawn at another weight
GOOD, UNSURE, BAD = (0, 135, 80), (205, 115, 0), (210, 30, 50)
PLAIN, WHITE, INK = (30, 90, 200), (255, 255, 255), (20, 20, 20)


def draw_scan(photo: Photo, scan: Scan) -> Pixels:
    """What was read on each die. A doubtful one is amber, with a question mark."""
    canvas = _canvas(photo)
    outlines = [_corners(canvas, reading.outline) for reading in scan.readings]
    for reading, corners in zip(scan.readings, outlines, strict=True):
        _frame(canvas, corners * 0.92 + corners.mean(axis=0) * 0.08, _tone(not reading.is_unclear))
    for reading, corners in zip(scan.readings, outlines, strict=True):
        text = f"{reading.face}?" if reading.is_unclear else reading.face
        place = _inside_corner(corners)
        _label(canvas, text, place, _height(corners) * 0.24, _tone(not reading.is_unclear))
    return canvas


def draw_verdict(photo: Photo, scan: Scan, verdict: Verdict) -> Pixels:
    """A word's numbered path, or as far as it gets, with the dice that cannot serve crossed."""
    canvas = _canvas(photo)
    attempt = verdict.attempt
    path = attempt.path if attempt else verdict.path
    dice = [_corners(canvas, scan.reading(cell).outline) for cell in path]
    size = _height(_corners(canvas, scan.readings[0].outline))
    colour = GOOD if verdict.verdict == "valid" else PLAIN
    thickness = max(round(size / 16), 2)
    for corners in dice:
        _frame(canvas, corners * 0.9 + corners.mean(axis=0) * 0.1, colour)
    for before, after in pairwise(dice):
        start, end = before.mean(axis=0), after.mean(axis=0)
        ends = np.round([start * 0.7 + end * 0.3, start * 0.3 + end * 0.7]).astype(int).tolist()
        for tone, width in ((WHITE, thickness + 4), (colour, thickness)):
            cv2.arrowedLine(canvas, ends[0], ends[1], tone, width, cv2.LINE_AA, 0, 0.35)
    for step, corners in enumerate(dice, 1):
        _label(canvas, str(step), _inside_corner(corners), size * 0.24, colour)
    for cell in attempt.culprits if attempt else ():
        corners = _corners(canvas, scan.reading(cell).outline)
        _frame(canvas, corners, BAD)
        _label(canvas, "×", _inside_corner(corners, 2), size * 0.24, BAD)
    return captioned(canvas, f"{verdict.word.upper()}: {verdict.verdict}. {verdict.reason}", 30)


def draw_words(photo: Photo, words: Sequence[SheetWord]) -> Pixels:
    """What was read on one page: green is sure, amber has a question mark, red is struck."""
    canvas = _canvas(photo)
    for word in words:
        corners = _corners(canvas, word.outline)
        colour = BAD if word.struck else _tone(word.sure)
        _frame(canvas, corners, colour)
        text = word.text if word.sure else f"{word.text}?"
        if word.struck:
            text = f"× {text}"
        size = min(max(_height(corners) * 0.36, 13), 30)
        _label(canvas, text, corners[1] + (len(text) * size * 0.2, size * 0.2), size, colour)
    return canvas


def draw_frames(photo: Photo, frames: Sequence[tuple[Points, Colour]]) -> Pixels:
    """Their corners are in shares of the photo."""
    canvas = _canvas(photo)
    for corners, colour in frames:
        _frame(canvas, corners * canvas.shape[1::-1], colour)
    return canvas


def captioned(picture: Pixels, caption: str, size: int = 20) -> Pixels:
    lines = textwrap.wrap(caption, max(int(1.7 * picture.shape[1] / size), 1))
    strip = np.full((round(size * (1.4 * len(lines) + 0.9)), picture.shape[1], 3), 255, np.uint8)
    for at, line in enumerate(lines, 1):
        write(strip, line, (size // 2, round(size * (1.4 * at + 0.1))), size)
    return np.vstack([picture, strip])


def write(canvas: Pixels, text: str, at: tuple[int, int], size: int, colour: Colour = INK) -> None:
    cv2.putText(canvas, text, at, colour, cv2.FontFace("sans"), size, WEIGHT)


def _canvas(photo: Photo) -> Pixels:
    photo = photo.at_least(SIDE)
    return rescale(photo.pixels, SIDE / photo.side)[0]


def _corners(canvas: Pixels, outline: Outline) -> Points:
    return np.asarray(np.array(outline) * canvas.shape[1::-1])


def _height(corners: Points) -> float:
    return float(np.linalg.norm(corners[3] - corners[0]))


def _inside_corner(corners: Points, corner: int = 0) -> Points:
    return np.asarray(corners[corner] * 0.62 + corners.mean(axis=0) * 0.38)


def _tone(sure: bool) -> Colour:
    return GOOD if sure else UNSURE


def _frame(canvas: Pixels, corners: Points, colour: Colour) -> None:
    cv2.polylines(canvas, [corners.round().astype(np.int32)], True, colour, 3, cv2.LINE_AA)


def _label(canvas: Pixels, text: str, centre: Points, height: float, colour: Colour) -> None:
    font, size = cv2.FontFace("sans"), max(round(height), 10)
    width = cv2.getTextSize((0, 0), text, (0, 0), font, size, WEIGHT)[2]
    x, y = centre.round().astype(int).tolist()
    reach = max(width - size, 0) // 2
    cv2.line(canvas, (x - reach, y), (x + reach, y), colour, round(size * 1.45), cv2.LINE_AA)
    cv2.putText(canvas, text, (x - width // 2, y + round(size * 0.36)), WHITE, font, size, WEIGHT)
