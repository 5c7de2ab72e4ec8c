"""Pages of a PDF as pixels."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np
import pypdfium2

from ..base.errors import BoggleError
from ..base.wording import say
from ..vision.arrays import Pixels
from ..vision.photo import LARGEST_SIDE

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, even across documents


def count_pages(data: bytes) -> int:
    with opened(data) as document:
        return len(document)


def render_page(data: bytes, number: int, side: int) -> Pixels:
    with opened(data) as document:
        document.init_forms()  # or what was typed into a form is not drawn
        return pixels_of(document[number], side)


def pixels_of(page: pypdfium2.PdfPage, side: int) -> Pixels:
    scale = min(side, LARGEST_SIDE) / max(*page.get_size(), 1)
    # Left to the garbage collector, it would be destroyed outside the lock.
    with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
        return np.array(bitmap.to_numpy()[..., :3])


@contextmanager
def opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            yield document
    except (pypdfium2.PdfiumError, ValueError) as error:
        if "password" in str(error).lower():
            remedy = say("Save a copy without the password, or photograph the page.")
            raise BoggleError("locked-pdf", say("This PDF is locked."), remedy) from error
        cause = say("This PDF file is damaged or has no pages.")
        raise BoggleError("damaged-picture", cause, say("Export or scan it again.")) from error
