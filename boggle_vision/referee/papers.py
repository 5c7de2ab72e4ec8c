"""Read a paper list, with the board's words to help where there is a board."""

from collections.abc import Sequence
from contextlib import suppress

from ..errors import SetupError
from ..game.board import Board
from ..game.lexicon import Lexicon
from ..game.solver import spellable
from ..vision.photo import Photo, open_pages
from ..vision.results import Sheet, SheetWord
from ..vision.sheets import models
from ..vision.sheets.interpret import Interpreter
from ..vision.sheets.page import tray_as_list, without_tray
from ..vision.sheets.see import PAGE_SIDE, Scrawl, load_networks, see_page


def read_paper(
    data: bytes,
    board: Board | None,
    lexicon: Lexicon,
    tesseract_language: str | None = None,
    progress: models.Progress | None = None,
) -> Sheet:
    words: list[SheetWord] = []
    warnings = []
    pages = open_pages(data, PAGE_SIDE)
    for page, decode in enumerate(pages):
        if tesseract_language:
            from ..vision.sheets.printed import read_printed

            found = read_printed(without_tray(decode())[0], page, tesseract_language)
        else:
            found = interpret_page(look_at_page(decode(), progress), page, board, lexicon)
        if not found:
            warnings.append(
                f"No words were found on {f'page {page + 1}' if pages[1:] else 'the page'}."
            )
        words += found
    return Sheet(tuple(words), tuple(warnings))


def look_at_page(photo: Photo, progress: models.Progress | None = None) -> list[Scrawl]:
    """The slow half of reading, which no later change to the board undoes."""
    pixels, had_tray = without_tray(photo)
    scrawls = see_page(pixels, models.ensure(progress))
    if had_tray and len(scrawls) < 2:
        raise tray_as_list()
    return scrawls


def interpret_page(
    scrawls: Sequence[Scrawl], page: int, board: Board | None, lexicon: Lexicon
) -> list[SheetWord]:
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    on_board = [*spellable(board, lexicon.words), *spellable(board, added)] if board else []
    interpreter = Interpreter(lexicon, (word for word in on_board if len(word) > 2))
    return [word for scrawl in scrawls if (word := interpreter.interpret(scrawl, page))]


def warm_up() -> None:
    """Load the dictionary, and the models where they are here, before anyone waits for them."""
    Lexicon.builtin()
    if models.is_ready():
        with suppress(SetupError):  # whoever sends the first page is told
            load_networks(models.ensure())
