"""The one table of operations that a transport serves."""

from typing import Any

from .operation import Operation
from .operations import (
    backups,
    boards,
    checks,
    dictionaries,
    family,
    games,
    hands,
    handwriting,
    history,
    lists,
    pages,
    paste,
    photos,
    players,
    presets,
    rescoring,
    reveal,
    rounds,
    seats,
    shake,
    table,
    viewfinder,
)

_MODULES = (
    games,
    seats,
    players,
    presets,
    photos,
    rounds,
    handwriting,
    reveal,
    boards,
    lists,
    pages,
    paste,
    table,
    family,
    dictionaries,
    rescoring,
    hands,
    history,
    backups,
    checks,
    shake,
    viewfinder,
)
ROUTES: dict[str, Operation[..., Any]] = {
    one.route: one
    for module in _MODULES
    for one in vars(module).values()
    if isinstance(one, Operation) and one.route
}
