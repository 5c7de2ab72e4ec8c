"""Put the routes, the guards and the screens together."""

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from .. import __version__
from ..game.dictionary.language import LANGUAGES
from ..referee.referee import Referee
from .api import api_router
from .failures import DOCUMENTED, handle_errors
from .guards import Guards
from .invitation import invitation_router
from .network import HostNames
from .score_sheet import blank_sheet, sheet_name

SCREENS = Path(__file__).parent.with_name("ui")


def create_app(referee: Referee, host_names: HostNames) -> FastAPI:
    # Windows' registry can call scripts plain text, and browsers then refuse them as modules.
    for suffix, media_type in (
        (".js", "text/javascript"),
        (".css", "text/css"),
        (".svg", "image/svg+xml"),
    ):
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(
        title="boggle-vision",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # both viewers load from a CDN
        redoc_url=None,
        responses=DOCUMENTED,
    )
    handle_errors(app)
    app.add_middleware(Guards, host_names=host_names)
    app.include_router(api_router(referee))
    app.include_router(invitation_router(referee, host_names))

    for code in LANGUAGES:
        app.add_route(f"/{sheet_name(code)}", partial(_score_sheet, code), include_in_schema=False)
    app.mount("/", StaticFiles(directory=SCREENS, html=True))
    return app


def _score_sheet(code: str, _: Request) -> HTMLResponse:
    return HTMLResponse(blank_sheet(code))
