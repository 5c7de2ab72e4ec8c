"""A round's board: snapped, typed or corrected."""

from dataclasses import replace

from ...base.errors import NotNowError
from ...base.text import counted
from ...game.board import Board, Cell
from ...readings.boards import combined, of_known_size, sides
from ...readings.scan import Scan
from ...records.round import RoundRules
from .play import RoundInPlay


def snap_scan(play: RoundInPlay, scan: Scan, photo_id: str | None) -> None:
    """A photo of the tray itself. An earlier one of the same board is still evidence."""
    scan, earlier = of_known_size(scan, play.edition), play.record.scan
    _put_scan(play, combined(scan, earlier) if earlier else scan, photo_id)


def add_evidence(play: RoundInPlay, scan: Scan) -> bool:
    """Returns whether the scan is of the board that the round has a photo of."""
    earlier = play.record.scan
    if earlier is None or (both := combined(earlier, scan)) is earlier:
        return False
    _put_scan(play, both, play.record.photo)
    return True


def is_same_tray(first: Board, second: Board) -> bool:
    """From any side, and with some dice misread."""
    return _fewest_differences(first, second) < len(first.faces) / 2


def offer_scan(play: RoundInPlay, scan: Scan, photo_id: str) -> str | None:
    """A tray that merely shows in a photo. Returns a note for the host if the boards differ."""
    board, earlier = play.record.board, play.record.scan
    scan = of_known_size(scan, play.edition)
    if board is None:
        _put_scan(play, scan, photo_id)
        return None
    differing = _fewest_differences(board, scan.board)
    if not is_same_tray(board, scan.board):
        _put_scan(play, scan, photo_id)
        return f"A later photo shows another tray, which has replaced {board}."
    is_corrected = earlier is None or any(die.read_as for die in earlier.readings)
    if earlier and not is_corrected and len(scan.doubtful) < len(earlier.doubtful):
        _put_scan(play, combined(scan, earlier), photo_id)
    elif earlier and len((both := combined(earlier, scan)).doubtful) < len(earlier.doubtful):
        _put_scan(play, both, play.record.photo)
    elif differing > len(scan.doubtful) and not (earlier and is_corrected):
        places = counted(differing, "place")
        return f"A later photo of the tray reads differently in {places}. The earlier board stands."
    return None


def type_board(play: RoundInPlay, board: Board) -> None:
    """Typed letters also confirm every die."""
    played = play.record
    if played.scan and is_mostly_alike(played.scan.board, board):
        scan = played.scan
        for at, face in enumerate(board.faces):
            if face != scan.readings[at].face:
                scan = scan.with_face(divmod(at, board.size), face)
        confirmed = tuple(replace(die, doubtful=False, cause=None) for die in scan.readings)
        played.scan = replace(scan, readings=confirmed)
    else:
        played.scan = played.photo = None
    _put_board(play, board)


def set_die(play: RoundInPlay, cell: Cell, face: str, answers_hint: bool = False) -> None:
    """Say what one die shows. It is in doubt no more, though the words may yet hint at a slip."""
    played = play.record
    if played.board is None:
        raise NotNowError("no-board", "This round has no board.", "Snap or type it first.")
    played.board = played.board.with_face(cell, face)
    played.scan = played.scan.with_face(cell, face) if played.scan else None
    at = played.board.place_of(cell)
    others = [other for other in played.settled_dice if other != at]
    played.settled_dice = [*others, at] if answers_hint else others
    _forget_tray_notes(play)


def _put_scan(play: RoundInPlay, scan: Scan, photo_id: str | None) -> None:
    _put_board(play, scan.board)
    play.record.scan, play.record.photo = scan, photo_id
    play.record.settled_dice = []


def _forget_tray_notes(play: RoundInPlay) -> None:
    """They compare a photo with a board that the round no longer has."""
    for photo in play.record.table.photos:
        photo.tray_note = None


def _put_board(play: RoundInPlay, board: Board) -> None:
    play.record.board = board
    _forget_tray_notes(play)
    if board.size != play.record.rules.size:
        play.record.rules = RoundRules.written_out(play.house_rules, board.size)


def _fewest_differences(first: Board, second: Board) -> int:
    """In dice, from whichever side of the tray makes them most alike."""
    if first.size != second.size:
        return len(first.faces)
    views = (zip(first.faces, faces, strict=True) for faces in sides(second.faces))
    return min(sum(one != other for one, other in view) for view in views)


def is_mostly_alike(read: Board, typed: Board) -> bool:
    """Letters typed from another corner would put every path on the wrong dice of the photo."""
    if read.size != typed.size:
        return False
    return sum(a == b for a, b in zip(read.faces, typed.faces, strict=True)) > len(read.faces) / 2
