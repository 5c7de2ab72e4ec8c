"""Tesseract as the engine: the same cells and pages, in any alphabet that it has data for."""

from dataclasses import dataclass, replace
from functools import partial
from math import atan2, pi

from ..base.text import same_name
from ..game.dictionary.language import Code
from ..readings.pictures import Clues, PageReading
from ..readings.sheet import SheetWord, WrittenName
from ..vision.engine import ExaminedPage
from ..vision.paper.sheets.flatten import FlatPage
from ..vision.tray.scan import Rankings
from ..vision.tray.search import Candidate
from .printed import read_printed
from .tesseract import read_dice


@dataclass(frozen=True)
class TesseractEngine:
    language: str

    def rank_faces(self, candidate: Candidate, language: Code | None) -> Rankings:
        return read_dice(candidate, self.language)

    def look_at_page(self, page: FlatPage) -> ExaminedPage:
        words = read_printed(page.pixels, self.language)
        return ExaminedPage(partial(_with_name, words), _quarter_turns(words), bool(words))


def _with_name(words: list[SheetWord], clues: Clues) -> PageReading:
    """Print is read exactly or not at all, so the first word is a player's name or it is not."""
    for player in clues.players if words else ():
        if same_name(player, words[0].text):
            top = replace(words[0], heading=True)
            return PageReading((top, *words[1:]), (WrittenName(player, top.sure, (player,)),))
    return PageReading(tuple(words))


def _quarter_turns(words: list[SheetWord]) -> int:
    if not words:
        return 0
    (left, top), (right, bottom) = words[0].outline[:2]
    return round(atan2(bottom - top, right - left) / (pi / 2)) % 4
