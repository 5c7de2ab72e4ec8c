"""The links by which phones join, which only a server has."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request

from ..referee.operations.seats import link_fragment
from ..referee.referee import Referee
from .api import PathId, permitted
from .network import LOOPBACK_NAMES, HostNames


@dataclass(frozen=True)
class Invitation:
    url: str
    qr_code: str = field(metadata={"description": "An SVG picture, as a data URL."})
    reachable: bool = field(metadata={"description": "False if only this computer can open it."})


def invitation_router(referee: Referee, host_names: HostNames) -> APIRouter:
    router = APIRouter()

    @router.get("/api/games/{game_id}/invitation")
    def invite(
        game_id: PathId,
        request: Request,
        caller: permitted(referee, link_fragment),  # type: ignore[valid-type]
        seat: str = "",
    ) -> Invitation:
        """The link for joining, or with `seat` the link that gives a player their seat back."""
        fragment = link_fragment(referee, caller, game_id, seat)
        url = f"http://{_address_for_phones(request, host_names)}/#{fragment}"
        picture = segno.make(url).svg_data_uri(scale=8, light="#fff", border=3)
        return Invitation(url, picture, host_names.lan or bool(host_names.names))

    return router


def _address_for_phones(request: Request, host_names: HostNames) -> str:
    """The address that the host came by, unless that one works only on this computer."""
    used = urlsplit(f"//{request.headers['host']}")
    if used.hostname not in LOOPBACK_NAMES:
        return used.netloc
    return f"{host_names.best_host()}:{request.scope['server'][1] or 80}"
