"""What a program may hand to the public API, made into what the rest works with."""

import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import IO, TYPE_CHECKING, Any, Literal, TypeAlias

from ..base import limits
from ..base.errors import BoggleError, about_file, check_type, wrong_type
from ..base.files import FilePath, read_file, read_up_to
from ..game.board import SIZES, Board, parse_face
from ..game.dictionary.language import Code, language_of
from ..game.dictionary.lexicon import Lexicon
from ..game.rules import Rules
from ..readings.corners import clockwise
from ..readings.outline import Outline
from ..readings.scan import Scan
from .table import Table

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

BoardLike: TypeAlias = Board | Scan | str | Sequence[str] | Sequence[Sequence[str]]
Photo: TypeAlias = "FilePath | bytes | IO[bytes] | Image | NDArray[Any]"
Corners: TypeAlias = Iterable[Iterable[float]]
Channels: TypeAlias = Literal["rgb", "bgr"]

_A_PHOTO = "a path, a file's bytes, a file opened with 'rb', a PIL image or a NumPy array"
_A_BOARD = "typed letters, rows of faces, a Board or a Scan"


def as_rules(rules: Rules | None) -> Rules:
    check_type("rules", rules, Rules | None, "a Rules(...)")
    return rules or Rules()


def as_lexicon(lexicon: Lexicon | None, language: Code | None = None) -> Lexicon:
    check_type("lexicon", lexicon, Lexicon | None, "a Lexicon, as from Lexicon.load(path)")
    if lexicon and language and language_of(language) is not lexicon.played_in:
        cause = f"The lexicon was not loaded in the language {language!r}."
        remedy = "Give only one of the two, or use Lexicon.load(path, language=...)."
        raise BoggleError("bad-language", cause, remedy)
    return lexicon or Lexicon.builtin(language)


def as_language(language: Code | None) -> Code | None:
    """For dice, which need no pack."""
    check_type("language", language, str | None, "a code such as 'fr'")
    language_of(language)  # which refuses any other
    return language


def as_size(size: int | None) -> int | None:
    if size not in (None, *SIZES):
        raise BoggleError("bad-size", f"No tray has size {size!r}.", "Give 4, 5, 6 or None.")
    return None if size is None else int(size)


def as_corners(corners: Corners | None) -> Outline | None:
    if corners is None:
        return None
    try:
        points = [(float(x), float(y)) for x, y in corners]
    except (TypeError, ValueError):
        raise wrong_type("corners", "four (x, y) pairs", corners) from None
    return clockwise(points)


def as_texts(name: str, given: object, wanted: str) -> list[str]:
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise wrong_type(name, wanted, given)
    texts = list(given)
    for at, text in enumerate(texts):
        check_type(f"{name}[{at}]", text, str, "a str")
    return texts


def as_board(board: BoardLike | Table, lexicon: Lexicon) -> Board:
    if isinstance(board, Board):
        return board
    if isinstance(board, Scan | Table):
        return board.board
    if isinstance(board, str) and names_a_file(board):
        raise BoggleError("bad-board", "This is a file's name.", "Give it to read_tray first.")
    if isinstance(board, str):
        return Board.parse(board, language=lexicon.language)
    is_of_letters = _is_array(board) and board.dtype.kind in "UO"  # type: ignore[attr-defined]
    if not (isinstance(board, list | tuple) or is_of_letters):
        raise wrong_type("board", f"{_A_BOARD} (for a photo, call read_tray first)", board)
    if all(isinstance(row, str) for row in board):  # rows as they are typed, or else every face
        between = "/" if len(board) <= 6 else " "
        return Board.parse(between.join(map(str, board)), language=lexicon.language)
    rows = (as_texts(f"board[{at}]", row, "a row of faces") for at, row in enumerate(board))
    q = parse_face("q", lexicon.language)  # a small one is as typed, and a capital as in the JSON
    return Board(tuple(tuple(q if face == "q" else str(face) for face in row) for row in rows))


def names_a_file(text: str) -> bool:
    return "." in text and os.path.isfile(text)


def is_one_photo(given: object) -> bool:
    is_a_file = isinstance(given, str | os.PathLike | bytes | bytearray | memoryview)
    return is_a_file or hasattr(given, "read") or is_pixels(given)


def is_pixels(given: object) -> bool:
    return _is_array(given) or isinstance(given, _loaded_class("PIL.Image", "Image"))


def photo_bytes(photo: Photo, channels: Channels = "rgb") -> bytes:
    """Pixels become a file with no compression, so that every reader takes them unchanged."""
    if channels not in ("rgb", "bgr"):
        raise TypeError(f"`channels` must be 'rgb', or 'bgr' for OpenCV's order, not {channels!r}.")
    if isinstance(photo, str | os.PathLike):
        return read_file(photo, limits.PHOTO_BYTES)
    if isinstance(photo, bytes | bytearray | memoryview):
        return bytes(photo)
    if is_pixels(photo):
        from ..native.pixels import as_file

        return as_file(photo, is_bgr=channels == "bgr")  # type: ignore[arg-type]
    if not hasattr(photo, "read") or isinstance(photo, io.TextIOBase):
        raise wrong_type("photo", _A_PHOTO, photo)
    stream: Any = photo
    if getattr(stream, "closed", False):
        raise TypeError("`photo` is a closed file: pass it while it is open, or pass its path.")
    data = read_up_to(stream, limits.PHOTO_BYTES)
    if not data and getattr(stream, "seekable", bool)():  # it was just written, or read before
        stream.seek(0)
        return read_up_to(stream, limits.PHOTO_BYTES)
    return data


def about(photo: Photo) -> AbstractContextManager[None]:
    """Names the file in any error, where there is one."""
    return about_file(photo) if isinstance(photo, str | os.PathLike) else nullcontext()


def _is_array(given: object) -> bool:
    return isinstance(given, _loaded_class("numpy", "ndarray"))


def _loaded_class(module: str, name: str) -> Any:
    """Nothing is of a class whose module was never imported, so it need not be imported here."""
    return getattr(sys.modules.get(module), name, ())
