"""The second engine: Tesseract reads the same cells, in any alphabet that it has data for."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import cv2
import numpy as np
import pytesseract
from PIL import Image

from ..errors import SetupError
from ..game.board import BLOCK, PAIRS
from . import cells
from .arrays import Pixels
from .search import Sighting

ZOOM = 3
GLYPH_HEIGHT = 36  # Tesseract reads best near this size
_INSTALL = (
    "Install it (apt install tesseract-ocr, brew install tesseract, or "
    "winget install tesseract-ocr.tesseract), or leave out --engine tesseract."
)


def read_dice(sighting: Sighting, language: str) -> list[list[tuple[str, float]]]:
    """For each cell, its possible faces with their confidences, likeliest first."""
    grid = sighting.grid
    flat = cells.flatten(sighting.photo.pixels, grid.to_photo, grid.size, ZOOM)
    glyphs = [_glyph(crop) for crop in cells.cut(flat, grid.centres, 0.86, ZOOM)]
    views = [(at, view) for at, glyph in enumerate(glyphs) for view in _upright_views(glyph)]
    # A whitelist would shut out the letters that another language was chosen for.
    only = f"-c tessedit_char_whitelist={ascii_uppercase}uhnre" if language == "eng" else ""
    found = recognise([_page(view) for _, view in views], language, f"--psm 7 {only}")
    votes: list[dict[str, float]] = [defaultdict(float) for _ in glyphs]
    for page, text, confidence in zip(found["page_num"], found["text"], found["conf"], strict=True):
        if face := _face(str(text)):
            ballot = votes[views[page - 1][0]]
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
    central = (np.abs(centres - side / 2).max(axis=1) < side * 0.36) & (boxes[:, 4] > side / 6)
    ink = np.isin(labels, [label for label in np.flatnonzero(central) if label not in rim])
    if not ink.any():  # the letter runs into the shadow at the die's edge
        ink[middle] = channel[middle] <= level
    x, y, width, height = cv2.boundingRect(ink.view(np.uint8))
    return ink[y : y + max(height, 1), x : x + max(width, 1)].astype(np.uint8) * 255


def _upright_views(glyph: Pixels) -> list[Pixels]:
    """The four turns, or the one that an underline shows to be upright, without the line."""
    turns = [np.rot90(glyph, turn) for turn in range(4)]
    for view in turns:
        gaps = np.flatnonzero(~view.any(axis=1))
        if len(gaps) and gaps[0] > 0.68 * len(view) and view[gaps[0] :].any(axis=0).mean() > 0.6:
            return [view[: gaps[0]]]
    return turns


def _page(glyph: Pixels) -> Pixels:
    width = max(round(glyph.shape[1] * GLYPH_HEIGHT / len(glyph)), 1)
    ink = cv2.resize(glyph, (min(width, 200), GLYPH_HEIGHT), interpolation=cv2.INTER_AREA)
    return np.asarray(255 - np.pad(ink, 14))


def _face(text: str) -> str | None:
    face = text.capitalize()
    if face in PAIRS:
        return face
    # It often reads one letter as its capital and its small form together: Cc.
    return face[0] if face.isalpha() and len(set(face.lower())) == 1 else None


def _ranking(glyph: Pixels, ballot: dict[str, float]) -> list[tuple[str, float]]:
    if glyph.mean() > 215:  # solid shapes, which Tesseract passes over
        return [(BLOCK if min(glyph.shape) > 0.6 * max(glyph.shape) else "I", 0.9)]
    if not ballot:
        return [(BLOCK, 0.0)]
    weights = {face: confidence**8 for face, confidence in ballot.items()}
    shares = {face: ballot[face] * weights[face] / sum(weights.values()) for face in ballot}
    return sorted(shares.items(), key=lambda item: -item[1])
