"""The functions of the public API. Pictures' modules load only when a picture is given."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from . import limits
from .errors import BoggleError, about_file
from .files import FilePath, read_file
from .game import round as rounds
from .game import solver
from .game.board import SIZES, Board
from .game.lexicon import Lexicon
from .game.round import Round
from .game.rules import Rules
from .game.solver import Solution
from .game.verdict import Verdict
from .game.wordlist import check_words, list_words
from .native.list_files import read_lists
from .native.reader import NativeReader
from .pictures import Clues
from .readings import Scan, Sheet
from .referee.round.unsaved import GivenList, Paper, UnsavedRound

BoardLike: TypeAlias = Board | Scan | str
Words: TypeAlias = str | Iterable[str] | Sheet | os.PathLike[str]


def read_tray(photo: FilePath | bytes, *, size: int | None = None) -> Scan:
    """Read the tray in a photo. Have a person check `Scan.doubtful` before you rule on it."""
    if size not in (None, *SIZES):
        raise BoggleError("bad-size", f"No tray has size {size}.", "Give 4, 5, 6 or None.")
    reader = NativeReader(tray_size=size)
    tray = reader.read_tray(photo) if isinstance(photo, bytes) else reader.read_tray_file(photo)
    return tray.scan


def read_sheet(
    photo: FilePath | bytes, board: BoardLike | None = None, *, lexicon: Lexicon | None = None
) -> Sheet:
    """Read a paper list. The first call ever made downloads the handwriting models."""
    known, dictionary = None if board is None else _board(board), lexicon or Lexicon.builtin()
    if isinstance(photo, bytes):
        return Paper.read(NativeReader().read_pages(photo), Clues(known, dictionary)).sheet
    with about_file(photo):
        return read_sheet(read_file(photo, limits.PHOTO_BYTES), known, lexicon=dictionary)


def score(
    board: BoardLike,
    lists: Mapping[str, Words],
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
) -> Round:
    """Score a round. A list is typed text, a sequence of words, a `Sheet`, or a file's `Path`."""
    rules = rules or Rules()
    unsaved = UnsavedRound.outside_a_game(rules, lexicon or Lexicon.builtin())
    unsaved.type_board(_board(board))
    given = [_given_list(name, words, unsaved) for name, words in lists.items()]
    unsaved.seat_players(list(lists))
    unsaved.close_with(given, votes=rules)
    return unsaved.play.scoring().result()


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


def _given_list(name: str, words: Words, unsaved: UnsavedRound) -> GivenList:
    def read_paper(data: bytes) -> Paper:
        clues = Clues(unsaved.board, unsaved.play.dictionary, [name])
        return Paper.read(NativeReader().read_pages(data), clues)

    if isinstance(words, os.PathLike):
        return GivenList(name, read_lists(words, name, read_paper)[0].parts)
    if isinstance(words, Sheet):
        return GivenList(name, (Paper(words),))
    texts = list_words(words) if isinstance(words, str) else list(words)
    check_words(texts)
    return GivenList(name, (texts,))
