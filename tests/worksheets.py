"""The product's worksheet: printed, filled in, and photographed."""

from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from boggle_vision.game import worksheet
from boggle_vision.game.board import Board

from .pages import INK

SCALE = 2.5  # pixels to a point


def printed(board: Board) -> Image.Image:
    page = pypdfium2.PdfDocument(worksheet.worksheet(board, 3))[0]
    return page.render(SCALE).to_pil().convert("RGB")


def filled_in(
    board: Board,
    name: str,
    words: Sequence[str],
    font: Callable[[int], Any] = ImageFont.load_default,
) -> Image.Image:
    """The words go down the first column of lines, and then the next."""
    sheet = printed(board)
    pen, hand = ImageDraw.Draw(sheet), font(int(21 * SCALE))
    places = [worksheet.NAME_LINE, *worksheet.word_lines()]
    for text, (left, _, y) in zip([name, *words], places, strict=False):
        pen.text(((left + 10) * SCALE, (y - 3) * SCALE), text, INK, hand, "ls")
    return sheet


def photographed(sheet: Image.Image, seed: int = 0) -> Image.Image:
    """On a table and at a slant, in uneven light, a little blurred and noisy."""
    chance, size = np.random.default_rng(seed), (1800, 2400)
    square = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    seen = (0.09 + 0.82 * square + chance.uniform(-0.06, 0.06, (4, 2))) * size
    view = cv2.getPerspectiveTransform(np.float32(square * sheet.size), np.float32(seen))
    table = (chance.uniform(0.4, 1.4) * np.array((130, 100, 70))).tolist()
    pixels = cv2.warpPerspective(np.asarray(sheet), view, size, borderValue=table)
    light = cv2.resize(chance.uniform(0.6, 0.98, (3, 3)), size, interpolation=cv2.INTER_CUBIC)
    pixels = cv2.GaussianBlur(pixels, (0, 0), chance.uniform(0.7, 1.6)) * 0.88 + 25
    pixels = pixels * light[..., None] + chance.normal(0, 4, (*light.shape, 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
