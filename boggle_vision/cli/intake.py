"""Take in the board and typed words, asking about doubts at a terminal and warning elsewhere."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from ..base.errors import BoggleError
from ..base.text import check_names, clean_name
from ..game.board import Board, Cell, describe_cell, parse_face
from ..game.dictionary.language import Code
from ..game.lists.clues import ListClues
from ..readings.boards import is_same_board
from ..readings.pictures import TrayPicture
from ..readings.scan import Scan
from ..referee.pages import dice
from ..referee.unsaved.round import GivenList, UnsavedRound
from . import show, typed_lines
from .options import Options
from .terminal import ask, can_ask, note, report, warn

if TYPE_CHECKING:
    from ..vision.reader import TrayPhoto


def names_a_photo(board: str) -> bool:
    """Typed letters have no dot in them, so anything with one is a file, if only a missing one."""
    return os.path.exists(board) or "." in board


def photographed(path: str, options: Options, language: Code | None = None) -> "TrayPhoto":
    return options.reader().read_tray_file(path, options.debug, language, options.corners)


def take_board(unsaved: UnsavedRound, spec: str, options: Options) -> "TrayPhoto | None":
    """Give the round its board, and settle it. Returns the photo, where it was not typed."""
    put_board(unsaved, board := read_board(unsaved, spec, options), options)
    settle_dice(unsaved, can_ask(options.as_json))
    return None if isinstance(board, Board) else board


def read_board(unsaved: UnsavedRound, spec: str, options: Options) -> "TrayPhoto | Board":
    language = unsaved.play.language
    if names_a_photo(spec):
        return photographed(spec, options, language)
    if options.corners:
        raise click.UsageError("--corners is for a photo, and this board is typed.")
    return Board.parse(spec, language=language)


def put_board(unsaved: UnsavedRound, board: TrayPicture | Board, options: Options) -> None:
    if isinstance(board, Board):
        dice.type_board(unsaved.play, board)
    else:
        unsaved.snap_tray(board)
    for retake in options.retakes:
        scan = photographed(retake, replace(options, corners=None), unsaved.play.language).scan
        if not is_same_board(unsaved.board, scan.board):
            cause = "This is not a second photo of the same board."
            raise BoggleError("other-board", cause, "Give it as BOARD, or leave it out.", retake)
        dice.show_tray(unsaved.play, scan)
    for cell, face in options.set_cells:
        unsaved.set_die(cell, parse_face(face, unsaved.play.language))


def describe_die(scan: Scan, cell: Cell) -> str:
    reading = scan.reading(cell)
    likely = [one for one in reading.runners_up if one[1] >= 0.02] or reading.runners_up[:1]
    others = [f"{face} ({max(p, 0.01):.0%})" for face, p in likely]
    faces = " or ".join(
        [f"{reading.face} ({min(max(reading.confidence, 0.01), 0.99):.0%})", *others]
    )
    return f"{describe_cell(cell)}: {faces}"


def ask_for_lists(clues: ListClues) -> list[GivenList]:
    """Each player's words, or with no `clues.players` also who plays."""
    return [_ask_for_words(name, clues) for name in clues.players] or _ask_who_plays(clues)


def settle_dice(unsaved: UnsavedRound, asking: bool) -> None:
    if not ((asked := unsaved.asked_dice) and (scan := unsaved.scan)):
        return
    for warning in scan.warnings:
        warn(warning)
    unclear = [cell for cell in scan.unclear if cell in asked]
    if not asking:
        for cell in unclear:
            fix = f"--set {cell[0] + 1},{cell[1] + 1}=FACE"
            warn(f"Check the die at {describe_die(scan, cell)}. To settle it, add {fix}.")
        return
    note("\n".join(show.grid(scan.board, unclear)))
    if scan.tray_doubts and not click.confirm("Is this the whole board?", True, err=True):
        remedy = "Photograph the whole tray with its rim, add --corners, or type its letters."
        raise BoggleError("other-board", "The photo does not give the board.", remedy)
    for cell in set(scan.doubtful) - set(scan.unclear):
        unsaved.set_die(cell, scan.reading(cell).face)
    if unclear:
        note("Look at the tray. Press Enter if a die is right, or type what it shows.")
    while asked := unsaved.asked_dice:
        cell = asked[0]
        face = scan.reading(cell).face
        try:
            answer = ask(f"  At {describe_die(scan, cell)}", "[Q]" if face == "Q" else face)
            unsaved.set_die(cell, parse_face(answer, unsaved.play.language))
        except BoggleError as error:
            note(f"  {error.cause}")
    note("")


def _ask_for_words(name: str, clues: ListClues) -> GivenList:
    return GivenList(clean_name(name), (typed_lines.ask_for_words(replace(clues, owner=name)),))


def _ask_who_plays(clues: ListClues) -> list[GivenList]:
    given: list[GivenList] = []
    while name := ask(f"Player {len(given) + 1}'s name (Enter when all are in)"):
        try:
            check_names([*(one.name for one in given), name], "Add an initial.")
            given.append(_ask_for_words(name, clues))
        except BoggleError as error:
            report(error, as_json=False)
    if not given:
        raise click.Abort
    return given
