"""An operation: a function of the referee and the caller, behind a permit, perhaps with a route.

A transport needs to know only this. Parameters named in the route come from its path, a record
is the JSON body, `upload` is a file sent, `out` a file to send back, and the rest are the query.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, Generic, ParamSpec, TypeVar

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
        self.reads_paper = (
            reads_paper  # which is slow, so that other uploads should not wait for it
        )
        self.name, self.description = function.__name__, inspect.getdoc(function) or ""
        self.signature = inspect.signature(function)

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
