"""Take in the board and the lists, asking about doubts at a terminal and warning elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import click

from ..errors import BoggleError
from ..game.board import Board, Cell, describe_cell, parse_face
from ..game.lexicon import Lexicon
from ..game.text import check_names
from ..game.wordlist import list_words, typed_list
from ..referee.inputs import Handed, gather_lists, names_a_photo
from ..vision.results import Scan, Sheet
from . import show
from .options import Options
from .terminal import ask, can_ask, download_progress, note, report, warn

if TYPE_CHECKING:
    from ..vision.photo import Photo


@dataclass(frozen=True)
class Tray:
    """The board in play, and the photo that it came from where it was not typed."""

    board: Board
    scan: Scan | None = None
    photo: "Photo | None" = None

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        return self.scan.doubtful if self.scan else ()

    def with_face(self, cell: Cell, face: str) -> "Tray":
        scan = self.scan and self.scan.with_face(cell, face)
        return replace(self, board=self.board.with_face(cell, face), scan=scan)


def photographed(path: str, options: Options) -> Tray:
    from ..referee.trays import TrayOptions, read_tray_file

    wanted = TrayOptions(
        size=options.size, tesseract_language=options.tesseract_language, debug_folder=options.debug
    )
    photo, scan = read_tray_file(path, wanted)
    return Tray(scan.board, scan, photo)


def take_board(spec: str, options: Options) -> Tray:
    tray = photographed(spec, options) if names_a_photo(spec) else Tray(Board.parse(spec))
    for cell, face in options.set_cells:
        tray = tray.with_face(cell, face)
    if tray.scan is None or not tray.doubtful:
        return tray
    for warning in tray.scan.warnings:
        warn(warning)
    if can_ask(options.as_json):
        return _ask_about_dice(tray, tray.scan)
    for cell in tray.doubtful:
        fix = f"--set {cell[0] + 1},{cell[1] + 1}=FACE"
        warn(f"Check the die at {describe_die(tray.scan, cell)}. To settle it, add {fix}.")
    return tray


def describe_die(scan: Scan, cell: Cell) -> str:
    reading = scan.reading(cell)
    others = [f"{face} ({p:.0%})" for face, p in reading.runners_up if p >= 0.02]
    faces = " or ".join([f"{reading.face} ({min(reading.confidence, 0.99):.0%})", *others])
    return f"{describe_cell(cell)}: {faces}"


def read_paper(data: bytes, board: Board | None, lexicon: Lexicon, options: Options) -> Sheet:
    from ..referee import papers

    with download_progress() as progress:
        return papers.read_paper(data, board, lexicon, options.tesseract_language, progress)


def take_lists(
    specs: Sequence[str],
    board: Board,
    lexicon: Lexicon,
    options: Options,
    seated: Sequence[str] = (),
) -> list[Handed]:
    """The lists that `specs` name. With none, ask the `seated` players, or ask who plays."""
    if not specs:
        return [*map(_ask_for_words, seated)] or _ask_for_lists()
    handed = gather_lists(specs, lambda data: read_paper(data, board, lexicon, options))
    for warning in (warning for one in handed for warning in one.warnings):
        warn(warning)
    if not handed:
        raise BoggleError(
            "no-players", "The lists name no players.", "Give a column of words each."
        )
    return handed


def require_lists(specs: Sequence[str], options: Options) -> None:
    if not specs and not can_ask(options.as_json):
        raise click.UsageError("Give each player's list, or run this at a terminal to type them.")


def _ask_about_dice(tray: Tray, scan: Scan) -> Tray:
    note("\n".join(show.grid(tray.board, tray.doubtful)))
    note("Look at the tray. Press Enter if a die is right, or type what it shows.")
    while tray.doubtful:
        cell = tray.doubtful[0]
        face = scan.reading(cell).face
        try:
            answer = ask(f"  At {describe_die(scan, cell)}", "[Q]" if face == "Q" else face)
            tray = tray.with_face(cell, parse_face(answer))
        except BoggleError as error:
            note(f"  {error.cause}")
    note("")
    return tray


def _ask_for_words(name: str) -> Handed:
    lines = iter(lambda: ask(f"  {name}'s words (Enter to finish)"), "")
    return Handed(typed_list(name, list_words("\n".join(lines))))


def _ask_for_lists() -> list[Handed]:
    handed: list[Handed] = []
    while name := ask(f"Player {len(handed) + 1}'s name (Enter when all are in)"):
        try:
            check_names([*(one.words.name for one in handed), name], "Add an initial.")
            handed.append(_ask_for_words(name))
        except BoggleError as error:
            report(error, as_json=False)
    if not handed:
        raise click.Abort
    return handed
