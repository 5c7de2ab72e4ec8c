"""What was read, drawn on the picture file that it was read from."""

from ..readings.sheet import Sheet
from ..vision.arrays import Pixels, rescale
from ..vision.draw import draw_words
from ..vision.photo import Photo
from .picture_files import TALLEST, one_below_another, open_pages


def sheet_drawing(data: bytes, sheet: Sheet) -> Pixels:
    pages, drawings = open_pages(data), []
    for at, one in enumerate(one for decode in pages for one in decode().lists()):
        photo = one if isinstance(one, Photo) else open_pages(one.kept.jpeg)[0]()
        drawing = draw_words(photo, [word for word in sheet.words if word.page == at])
        # Reduced now, as the whole column would be later, so that a stack is never held in full.
        drawings.append(rescale(drawing, min(TALLEST / len(pages) / len(drawing), 1))[0])
    return one_below_another(drawings)
