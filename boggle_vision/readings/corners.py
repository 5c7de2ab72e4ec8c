"""Where a person says that a tray is: four rough corners, in any order."""

import re
from collections.abc import Iterable
from math import atan2, isfinite

from ..base.errors import BoggleError
from ..base.wording import say
from .outline import Outline

_HINT = (
    "Give the four corners of the block of dice as x,y from the top left, "
    "in pixels or in shares of the picture: 210,180,990,170,1010,960,190,980."
)
PAST_THE_FRAME = 0.25  # of the picture: a rough corner may lie a little outside it


def parse_corners(text: str) -> Outline:
    try:
        numbers = [float(part) for part in re.findall(r"[^\s,;()\[\]]+", text)]
    except ValueError:
        numbers = []
    if len(numbers) != 8:
        raise _bad(say("The corners are not eight numbers."))
    return clockwise(zip(numbers[::2], numbers[1::2], strict=True))


def tapped(text: str) -> Outline | None:
    """As a screen sends them: in shares, or not at all."""
    return as_shares(parse_corners(text)) if text else None


def clockwise(points: Iterable[tuple[float, float]]) -> Outline:
    corners = list(points)
    if len(corners) != 4 or not all(isfinite(x) and isfinite(y) for x, y in corners):
        raise _bad(say("The corners are not four points."))
    across, down = (sum(values) / 4 for values in zip(*corners, strict=True))
    corners.sort(key=lambda corner: atan2(corner[1] - down, corner[0] - across))
    for at, (x, y) in enumerate(corners):
        (x1, y1), (x2, y2) = corners[at - 1], corners[at - 2]
        if not (x1 - x2) * (y - y1) - (y1 - y2) * (x - x1) > 0:
            raise _bad(say("These corners enclose no four-sided shape."))
    return tuple(corners)


def are_pixels(corners: Outline) -> bool:
    """No tray is so small that it could be taken for shares."""
    return any(value > 2 for corner in corners for value in corner)


def as_shares(corners: Outline, width: int = 1, height: int = 1) -> Outline:
    shares = tuple((x / width, y / height) for x, y in corners)
    if any(abs(value - 0.5) > 0.5 + PAST_THE_FRAME for corner in shares for value in corner):
        if width * height == 1:
            raise _bad(say("A corner lies outside the picture."))
        size = f"{width}×{height}"
        raise _bad(say("A corner lies outside the picture, which is {size}.", size=size))
    return shares


def _bad(cause: str) -> BoggleError:
    return BoggleError("bad-corners", cause, say("Mark the four corners again."), hint=_HINT)
