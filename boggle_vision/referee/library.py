"""The functions of the public API. Pictures' modules load only when a picture is given."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from .. import limits
from ..errors import BoggleError, about_file
from ..files import FilePath, read_file
from ..game import round as rounds
from ..game import solver
from ..game.board import SIZES, Board
from ..game.lexicon import Lexicon
from ..game.round import Round
from ..game.rules import Rules
from ..game.solver import Solution
from ..game.text import clean_name
from ..game.verdict import Verdict
from ..game.wordlist import Entry, WordList, check_words, list_words
from ..vision.results import Scan, Sheet
from .inputs import read_lists

BoardLike: TypeAlias = Board | Scan | str
Words: TypeAlias = str | Iterable[str] | Sheet | os.PathLike[str]


def read_tray(photo: FilePath | bytes, *, size: int | None = None) -> Scan:
    """Read the tray in a photo. Have a person check `Scan.doubtful` before you rule on it."""
    from ..vision.photo import open_photo
    from . import trays

    if size not in (None, *SIZES):
        raise BoggleError("bad-size", f"No tray has size {size}.", "Give 4, 5, 6 or None.")
    options = trays.TrayOptions(size=size)
    if isinstance(photo, bytes):
        return trays.read_tray(open_photo(photo), options)
    return trays.read_tray_file(photo, options)[1]


def read_sheet(
    photo: FilePath | bytes, board: BoardLike | None = None, *, lexicon: Lexicon | None = None
) -> Sheet:
    """Read a paper list. The first call ever made downloads the handwriting models."""
    from .papers import read_paper

    known = None if board is None else _board(board)
    if isinstance(photo, bytes):
        return read_paper(photo, known, lexicon or Lexicon.builtin())
    with about_file(photo):
        return read_paper(read_file(photo, limits.PHOTO_BYTES), known, lexicon or Lexicon.builtin())


def score(
    board: BoardLike,
    lists: Mapping[str, Words],
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
) -> Round:
    """Score a round. A list is typed text, a sequence of words, a `Sheet`, or a file's `Path`."""
    known, dictionary = _board(board), lexicon or Lexicon.builtin()
    gathered = [_word_list(name, words, known, dictionary) for name, words in lists.items()]
    return rounds.score_round(known, gathered, rules or Rules(), dictionary)


def check(
    board: BoardLike, word: str, *, rules: Rules | None = None, lexicon: Lexicon | None = None
) -> Verdict:
    """Rule on one word, with its path or the reason that it fails."""
    return rounds.check_word(_board(board), word, rules or Rules(), lexicon or Lexicon.builtin())


def define(word: str, *, lexicon: Lexicon | None = None) -> Verdict:
    """The dictionary's ruling on a word, with no board."""
    return rounds.define_word(word, Rules(), lexicon or Lexicon.builtin())


def solve(
    board: BoardLike, *, rules: Rules | None = None, lexicon: Lexicon | None = None
) -> Solution:
    """Every word on the board, offensive ones included."""
    return solver.solve(_board(board), rules or Rules(), lexicon or Lexicon.builtin())


def _board(board: BoardLike) -> Board:
    if isinstance(board, str):
        return Board.parse(board)
    return board.board if isinstance(board, Scan) else board


def _word_list(name: str, words: Words, board: Board, lexicon: Lexicon) -> WordList:
    if isinstance(words, os.PathLike):
        return read_lists(words, name, lambda data: read_sheet(data, board, lexicon=lexicon))[
            0
        ].words
    if isinstance(words, Sheet):
        return WordList(clean_name(name), words.words)
    texts = list_words(words) if isinstance(words, str) else list(words)
    check_words(texts)
    return WordList(clean_name(name), tuple(map(Entry, texts)))
