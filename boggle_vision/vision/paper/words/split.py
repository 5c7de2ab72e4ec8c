"""Split a line into words, at the spaces that were read and at wide gaps in the ink."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from ...arrays import Floats, Pixels
from ..boxes import Box, ink
from .recognise import FRAME, HEIGHT, SYMBOLS, peaks, strip_width

# Gaps are in pixels of a strip that is HEIGHT high.
WIDE_GAP = 24  # parts words whatever was read
NARROW_GAP = 9  # parts words where the recogniser half saw a space
_SPACE = SYMBOLS.index(" ")


@dataclass(frozen=True, eq=False)
class Piece:
    box: Box
    frames: Floats  # its share of the line's frames
    gap: float | None = None  # of bare paper after the piece before, in heights of the line


@dataclass(frozen=True)
class _Gap:
    start: int
    end: int
    parts_words: bool
    is_marked: bool = False  # by a comma or the like, so that its width does not matter


def split_line(pixels: Pixels, line: Box, frames: Floats) -> list[Piece]:
    width = strip_width(line, HEIGHT)
    step = width / len(frames)
    inked = _inked_columns(line.cut(pixels, HEIGHT, width))
    marks = [(at, symbol) for at, symbol in peaks(frames) if symbol not in " :"]
    if not marks:
        return [Piece(line, frames)]
    if re.search("[a-z]{3}/[a-z]{3}", "".join(symbol for _, symbol in marks)):
        marks = [(at, "," if symbol == "/" else symbol) for at, symbol in marks]
    gaps = _rejoin_spaced_letters(
        [_gap_between(*pair, inked, frames) for pair in pairwise(marks)], marks
    )
    cuts = [gap for gap in gaps if gap.parts_words]
    pieces = []
    for before, after in pairwise([_Gap(0, 0, True, True), *cuts, _Gap(width, width, True)]):
        first, last = (before.start + before.end) // 2, (after.start + after.end) // 2
        left, right = max(before.end - FRAME, first), min(after.start + FRAME, last)
        if right > left:
            share = frames[round(first / step) : round(last / step)]
            gap = None if before.is_marked else (before.end - before.start) / HEIGHT
            pieces.append(Piece(line.part(left / width, right / width), share, gap))
    return pieces


def tighten(pixels: Pixels, word: Box) -> Box:
    """The box around the word's own ink. The detector's is loose, and takes in its neighbours."""
    pen = ink(word.cut(pixels, HEIGHT)) > 0.45
    ruling = cv2.morphologyEx(pen.view(np.uint8), cv2.MORPH_OPEN, np.ones((1, HEIGHT), np.uint8))
    ruling[HEIGHT // 3 : -HEIGHT // 3] = 0  # a line through the middle may be a strike
    strokes = (pen & (ruling == 0)).view(np.uint8)
    _, labels = cv2.connectedComponents(cv2.dilate(strokes, np.ones((3, 1), np.uint8)))
    own = np.isin(labels, labels[HEIGHT * 3 // 8 : HEIGHT * 5 // 8]) & (strokes > 0)
    _, top, _, height = cv2.boundingRect(own.view(np.uint8))
    if height < HEIGHT / 4:
        return word
    margin = 0.12 * height
    return word.part(
        0, 1, max(top - margin, 0) / HEIGHT, min(top + height + margin, HEIGHT) / HEIGHT
    )


def _inked_columns(strip: Pixels) -> Floats:
    pen = (ink(strip) > 0.45).view(np.uint8)
    upright = cv2.erode(pen, np.ones((3, 1), np.uint8))  # ruling is thin and level
    return np.asarray(upright[HEIGHT // 8 : -HEIGHT // 8].any(axis=0))


def _gap_between(
    left: tuple[int, str], right: tuple[int, str], inked: Floats, frames: Floats
) -> _Gap:
    """The widest run of bare paper between two symbols."""
    low, high = (round((at + 0.5) * len(inked) / len(frames)) for at, _ in (left, right))
    edges = np.flatnonzero(np.diff(np.concatenate([[1], inked[low:high], [1]]))) + low
    runs = list(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True))
    start, end = max(runs, key=lambda run: run[1] - run[0], default=((low + high) // 2,) * 2)
    space = frames[left[0] : right[0], _SPACE].max()
    gap, symbols = end - start, left[1] + right[1]
    numeral = "0" in symbols and symbols != "00"
    parts = (
        space > 0.5
        or gap >= WIDE_GAP
        or (gap >= NARROW_GAP and (space > 0.05 or numeral))
        or "," in symbols
    )
    return _Gap(start, end, bool(parts), "," in symbols)


def _rejoin_spaced_letters(gaps: list[_Gap], marks: list[tuple[int, str]]) -> list[_Gap]:
    """In S P A C E D capitals, only the gaps that are wider than the rest part words."""
    letters = sum(symbol.isalpha() for _, symbol in marks)
    widths = [gap.end - gap.start for gap in gaps]
    if letters < 3 or np.median(widths) < NARROW_GAP:
        return gaps
    widest_inside = 1.7 * float(np.median(widths))
    return [
        replace(gap, parts_words=gap.parts_words and (width > widest_inside or not within))
        for gap, width, within in zip(
            gaps, widths, ((a + b).isalpha() for (_, a), (_, b) in pairwise(marks)), strict=True
        )
    ]
