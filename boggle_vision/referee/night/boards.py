"""A round's board: snapped, typed or corrected."""

from collections.abc import Iterator
from contextlib import contextmanager

from ... import limits
from ...errors import NotNowError
from ...game.board import Board, Cell
from ...store.database import Transaction
from ...store.records import Die, Round
from ...vision.photo import open_photo
from ...vision.results import Scan
from .. import trays
from .paper import reread_pages
from .pictures import KEPT_SIDE, kept_copy
from .rounds import board_is_ready, close_if_ready
from .table import Table, round_of


def read_tray(data: bytes) -> tuple[Scan, str, bytes]:
    """The scan of an upload, with the name and bytes of the copy to keep."""
    photo = open_photo(data, KEPT_SIDE, limits.UPLOAD_PIXELS)
    return trays.read_tray(photo, trays.TrayOptions()), *kept_copy(photo)


def snap_tray(table: Table, game_id: str, number: int, data: bytes) -> None:
    round_of(table.game(game_id), number)
    scan, photo_id, jpeg = read_tray(data)
    with _changing_board(table, game_id, number) as (played, stored):
        if played.photo != photo_id:  # a retry must not undo corrections
            stored.add_photo(game_id, photo_id, jpeg)
            put_scan(played, scan, photo_id)


def type_board(table: Table, game_id: str, number: int, text: str) -> None:
    """Typed letters also confirm every die."""
    board = Board.parse(text)
    with _changing_board(table, game_id, number) as (played, _):
        old = Board.parse(played.board).faces if played.board else ()
        # Letters typed from another corner would put every path on the wrong dice of the photo.
        same = sum(map(str.__eq__, old, board.faces)) if len(old) == len(board.faces) else 0
        if same <= len(old) / 2:
            played.photo, played.dice = None, []
        played.board = str(board)
        for die in played.dice:
            die.doubtful = False


def set_face(table: Table, game_id: str, number: int, cell: Cell, face: str) -> None:
    with _changing_board(table, game_id, number) as (played, _):
        if played.board is None:
            raise NotNowError("no-board", "This round has no board.", "Snap or type it first.")
        old = Board.parse(played.board)
        new = old.with_face(cell, face)
        played.board = str(new)
        if played.dice:
            at = cell[0] * old.size + cell[1]
            die = played.dice[at]
            options = dict(((old.faces[at], die.confidence), *die.runners_up))
            options.pop(new.faces[at], None)
            die.runners_up, die.confidence, die.doubtful = tuple(options.items())[:4], 1, False


def put_scan(played: Round, scan: Scan, photo_id: str) -> None:
    played.board, played.photo = str(scan.board), photo_id
    played.dice, played.warnings = dice_of(scan), list(scan.warnings)


def dice_of(scan: Scan) -> list[Die]:
    return [Die(**{name: getattr(one, name) for name in Die.model_fields}) for one in scan.readings]


@contextmanager
def _changing_board(table: Table, game_id: str, number: int) -> Iterator[tuple[Round, Transaction]]:
    with table.editing(game_id) as (game, stored):
        played = round_of(game, number)
        was_ready = board_is_ready(played)
        yield played, stored
        if board_is_ready(played):
            played.warnings = []
    reread_pages(table, game_id, number)
    if not was_ready:  # correcting a die must not close a round that the host has reopened
        with table.editing(game_id) as (game, _):
            close_if_ready(game, round_of(game, number))
