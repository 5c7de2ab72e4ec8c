"""The functions of the public API. Pictures' modules load only when a picture is given."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, TypeAlias, cast

from ..base.errors import BoggleError, about_file, check_type, wrong_type
from ..base.notices import worded
from ..game import round as rounds
from ..game import shake as shaking
from ..game import solver
from ..game.board import Board
from ..game.dictionary.language import Code
from ..game.dictionary.lexicon import Lexicon
from ..game.lists.clues import ListClues
from ..game.lists.read import read_lists
from ..game.lists.roster import checked_roster, parse_names
from ..game.round import Round
from ..game.rules import Rules
from ..game.solver import Solution
from ..game.verdict import Verdict
from ..game.wordlist import Entry, check_words
from ..native.list_files import is_picture, read_bytes, typed_lists
from ..native.reader import NativeReader
from ..native.round_files import RoundFiles, read_roster
from ..readings.boards import combined, is_same_side
from ..readings.outline import Outline
from ..readings.pictures import Clues
from ..readings.scan import Scan
from ..readings.sheet import Sheet
from ..records.family import player_called
from ..referee.pages import dice
from ..referee.pages.notices import as_sheet
from ..referee.round.blocks import count_earlier_words
from ..referee.unsaved import report
from ..referee.unsaved.pile import Pile
from ..referee.unsaved.round import GivenList, Paper, UnsavedRound
from . import arguments
from .arguments import BoardLike, Channels, Corners, Photo, as_board, as_lexicon, as_rules
from .table import Table

if TYPE_CHECKING:
    from PIL.Image import Image

Words: TypeAlias = str | Iterable[str] | Sheet | os.PathLike[str]


def read_tray(
    photo: Photo,
    *,
    size: int | None = None,
    channels: Channels = "rgb",
    earlier: Scan | None = None,
    corners: Corners | None = None,
    language: Code | None = None,
) -> Scan:
    """Read the tray in a photo. Have a person check `Scan.doubtful` before you rule on it.

    An array is RGB; for one from OpenCV give `channels="bgr"`. An `earlier` scan of the same
    board, from any side, settles the dice that it was sure of. `corners` say roughly where a tray
    is that is not found: four (x, y) in any order, in pixels or in shares of the picture.
    German and Spanish dice need their `language`, for Ä, Ö, Ü and Ñ.
    """
    language = arguments.as_language(language)
    size, marked = arguments.as_size(size), arguments.as_corners(corners)
    with arguments.about(photo):
        data = arguments.photo_bytes(photo, channels)
        scan = NativeReader(tray_size=size).read_tray(data, language, marked).scan
    if earlier is None:
        return scan
    check_type("earlier", earlier, Scan, "a Scan from read_tray")
    return combined(scan, earlier)


def read_sheet(
    photo: Photo,
    board: BoardLike | None = None,
    *,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
    channels: Channels = "rgb",
) -> Sheet:
    """Read a paper list. The first call ever made downloads the handwriting models."""
    dictionary = as_lexicon(lexicon, language)
    known = None if board is None else as_board(board, dictionary)
    with arguments.about(photo):
        pages = NativeReader(small_copies=True).read_pages(arguments.photo_bytes(photo, channels))
        return as_sheet([page.read(Clues(known, dictionary)) for page in pages])


def read_table(
    photos: "Photo | Iterable[Photo]",
    players: str | Iterable[str] | os.PathLike[str] | None = None,
    *,
    board: BoardLike | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
    channels: Channels = "rgb",
    corners: Corners | None = None,
) -> Table:
    """Find the tray and every page, and whose each is. A photo may also be a PDF or a folder.

    Without `players`, whoever is named on a page plays. `board` takes the place of a tray.
    `corners` are the tray's in the first photo, as for `read_tray`.
    """
    roster, dictionary = _roster(players), as_lexicon(lexicon, language)
    unsaved = UnsavedRound.outside_a_game(Rules(), dictionary)
    if board is not None:
        _put_board(unsaved, board)
    files = RoundFiles(NativeReader(small_copies=True), dictionary)
    _look_in(photos, channels, files, arguments.as_corners(corners))
    shots = files.shots
    if board is None and (first := files.first_tray()):
        unsaved.snap_tray(first)
    elif board is None:
        remedy = "Photograph the whole tray from above, or give its `corners`, or its `board`."
        problems = (shot.tray_problem for shot in shots if shot.tray_problem)
        raise next(problems, BoggleError("no-tray", "No tray was found.", remedy))
    for name in roster:
        unsaved.seat(name)
    pile = Pile(unsaved, has_roster=bool(roster))
    pile.add_trays(shots)
    pile.add_pages()
    errors = (f"{error.file}: {error}" for error in files.errors)
    of_shots = worded(report.shot_notices(files.shots, unsaved))
    return Table(pile, (*errors, *files.warnings(), *of_shots))


def score(
    board: BoardLike | Table,
    lists: Mapping[str, Words] | None = None,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
    count_earlier: Iterable[str] = (),
    complete: Iterable[str] = (),
) -> Round:
    """Score a round. A list is typed text, a sequence of words, a `Sheet`, or a file's `Path`.

    A `Table` brings its own board and lists, and any `lists` join them. The players in
    `count_earlier` get back the words that were left out as an earlier round's. Of those in
    `complete`, a person has said that no word is missing, whatever their photos hide.
    """
    table = board if isinstance(board, Table) else None
    if table is None and lists is None:
        raise BoggleError("no-players", "There are no lists.", "Give lists, or a `Table`.")
    check_type("lists", lists, Mapping | None, "a dict of each player's name and words")
    rules, lists = as_rules(rules), lists or {}
    if table:
        earlier = table._pile.unsaved
        dictionary = as_lexicon(
            lexicon if lexicon or language else earlier.play.dictionary, language
        )
        unsaved = earlier.copy(rules, dictionary)
    else:
        unsaved = UnsavedRound.outside_a_game(rules, as_lexicon(lexicon, language))
        _put_board(unsaved, board)
    players = [seat.name for seat in unsaved.play.seats]
    players += arguments.as_texts("lists.keys()", lists, "names")
    typed = ListClues(board=unsaved.board, lexicon=unsaved.play.dictionary, players=players)
    unsaved.add_lists([_given_list(words, replace(typed, owner=n)) for n, words in lists.items()])
    pile = Pile(unsaved)
    pages = pile.to_dict()
    if table:
        _check_owners(pile)
        pile.take_guesses()
    for seat in unsaved.play.seats:
        handicap = rules.handicap(seat.name)
        seat.min_length, seat.keeps_shared = handicap.min_length, handicap.keeps_shared
    unsaved.close(votes=rules)
    for name in _names("count_earlier", count_earlier):
        count_earlier_words(unsaved.play, player_called(name, unsaved.play.seats))
    vouched = [player_called(name, unsaved.play.seats) for name in _names("complete", complete)]
    for seat in vouched:
        unsaved.call_complete(seat)
    at_stake = unsaved.unsure_points
    details = {**report.board_json(unsaved), **report.doubts_json(unsaved.hints(), at_stake)}
    result = unsaved.play.scoring().result()
    # A `Sheet` brings no page, so the sorter cannot know what its photo hides.
    sheets = {name: one for name, one in lists.items() if isinstance(one, Sheet)}
    partial = [unsaved.seat(name) for name, sheet in sheets.items() if not sheet.complete]
    in_doubt = {seat.name for seat in partial if seat not in vouched}
    scores = (
        replace(one, complete=False) if one.name in in_doubt else one for one in result.players
    )
    return replace(result, players=tuple(scores), _details=details | pages)


def check(
    board: BoardLike,
    word: str,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
) -> Verdict:
    """Rule on one word, with its path or the reason that it fails."""
    dictionary = as_lexicon(lexicon, language)
    check_type("word", word, str, "a str")
    return rounds.check_word(as_board(board, dictionary), word, as_rules(rules), dictionary)


def define(
    word: str,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
) -> Verdict:
    """The dictionary's ruling on a word, with no board."""
    check_type("word", word, str, "a str")
    return rounds.define_word(word, as_rules(rules), as_lexicon(lexicon, language))


def solve(
    board: BoardLike,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
) -> Solution:
    """Every word on the board, including those that `Solution.offensive` says not to show."""
    dictionary = as_lexicon(lexicon, language)
    return solver.solve(as_board(board, dictionary), as_rules(rules), dictionary)


def shake(
    size: int = 4,
    *,
    seed: int | None = None,
    lexicon: Lexicon | None = None,
    language: Code | None = None,
) -> Board:
    """Roll a board from the real dice. With one dictionary, a `seed` always gives the same."""
    check_type("size", size, Integral, "4, 5 or 6")
    check_type("seed", seed, Integral | None, "a whole number")
    chance = Random(None if seed is None else int(seed))
    return shaking.shake(int(size), as_lexicon(lexicon, language), chance)


def draw(
    result: Scan | Sheet | Verdict,
    photo: Photo,
    *,
    channels: Channels = "rgb",
    corners: Corners | None = None,
    language: Code | None = None,
) -> "Image":
    """Draw a scan or a sheet on the photo that it was read from, or a verdict on its tray's."""
    from PIL.Image import fromarray

    from ..native.drawings import sheet_drawing
    from ..native.picture_files import open_pages
    from ..vision.draw import draw_scan, draw_verdict

    check_type("result", result, Scan | Sheet | Verdict, "a Scan, a Sheet or a Verdict")
    with arguments.about(photo):
        data = arguments.photo_bytes(photo, channels)
        if isinstance(result, Sheet):
            return fromarray(sheet_drawing(data, result))
        if isinstance(result, Scan):
            return fromarray(draw_scan(open_pages(data)[0](), result))
        marked = arguments.as_corners(corners)
        tray = NativeReader().read_tray(data, arguments.as_language(language), marked)
        if not (result.rows and is_same_side(tray.scan.board, Board(result.rows))):
            cause = "This verdict was not reached on the board as this photo shows it."
            raise BoggleError("other-board", cause, "Call check(read_tray(photo), word) first.")
        return fromarray(draw_verdict(tray.photo, tray.scan, result))


def _names(argument: str, given: object) -> list[str]:
    return [given] if isinstance(given, str) else arguments.as_texts(argument, given, "names")


def _roster(players: str | Iterable[str] | os.PathLike[str] | None) -> list[str]:
    if players is None:
        return []
    if isinstance(players, os.PathLike):
        return read_roster(players)
    return (
        parse_names(players)
        if isinstance(players, str)
        else checked_roster(_names("players", players))
    )


def _put_board(unsaved: UnsavedRound, board: BoardLike | Table) -> None:
    if isinstance(board, Scan):
        dice.snap_tray(unsaved.play, board, None)
    else:
        dice.type_board(unsaved.play, as_board(board, unsaved.play.dictionary))


def _look_in(
    photos: "Photo | Iterable[Photo]",
    channels: Channels,
    files: RoundFiles,
    corners: Outline | None,
) -> None:
    are_several = isinstance(photos, Iterable) and not arguments.is_one_photo(photos)
    for photo in cast(Iterable[Photo], photos if are_several else [photos]):
        if not isinstance(photo, str | os.PathLike):
            files.search(arguments.photo_bytes(photo, channels), corners=corners)
        elif os.path.isdir(photo) and not corners:
            files.add_folder(photo)
        else:
            files.search_file(os.fspath(photo), arguments.photo_bytes(photo), corners)
        corners = None


def _check_owners(pile: Pile) -> None:
    for page in pile.unsure:
        remedy = f"Say whose it is with `table.with_owner({page.number}, name)`."
        raise report.unknown_owner(pile, page, remedy)
    if not (pile.found or pile.unsaved.given):
        remedy = "Photograph the lists beside the tray, or give them as `lists`."
        raise BoggleError("no-pages", "No page with writing was found.", remedy)


def _given_list(words: Words, typed: ListClues) -> GivenList:
    name = typed.owner
    if isinstance(words, os.PathLike):
        data = read_bytes(words)
        with about_file(words):
            if not is_picture(words, data):
                return GivenList(name, (typed_lists(data, words, typed).lists[0].entries,))
            pages = list(NativeReader(small_copies=True).read_pages(data))
        return GivenList(name, (Paper(pages, os.fspath(words)),))
    if isinstance(words, Sheet):
        return GivenList(name, (words,))
    wanted = "text, words, a Path or a Sheet (for a picture, call read_sheet first)"
    if arguments.is_pixels(words) and getattr(words, "ndim", 2) > 1:
        raise wrong_type(f"lists[{name!r}]", wanted, words)
    if isinstance(words, str) and arguments.names_a_file(words):
        raise TypeError(f"`lists[{name!r}]` must be a pathlib.Path to be read as a file.")
    if isinstance(words, str):
        return GivenList(name, (read_lists(words, typed).lists[0].entries,))
    texts = arguments.as_texts(f"lists[{name!r}]", words, wanted)
    check_words(texts)
    return GivenList(name, ([Entry(text) for text in texts],))
