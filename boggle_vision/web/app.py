"""Put the routes, the guards and the pages together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from .. import __version__
from ..referee.night.table import Table
from .failures import DOCUMENTED, handle_errors
from .guards import Guards
from .network import Reach
from .routes import check, family, games, lists, rounds
from .score_sheet import blank_sheet
from .transfers import lanes


def create_app(table: Table, reach: Reach) -> FastAPI:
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
    app.state.table, app.state.host_key = table, table.host_key()
    app.state.reach, app.state.lanes = reach, lanes()
    handle_errors(app)
    app.add_middleware(Guards, reach=reach)
    for routes in (games, rounds, lists, family, check):
        app.include_router(routes.router)

    @app.get("/score-sheet", include_in_schema=False)
    def score_sheet() -> HTMLResponse:
        return HTMLResponse(blank_sheet())

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("pages"), html=True))
    return app
