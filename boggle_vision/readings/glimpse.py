"""What one frame of a camera shows. Lengths are in shares of the frame's longer side."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from .outline import Outline
from .scan import Scan

# A frame is too brief for more than one search. Whatever is not sought moves with the picture.
Sought: TypeAlias = Literal["tray", "sheets", "nothing"]
FRAME_SIDES: dict[Sought, int] = {"tray": 1280, "sheets": 640, "nothing": 320}  # pixels


@dataclass(frozen=True, kw_only=True)
class TrayInView:
    outline: Outline
    pitch: float  # from one die to the next
    scan: Scan | None  # from the last frame in which it was sought
    refusal: str | None = None  # or else the code of the reason


@dataclass(frozen=True, kw_only=True)
class SheetInView:
    outline: Outline
    number: int | None  # the same whenever this sheet is seen. None where the frame cuts it
    is_covered: bool
    length: float


@dataclass(frozen=True, kw_only=True)
class Glimpse:
    tray: TrayInView | None = None
    sheets: tuple[SheetInView, ...] = ()  # those with writing
    has_moved: bool = True  # by more than a hand trembles, since it last had
    is_dark: bool = False

    @property
    def outlines(self) -> list[Outline]:
        return [one.outline for one in (self.tray, *self.sheets) if one]


class Lookout(Protocol):
    """It is shown the frames of one camera in turn, and keeps none."""

    def look(self, frame: bytes, sought: Sought) -> Glimpse: ...
