"""What the host does in a round."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from ...game.board import parse_face
from ...referee.night import boards, rounds
from ...store.records import Id, Record
from ..access import HOST_ONLY, PathId, RoundNumber, TheTable
from ..transfers import UPLOAD, work_on_upload

router = APIRouter(
    prefix="/api/games/{game_id}/rounds/{number}", tags=["rounds"], dependencies=HOST_ONLY
)


class TimerChange(Record):
    action: rounds.TimerAction


class TypedBoard(Record):
    letters: str


class DieChange(Record):
    row: int = Field(ge=0, le=5)
    column: int = Field(ge=0, le=5)
    face: str = Field(max_length=8, description="As it is typed: Q is Qu, and [Q] a plain Q.")


class EnteredPoints(Record):
    points: Annotated[dict[Id, str], Field(description="By seat: `14`, `1+2+11`, or empty.")]


class Closing(Record):
    closed: bool


class Vote(Record):
    word: str
    allowed: bool | None = Field(description="Null undoes the vote.")
    remember: bool = False


@router.put("", status_code=204)
def open_round(game_id: PathId, number: RoundNumber, table: TheTable) -> None:
    rounds.open_round(table, game_id, number)


@router.delete("", status_code=204)
def drop_round(game_id: PathId, number: RoundNumber, table: TheTable) -> None:
    rounds.drop_round(table, game_id, number)


@router.put("/timer", status_code=204)
def work_timer(game_id: PathId, number: RoundNumber, change: TimerChange, table: TheTable) -> None:
    rounds.work_timer(table, game_id, number, change.action)


@router.put("/tray", status_code=204, openapi_extra=UPLOAD)
async def snap_tray(
    game_id: PathId, number: RoundNumber, request: Request, table: TheTable
) -> None:
    await work_on_upload(
        request, lambda file: boards.snap_tray(table, game_id, number, file.read())
    )


@router.put("/board", status_code=204)
def type_board(game_id: PathId, number: RoundNumber, board: TypedBoard, table: TheTable) -> None:
    boards.type_board(table, game_id, number, board.letters)


@router.put("/die", status_code=204)
def set_face(game_id: PathId, number: RoundNumber, die: DieChange, table: TheTable) -> None:
    boards.set_face(table, game_id, number, (die.row, die.column), parse_face(die.face))


@router.put("/points", status_code=204)
def enter_points(
    game_id: PathId, number: RoundNumber, sums: EnteredPoints, table: TheTable
) -> None:
    rounds.enter_points(table, game_id, number, sums.points)


@router.put("/closed", status_code=204)
def set_closed(game_id: PathId, number: RoundNumber, closing: Closing, table: TheTable) -> None:
    rounds.set_closed(table, game_id, number, closing.closed)


@router.put("/vote", status_code=204)
def vote(game_id: PathId, number: RoundNumber, cast: Vote, table: TheTable) -> None:
    rounds.vote(table, game_id, number, cast.word, cast.allowed, cast.remember)
