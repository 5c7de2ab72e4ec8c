"""The functions of the public API. Pictures' modules load only when a picture is given."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from . import limits
from .errors import BoggleError, about_file
from .files import FilePath, read_file
from .game import round as rounds
from .game import solver
from .game.board import SIZES, Board
from .game.lexicon import Lexicon
from .game.roster import checked_roster, parse_names
from .game.round import Round
from .game.rules import Rules
from .game.solver import Solution
from .game.verdict import Verdict
from .game.wordlist import check_words, list_words
from .native.list_files import lists_in, read_bytes
from .native.reader import NativeReader
from .native.round_files import RoundFiles, read_roster
from .pictures import Clues
from .readings import Scan, Sheet
from .records.family import player_called
from .referee.round.given import GivenList, Paper
from .referee.round.page_search import PageSearch
from .referee.round.pile import Pile
from .referee.round.pile_notes import unknown_owner
from .referee.round.unsaved import UnsavedRound
from .table import Table

BoardLike: TypeAlias = Board | Scan | str
Words: TypeAlias = str | Iterable[str] | Sheet | os.PathLike[str]
Photo: TypeAlias = FilePath | bytes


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
    dictionary = lexicon or Lexicon.builtin()
    known = None if board is None else _board(board, dictionary)
    if isinstance(photo, bytes):
        pages = NativeReader(small_copies=True).read_pages(photo)
        return Paper.read(pages, Clues(known, dictionary)).sheet
    with about_file(photo):
        return read_sheet(read_file(photo, limits.PHOTO_BYTES), known, lexicon=dictionary)


def read_table(
    photos: Photo | Iterable[Photo],
    players: str | Iterable[str] | os.PathLike[str] | None = None,
    *,
    board: BoardLike | None = None,
    lexicon: Lexicon | None = None,
) -> Table:
    """Find the tray and every page, and whose each is. A photo may also be a PDF or a folder.

    Without `players`, whoever is named on a page plays. `board` takes the place of a tray.
    """
    roster, dictionary = _roster(players), lexicon or Lexicon.builtin()
    known = None if board is None else _board(board, dictionary)
    search = PageSearch(NativeReader(small_copies=True))
    notes = _look_in([photos] if isinstance(photos, str | bytes | os.PathLike) else photos, search)
    scan = board if isinstance(board, Scan) else None
    if known is None:
        if search.tray is None:
            remedy = "Photograph the whole tray from above, or give its letters as `board`."
            raise search.tray_problem or BoggleError("no-tray", "No tray was found.", remedy)
        scan, known = search.tray.scan, search.tray.scan.board
    pile = Pile.read(search.pages, Clues(known, dictionary, roster))
    return Table(known, scan, pile, dictionary, (*notes, *search.warnings(known)))


def score(
    board: BoardLike | Table,
    lists: Mapping[str, Words] | None = None,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    count_earlier: Iterable[str] = (),
) -> Round:
    """Score a round. A list is typed text, a sequence of words, a `Sheet`, or a file's `Path`.

    A `Table` brings its own board and lists, and any `lists` join them. The players in
    `count_earlier` get back the words that were left out as an earlier round's.
    """
    table = board if isinstance(board, Table) else None
    if table is None and lists is None:
        raise BoggleError("no-players", "There are no lists.", "Give lists, or a `Table`.")
    rules, lists = rules or Rules(), lists or {}
    dictionary = lexicon or (table._lexicon if table else Lexicon.builtin())
    unsaved = UnsavedRound.outside_a_game(rules, dictionary)
    unsaved.type_board(_board(board, dictionary))
    given = [_given_list(name, words, unsaved, list(lists)) for name, words in lists.items()]
    if table:
        given = _lists_of(replace(table._pile, given=given))
    unsaved.seat_players([one.name for one in given])
    unsaved.close_with(given, votes=rules)
    for name in [count_earlier] if isinstance(count_earlier, str) else count_earlier:
        unsaved.count_earlier(player_called(name, unsaved.play.seats))
    return unsaved.play.scoring().result()


def check(
    board: BoardLike, word: str, *, rules: Rules | None = None, lexicon: Lexicon | None = None
) -> Verdict:
    """Rule on one word, with its path or the reason that it fails."""
    dictionary = lexicon or Lexicon.builtin()
    return rounds.check_word(_board(board, dictionary), word, rules or Rules(), dictionary)


def define(word: str, *, rules: Rules | None = None, lexicon: Lexicon | None = None) -> Verdict:
    """The dictionary's ruling on a word, with no board."""
    return rounds.define_word(word, rules or Rules(), lexicon or Lexicon.builtin())


def solve(
    board: BoardLike, *, rules: Rules | None = None, lexicon: Lexicon | None = None
) -> Solution:
    """Every word on the board, including those that `Solution.offensive` says not to show."""
    dictionary = lexicon or Lexicon.builtin()
    return solver.solve(_board(board, dictionary), rules or Rules(), dictionary)


def _board(board: BoardLike | Table, lexicon: Lexicon) -> Board:
    if isinstance(board, str):
        return Board.parse(board, language=lexicon.language)
    return board.board if isinstance(board, Scan | Table) else board


def _roster(players: str | Iterable[str] | os.PathLike[str] | None) -> list[str]:
    if players is None:
        return []
    if isinstance(players, os.PathLike):
        return read_roster(players)
    return parse_names(players) if isinstance(players, str) else checked_roster(players)


def _look_in(photos: Iterable[Photo], search: PageSearch) -> list[str]:
    """Returns what is to be said of the files in folders that gave no pages."""
    files = RoundFiles(search=search)
    for photo in photos:
        if isinstance(photo, bytes):
            search.look_in(photo)
        elif os.path.isdir(photo):
            files.add_folder(photo)
        else:
            files.search_file(os.fspath(photo), read_file(photo, limits.PHOTO_BYTES))
    return [*(f"{error.file}: {error}" for error in files.errors), *files.warnings()]


def _lists_of(pile: Pile) -> list[GivenList]:
    if pile.unsure:
        page = pile.unsure[0]
        remedy = f"Say whose it is with `table.with_owner({page.number}, name)`."
        raise unknown_owner(pile, page, remedy)
    if not (pile.found or pile.given):
        remedy = "Photograph the lists beside the tray, or give them as `lists`."
        raise BoggleError("no-pages", "No page with writing was found.", remedy)
    return pile.lists()


def _given_list(
    name: str, words: Words, unsaved: UnsavedRound, players: Sequence[str]
) -> GivenList:
    def read_paper(data: bytes) -> Paper:
        clues = Clues(unsaved.board, unsaved.play.dictionary, players)
        return Paper.read(NativeReader(small_copies=True).read_pages(data), clues)

    if isinstance(words, os.PathLike):
        return GivenList(name, lists_in(read_bytes(words), words, name, read_paper)[0].parts)
    if isinstance(words, Sheet):
        return GivenList(name, (Paper(words),))
    texts = list_words(words) if isinstance(words, str) else list(words)
    check_words(texts)
    return GivenList(name, (texts,))
