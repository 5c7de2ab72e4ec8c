"""Errors as HTTP responses, in the same JSON as the command line's."""

import errno
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..base import errors
from ..base.text import printable
from ..base.threads import thread_refusal
from ..base.wording import say
from ..referee.bad_requests import bad_request

_STATUSES = {
    errors.NoLinkError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.NotNowError: 409,
    errors.LimitError: 413,
    errors.SetupError: 503,
    errors.NoLanguageError: 503,
    errors.StorageError: 507,
}
_CODES = {404: "not-found", 413: "too-large"}


class Problem(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Problem


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request was refused. Nothing was changed."},
    503: {"model": Failure, "description": "The models are missing, or no thread can start."},
    507: {"model": Failure, "description": "The games could not be read or saved."},
}


def error_response(status: int, code: str, message: str) -> JSONResponse:
    failure = Failure(error=Problem(code=code, message=printable(message)))
    return JSONResponse(failure.model_dump(), status)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(errors.BoggleError)
    async def ours(_: Request, error: errors.BoggleError) -> JSONResponse:
        response = error_response(_STATUSES.get(type(error), 422), error.code, str(error))
        if isinstance(error, errors.NoLinkError):
            response.headers["WWW-Authenticate"] = "Bearer"
        return response

    @app.exception_handler(RuntimeError)
    async def no_thread(request: Request, error: RuntimeError) -> JSONResponse:
        if refusal := thread_refusal(error):
            return await ours(request, refusal)
        raise error

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        refusal = bad_request(error.errors()[0])
        return error_response(422, refusal.code, str(refusal))

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> JSONResponse:
        code = _CODES.get(error.status_code, "bad-request")
        response = error_response(error.status_code, code, error.detail)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(ClientDisconnect)
    async def dropped(_: Request, __: ClientDisconnect) -> JSONResponse:
        return error_response(400, "dropped", say("The upload stopped part way. Send it again."))

    @app.exception_handler(OSError)
    async def system(_: Request, error: OSError) -> JSONResponse:
        code = "disk-full" if error.errno == errno.ENOSPC else "storage"
        message = say(
            "Nothing was saved: {why}. Free some space on the laptop and retry.", why=error.strerror
        )
        return error_response(507, code, message)
