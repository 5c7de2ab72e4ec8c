"""Tesseract as the engine: the same cells and pages, in any alphabet that it has data for."""

from dataclasses import dataclass

from ..pictures import PageReading
from ..vision.arrays import Pixels
from ..vision.engine import PageWords
from ..vision.tray.scan import Rankings
from ..vision.tray.search import Candidate
from .printed import read_printed
from .tesseract import read_dice


@dataclass(frozen=True)
class TesseractEngine:
    language: str

    def rank_faces(self, candidate: Candidate) -> Rankings:
        return read_dice(candidate, self.language)

    def look_at_page(self, pixels: Pixels) -> PageWords:
        words = read_printed(pixels, self.language)
        return lambda _clues: PageReading(tuple(words))
