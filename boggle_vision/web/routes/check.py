"""Settle one dispute without a game."""

import base64

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from ...errors import NotAllowedError
from ...game.board import Board
from ...referee.night import boards, history, results
from ...store.records import Die, Record
from ..access import Anyone, TheTable
from ..transfers import UPLOAD, work_on_upload


def _between_rounds(caller: Anyone, table: TheTable) -> None:
    game = caller.game
    if game and (history.any_round_is_live(table) or not all(one.closed for one in game.rounds)):
        raise NotAllowedError("Words cannot be checked during a round.", "Wait for the results.")


router = APIRouter(prefix="/api/check", tags=["check"], dependencies=[Depends(_between_rounds)])


class TrayView(BaseModel):
    rows: tuple[tuple[str, ...], ...]
    dice: list[Die] = []
    warnings: list[str] = []
    picture: str | None = Field(default=None, description="The upright photo, as a data URL.")


class Letters(Record):
    letters: str


class Dispute(Letters):
    word: str = Field(min_length=1)


@router.get("", status_code=204)
def is_open() -> None:
    """Refused for players while a round is live, as is everything here."""


@router.post("/tray", openapi_extra=UPLOAD)
async def read_tray(request: Request) -> TrayView:
    """The photo is not kept."""
    scan, _, jpeg = await work_on_upload(request, lambda file: boards.read_tray(file.read()))
    return TrayView(
        rows=scan.board.rows,
        dice=boards.dice_of(scan),
        warnings=list(scan.warnings),
        picture=f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}",
    )


@router.post("/board")
def read_letters(typed: Letters) -> TrayView:
    return TrayView(rows=Board.parse(typed.letters).rows)


@router.post("/word")
def check_word(dispute: Dispute, table: TheTable) -> results.VerdictView:
    return results.check_for_family(table, dispute.letters, dispute.word)
