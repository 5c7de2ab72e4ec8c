"""A board as a page to print, with room for a name and the words."""

from ..base.errors import BoggleError
from ..base.pdf_page import CAPITAL_HEIGHT, ENCODING, PdfPage, bold_width
from ..base.wording import say
from .board import BLOCK, Board

WIDTH, HEIGHT = 595, 792  # points: as wide as A4 and as tall as Letter, so that it fits both
MARGIN = 54
GRID_TOP, GRID_SIDE = 106, 244
# Below the grid, since a name that has only print near it may be taken for print.
NAME_LINE = MARGIN + 48, WIDTH - MARGIN, 414
FIRST_LINE, LINE_PITCH, LINES, COLUMNS, GUTTER = 462, 35, 9, 3, 30


def worksheet(board: Board, min_length: int) -> bytes:
    """A PDF. A photo of it gives back the board, and whatever has been written on it."""
    page = PdfPage(WIDTH, HEIGHT)
    # The reader knows this as a heading. A sentence would sometimes be taken for a pupil's words.
    _centre(page, WIDTH / 2, 60, f"{min_length}+ letter words", 17)
    _draw_grid(page, board)
    page.text(MARGIN, NAME_LINE[2] - 3, "Name:", 14)
    for left, right, y in (NAME_LINE, *word_lines()):
        page.rule(left, right, y, 0.6, grey=0.6)
    return page.file("Boggle worksheet")


def word_lines() -> list[tuple[float, float, float]]:
    """The left, right and height of each, down one column and then the next."""
    width = (WIDTH - 2 * MARGIN + GUTTER) / COLUMNS
    lefts = [MARGIN + column * width for column in range(COLUMNS)]
    heights = [FIRST_LINE + line * LINE_PITCH for line in range(LINES)]
    return [(left, left + width - GUTTER, y) for left in lefts for y in heights]


def _draw_grid(page: PdfPage, board: Board) -> None:
    pitch, left = GRID_SIDE / board.size, (WIDTH - GRID_SIDE) / 2
    page.square(left, GRID_TOP, GRID_SIDE, weight=3)
    for at, face in enumerate(board.faces):
        row, column = divmod(at, board.size)
        x, y = left + column * pitch, GRID_TOP + row * pitch
        page.square(x, y, pitch, weight=0.8)
        if face == BLOCK:
            page.square(x + 0.28 * pitch, y + 0.28 * pitch, 0.44 * pitch)
            continue
        _check_printable(face)
        size = pitch * (0.6 if len(face) == 1 else 0.5)
        _centre(page, x + pitch / 2, y + pitch / 2, face, size)


def _centre(page: PdfPage, x: float, y: float, text: str, size: float) -> None:
    page.text(x - size * bold_width(text) / 2, y + size * CAPITAL_HEIGHT / 2, text, size, bold=True)


def _check_printable(face: str) -> None:
    if not all(letter.encode(ENCODING, "ignore") for letter in face):
        cause = say("A worksheet cannot show {face}.", face=face)
        remedy = say("Use a board in the Western European alphabet.")
        raise BoggleError("unprintable", cause, remedy)
