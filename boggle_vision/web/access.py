"""Who is asking. Each link holds a key, which the phone sends as a bearer token."""

from dataclasses import dataclass
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .. import limits
from ..errors import NotAllowedError
from ..referee.night.lists import ListRef
from ..referee.night.table import Table
from ..referee.night.views import Viewer
from ..store.records import ID_PATTERN, Game

PathId = Annotated[str, Path(pattern=ID_PATTERN)]
RoundNumber = Annotated[int, Path(ge=1, le=limits.ROUNDS + 1)]
_BEARER = HTTPBearer(
    auto_error=False, description="The host's key, or GAME.KEY from a seat's or a joining link."
)


@dataclass(frozen=True)
class Caller:
    viewer: Viewer
    game: Game | None = None  # the one game that a player's or a guest's key opens


async def _table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


TheTable = Annotated[Table, Depends(_table)]


def _caller(
    request: Request,
    table: TheTable,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> Caller:
    token = bearer.credentials if bearer and bearer.credentials.isascii() else ""
    if compare_digest(token, request.app.state.host_key):
        return Caller(Viewer(is_host=True))
    game_id, _, key = token.partition(".")
    with table.database.reading() as stored:
        game = stored.find_game(game_id)
    if game:
        seat = next((seat for seat in game.seats if compare_digest(key, seat.key)), None)
        if seat or compare_digest(key, game.join_key):
            return Caller(Viewer(seat_id=seat.id if seat else None), game)
    message = "This link does not open a game. Scan the code on the host's screen."
    raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


Anyone = Annotated[Caller, Depends(_caller)]


async def host_only(caller: Anyone) -> None:
    if not caller.viewer.is_host:
        raise NotAllowedError("Only the host can do that.", "Ask whoever started the game.")


async def _invited(game_id: PathId, caller: Anyone) -> Viewer:
    if caller.game and caller.game.id != game_id:
        raise NotAllowedError("Your link is for another game.", "Scan this game's code.")
    return caller.viewer


Invited = Annotated[Viewer, Depends(_invited)]


async def _seated(viewer: Invited) -> Viewer:
    if not (viewer.is_host or viewer.seat_id):
        raise NotAllowedError("You have no seat in this game.", "Join it first.")
    return viewer


Seated = Annotated[Viewer, Depends(_seated)]


async def _own_list(
    game_id: PathId, number: RoundNumber, seat_id: PathId, viewer: Seated
) -> ListRef:
    if not viewer.is_host and viewer.seat_id != seat_id:
        raise NotAllowedError("That is another player's list.", "You can change only your own.")
    return ListRef(game_id, number, seat_id, viewer.is_host)


OwnList = Annotated[ListRef, Depends(_own_list)]
HOST_ONLY = [Depends(host_only)]
