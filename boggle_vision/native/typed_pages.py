"""A form's answers as a page: exact words, on a picture that shows every one of them.

A game keeps only a page's picture, and reads it again when the board changes. So the picture
carries the answers in its comment, and is set afresh from them.
"""

import hashlib
import io
from dataclasses import asdict, replace
from functools import partial
from math import ceil, sqrt

import cv2
import numpy as np
from PIL import Image

from ..base.errors import LimitError
from ..base.text import same_name
from ..base.wording import say
from ..game.lists.form import Answers
from ..readings.outline import Outline
from ..readings.pictures import Clues, KeptPhoto, PageReading
from ..readings.sheet import SheetWord, WrittenName
from ..vision.arrays import Pixels
from ..vision.engine import ExaminedPage
from ..vision.paper.decode.blocks.names import name_parts, players_like
from ..vision.paper.pages import PagePhoto
from .picture_files import TYPED_MARK

WIDTH, HEIGHT, MARGIN = 1200, 1600, 80
FEWEST_ROWS = 18
MOST_BYTES = 60_000  # a JPEG's comment holds little more


def source_of(data: bytes, number: int) -> str:
    """So that two forms with the same answers are still two pages."""
    return f"{hashlib.sha256(data).hexdigest()[:16]}-{number}"


def typed_page(answers: Answers, source: str) -> PagePhoto:
    comment = TYPED_MARK + "\0".join((source, *asdict(answers).values())).encode()
    if len(comment) > MOST_BYTES:
        remedy = say("Check that it is one player's list for one round.")
        cause = say(
            "A page of the form is past the limit of {limit} kB of text.", limit=MOST_BYTES // 1000
        )
        raise LimitError(cause, remedy)
    words = [SheetWord(**asdict(entry)) for entry in answers.entries()]
    pixels, (top, *outlines) = _typeset(answers.name, [word.text for word in words])
    placed = [
        replace(word, text=word.text.lower(), outline=outline)
        for word, outline in zip(words, outlines, strict=True)
    ]
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=88, comment=comment)
    kept = KeptPhoto(hashlib.sha256(file.getvalue()).hexdigest()[:24], file.getvalue())
    heading = SheetWord(text=answers.name, outline=top, heading=True)
    seen = ExaminedPage(partial(_reading, heading, placed), 0, has_writing=True)
    return PagePhoto(kept, [(seen, np.eye(3))])


def kept_page(comment: bytes) -> list[PagePhoto]:
    text = comment.removeprefix(TYPED_MARK).decode(errors="replace")
    source, *answers = text.split("\0")[:4]
    return [typed_page(Answers(*answers), source)]


def _reading(heading: SheetWord, words: list[SheetWord], clues: Clues) -> PageReading:
    if not heading.text and words and any(same_name(words[0].text, p) for p in clues.players):
        heading, words = replace(words[0], heading=True), words[1:]
    if not heading.text:
        return PageReading(tuple(words))
    return PageReading((heading, *words), (_named(heading.text, clues),))


def _named(text: str, clues: Clues) -> WrittenName:
    """A player's whole name, or a part of only one player's, or theirs with a surname added."""
    typed = set(name_parts(text))
    parts = {player: set(name_parts(player)) for player in clues.players}
    meant = [player for player in parts if same_name(player, text)] or [
        player for player, own in parts.items() if typed and own and (typed <= own or own <= typed)
    ]
    if len(meant) == 1:
        return WrittenName(meant[0], True, (meant[0],))
    alike = tuple(meant) or players_like("".join(name_parts(text)), clues.players)
    return WrittenName(text, not alike, alike)


def _typeset(name: str, texts: list[str]) -> tuple[Pixels, list[Outline]]:
    """The name, and the words in columns under it. Also gives the outline of each."""
    pixels = np.full((HEIGHT, WIDTH, 3), 255, np.uint8)
    rows = max(FEWEST_ROWS, ceil(sqrt(6 * len(texts))))
    pitch = (HEIGHT - 2 * MARGIN) / (rows + 2)
    column = (WIDTH - 2 * MARGIN) / max(ceil(len(texts) / rows), 1)
    font = cv2.FontFace("sans")

    def put(text: str, across: int, down: int, room: float) -> Outline:
        size, left, top = int(pitch * 0.6), MARGIN + across * column, MARGIN + down * pitch
        width = max(cv2.getTextSize((0, 0), text or " ", (0, 0), font, size)[2], 1)
        fit = min(0.9 * room / width, 1)
        at = round(left), round(top + size)
        cv2.putText(pixels, text or " ", at, (0, 0, 0), font, max(int(size * fit), 1))
        x0, x1 = (left - size / 8) / WIDTH, (left + width * fit + size / 8) / WIDTH
        y0, y1 = top / HEIGHT, (top + 1.35 * size) / HEIGHT
        return (x0, y0), (x1, y0), (x1, y1), (x0, y1)

    outlines = [put(text, at // rows, 2 + at % rows, column) for at, text in enumerate(texts)]
    return pixels, [put(name, 0, 0, WIDTH - 2 * MARGIN), *outlines]
