"""Add to what is known of the dice: a photo, typed letters, or one die."""

from ...base import limits
from ...base.errors import NotNowError
from ...base.wording import say
from ...game.board import Board, Cell
from ...readings.boards import is_same_board, is_same_side, of_known_size
from ...readings.scan import Scan
from ...records.evidence import Tray
from ..round.play import RoundInPlay
from .board import dice_of
from .placing import put_dice


def snap_tray(play: RoundInPlay, scan: Scan, photo_id: str | None) -> None:
    """A photo of the tray itself, in place of typed letters. Earlier photos still help it."""
    trays = play.record.evidence.trays
    earlier = [tray for tray in trays if tray.table_photo or not _is_typed_whole(tray)]
    for tray in earlier:
        tray.is_chosen, tray.photo = False, tray.table_photo and tray.photo
    trays[:] = earlier[-2 * limits.TABLE_PHOTOS :]
    _add(play, _seen(play, scan, photo=photo_id, is_chosen=True))


def show_tray(
    play: RoundInPlay,
    scan: Scan,
    photo_id: str | None = None,
    table_photo: str | None = None,
    may_replace: bool = False,
) -> None:
    """A tray that merely shows in a photo."""
    board = play.record.board
    replaces = may_replace and board is not None and not is_same_board(board, scan.board)
    _add(play, _seen(play, scan, photo=photo_id, table_photo=table_photo, is_chosen=replaces))


def type_board(play: RoundInPlay, board: Board) -> None:
    """Beside a photo from the same side, it answers for the dice that differ or are in doubt."""
    scan, told = play.record.scan, list(range(len(board.faces)))
    if scan and is_same_side(board, scan.board):
        dice = zip(told, scan.readings, board.faces, strict=True)
        told = [at for at, die, face in dice if die.doubtful or die.read_as or die.face != face]
    trays = play.record.evidence.trays
    trays[:] = [tray for tray in trays if tray.scan]
    _add(play, Tray(board=board, told=told, is_chosen=True))


def set_die(play: RoundInPlay, cell: Cell, face: str, answers_hint: bool = False) -> None:
    """Say what one die shows. It is in doubt no more, though the words may yet hint at a slip."""
    played, trays = play.record, play.record.evidence.trays
    if played.board is None:
        cause = say("This round has no board.")
        raise NotNowError("no-board", cause, say("Snap or type it first."))
    board, at = played.board.with_face(cell, face), played.board.place_of(cell)
    last = trays[-1]
    if last.scan is None and is_same_side(board, last.board):
        last.board, last.told = last.board.with_face(cell, face), sorted({*last.told, at})
    else:
        trays.append(Tray(board=board, told=[at]))
    put_dice(play, dice_of(trays))
    others = [other for other in played.settled_dice if other != at]
    played.settled_dice = [*others, at] if answers_hint else others


def _seen(
    play: RoundInPlay,
    scan: Scan,
    photo: str | None,
    is_chosen: bool,
    table_photo: str | None = None,
) -> Tray:
    scan = of_known_size(play.with_frames(scan), play.edition)
    return Tray(
        board=scan.board, scan=scan, photo=photo, table_photo=table_photo, is_chosen=is_chosen
    )


def _is_typed_whole(tray: Tray) -> bool:
    return len(tray.told) == len(tray.board.faces)


def _add(play: RoundInPlay, tray: Tray) -> None:
    play.record.evidence.trays.append(tray)
    put_dice(play, dice_of(play.record.evidence.trays))
