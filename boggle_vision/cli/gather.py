"""Gather a round from BOARD and LISTS, for `score` and for `game continue`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import click

from ..base.errors import BoggleError, SetupError
from ..base.text import clean_name, same_name
from ..game.lists.clues import ListClues
from ..game.lists.read import ListFile
from ..native.list_files import STANDARD_INPUT, is_picture, read_bytes, split_spec, stem_name
from ..native.round_files import TYPED_SUFFIXES, RoundFiles, check_present
from ..readings.pictures import Clues, TrayPicture
from ..referee.round.given import GivenList
from ..referee.round.page_search import PageSearch
from ..referee.round.pile import Pile
from ..referee.round.unsaved import UnsavedRound
from . import intake, owners, typed_lines
from .options import Options
from .terminal import Tally, can_ask, download_progress, note, paint, say, warn

_SORT_THEM = "To give each page to the player named on it, leave out NAME= and add --players."
_SORT_THEM_IN_A_GAME = "To give each page to the player named on it, leave out NAME=."


@dataclass(frozen=True)
class Gathered:
    lists: list[GivenList]
    pile: Pile = field(default_factory=Pile)
    errors: Sequence[BoggleError] = ()  # of files in a folder, without which the round went on
    typed: Sequence[tuple[str, ListFile]] = ()

    def say_what_was_understood(self, to_a_program: bool) -> None:
        """A program gets the lists themselves, so it is told only of text that is on none."""
        for path, file in self.typed:
            line = paint(f"{'Standard input' if path == STANDARD_INPUT else path}: {file}")
            if not to_a_program:
                say(line)
            elif file.skipped:
                note(line)
        if self.typed and not to_a_program:
            say()


def gather_round(
    unsaved: UnsavedRound,
    board: str,
    specs: Sequence[str],
    players: Sequence[str],
    options: Options,
    in_a_game: bool = False,
) -> Gathered:
    """Give the round its board, and return its lists. With `players`, pages go by their names."""
    if specs and board.lower().endswith(TYPED_SUFFIXES):
        _check_is_a_picture(board)
    if not (specs or intake.names_a_photo(board)):
        _require_terminal(options)
    with download_progress() as progress, Tally() as tally:
        reader = options.reader(progress, small_copies=not in_a_game)
        search = PageSearch(reader, tally.add_one, unsaved.play.language)
        files = RoundFiles(search, sorts_pages=bool(players), players=players, in_a_game=in_a_game)
        files.ask = typed_lines.answerer(options.as_json)
        tray, unread = None, None
        try:
            tray = _search_table(files, board, specs, options)
        except SetupError as error:  # dice and typed lists need no handwriting models
            unread = error
        tally.clear()
        if tray:
            intake.put_board(unsaved, tray, options)
        else:
            intake.take_board(unsaved, board, options)
        play, names = unsaved.play, players or _names_given(specs)
        clues = Clues(unsaved.board, play.dictionary, names, hand_of=play.hand_of)
        files.add_all(specs, clues)
        if unread:
            _go_on_without_pages(unread, files, options)
        pile = Pile.read(search.pages, clues, files.lists) if players or not specs else Pile()

    for warning in (*files.warnings(), *search.warnings(unsaved.board)):
        warn(warning)
    _warn_of_paper(files.lists, players, _SORT_THEM_IN_A_GAME if in_a_game else _SORT_THEM)
    gathered = _settle(files, owners.with_answers(pile, options.owners), specs, options, clues)
    return replace(gathered, typed=files.typed)


def _check_is_a_picture(board: str) -> None:
    if not is_picture(board, read_bytes(board)):
        remedy = "Give the tray's photo or its letters first, and the players' lists after it."
        raise BoggleError("not-a-picture", "This is not a picture.", remedy, board)


def _settle(
    files: RoundFiles, pile: Pile, specs: Sequence[str], options: Options, clues: Clues
) -> Gathered:
    if not (pile.found or files.lists):
        return Gathered(_lists_typed_in(files, specs, options, clues))
    if not (pile.found or files.players):
        return Gathered(files.lists)
    pile = owners.settle_owners(pile, can_ask(options.as_json), files.in_a_game)
    if not (lists := pile.lists()):
        raise _no_pages()
    return Gathered(lists, pile, files.errors)


def _names_given(specs: Sequence[str]) -> list[str]:
    """Whose the lists seem to be, before any is opened."""
    names = []
    for name, path in map(split_spec, specs):
        with suppress(BoggleError):  # reported with its file, when that is read
            if not os.path.isdir(path):
                names.append(name or clean_name(stem_name(path)))
    return list({name.casefold(): name for name in names}.values())


def _search_table(
    files: RoundFiles, board: str, specs: Sequence[str], options: Options
) -> TrayPicture | None:
    """Look for pages in BOARD, if any are wanted. Without a tray, it is read again on its own."""
    if files.players:
        check_present(specs)
    if not (intake.names_a_photo(board) and _wants_pages(files, specs)):
        return None
    search = files.search
    files.search_file(board, read_bytes(board))
    has_no_lists = search.tray and not (specs or search.pages)
    if has_no_lists and (files.in_a_game or not files.players):
        _require_terminal(options)
    return None if options.debug else search.tray


def _go_on_without_pages(problem: SetupError, files: RoundFiles, options: Options) -> None:
    """Only where no list is lost by it: each was given as a file, or all can be typed in."""
    given = {one.name.casefold() for one in files.lists}
    all_given = bool(given) and given >= {name.casefold() for name in files.players}
    if not (all_given or (not given and can_ask(options.as_json))):
        raise problem
    warn(f"The pages beside the tray cannot be read. {problem}")


def _wants_pages(files: RoundFiles, specs: Sequence[str]) -> bool:
    if not files.in_a_game:
        return bool(files.players) or not specs
    named = _names_given(specs)
    return not all(any(same_name(player, name) for name in named) for player in files.players)


def _warn_of_paper(lists: Sequence[GivenList], players: Sequence[str], remedy: str) -> None:
    names = players or [one.name for one in lists]
    for one in lists:
        for warning in one.page_warnings():
            warn(warning)
        if mix_up := one.name_warning(names):
            warn(f"{mix_up} {remedy}")


def _lists_typed_in(
    files: RoundFiles, specs: Sequence[str], options: Options, clues: Clues
) -> list[GivenList]:
    """Where no file gave a list."""
    if files.errors:
        raise files.errors[0]
    if specs or not can_ask(options.as_json):
        raise _no_pages()
    return intake.ask_for_lists(
        ListClues(board=clues.board, lexicon=clues.lexicon, players=files.players)
    )


def _no_pages() -> BoggleError:
    remedy = "Photograph the lists whole and from above, or give each as a file of its own."
    return BoggleError("no-pages", "No page with words on it was found.", remedy)


def _require_terminal(options: Options) -> None:
    if not can_ask(options.as_json):
        raise click.UsageError("Give each player's list, or run this at a terminal to type them.")
