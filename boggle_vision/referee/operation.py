"""An operation: a function of the referee and the caller, behind a permit, perhaps with a route.

A transport needs to know only this: it fills the `inputs`, `upload` is a file sent, and `out` is
a file to send back.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar

from ..base import limits
from ..records.fields import ID
from .access import Caller, Permit
from .referee import Referee

Given = ParamSpec("Given")
Reply = TypeVar("Reply")

GAME = "/games/{game_id}"
SEAT = GAME + "/seats/{seat_id}"
ROUND = GAME + "/rounds/{number}"
LIST = ROUND + "/lists/{seat_id}"


@dataclass(frozen=True)
class SentFile:
    """The reply of an operation that wrote to `out`."""

    name: str | None  # to save it under; None for a picture to show
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Input:
    parameter: inspect.Parameter
    source: Literal["path", "body", "query"]
    bounds: dict[str, Any]  # as pydantic names them


class Operation(Generic[Given, Reply]):
    def __init__(
        self,
        function: Callable[Concatenate[Referee, Caller, Given], Reply],
        permit: Permit,
        route: str | None,
        media_type: str | None,
        reads_paper: bool,
    ) -> None:
        self._function, self.permit = function, permit
        self.route = route  # as in "PUT /games/{game_id}"; None where no page needs it
        self.media_type = media_type  # of what it writes to `out`
        self.reads_paper = reads_paper  # which is slow, so other uploads should not wait for it
        self.name, self.description = function.__name__, inspect.getdoc(function) or ""
        self.signature = inspect.signature(function)

    @property
    def inputs(self) -> list[Input]:
        return [
            _as_input(parameter, self.route or "")
            for name, parameter in self.signature.parameters.items()
            if name not in ("referee", "caller", "upload", "out")
        ]

    @property
    def takes_upload(self) -> bool:
        return "upload" in self.signature.parameters

    def __call__(
        self, referee: Referee, caller: Caller, /, *args: Given.args, **kwargs: Given.kwargs
    ) -> Reply:
        self.permit(
            referee, caller, self.signature.bind(referee, caller, *args, **kwargs).arguments
        )
        return self._function(referee, caller, *args, **kwargs)


def operation(
    permit: Permit,
    route: str | None = None,
    media_type: str | None = None,
    reads_paper: bool = False,
) -> Callable[[Callable[Concatenate[Referee, Caller, Given], Reply]], Operation[Given, Reply]]:
    return lambda function: Operation(function, permit, route, media_type, reads_paper)


def _as_input(parameter: inspect.Parameter, route: str) -> Input:
    is_number = parameter.annotation is int
    if f"{{{parameter.name}}}" in route:
        return Input(parameter, "path", {"ge": 1, "le": limits.ROUNDS + 1} if is_number else ID)
    if is_dataclass(parameter.annotation):
        return Input(parameter, "body", {})
    return Input(parameter, "query", {"ge": 0} if is_number else {})
