"""A quick, rough sheet of paper and all that may be on it, for finding sheets from afar."""

from functools import cache

import cv2
import numpy as np

from boggle_vision.game.dictionary.lexicon import Lexicon
from boggle_vision.vision.arrays import Floats, Pixels

from .. import fonts
from . import handwriting
from .chance import Rng, clouds, colour, log_uniform, near, pick, whole


def written_sheet(rng: Rng, shape: tuple[int, int], tone: Floats) -> tuple[Floats, Pixels]:
    """The sheet, and where its words are, handwritten or printed."""
    spacing = shape[0] / log_uniform(rng, 7, 44)
    ink, words, printed = np.zeros((3, *shape), np.uint8)
    if rng.random() < 0.85:
        _write_list(rng, ink, words, spacing)
    if rng.random() < 0.25:
        _print_paragraphs(rng, printed, words)
    for _ in range(pick(rng, (0, 0, 0, 1, 2, 8))):
        _draw(rng, pick(rng, (ink, ink, printed)), spacing)
    ruled = _ruling(rng, shape, spacing) * log_uniform(rng, 0.06, 0.6) / 255
    pen = near(rng, pick(rng, handwriting.PENS), 0.04)
    dark = ruled[..., None] * (1 - near(rng, (0.35, 0.42, 0.55), 0.1))
    dark += (ink * np.float32(rng.uniform(0.45, 1.2) / 255))[..., None] * (1 - pen)
    dark += (printed * np.float32(0.9 / 255))[..., None]
    shade = 1 + log_uniform(rng, 0.003, 0.06) * clouds(rng, shape, whole(rng, 2, 8))
    shade += log_uniform(rng, 0.001, 0.02) * clouds(rng, shape, whole(rng, 30, 200))
    if rng.random() < 0.12:
        shade *= 1 - rng.uniform(0.04, 0.2) * _showing_through(rng, shape, spacing)
    for _ in range(pick(rng, (0, 0, 0, 0, 1, 2, 3))):
        _fold(rng, shade)
    sheet = np.asarray(tone * shade[..., None] * (1 - dark).clip(0.05), np.float32)
    if rng.random() < 0.25:
        _bind(rng, sheet)
    return sheet, words


def _ruling(rng: Rng, shape: tuple[int, int], spacing: float) -> Floats:
    kind = pick(rng, ("plain", "plain", "ruled", "ruled", "ruled", "squared"))
    step = spacing / pick(rng, (1, 2)) if kind == "squared" else spacing
    width = max(spacing * rng.uniform(0.02, 0.06), 0.6)

    def lines(count: int) -> Floats:
        apart = np.abs((np.arange(count, dtype=np.float32) + step / 2) % step - step / 2)
        return np.asarray(np.clip(width / 2 + 0.5 - apart, 0, 1) * 255)

    layer = np.zeros(shape, np.float32)
    if kind != "plain":
        layer += lines(shape[0])[:, None]
    if kind == "squared":
        layer = np.maximum(layer, lines(shape[1]))
    if kind == "ruled":
        layer[: round(spacing * pick(rng, (0, 2.5, 3.5)))] = 0
    if rng.random() < 0.4:  # a margin, or a rule down the middle
        layer[:, round(shape[1] * pick(rng, (*rng.uniform(0.05, 0.18, 4), 0.5)))] = 400
    return layer


def _place(layer: Pixels, words: Pixels, word: Pixels, left: float, top: float, tall: float) -> int:
    """Returns how wide it is. One that would run off the sheet is left out."""
    size = (max(round(word.shape[1] * tall / len(word)), 2), max(round(tall), 2))
    place = np.s_[round(top) : round(top) + size[1], round(left) : round(left) + size[0]]
    if layer[place].shape == size[::-1]:
        np.maximum(layer[place], cv2.resize(word, size, interpolation=cv2.INTER_AREA), layer[place])
        words[place] = 255
    return size[0]


def _write_list(rng: Rng, ink: Pixels, words: Pixels, spacing: float) -> None:
    height, width = ink.shape
    hand, tall = pick(rng, _specimens("hand")), spacing * rng.uniform(0.35, 1)
    nib = np.ones((pick(rng, (1, 1, 1, 2, 3, 4)),) * 2, np.uint8)

    def write(left: float, top: float) -> None:
        _place(ink, words, cv2.dilate(pick(rng, hand), nib), left, top, tall)

    top, left = height * rng.uniform(0.02, 0.12), width * rng.uniform(0.02, 0.2)
    if rng.random() < 0.8:
        write(rng.uniform(left, 0.8 * width), top)
    if rng.random() < 0.2:  # an underline, or a round ruled off
        y, end = rng.uniform(top + tall, 0.7 * height), width * rng.uniform(0.3, 1)
        handwriting.stroke(ink, handwriting.freehand(rng, (left / 2, y), (end, y)), tall / 10)
    rows, pitch = whole(rng, 2, height / spacing), tall * log_uniform(rng, 3.5, 12)
    for column in range(whole(rng, 1, 4)):
        start = left + column * pitch
        for row in range(whole(rng, rows / 2, rows)):
            write(start + rng.uniform(0, tall / 3), top + (row + 1.3) * spacing)
        if rng.random() < 0.08:  # ruled off with the pen
            ends = np.array([(start - tall / 2, top), (start, top + rows * spacing)])
            handwriting.stroke(ink, ends, tall / 12)


def _print_paragraphs(rng: Rng, printed: Pixels, words: Pixels) -> None:
    """Wherever nothing is written."""
    height, width = printed.shape
    font, margin = pick(rng, _specimens("type")), width * rng.uniform(0.05, 0.15)
    taken = np.asarray(words.any(axis=1))
    for top in rng.uniform(0.03, 0.9, whole(rng, 1, 5)) * height:
        tall, right = height / log_uniform(rng, 30, 100), width * rng.uniform(0.5, 0.95)
        for y in top + 1.45 * tall * np.arange(whole(rng, 1, 12)):
            left, rows = margin, np.s_[round(y) : round(y + tall) + 1]
            while left < right - 3 * tall and not taken[rows].any():
                left += _place(printed, words, pick(rng, font), left, y, tall) + 0.4 * tall
            taken[rows] = True


def _draw(rng: Rng, layer: Pixels, spacing: float) -> None:
    """Rules, boxes, tables and doodles, none of which is the edge of a sheet."""
    height, width = layer.shape
    left, right = np.sort(rng.uniform(-0.05, 1.05, 2)) * width
    top, bottom = np.sort(rng.uniform(-0.05, 1.05, 2)) * height
    wave = np.column_stack([np.linspace(left, right, 40), top + spacing / 3 * np.sin(range(40))])
    box = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    turn = np.linspace(0, 2 * np.pi, 30)
    paths = pick(
        rng,
        (
            [np.array([(0, top), (width, top + rng.normal(0, 3))])],
            [np.array([(left, 0), (left + rng.normal(0, 3), height)])],
            [box],
            [(box - box[0]) * rng.uniform(0.1, 0.5) + box[0]],
            [box, *(np.array([(left, y), (right, y)]) for y in np.linspace(top, bottom, 5))],
            [np.column_stack([np.cos(turn), np.sin(turn) * 0.6]) * 2 * spacing + box[0]],
            [box[[0, 2]]],
            [wave],
        ),
    )
    shaky, thick = pick(rng, (0, 1.5)), height * log_uniform(rng, 0.001, 0.005)
    for path in paths:
        handwriting.stroke(layer, path + rng.normal(0, shaky, path.shape), thick, min(thick, 1))


def _showing_through(rng: Rng, shape: tuple[int, int], spacing: float) -> Floats:
    ink, words = np.zeros((2, *shape), np.uint8)
    _write_list(rng, ink, words, spacing)
    behind = cv2.flip(ink, pick(rng, (-1, 0, 1))).astype(np.float32) / 255
    return cv2.GaussianBlur(behind, (0, 0), spacing / 30 + 0.3)


def _fold(rng: Rng, shade: Floats) -> None:
    """Each side of a crease takes the light in its own way, and the crease may show as a line."""
    view = shade if rng.random() < 0.55 else shade.T
    down, across = (np.linspace(0, 1, side, dtype=np.float32) for side in view.shape)
    at, lean = (
        pick(rng, (0.5, 0.5, 0.33, 0.67, rng.random())),
        rng.normal(0, pick(rng, (0.01, 0.2))),
    )
    beyond = down[:, None] - np.float32(at) - np.float32(lean) * (across - 0.5)
    step = rng.normal(-0.04, 0.09) * np.exp(-np.abs(beyond) / log_uniform(rng, 0.05, 3))
    line = rng.normal(-0.08, 0.1) * np.exp(-((beyond * len(view) / rng.uniform(0.7, 2)) ** 2))
    view *= 1 + step * (beyond > 0) + line * pick(rng, (0, 1, 1))


def _bind(rng: Rng, sheet: Floats) -> None:
    """A pad's glued head, a spiral, or punched holes, along its top or its left."""
    view = sheet if rng.random() < 0.5 else sheet.transpose(1, 0, 2)
    unit, luck = max(sheet.shape) / 100, rng.random()
    band = np.ascontiguousarray(view[: round(unit * rng.uniform(3, 9)) + 2])
    if luck < 0.35:
        band[:] = colour(rng) if rng.random() < 0.5 else band.mean(axis=(0, 1))
        band[-2:] *= rng.uniform(0.6, 0.95)
    else:
        pitch = unit * (rng.uniform(2, 4.5) if luck < 0.8 else rng.uniform(20, 35))
        tone, y = (colour(rng, 0.4) * 0.6).tolist(), len(band) // 2
        for x in np.arange(pitch / 2, band.shape[1], pitch).astype(int).tolist():
            cv2.circle(band, (x, y), round(unit * rng.uniform(0.7, 0.9)), tone, -1)
            if luck < 0.7:
                cv2.line(band, (x, y), (x + round(unit / 2), 0), tone, max(round(unit / 2), 1))
    view[: len(band)] = band


@cache
def _specimens(kind: str) -> list[list[Pixels]]:
    """A few words in each font, in small letters and in capitals."""
    rng, words = np.random.default_rng(0), [w for w in Lexicon.builtin().words if 2 < len(w) < 7]
    return [
        [handwriting.write(rng, case(pick(rng, words)), font, 20) for _ in range(12)]
        for font in fonts.hand_fonts(kind)
        for case in (str.lower, str.upper)
    ]
