"""Serve the referee's table of operations to the page, whose one user is the host."""

import json
from functools import cache
from typing import IO, Annotated, Any
from urllib.parse import parse_qsl, unquote

from pydantic import Field, TypeAdapter, ValidationError

from ..base.errors import NotFoundError
from ..base.wording import say
from ..referee.access import HOST, Caller, host, is_round_live
from ..referee.bad_requests import bad_request, largest_body, too_large
from ..referee.operation import Input, Operation, operation
from ..referee.referee import Referee
from ..referee.routes import ROUTES
from . import phone_check, transfers


@operation(host, "GET /between-rounds")
def is_between_rounds(referee: Referee, caller: Caller) -> bool:
    """Whether a new version of the app may take over."""
    return not is_round_live(referee)


_OPERATIONS: list[Operation[..., Any]] = [
    *ROUTES.values(),
    is_between_rounds,
    phone_check.read_board,
    phone_check.read_lists,
]


def respond(referee: Referee, request: str, text: str, upload: Any, download: Any) -> bytes:
    """The reply as JSON. `request` is as in "GET /history?skip=30", and `text` is its body."""
    route, _, query = request.partition("?")
    one, in_path = _find(route)
    limit = largest_body("/api" + route.partition(" ")[2])
    if max(len(text), upload.size) > limit:
        raise too_large(limit)
    sent = {"path": in_path, "query": dict(parse_qsl(query))}
    arguments: dict[str, object | IO[bytes]] = {}
    for wanted in one.inputs:
        name = wanted.parameter.name
        if wanted.source == "body":
            arguments[name] = _checked(one, wanted, text)
        elif name in sent[wanted.source]:
            arguments[name] = _checked(one, wanted, json.dumps(sent[wanted.source][name]))
    if one.takes_upload:
        arguments["upload"] = transfers.reading(upload)
    with transfers.writing(download) as out:
        if one.media_type:
            download.type, arguments["out"] = one.media_type, out
        reply = one(referee, HOST, **arguments)
    return b"null" if reply is None else _replies(one).dump_json(reply)


def _find(route: str) -> tuple[Operation[..., Any], dict[str, str]]:
    parts = route.split("/")
    for one in _OPERATIONS:
        pattern = str(one.route).split("/")
        pairs = list(zip(pattern, parts, strict=False))
        if len(pattern) == len(parts) and all(a == b or a.startswith("{") for a, b in pairs):
            return one, {a.strip("{}"): unquote(b) for a, b in pairs if a.startswith("{")}
    raise NotFoundError(say("There is no such address."), say("Go back to the first screen."))


def _checked(one: Operation[..., Any], wanted: Input, text: str) -> object:
    name = wanted.parameter.name
    try:
        return _validator(one, name).validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        place = "body" if wanted.source == "body" else name
        raise bad_request({**fault, "loc": (place, *fault["loc"])}) from None


@cache
def _validator(one: Operation[..., Any], name: str) -> TypeAdapter[Any]:
    (wanted,) = (each for each in one.inputs if each.parameter.name == name)
    bounded: Any = Annotated[wanted.parameter.annotation, Field(**wanted.bounds)]
    return TypeAdapter(bounded)


@cache
def _replies(one: Operation[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(one.signature.return_annotation)
