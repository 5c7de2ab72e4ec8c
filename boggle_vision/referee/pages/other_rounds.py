"""Refuse a photo of the table that belongs to another round, before any of it is taken."""

from collections.abc import Iterable

from ...base.errors import BoggleError
from ...base.wording import say
from ...game.board import Board
from ...readings.boards import is_same_board
from ...records.round import RoundRecord


def check_photo_belongs(
    played: RoundRecord, rounds: Iterable[RoundRecord], photo_id: str, tray: Board | None
) -> None:
    """`rounds` are all those of the game, and `tray` is what the photo shows."""
    is_this_board = bool(tray and played.board and is_same_board(played.board, tray))
    others = [(number, one) for number, one in enumerate(rounds, 1) if one.id != played.id]
    for number, other in others:
        if other.evidence.photo(photo_id):
            cause = say("This is round {number}'s photo.", number=number)
            raise BoggleError("other-round", cause, say("Take a new one of this round's table."))
    if tray is None or is_this_board:
        return
    if earlier := round_with_board(others, tray):
        cause = say("This photo shows round {earlier}'s board.", earlier=earlier)
        remedy = say("Take a new one. To play that board again, first choose More, then The tray.")
        raise BoggleError("other-round", cause, remedy)
    if played.board and _is_played(played):
        cause = say(
            "The tray in this photo is not this round's board, so nothing was taken from it."
        )
        remedy = say("If the board is wrong, choose More, then The tray. Or snap the pages alone.")
        raise BoggleError("other-tray", cause, remedy)


def round_with_board(numbered: Iterable[tuple[int, RoundRecord]], board: Board) -> int | None:
    same = (number for number, one in numbered if one.board and is_same_board(one.board, board))
    return next(same, None)


def _is_played(played: RoundRecord) -> bool:
    has_words = any(one.words for one in played.lists.values())
    has_paper = bool(played.evidence.waiting or played.evidence.sheets_left)
    return played.closed or has_words or has_paper
