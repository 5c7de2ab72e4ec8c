"""A stored round's board."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO

from ...base.errors import NotNowError
from ...base.wording import say
from ...game.board import Board, parse_face
from ...readings.boards import is_same_side
from ...readings.corners import tapped
from ...records.fields import Record
from ..access import Caller, host
from ..aftermath import catch_up
from ..operation import ROUND, operation
from ..pages import dice
from ..referee import Referee, RoundEdit

_ON_THE_BOARD = {"ge": 0, "le": 5}
_AS_TYPED = "As it is typed: in English Q is Qu, and [Q] a plain Q."


@dataclass(kw_only=True)
class TypedBoard(Record):
    letters: str


@dataclass(kw_only=True)
class DieChange(Record):
    row: int = field(metadata=_ON_THE_BOARD)
    column: int = field(metadata=_ON_THE_BOARD)
    face: str = field(metadata={"max_length": 8, "description": _AS_TYPED})
    board: str | None = field(default=None, metadata={"description": "As it was shown."})
    answers_hint: bool = field(
        default=False, metadata={"description": "It is not hinted at again."}
    )


@operation(host, f"PUT {ROUND}/tray")
def snap_tray(
    referee: Referee,
    caller: Caller,
    game_id: str,
    number: int,
    upload: IO[bytes],
    corners: str = "",
) -> None:
    """`corners` say where the tray is: x,y four times, in shares of the picture."""
    with referee.store.reading() as stored:
        language = stored.dictionaries.language(stored.round(game_id, number).played_with)
    tray = referee.reader.read_tray(upload.read(), language, tapped(corners))
    photo = tray.kept_copy()
    with changing_board(referee, game_id, number) as edit:
        if edit.play.record.photo != photo.id:  # a retry must not undo corrections
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)
            dice.snap_tray(edit.play, tray.scan, photo.id)


@operation(host, f"PUT {ROUND}/board")
def type_board(
    referee: Referee, caller: Caller, game_id: str, number: int, typed: TypedBoard
) -> None:
    with changing_board(referee, game_id, number) as edit:
        dice.type_board(edit.play, Board.parse(typed.letters, language=edit.play.language))
        edit.play.record.typed = typed.letters


@operation(host, f"PUT {ROUND}/die")
def set_face(referee: Referee, caller: Caller, game_id: str, number: int, die: DieChange) -> None:
    with changing_board(referee, game_id, number) as edit:
        now = edit.play.record.board
        if die.board and now and not is_same_side(now, Board.parse(die.board)):
            cause = say("The board has been replaced or turned since you opened this die.")
            raise NotNowError("board-changed", cause, say("Close this, and tap the die again."))
        face = parse_face(die.face, edit.play.language)
        dice.set_die(edit.play, (die.row, die.column), face, die.answers_hint)


@contextmanager
def changing_board(referee: Referee, game_id: str, number: int) -> Iterator[RoundEdit]:
    with referee.editing_round(game_id, number) as edit:
        yield edit
    catch_up(referee, game_id, number)
