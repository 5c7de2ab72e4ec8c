"""Serve the referee's table of operations as a JSON API."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import TypeAdapter

from ..records.fields import ID_PATTERN
from ..referee.access import Caller, identify
from ..referee.operation import Input, Operation
from ..referee.referee import Referee
from ..referee.routes import ROUTES
from . import transfers

PathId = Annotated[str, Path(pattern=ID_PATTERN)]
_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_BEARER = HTTPBearer(
    auto_error=False, description="The host's key, or GAME.KEY from a seat's or a joining link."
)


def api_router(referee: Referee) -> APIRouter:
    router, lanes = APIRouter(prefix="/api"), transfers.Lanes()
    for route, one in ROUTES.items():
        method, path = route.split()
        router.add_api_route(
            path,
            _endpoint(referee, one, lanes),
            methods=[method],
            name=one.name,
            description=one.description,
            **_described(one),
        )
    return router


def permitted(referee: Referee, one: Operation[..., Any]) -> Any:
    """Asks the referee who is calling, and whether they may, before any body is read."""

    def caller(
        request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
    ) -> Caller:
        found = identify(referee, bearer.credentials if bearer else "")
        one.permit(referee, found, request.path_params)
        return found

    return Annotated[Caller, Depends(caller)]


def _endpoint(
    referee: Referee, one: Operation[..., Any], lanes: transfers.Lanes
) -> Callable[..., Any]:
    replies = TypeAdapter(one.signature.return_annotation)

    async def endpoint(request: Request, caller: Caller, **given: Any) -> Response:
        job = partial(one, referee, caller, **given)
        if one.media_type:
            return await to_thread.run_sync(transfers.download, job, one.media_type)
        if one.takes_upload:
            reply = await lanes.upload(request, job, is_paper=one.reads_paper)
        elif one.reads_paper:
            reply = await lanes.paper(job)
        else:
            reply = await to_thread.run_sync(job)
        if reply is None:
            return Response(status_code=204)
        return Response(replies.dump_json(reply), media_type="application/json")

    # FastAPI reads what to parse, check and describe from the signature.
    parameters = [
        inspect.Parameter("request", _KEYWORD, annotation=Request),
        inspect.Parameter("caller", _KEYWORD, annotation=permitted(referee, one)),
        *(
            wanted.parameter.replace(kind=_KEYWORD, annotation=_annotation(wanted))
            for wanted in one.inputs
        ),
    ]
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _annotation(wanted: Input) -> Any:
    """Its type, marked with the part of a request that it comes from."""
    kind = wanted.parameter.annotation
    if wanted.source == "body":
        return kind
    mark = Path if wanted.source == "path" else Query
    return Annotated[kind, mark(**wanted.bounds)]


def _described(one: Operation[..., Any]) -> dict[str, Any]:
    reply = one.signature.return_annotation
    upload = {"openapi_extra": transfers.UPLOAD} if one.takes_upload else {}
    if one.media_type:
        content = {"content": {one.media_type: transfers.BINARY}}
        return {"response_class": Response, "responses": {200: content}}
    return upload | ({"status_code": 204} if reply is None else {"response_model": reply})
