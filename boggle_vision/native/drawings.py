"""What was read, drawn on the picture file that it was read from."""

from ..readings.sheet import Sheet
from ..vision.arrays import Pixels, rescale
from ..vision.draw import draw_words
from .picture_files import TALLEST, one_below_another, open_pages


def sheet_drawing(data: bytes, sheet: Sheet) -> Pixels:
    pages, drawings = open_pages(data), []
    for at, decode in enumerate(pages):
        drawing = draw_words(decode(), [word for word in sheet.words if word.page == at])
        # Reduced now, as the whole column would be later, so that a stack is never held in full.
        drawings.append(rescale(drawing, min(TALLEST / len(pages) / len(drawing), 1))[0])
    return one_below_another(drawings)
