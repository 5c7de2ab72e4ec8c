"""Grids of squares and letters that are not Boggle trays."""

from string import ascii_lowercase, ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw

from boggle_vision.vision.arrays import Floats

from .. import fonts
from .chance import Rng, colour, near, pick, whole

_TWO, _FOUR = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = ([(0, 0)], _TWO, [*_TWO, (0, 0)], _FOUR, [*_FOUR, (0, 0)], [*_FOUR, (-1, 0), (1, 0)])


class _Sketch:
    def __init__(self, rng: Rng, side: int, ground: Floats) -> None:
        self.image = Image.new("RGB", (side, side), self.rgb(ground))
        self.pen = ImageDraw.Draw(self.image)
        self.font = pick(rng, pick(rng, fonts.dice_fonts()))
        self.step = whole(rng, 24, 72)
        self.cells = [
            (x, y) for y in range(0, side, self.step) for x in range(-self.step, side, self.step)
        ]

    @staticmethod
    def rgb(tone: Floats) -> tuple[int, ...]:
        return tuple(int(255 * channel) for channel in np.clip(tone, 0, 1))

    def square(self, x: float, y: float, gap: float, tone: Floats, radius: float = 0) -> None:
        box = (x + gap, y + gap, x + self.step - gap - 1, y + self.step - gap - 1)
        self.pen.rounded_rectangle(box, radius * self.step, self.rgb(tone))

    def text(self, x: float, y: float, text: str, share: float, tone: Floats) -> None:
        """Write `text` at `share` of a square's size, centred in the square at (x, y)."""
        font = fonts.load(self.font, max(6, round(self.step * share)))
        middle = (x + self.step / 2, y + self.step / 2)
        self.pen.text(middle, text, self.rgb(tone), font, anchor="mm")


def _keyboard(rng: Rng, side: int) -> _Sketch:
    key = near(rng, pick(rng, [(0.9, 0.9, 0.88), (0.12, 0.12, 0.13), (0.7, 0.7, 0.68)]), 0.02)
    sketch = _Sketch(rng, side, colour(rng, 0.15))
    gap, share = rng.uniform(1, 4), rng.uniform(0.25, 0.45)
    corner = -sketch.step * pick(rng, (0, 0.15, 0.2))
    for x, y in sketch.cells:
        left = x + (0, 0.5, 0.75, 0.25)[y // sketch.step % 4] * sketch.step
        sketch.square(left, y, gap, key * 0.8, 0.12)
        sketch.square(left, y - 1, gap + 2, key, 0.12)
        sketch.text(left + corner, y + corner, pick(rng, ascii_uppercase), share, 1 - key)
    return sketch


def _puzzle(rng: Rng, side: int) -> _Sketch:
    """A sudoku, a calendar, a crossword or a word search."""
    paper, ink = colour(rng, 0.1, darkest=0.7), colour(rng) * 0.25
    sketch = _Sketch(rng, side, pick(rng, (ink, ink, paper)))
    symbols, filled = pick(rng, ("123456789", ascii_uppercase)), pick(rng, (0.4, 0.8, 1))
    gap, share = pick(rng, (0.5, 1)), rng.uniform(0.5, 0.85)
    for x, y in sketch.cells:
        sketch.square(x, y, gap, paper)
        if rng.random() < filled:
            sketch.text(x, y, pick(rng, symbols), share, ink)
    return sketch


def _tile_game(rng: Rng, side: int) -> _Sketch:
    """Flat tiles with a small number in one corner, on a board of coloured squares."""
    board, tile, ink = colour(rng), near(rng, (0.9, 0.82, 0.68)), colour(rng) * 0.2
    sketch = _Sketch(rng, side, colour(rng, 0.2))
    filled, corner = rng.uniform(0.2, 0.7), sketch.step * 0.32
    for x, y in sketch.cells:
        if rng.random() < filled:
            sketch.square(x, y, 1, tile, 0.06)
            sketch.text(x - 1, y, pick(rng, ascii_uppercase), 0.65, ink)
            sketch.text(x + corner, y + corner, pick(rng, "1112348"), 0.24, ink)
        else:
            sketch.square(x, y, 1, board if rng.random() < 0.8 else colour(rng))
    return sketch


def _blank_squares(rng: Rng, side: int) -> _Sketch:
    """A puzzle cube, a box of chocolates, or a keypad."""
    sketch = _Sketch(rng, side, colour(rng) * 0.3)
    tones = [colour(rng, darkest=0.6) for _ in range(whole(rng, 0, 5))] + [near(rng, (0.9,) * 3)]
    gap, radius, numbered = rng.uniform(1, 6), rng.uniform(0, 0.35), rng.random() < 0.3
    for x, y in sketch.cells:
        sketch.square(x, y, gap, pick(rng, tones), radius)
        if numbered:
            sketch.text(x, y, pick(rng, "2345679+="), 0.5, np.zeros(3))
    return sketch


def _picture_dice(rng: Rng, side: int) -> _Sketch:
    """Dice or tiles of another game, with pips, stars or other shapes on them."""
    sketch = _Sketch(rng, side, colour(rng) * 0.6)
    body, gap, step = colour(rng, 0.2, darkest=0.75), rng.uniform(1, 5), sketch.step
    inks = [colour(rng) * 0.7 for _ in range(whole(rng, 1, 4))]
    has_pips, reach = rng.random() < 0.4, step * rng.uniform(0.18, 0.3)
    for x, y in sketch.cells:
        sketch.square(x, y, gap, body, 0.15)
        middle, ink = np.array([x, y]) + step / 2, sketch.rgb(pick(rng, inks))
        if has_pips:
            for pip in pick(rng, _PIPS):
                sketch.pen.circle(tuple(middle + np.array(pip) * reach), step * 0.08, ink)
        else:
            points, dent = pick(rng, (3, 5, 5, 6, 8)), pick(rng, (0.4, 0.55, 0.9))
            angles = np.arange(2 * points) * np.pi / points + rng.uniform(0, np.pi)
            radii = reach * 1.15 * np.tile([1, dent], points)[:, None]
            corners = middle + radii * np.column_stack([np.cos(angles), np.sin(angles)])
            sketch.pen.polygon(corners.ravel().tolist(), ink)
    return sketch


def _page(rng: Rng, side: int) -> _Sketch:
    sketch = _Sketch(rng, side, colour(rng, 0.3, darkest=0.6))
    alphabet = pick(rng, (ascii_lowercase, ascii_uppercase)) + " " * 6
    share, ink = rng.uniform(0.4, 0.9), colour(rng) * 0.4
    for y in range(0, side, sketch.step):
        sketch.text(side / 2, y, "".join(rng.choice(list(alphabet), 40)), share, ink)
    return sketch


def draw_decoy(rng: Rng, side: int) -> Floats:
    return draw_decoy_grid(rng, side)[0]


def draw_decoy_grid(rng: Rng, side: int) -> tuple[Floats, int]:
    """The picture, and the size of its squares, which start at its top left corner."""
    kinds = (_keyboard, _puzzle, _tile_game, _blank_squares, _picture_dice, _page)
    sketch = pick(rng, kinds)(rng, side)
    return np.asarray(sketch.image, np.float32) / 255, sketch.step
