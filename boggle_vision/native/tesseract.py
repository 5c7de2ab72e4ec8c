"""The second engine: Tesseract reads the same cells, in any alphabet that it has data for."""

import os
import tempfile
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import cv2
import numpy as np
import pytesseract
from PIL import Image

from ..base.errors import SetupError
from ..base.text import strip_accents
from ..game.board import BLOCK, PAIRS
from ..vision.arrays import Pixels
from ..vision.tray import cells
from ..vision.tray.scan import Rankings
from ..vision.tray.search import Candidate

ZOOM = 3
GLYPH_HEIGHT = 36  # Tesseract reads best near this size
COPIES = 3  # it reads a word far better than a lone letter, so each glyph is shown as one
_DOTS, _RING, _TILDE = "\u0308", "\u030a", "\u0303"
_INSTALL = (
    "Install it (apt install tesseract-ocr, brew install tesseract, or "
    "winget install tesseract-ocr.tesseract), or leave out --engine tesseract. On Windows, also "
    r"add its folder, usually C:\Program Files\Tesseract-OCR, to PATH and open a new terminal."
)


def read_dice(candidate: Candidate, language: str) -> Rankings:
    grid = candidate.grid
    flat = cells.flatten(candidate.photo.pixels, grid.to_photo, grid.size, ZOOM)
    crops = cells.cut(flat, grid.centres, 0.86, ZOOM)
    glyphs = [_glyph(np.fliplr(c).copy() if candidate.faces.is_mirrored else c) for c in crops]
    accents = language != "eng"
    views = [
        (at, view) for at, glyph in enumerate(glyphs) for view in _upright_views(glyph, accents)
    ]
    # A whitelist would shut out the letters that another language was chosen for.
    only = "" if accents else f"-c tessedit_char_whitelist={ascii_uppercase}uhnre"
    found = recognise([_page(view) for _, (view, _) in views], language, f"--psm 7 {only}")
    votes: list[dict[str, float]] = [defaultdict(float) for _ in glyphs]
    for page, text, confidence in zip(found["page_num"], found["text"], found["conf"], strict=True):
        at, (_, mark) = views[page - 1]
        if (letter := _face(str(text))) and (face := _accented(letter, mark)):
            ballot = votes[at]
            ballot[face] = max(ballot[face], float(confidence) / 100, 0.01)
    return [_ranking(glyph, ballot) for glyph, ballot in zip(glyphs, votes, strict=True)]


def recognise(pages: Sequence[Pixels], language: str, options: str) -> dict[str, list[Any]]:
    """Tesseract's table of words. All pages go in one file, since starting it is the slow part."""
    os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # its threads only fight over small pictures
    try:
        if missing := set(language.split("+")) - set(pytesseract.get_languages()):
            remedy = f"Install its data, as in: apt install tesseract-ocr-{min(missing)}."
            raise SetupError("no-language", f"Tesseract has no language {language!r}.", remedy)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "pages.tif")
            first, *others = map(Image.fromarray, pages)
            first.save(file, save_all=True, append_images=others, dpi=(300, 300))
            table = pytesseract.image_to_data(str(file), language, options, output_type="dict")
    except pytesseract.TesseractNotFoundError as error:
        raise SetupError("no-tesseract", "The tesseract program is missing.", _INSTALL) from error
    except pytesseract.TesseractError as error:
        raise SetupError("tesseract-failed", f"Tesseract failed: {error}.", _INSTALL) from error
    return defaultdict(list, table)


def _glyph(crop: Pixels) -> Pixels:
    """The ink in the middle of a cell, white on black and cut to its bounds."""
    side = len(crop)
    middle = np.s_[side // 4 : -side // 4, side // 4 : -side // 4]
    channel = crop[..., int(np.argmax(crop[middle].std(axis=(0, 1))))]  # blue, for yellow ink
    level = cv2.threshold(channel[middle], 0, 255, cv2.THRESH_OTSU)[0]
    _, labels, boxes, centres = cv2.connectedComponentsWithStats((channel <= level).view(np.uint8))
    rim = {0, *labels[0], *labels[-1], *labels[:, 0], *labels[:, -1]}
    central = (np.abs(centres - side / 2).max(axis=1) < side * 0.4) & (boxes[:, 4] > side / 10)
    ink = np.isin(labels, [label for label in np.flatnonzero(central) if label not in rim])
    if not ink.any():  # the letter runs into the shadow at the die's edge
        ink[middle] = channel[middle] <= level
    x, y, width, height = cv2.boundingRect(ink.view(np.uint8))
    return ink[y : y + max(height, 1), x : x + max(width, 1)].astype(np.uint8) * 255


def _upright_views(glyph: Pixels, accents: bool) -> list[tuple[Pixels, str]]:
    """The four turns, or those that a mark at one end shows to be upright, each with its accent.

    Tesseract misreads accented capitals on their own, so it is shown the letter without the mark.
    """
    turns = [np.rot90(glyph, turn) for turn in range(4)]
    for view in turns:
        gaps = np.flatnonzero(~view.any(axis=1))
        if len(gaps) and gaps[0] > 0.66 * len(view):
            letter, mark = view[: gaps[0]], _mark(view[gaps[0] :])
            underlined = [(letter, "")] if mark == _TILDE else []
            accented = [(np.rot90(letter, 2), mark)] if accents else []
            return underlined + accented or [(turn, "") for turn in turns]
    return [(turn, "") for turn in turns]


def _mark(ink: Pixels) -> str:
    """Two dots, one ring, or anything flat: a tilde, or seen the other way up an underline."""
    boxes = cv2.connectedComponentsWithStats(np.ascontiguousarray(ink))[2][1:]
    if len(boxes) > 2 or (boxes[:, 2] > 1.6 * boxes[:, 3]).any():
        return _TILDE
    return _DOTS if len(boxes) == 2 else _RING


def _accented(face: str, mark: str) -> str | None:
    composed = unicodedata.normalize("NFC", face + mark)
    return composed if not mark or composed in "ÄÅËÏÑÖÜÃÕ" else None


def _page(glyph: Pixels) -> Pixels:
    width = max(round(glyph.shape[1] * GLYPH_HEIGHT / len(glyph)), 1)
    ink = cv2.resize(glyph, (min(width, 200), GLYPH_HEIGHT), interpolation=cv2.INTER_AREA)
    return np.asarray(255 - np.pad(np.hstack([np.pad(ink, 3)] * COPIES), 12))


def _face(text: str) -> str | None:
    """The face that `text` is copies of. Tesseract often drops or adds a copy, or changes case."""
    text = text.replace("0", "O")
    if (
        len(text) > 3
        and text[:2].capitalize() in PAIRS
        and text[2:].lower().startswith(text[:2].lower())
    ):
        return text[:2].capitalize()
    letter = max(text.lower(), key=text.lower().count, default="").upper()
    # A small n is a U upside down, but a small o is an O.
    is_capital = letter in text or strip_accents(letter) in "COSVWXZ"
    mostly = text.upper().count(letter) > len(text) / 2
    return letter if letter.isalpha() and len(letter) == 1 and is_capital and mostly else None


def _ranking(glyph: Pixels, ballot: dict[str, float]) -> list[tuple[str, float]]:
    points = np.argwhere(glyph).astype(np.float32)
    shorter, longer = (
        sorted(side + 1 for side in cv2.minAreaRect(points)[1]) if len(points) else (1, 1)
    )
    if len(points) > 0.8 * shorter * longer:  # solid shapes, which Tesseract passes over
        return [(BLOCK if shorter > 0.6 * longer else "I", 0.9)]
    has_hole = cv2.connectedComponents(255 - np.pad(glyph, 1), connectivity=4)[0] > 2
    fitting = [face for face in ballot if (strip_accents(face)[0] in "ABDOPQR") == has_hole]
    ballot = {face: ballot[face] for face in fitting} or ballot  # V upside down is no A
    if not ballot:
        return [(BLOCK, 0.0)]
    weights = {face: confidence**8 for face, confidence in ballot.items()}
    shares = {face: ballot[face] * weights[face] / sum(weights.values()) for face in ballot}
    return sorted(shares.items(), key=lambda item: -item[1])
