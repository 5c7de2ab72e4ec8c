"""The JSON of results. Its fields are public: add to them, but never change one."""

from typing import Any, NotRequired, TypeAlias, TypedDict

Pairs: TypeAlias = list[list[Any]]  # cells as [row, column], or corners as [x, y]


class BoardJson(TypedDict):
    rows: list[list[str]]
    board: str
    doubtful: NotRequired[Pairs]  # this and the warnings only from a photo
    warnings: NotRequired[list[str]]


class FaceJson(TypedDict):
    face: str
    confidence: float


class CellJson(FaceJson):
    cell: list[int]
    runners_up: list[FaceJson]
    outline: Pairs
    cause: str | None


class ScanJson(BoardJson):
    cells: list[CellJson]


class AttemptJson(TypedDict):
    path: Pairs
    obstacle: str
    culprits: Pairs


class SenseJson(TypedDict):
    part: str
    text: str


class VerdictJson(TypedDict):
    word: str
    verdict: str
    reason: str
    definition: NotRequired[str]
    senses: NotRequired[list[SenseJson]]
    rare: NotRequired[bool]
    overruled: NotRequired[bool]
    points: NotRequired[int]  # this and the rest only where there is a board
    path: NotRequired[Pairs]
    attempt: NotRequired[AttemptJson]
    shared_with: NotRequired[list[str]]
    sure: NotRequired[bool]


class PlayerJson(TypedDict):
    name: str
    points: int
    complete: bool
    words: list[VerdictJson]


class RoundJson(BoardJson):
    players: list[PlayerJson]
    winners: list[str]


class SolutionJson(TypedDict):
    points: int
    words: list[str]
    offensive: list[str]


def listed(value: Any) -> Any:
    """With lists in place of tuples, as JSON comes back."""
    if isinstance(value, dict):
        return {name: listed(one) for name, one in value.items()}
    return [listed(one) for one in value] if isinstance(value, tuple | list) else value
