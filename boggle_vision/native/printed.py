"""Read a printed list with Tesseract, which needs no download but cannot read handwriting."""

import cv2
import numpy as np

from ..game.wordlist import split_words
from ..readings.sheet import SheetWord
from ..vision.arrays import Pixels
from ..vision.paper.boxes import Box
from ..vision.paper.words.order import reading_order
from .tesseract import recognise

SURE = 85  # on Tesseract's scale of 0 to 100


def read_printed(pixels: Pixels, language: str) -> list[SheetWord]:
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    paper = cv2.blur(cv2.dilate(grey, np.ones((31, 31), np.uint8)), (31, 31))
    even = cv2.divide(grey, paper, scale=255)  # without shadows
    table = recognise([np.rot90(even, turn) for turn in range(4)], language, "--psm 6")
    fields = ("page_num", "text", "conf", "left", "top", "width", "height")
    turns: list[list[tuple[str, float, Box]]] = [[], [], [], []]
    for number, text, confidence, left, top, width, height in zip(
        *(table[field] for field in fields), strict=True
    ):
        box = _unturned(Box(left + width / 2, top + height / 2, width, height, 0), number - 1, even)
        turns[number - 1] += [
            (word, float(confidence), box) for word in split_words(str(text)[:60])
        ]
    found = max(turns, key=lambda words: sum(len(text) * (c / 100) ** 4 for text, c, _ in words))
    return [
        SheetWord(text=text.lower(), sure=confidence >= SURE, outline=box.outline(pixels))
        for text, confidence, box in (
            found[at] for at, _ in reading_order([box for *_, box in found])
        )
    ]


def _unturned(box: Box, turns: int, page: Pixels) -> Box:
    """Where a box on the page after `turns` anticlockwise turns lies on the page itself."""
    height, width = page.shape
    x, y = (
        (box.x, box.y),
        (width - box.y, box.x),
        (width - box.x, height - box.y),
        (box.y, height - box.x),
    )[turns]
    return Box(x, y, box.length, box.height, turns * np.pi / 2)
