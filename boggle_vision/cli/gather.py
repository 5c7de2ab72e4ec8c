"""Gather a round from BOARD and LISTS, for `score` and for `game continue`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import click

from ..base.errors import BoggleError, SetupError
from ..base.notices import worded
from ..base.text import clean_name, same_name
from ..game.lists.read import ListFile
from ..native.list_files import STANDARD_INPUT, is_picture, read_bytes, split_spec, stem_name
from ..native.round_files import TYPED_SUFFIXES, RoundFiles, check_present
from ..readings.pictures import TrayPicture
from ..referee.pages.notices import name_notices, same_photos
from ..referee.unsaved import report
from ..referee.unsaved.pile import Pile
from ..referee.unsaved.round import GivenList, UnsavedRound
from . import intake, owners, typed_lines
from .options import Options
from .terminal import Tally, can_ask, download_progress, note, paint, say, warn

_SORT_THEM = "To give each page to the player named on it, leave out NAME= and add --players."
_SORT_THEM_IN_A_GAME = "To give each page to the player named on it, leave out NAME=."


@dataclass(frozen=True)
class Gathered:
    pages: dict[str, Any]  # their JSON, in which a guess shows as one
    on_paper: Sequence[str]  # the players
    errors: Sequence[BoggleError]  # of files in a folder, without which the round went on
    typed: Sequence[tuple[str, ListFile]]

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
    """Give the round its board, and its lists. With `players`, pages go by their names."""
    if specs and board.lower().endswith(TYPED_SUFFIXES):
        _check_is_a_picture(board)
    if not (specs or intake.names_a_photo(board)):
        _require_terminal(options)
    with download_progress() as progress, Tally() as tally:
        reader = options.reader(progress, small_copies=not in_a_game)
        lexicon, sorts_pages = unsaved.play.dictionary, bool(players)
        files = RoundFiles(reader, lexicon, tally.add_one, sorts_pages, players, in_a_game)
        files.ask = typed_lines.answerer(options.as_json)
        files.reads_ahead = not options.debug  # whose pictures are numbered as they come
        tray, unread = None, None
        try:
            tray = _search_table(files, board, specs, options)
        except SetupError as error:  # dice and typed lists need no handwriting models
            unread = error
        tally.clear()
        intake.put_board(unsaved, tray or intake.read_board(unsaved, board, options), options)
        files.add_all(specs, unsaved.board)
        if unread:
            _go_on_without_pages(unread, files, options)
    pile = Pile(unsaved, has_roster=bool(players or specs))
    pile.add_trays(files.shots)
    has_pages = any(shot.pages for shot in files.shots)
    is_tray_in_doubt = unsaved.scan and unsaved.scan.tray_doubts
    if can_ask(options.as_json) and (is_tray_in_doubt or not (files.lists or has_pages)):
        intake.settle_dice(unsaved, asking=True)  # or else the lists will show which dice matter
    for warning in (*files.warnings(), *worded(report.shot_notices(files.shots, unsaved))):
        warn(warning)
    for name in players:
        unsaved.seat(name)
    given = files.lists if files.lists or has_pages else _lists_typed_in(files, specs, options)
    unsaved.add_lists(given)
    pile.add_pages()
    owners.settle_owners(pile, options.owners, can_ask(options.as_json), in_a_game)
    _warn_of_names(unsaved, _SORT_THEM_IN_A_GAME if in_a_game else _SORT_THEM)
    pages = pile.to_dict()
    pile.take_guesses()
    if not unsaved.play.seats:
        for flaw in report.flaw_notices(pile):
            warn(flaw)
        raise _no_pages()
    evidence = unsaved.play.record.evidence
    on_paper = [seat.name for seat in unsaved.play.seats if evidence.pages_of(seat.id)]
    return Gathered(pages, on_paper, files.errors, files.typed)


def _check_is_a_picture(board: str) -> None:
    if not is_picture(board, read_bytes(board)):
        remedy = "Give the tray's photo or its letters first, and the players' lists after it."
        raise BoggleError("not-a-picture", "This is not a picture.", remedy, board)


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
    """Look for pages in BOARD, if any are wanted. With no tray, it is read again on its own."""
    if files.players:
        check_present(specs)
    if not (intake.names_a_photo(board) and _wants_pages(files, specs)):
        return None
    files.search_file(board, read_bytes(board), options.corners)
    tray = files.first_tray(specs)
    has_no_lists = tray and not (specs or any(shot.pages for shot in files.shots))
    if has_no_lists and (files.in_a_game or not files.players):
        _require_terminal(options)
    return None if options.debug else tray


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


def _warn_of_names(unsaved: UnsavedRound, remedy: str) -> None:
    evidence, seats = unsaved.play.record.evidence, unsaved.play.seats
    for mix_up in same_photos(evidence, seats).values():
        warn(mix_up)
    for seat in seats:
        for mix_up in name_notices(evidence.pages_of(seat.id), seat, seats):
            warn(f"{mix_up} {remedy}" if seat in unsaved.given else mix_up)


def _lists_typed_in(files: RoundFiles, specs: Sequence[str], options: Options) -> list[GivenList]:
    """Where no file gave a list."""
    if files.errors:
        raise files.errors[0]
    if specs or not can_ask(options.as_json):
        raise _no_pages()
    return intake.ask_for_lists(files.clues)


def _no_pages() -> BoggleError:
    remedy = "Photograph the lists whole and from above, or give each as a file of its own."
    return BoggleError("no-pages", "No page with words on it was found.", remedy)


def _require_terminal(options: Options) -> None:
    if not can_ask(options.as_json):
        raise click.UsageError("Give each player's list, or run this at a terminal to type them.")
