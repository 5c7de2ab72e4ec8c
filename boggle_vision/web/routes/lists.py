"""One player's list in one round."""

from fastapi import APIRouter, Request
from pydantic import Field

from ...referee.night import lists, paper
from ...store.records import Count, Record
from ..access import OwnList, PathId, TheTable
from ..transfers import UPLOAD, work_on_upload

router = APIRouter(prefix="/api/games/{game_id}/rounds/{number}/lists/{seat_id}", tags=["lists"])


class TypedList(Record):
    text: str = Field(description="All the typed words so far.")
    version: Count = Field(0, description="A save with a lower number than the last is ignored.")
    hand_in: bool = False


class Amendment(Record):
    text: str = Field(max_length=500)
    struck: bool = False


@router.put("", status_code=204)
def save_list(ref: OwnList, typed: TypedList, table: TheTable) -> None:
    lists.save_typed(table, ref, typed.text, typed.version, typed.hand_in)


@router.post("/pages", status_code=204, openapi_extra=UPLOAD)
async def add_pages(ref: OwnList, request: Request, table: TheTable) -> None:
    await work_on_upload(request, lambda file: paper.add_pages(table, ref, file.read()), "paper")


@router.delete("/pages/{photo_id}", status_code=204)
def remove_page(ref: OwnList, photo_id: PathId, table: TheTable) -> None:
    paper.remove_page(table, ref, photo_id)


@router.put("/words/{word_id}", status_code=204)
def amend_word(ref: OwnList, word_id: PathId, change: Amendment, table: TheTable) -> None:
    """Change a word of a handed-in list, or with a new id add one."""
    lists.amend_word(table, ref, word_id, change.text, change.struck)


@router.put("/checked", status_code=204)
def finish_checking(ref: OwnList, table: TheTable) -> None:
    lists.finish_checking(table, ref)
