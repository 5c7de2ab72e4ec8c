"""What a viewfinder is asked for, and what it says of each frame."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ...readings.outline import Outline

# A table has the tray and the lists. The one list is a player's own.
Aim: TypeAlias = Literal["table", "tray", "lists", "one-list"]
Thing: TypeAlias = Literal["tray", "list"]
Hint: TypeAlias = Literal[
    "find-tray",
    "find-lists",
    "find-list",
    "next-list",
    "one-list",
    "closer",
    "further",
    "covered",
    "glare",
    "dark",
    "still",
]


@dataclass(frozen=True, kw_only=True)
class Wanted:
    tray: bool
    lists: int
    is_one_players: bool  # so that another sheet's words would be put on their list

    @property
    def is_several(self) -> bool:
        return self.tray + self.lists > 1

    @classmethod
    def of(cls, aim: Aim, lists: int) -> "Wanted":
        count = {"tray": 0, "one-list": 1}.get(aim, max(lists, 1))
        return cls(tray=aim in ("table", "tray"), lists=count, is_one_players=aim == "one-list")


@dataclass(frozen=True)
class Camera:
    """The pixels along the longer side of its video, and of a photo."""

    video: int
    photo: int


@dataclass(frozen=True)
class Mark:
    thing: Thing
    outline: Outline
    state: Literal["wanted", "ready", "taken"]


@dataclass(frozen=True)
class Take:
    """A picture that the phone is to keep."""

    thing: Thing | Literal["all"]
    box: tuple[float, float, float, float] = field(
        default=(0, 0, 1, 1),
        metadata={"description": "Left, top, right and bottom, in shares of this very frame."},
    )


@dataclass(frozen=True, kw_only=True)
class Sight:
    marks: list[Mark]
    plan: list[Mark] = field(metadata={"description": "The table, as it was when a sweep began."})
    lists: int = field(metadata={"description": "Those taken, or before a sweep those in view."})
    lists_wanted: int
    hint: Hint
    steadiness: float = field(metadata={"description": "From 0 to 1, when it shoots."})
    takes: list[Take]
    is_done: bool
    may_shoot: bool = field(metadata={"description": "The next frame may be taken: hold on to it."})
    next_side: int = field(metadata={"description": "The pixels along the next frame."})
