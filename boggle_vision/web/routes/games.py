"""Games, their seats and their photos."""

from typing import Annotated
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from ... import limits
from ...errors import NotAllowedError, NotFoundError
from ...referee.night import games, history, snapshots
from ...referee.night.table import seat_of
from ...referee.night.views import GameView, game_view, may_see_photo
from ...store.records import Goal, HouseRules, Id, Name, Player, Record
from ..access import HOST_ONLY, Invited, PathId, Seated, TheTable
from ..network import LOOPBACK_NAMES, Reach
from ..transfers import UPLOAD, download, sends, work_on_upload

router = APIRouter(prefix="/api/games/{game_id}", tags=["games"])


class NewGame(Record):
    players: list[Player] = Field(default=[], max_length=limits.PLAYERS)
    rules: HouseRules = HouseRules()
    goal: Goal = Goal()


class Joining(Record):
    name: Name
    phone: Annotated[Id, Field(min_length=16)] | None = Field(
        None, description="A secret that the phone makes up. The host seats players without one."
    )


class Token(BaseModel):
    token: str


class Pulse(BaseModel):
    revision: int
    now: float = Field(description="The server's clock, which timers' deadlines refer to.")


class Lobby(BaseModel):
    free_names: list[str]


class Invitation(BaseModel):
    url: str
    qr_code: str = Field(description="An SVG picture, as a data URL.")
    reachable: bool = Field(description="False where only this computer can open the link.")


class Rematch(BaseModel):
    game: str


@router.put("", status_code=204, dependencies=HOST_ONLY)
def start_game(game_id: PathId, new: NewGame, table: TheTable) -> None:
    games.start_game(table, game_id, new.players, new.rules, new.goal)


@router.get("")
def show_game(
    game_id: PathId,
    viewer: Seated,
    table: TheTable,
    number: Annotated[int, Query(alias="round", ge=0, description="0 is the current one.")] = 0,
) -> GameView:
    return game_view(table, table.game(game_id), viewer, number)


@router.delete("", status_code=204, dependencies=HOST_ONLY)
def delete_game(game_id: PathId, table: TheTable) -> None:
    games.delete_game(table, game_id)


@router.get("/pulse")
def pulse(game_id: PathId, _: Seated, table: TheTable) -> Pulse:
    """What phones poll. They fetch the game again when its revision changes."""
    with table.database.reading() as stored:
        return Pulse(revision=stored.revision(game_id), now=table.clock())


@router.get("/lobby")
def show_lobby(game_id: PathId, _: Invited, table: TheTable) -> Lobby:
    return Lobby(free_names=[seat.name for seat in table.game(game_id).seats if not seat.phone])


@router.post("/seats")
def take_seat(game_id: PathId, joining: Joining, viewer: Invited, table: TheTable) -> Token:
    if viewer.seat_id or not (viewer.is_host or joining.phone):
        raise NotAllowedError("A seat is taken through the joining link.", "Scan the game's code.")
    seat = games.seat_player(table, game_id, joining.name, joining.phone)
    return Token(token=f"{game_id}.{seat.key}")


@router.delete("/seats/{seat_id}", status_code=204, dependencies=HOST_ONLY)
def remove_seat(game_id: PathId, seat_id: PathId, table: TheTable) -> None:
    games.remove_seat(table, game_id, seat_id)


@router.get("/invitation", dependencies=HOST_ONLY)
def invite(game_id: PathId, request: Request, table: TheTable, seat: str = "") -> Invitation:
    """The link for joining, or with `seat` the link that gives a player their seat back."""
    game, reach = table.game(game_id), request.app.state.reach
    key = f"seat={game.id}.{seat_of(game, seat).key}" if seat else f"join={game.id}.{game.join_key}"
    url = f"http://{_address_for_phones(request, reach)}/#{key}"
    picture = segno.make(url).svg_data_uri(scale=8, light="#fff", border=3)
    return Invitation(url=url, qr_code=picture, reachable=reach.lan or bool(reach.names))


@router.post("/rematch", dependencies=HOST_ONLY)
def start_rematch(game_id: PathId, table: TheTable) -> Rematch:
    return Rematch(game=games.rematch(table, game_id))


@router.get("/photos/{photo_id}", response_class=Response, responses=sends("image/jpeg"))
def show_photo(game_id: PathId, photo_id: PathId, viewer: Seated, table: TheTable) -> Response:
    with table.database.reading() as stored:
        if not may_see_photo(stored.game(game_id), viewer, photo_id):
            raise NotFoundError("such photo for you to see", "Wait until the round closes.")
        return Response(stored.photo(game_id, photo_id), media_type="image/jpeg")


@router.post("/snapshots", status_code=204, dependencies=HOST_ONLY, openapi_extra=UPLOAD)
async def add_snapshot(game_id: PathId, request: Request, table: TheTable) -> None:
    await work_on_upload(request, lambda file: snapshots.add_snapshot(table, game_id, file.read()))


@router.delete("/snapshots/{photo_id}", status_code=204, dependencies=HOST_ONLY)
def remove_snapshot(game_id: PathId, photo_id: PathId, table: TheTable) -> None:
    snapshots.remove_snapshot(table, game_id, photo_id)


@router.get("/csv", dependencies=HOST_ONLY, response_class=Response, responses=sends("text/csv"))
def export_game(game_id: PathId, table: TheTable) -> Response:
    rows = history.game_csv(table.game(game_id))
    return download(f"boggle-{game_id}.csv", "text/csv", lambda file: file.write(rows))


def _address_for_phones(request: Request, reach: Reach) -> str:
    """The address that the host came by, unless that one works only on this computer."""
    used = urlsplit(f"//{request.headers['host']}")
    if used.hostname not in LOOPBACK_NAMES:
        return used.netloc
    return f"{reach.best_host()}:{request.scope['server'][1] or 80}"
