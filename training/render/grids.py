"""Flat grids of letters, seen from straight ahead: printed, on a screen, or on a whiteboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import cv2
import numpy as np
from PIL import Image, ImageDraw

from boggle_vision.vision.arrays import Floats, Pixels, Points
from boggle_vision.vision.tray.classes import CASE, FACES, FOREIGN, NO_LETTER

from .. import fonts
from .chance import Rng, clouds, colour, log_uniform, near, pick, whole
from .handwriting import PENS, stroke
from .scene import FACE_POOL, FOREIGN_FACES

PITCH = 44  # pixels from one row to the next
AROUND = 2.2  # cells of page on each side of the grid
CAPITAL = 30  # pixels, in a stored glyph
HELD_OUT_EVERY = 10  # families
MARKERS = [*PENS, (0.1, 0.45, 0.25), (0.45, 0.15, 0.55), (0.05, 0.05, 0.05)]
SIGNS = [*"123456789", *map(str, range(10, 32)), *"23456789+=?*%&"]


@dataclass(frozen=True)
class FlatGrid:
    pixels: Pixels
    classes: Floats  # rows × columns, as the letter network counts them
    centres: Points  # of the letters, in reading order
    origin: Points  # the middle of the first cell
    steps: Points  # to the next column, and to the next row
    medium: str  # print, screen or hand; or list, for words that only look like a grid
    faces: tuple[str, ...] = ()

    @property
    def is_list(self) -> bool:
        return self.medium == "list"


@dataclass(frozen=True)
class _Script:
    font: Path
    shaky: float  # 0 for type
    slant: float
    stretch: float

    @classmethod
    def random(cls, rng: Rng, by_hand: bool, held_out: bool) -> "_Script":
        font = pick(rng, pick(rng, _families(by_hand, held_out)))
        if by_hand:
            return cls(font, rng.uniform(0.4, 1.3), rng.normal(0, 0.1), log_uniform(rng, 0.8, 1.2))
        return cls(font, 0, rng.normal(0, 0.04), log_uniform(rng, 0.85, 1.15))

    def put(self, rng: Rng, ink: Pixels, text: str, at: Points, height: float, room: float) -> None:
        """Centred on `at`, with capitals of that `height`, and no wider than `room`."""
        glyph = _glyph(self.font, text)
        turn, lean, wide, tall = rng.normal(0, 0.085 * self.shaky, 4)
        down = height / CAPITAL * np.exp(tall)
        across = min(down * self.stretch * np.exp(1.3 * wide), room / glyph.shape[1])
        shape = np.array([[across, (self.slant + lean - turn) * down], [turn * across, down]])
        left, top = np.maximum(at - PITCH, 0).astype(int)
        window = ink[top : top + 2 * PITCH, left : left + 2 * PITCH]
        if window.size:
            shift = at - (left, top) - shape @ glyph.shape[::-1] / 2
            placed = cv2.warpAffine(glyph, np.column_stack([shape, shift]), window.shape[::-1])
            np.maximum(window, placed, out=window)

    def width(self, text: str, height: float) -> float:
        return float(_glyph(self.font, text).shape[1] * height / CAPITAL * self.stretch)


@cache
def _families(by_hand: bool, held_out: bool) -> list[list[Path]]:
    names = fonts.families("print") if by_hand else fonts.families("dice") + fonts.families("grid")
    unseen = sorted(set(names))[3::HELD_OUT_EVERY]
    kept = [name for name in names if (name in unseen) == held_out]
    return [fonts.font_files(name, (400,) if by_hand else (400, 700)) for name in kept]


@cache
def _glyph(file: Path, text: str) -> Pixels:
    """Cut to its width, and centred on the middle of a capital."""
    _, top, _, bottom = fonts.load(file, 100).getbbox("H", anchor="ls")
    scale = CAPITAL / (bottom - top)
    canvas = Image.new("L", (4 * CAPITAL, 2 * CAPITAL + 8))
    middle = (2 * CAPITAL, CAPITAL + 4 - scale * (top + bottom) / 2)
    ImageDraw.Draw(canvas).text(middle, text, 255, fonts.load(file, round(100 * scale)), "ms")
    left, _, width, _ = cv2.boundingRect(np.asarray(canvas))
    return np.array(canvas)[:, max(left - 1, 0) : left + width + 1]


def random_grid(
    rng: Rng, held_out: bool, is_large: bool = False, pool: Sequence[str] = ()
) -> FlatGrid:
    """One that `is_large` is a word search, or else a larger board. `pool` has the faces to use."""
    medium = pick(rng, ("print", "print", "screen", "screen", "hand", "hand", "hand"))
    if is_large and medium != "print" and rng.random() < 0.8:
        medium = "print"
    size = 8 if is_large else pick(rng, (4, 4, 5, 6))
    script = _Script.random(rng, medium == "hand" or rng.random() < 0.05, held_out)
    steps = PITCH * np.array([log_uniform(rng, 0.8, 1.45) if rng.random() < 0.4 else 1, 1])
    origin = steps * (AROUND + 0.5)
    width, height = (steps * (size + 2 * AROUND)).astype(int)
    ground, tone = _colours(rng, medium)
    page = np.tile(ground, (height, width, 1))
    ink = np.zeros((height, width), np.uint8)
    middles = origin + steps * np.array([(x, y) for y in range(size) for x in range(size)])
    low, high = origin - steps / 2, middles[-1] + steps / 2

    is_ruled = medium != "screen" and rng.random() < 0.6
    if medium == "screen" or (not is_ruled and rng.random() < 0.25):
        tone = _tiles(rng, page, ink, middles, steps, script, medium == "screen")
    elif rng.random() < 0.3:
        _rule_paper(rng, page, low, steps)
    if is_ruled:
        _rule_cells(rng, ink, low, steps, size, script.shaky)

    is_small, are_signs = rng.random() < 0.2, rng.random() < 0.07
    letter_height = PITCH * rng.uniform(0.27, 0.68)
    centres = middles + rng.normal(0, 0.05 * PITCH * script.shaky, middles.shape)
    centres += rng.normal(0, 0.035 * PITCH, 2)
    underlined = "MWZN" if rng.random() < 0.08 and not is_small else ""
    classes, faces = [], []
    for at in centres:
        text, number = (pick(rng, SIGNS), NO_LETTER) if are_signs else _face(rng, is_small, pool)
        if text == "#":
            _fill(ink, at - letter_height * 0.55, at + letter_height * 0.55, [255])
        else:
            script.put(rng, ink, text, at, letter_height, 0.85 * steps[0])
        if text in underlined:
            stroke(ink, at + letter_height * np.array([(-0.4, 0.7), (0.4, 0.7)]), 2)
        classes.append(number)
        faces.append(text.capitalize())
    if rng.random() < 0.6:
        _write_around(rng, ink, low, high, held_out)
    page = _inked(rng, page, _by_pen(rng, ink, script.shaky), tone)
    square = np.reshape(classes, (size, size))
    return FlatGrid(page, square, centres, origin, steps, medium, tuple(faces))


def random_list(rng: Rng, held_out: bool) -> FlatGrid:
    """Words below one another. Their letters line up, but stand closer than a grid's."""
    script = _Script.random(rng, rng.random() < 0.7, held_out)
    letter_height = PITCH * rng.uniform(0.35, 0.7)
    step = script.width("N", letter_height) * rng.uniform(0.95, 1.2)
    steps = np.array([np.clip(step, 0.3 * PITCH, 0.7 * PITCH), PITCH])
    origin = np.array([PITCH * (AROUND + 0.5)] * 2)
    ground, tone = _colours(rng, "hand")
    page = np.tile(ground, (9 * PITCH, 9 * PITCH, 1))
    ink = np.zeros(page.shape[:2], np.uint8)
    if rng.random() < 0.5:
        _rule_paper(rng, page, origin + letter_height / 2, np.full(2, PITCH))
    case, length = pick(rng, (str.upper, str.upper, str.lower)), whole(rng, 4, 5)
    for row in range(-whole(rng, 0, 2), whole(rng, 4, 6)):
        for column in range(max(length, whole(rng, 0, 7))):
            at = origin + steps * (column, row) + rng.normal(0, script.shaky, 2)
            script.put(rng, ink, case(pick(rng, ascii_lowercase)), at, letter_height, 1.1 * step)
    page = _inked(rng, page, _by_pen(rng, ink, script.shaky), tone)
    return FlatGrid(page, np.full((4, 4), NO_LETTER), np.zeros((0, 2)), origin, steps, "list")


def _face(rng: Rng, is_small: bool, pool: Sequence[str]) -> tuple[str, int]:
    usual = FOREIGN_FACES if rng.random() < 0.012 else (*FACE_POOL, *FACES[:26], "Qu")
    text = pick(rng, pool or usual)
    number = FACES.index(text) if text in FACES else FOREIGN
    if is_small:
        return text.lower(), CASE + number
    return text.upper() if rng.random() < 0.2 else text, number


def _fill(picture: Pixels, low: Points, high: Points, tone: list[int]) -> None:
    cv2.rectangle(picture, low.astype(int).tolist(), high.astype(int).tolist(), tone, -1)


def _bytes(tone: Floats) -> Pixels:
    return np.asarray(np.clip(tone, 0, 1) * 255, np.uint8)


def _colours(rng: Rng, medium: str) -> tuple[Pixels, Floats]:
    """Of the ground and of the ink."""
    if medium == "screen":
        return _bytes(colour(rng) if rng.random() < 0.7 else colour(rng, 0.05, 0.9)), np.zeros(3)
    if rng.random() < 0.12:  # a blackboard, or a dark slide
        return _bytes(colour(rng, 0.6) * 0.35), colour(rng, 0.3, darkest=0.75)
    ground = colour(rng, pick(rng, (0.05, 0.05, 0.35)), darkest=0.75)
    return _bytes(ground), near(rng, pick(rng, MARKERS) if medium == "hand" else (0.1,) * 3)


def _tiles(
    rng: Rng, page: Pixels, ink: Pixels, middles: Points, steps: Points, script: _Script, lit: bool
) -> Floats:
    """Squares or discs under the letters, perhaps with points. Returns the ink that suits them."""
    is_dark = lit and rng.random() < 0.4
    dark, pale = colour(rng) * 0.6, colour(rng, 0.5, darkest=0.8)
    if lit and rng.random() < 0.6:
        size = steps * rng.uniform(0.5, 0.9)
        _fill(page, middles[0] - size, middles[-1] + size, _bytes(colour(rng)).tolist())
    half = steps * rng.uniform(0.38, 0.49)
    angles, squareness = np.linspace(0, 2 * np.pi, 48), pick(rng, (2, 4, 6, 10, 30, 30))
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    ring *= half / (np.abs(ring) ** squareness).sum(axis=1, keepdims=True) ** (1 / squareness)
    edge, drop, varied = _bytes(colour(rng) * 0.7).tolist(), pick(rng, (0, 0, 2, 3)), rng.random()
    rim, has_points = pick(rng, (0, 1, 2) if lit else (1, 2)), rng.random() < 0.2
    corner = half * 0.68 * (pick(rng, (1, -1)), pick(rng, (1, -1)))
    for middle in middles:
        tone = dark if is_dark else pale
        if varied < 0.25 and rng.random() < 0.3:
            tone = colour(rng) * 0.6 if is_dark else colour(rng, 0.6, darkest=0.8)
        outline = (ring + middle).astype(np.int32)
        cv2.fillConvexPoly(page, outline + np.array((0, drop), np.int32), edge)
        cv2.fillConvexPoly(page, outline, _bytes(tone).tolist())
        if rim:
            cv2.polylines(page, [outline], True, edge, rim, cv2.LINE_AA)
        if has_points:
            script.put(rng, ink, pick(rng, "1112348"), middle + corner, 0.14 * PITCH, PITCH)
    return colour(rng, 0.3, darkest=0.85) if is_dark else colour(rng) * 0.4


def _rule_paper(rng: Rng, page: Pixels, corner: Points, steps: Points) -> None:
    """Lined or squared paper, whose faint lines go on past the grid."""
    tone = _bytes(page[0, 0] / 255 * near(rng, (0.75, 0.8, 0.9))).tolist()
    apart = steps / pick(rng, (1, 2, 2, 2.6))
    page[np.arange(corner[1] % apart[1], len(page) - 1, apart[1]).astype(int)] = tone
    if rng.random() < 0.5:
        page[:, np.arange(corner[0] % apart[0], page.shape[1] - 1, apart[0]).astype(int)] = tone


def _rule_cells(rng: Rng, ink: Pixels, low: Points, steps: Points, size: int, shaky: float) -> None:
    width, darkness = pick(rng, (1, 1, 1, 2, 3)), min(rng.uniform(0.3, 2), 1)
    border = pick(rng, (0, width, width, width, width + 1))
    for line in range(size + 1):
        for ends in (((line, 0), (line, size)), ((0, line), (size, line))):
            if thickness := border if line in (0, size) else width:
                points = low + steps * ends + rng.normal(0, 0.05 * PITCH * shaky, (2, 2))
                stroke(ink, points, thickness, darkness)


def _write_around(rng: Rng, ink: Pixels, low: Points, high: Points, held_out: bool) -> None:
    """A title, instructions, lines for answers and the answers themselves."""
    for side in rng.permutation(4)[: whole(rng, 1, 3)]:
        script = _Script.random(rng, rng.random() < 0.5, held_out)
        height, gap = PITCH * log_uniform(rng, 0.18, 0.6), PITCH * rng.uniform(0.15, 0.9)
        case, is_lined = pick(rng, (str.upper, str.lower)), rng.random() < 0.3
        left, right = [(0, low[0] - gap), (high[0] + gap, ink.shape[1]), (0, ink.shape[1])][
            min(side, 2)
        ]
        levels = gap + height / 2 + np.arange(3) * height * rng.uniform(1.7, 2.6)
        rows = (levels + rng.uniform(0, high[1]),) * 2 + (low[1] - levels, high[1] + levels)
        for y in rows[side][: whole(rng, 1, 3)]:
            x = left + rng.uniform(0, 0.4) * (right - left) * (side > 1)
            if is_lined:
                stroke(ink, np.array([(x, y + 0.6 * height), (right, y + 0.6 * height)]), 1)
            for _ in range(whole(rng, 3, 16)):
                letter = case(pick(rng, ascii_lowercase))
                width = script.width(letter, height)
                if x + width > right or not 0 < y < len(ink):
                    break
                script.put(rng, ink, letter, np.array([x + width / 2, y]), height, PITCH)
                x += width + height * (0.6 if rng.random() < 0.2 else 0.04)


def _by_pen(rng: Rng, ink: Pixels, shaky: float) -> Pixels:
    """Bent, so that no two letters match, and bolder or finer."""
    if shaky:
        x, y = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in ink.shape[::-1]))
        x += clouds(rng, ink.shape, len(ink) // 13) * np.float32(0.9 * shaky)
        y += clouds(rng, ink.shape, len(ink) // 13) * np.float32(0.9 * shaky)
        ink = cv2.remap(ink, x, y, cv2.INTER_LINEAR)
    weight = pick(rng, (0, 0, 0, 1, -1))
    changed = (cv2.dilate if weight > 0 else cv2.erode)(ink, np.ones((2, 2), np.uint8))
    return changed if weight and changed.sum() > 0.55 * ink.sum() else ink


def _inked(rng: Rng, page: Pixels, ink: Pixels, tone: Floats) -> Pixels:
    pressure = np.clip(rng.uniform(0.65, 1.3) + 0.12 * clouds(rng, ink.shape, 25), 0.3, 1)
    cover = ink * (pressure / np.float32(255))
    pen = np.tile(_bytes(tone), (1, page.shape[1], 1)).repeat(len(page), axis=0)
    return cv2.blendLinear(pen, page, cover, 1 - cover)
