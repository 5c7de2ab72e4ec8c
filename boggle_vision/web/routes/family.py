"""What outlasts a game: players, rulings, the dictionary, history and backups."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from ...game.rules import EDITIONS
from ...referee.night import family, history
from ...store.records import Family, Name, Record
from ..access import HOST_ONLY, TheTable
from ..transfers import UPLOAD, download, sends, work_on_upload

router = APIRouter(prefix="/api", tags=["family"], dependencies=HOST_ONLY)


class Edition(BaseModel):
    size: int
    name: str
    min_length: int
    seconds: int
    points: str


class Renaming(Record):
    old: Name
    new: Name


class Rulings(Record):
    words: str
    allowed: bool | None = Field(description="Null forgets the ruling.")


@router.get("/editions")
def list_editions() -> list[Edition]:
    return [
        Edition(**{**vars(edition), "size": size, "points": str(edition.points)})
        for size, edition in EDITIONS.items()
    ]


@router.get("/family")
def show_family(table: TheTable) -> Family:
    with table.database.reading() as stored:
        return stored.family()


@router.post("/family/rename", status_code=204)
def rename_player(names: Renaming, table: TheTable) -> None:
    """Renaming to a name that exists merges the two players."""
    family.rename_player(table, names.old, names.new)


@router.put("/family/rulings", status_code=204)
def set_rulings(rulings: Rulings, table: TheTable) -> None:
    family.set_rulings(table, rulings.words, rulings.allowed)


@router.put("/family/dictionary", status_code=204, openapi_extra=UPLOAD)
async def set_dictionary(request: Request, table: TheTable) -> None:
    await work_on_upload(request, lambda file: family.set_dictionary(table, file.read()))


@router.delete("/family/dictionary", status_code=204)
def use_builtin_dictionary(table: TheTable) -> None:
    family.set_dictionary(table, None)


@router.get("/history")
def show_history(table: TheTable, skip: Annotated[int, Query(ge=0)] = 0) -> history.History:
    return history.history(table, skip)


@router.get("/backup", response_class=Response, responses=sends("application/zip"))
def back_up(table: TheTable, game: str = "") -> Response:
    """One game, or everything."""
    name = f"boggle-{date.today()}.zip"
    return download(
        name, "application/zip", lambda file: history.back_up(table, file, game or None)
    )


@router.post("/backup", openapi_extra=UPLOAD)
async def restore(request: Request, table: TheTable) -> history.Restored:
    return await work_on_upload(request, lambda file: history.restore(table, file))
