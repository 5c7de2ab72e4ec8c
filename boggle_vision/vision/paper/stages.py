"""A picture of each stage of reading paper, for finding out where a read went wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ...game.dictionary.language import Code
from ...readings.pictures import Clues, PageReading
from .. import draw
from ..arrays import Pixels
from ..engine import Engine, ExaminedPage
from ..photo import Photo
from ..tray.scan import Rankings
from ..tray.search import Candidate
from .layout import Layout, tray_outline
from .sheets.flatten import FlatPage, moved, turned
from .words.ctc import likely_spellings
from .words.see import WrittenWord
from .words.views import FULL_INK

CAPTIONS = {
    "1-sheets": "Where the sheets lie: green with edges that show, amber without. A tray is blue.",
    "2-lines": (
        "One sheet, flat. Blue: lines that the detector found. Amber: other ink. Red: print, or "
        "writing that shows through. Black: where words may be out of sight."
    ),
    "3-words": (
        "Each word's ink, and its letters with no dictionary: by the recogniser in its line, by "
        "the recogniser alone, and by the word network. Then the chance that it is crossed out."
    ),
    "4-read": (
        "What was decided, with the board, the hand and the other lists. Green is sure, amber is "
        "asked about, and red is crossed out."
    ),
}
ROW, CROP_WIDTH, WIDTH = 56, 330, 1000


class PaperStages:
    """An engine that hands `write` a picture of what another one does."""

    def __init__(self, engine: Engine, write: Callable[[str, Pixels], None]) -> None:
        self._engine, self._write, self._pictures, self._sheets = engine, write, 0, 0

    def rank_faces(self, candidate: Candidate, language: Code | None) -> Rankings:
        return self._engine.rank_faces(candidate, language)

    def show_layout(self, layout: Layout) -> None:
        self._pictures, self._sheets = self._pictures + 1, 0
        frames = [(s.corners, draw.GOOD if s.has_edges else draw.UNSURE) for s in layout.sheets]
        frames += [(tray_outline(layout.tray), draw.PLAIN)] if layout.tray else []
        self._save(f"picture{self._pictures}", "1-sheets", draw.draw_frames(layout.photo, frames))

    def look_at_page(self, page: FlatPage) -> ExaminedPage:
        seen = self._engine.look_at_page(page)
        self._sheets += 1
        sheet, turns = f"picture{self._pictures}-sheet{self._sheets}", seen.quarter_turns
        upright = Photo(np.ascontiguousarray(np.rot90(page.pixels, turns)))
        if ink := seen.ink:
            frames = [
                (np.array(moved(box.outline(page.pixels), turned(turns))), colour)
                for boxes, colour in (
                    (ink.lines, draw.PLAIN),
                    (ink.strays, draw.UNSURE),
                    (ink.foreign, draw.BAD),
                )
                for box in boxes
            ]
            frames += [
                (np.array(moved(one.outline, turned(turns))), draw.INK) for one in ink.unseen
            ]
            self._save(sheet, "2-lines", draw.draw_frames(upright, frames))
            self._save(sheet, "3-words", _crops(ink.words))

        def read(clues: Clues) -> PageReading:
            reading = seen.read(clues)
            words = [replace(w, outline=moved(w.outline, turned(turns))) for w in reading.words]
            self._save(sheet, "4-read", draw.draw_words(upright, words))
            return reading

        return replace(seen, read=read)

    def _save(self, subject: str, stage: str, picture: Pixels) -> None:
        self._write(f"{subject}-{stage}", draw.captioned(picture, CAPTIONS[stage]))


def _crops(words: Sequence[WrittenWord]) -> Pixels:
    canvas = np.full((ROW * (len(words) + 1), WIDTH, 3), 255, np.uint8)

    def write_row(at: int, cells: Sequence[str], colour: draw.Colour) -> None:
        for column, text in enumerate(cells):
            draw.write(canvas, text, (CROP_WIDTH + 20 + 170 * column, ROW * at + 32), 20, colour)

    write_row(0, ("In its line", "Alone", "Word network", "Crossed out"), draw.PLAIN)
    for at, word in enumerate(words, 1):
        grey = 255 - cv2.convertScaleAbs(word.crop[:, :CROP_WIDTH], alpha=255 / FULL_INK)
        canvas[ROW * at : ROW * at + len(grey), : grey.shape[1]] = grey[..., None]
        cells = ["".join(likely_spellings(view.letters)[:1]) for view in word.views]
        write_row(at, [*cells, f"{word.strike:.0%}"], draw.INK)
    return canvas
