"""An upright photo, of which any part can be decoded again at a larger size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from .arrays import Homography, Pixels, Points, rescale

if TYPE_CHECKING:
    from .paper.pages import PagePhoto

QUICK_SIDE = 960  # enough for most trays, and a quarter-size decode of a phone's JPEG
PAGE_SIDE = 2000  # pixels along a page's longer side: half of a phone's photo
FULL_SIDE = 4000  # of a 12-megapixel photo
LARGEST_SIDE = 4200  # of a picture that is held whole

# What a player put on a form: pictures that are still to be read, and pages that were typed.
FilledIn: TypeAlias = Callable[[], Sequence["Photo | PagePhoto"]]


class Raster(Protocol):
    """An array of pixels, or what makes only those that it is asked for, by rows and columns."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __getitem__(self, window: tuple[slice, slice], /) -> Pixels: ...


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels
    # Decodes again with at least this many pixels along the longer side, where the file has more.
    decode_larger: Callable[[int], Raster] | None = field(default=None, repr=False)
    filled_in: FilledIn | None = field(default=None, repr=False)  # if it is a page of a form

    @property
    def side(self) -> int:
        return int(max(self.pixels.shape[:2]))

    def lists(self) -> Sequence["Photo | PagePhoto"]:
        """Where to look for words, which is never in a form's own print."""
        return self.filled_in() if self.filled_in else [self]

    def at_least(self, side: float) -> "Photo":
        if side <= self.side or self.decode_larger is None:
            return self
        return Photo(whole(self.decode_larger(min(round(side), FULL_SIDE))))

    def at_most(self, side: int) -> Pixels:
        return rescale(self.pixels, side / self.side)[0] if self.side > side else self.pixels

    def part(self, around: Points, side: float, margin: int = 0) -> tuple[Pixels, Homography]:
        """The box around those shares, from the photo at that `side` or more if the file has it.

        Also gives the map from shares of the photo to shares of the part.
        """
        decode = self.decode_larger if side > self.side else None
        raster: Raster = decode(round(side)) if decode else self.pixels
        size = np.array(raster.shape[1::-1])
        low = (around.min(axis=0) * size - margin).clip(0, size - 1).astype(int)
        high = (around.max(axis=0) * size + margin).clip(low + 1, size).astype(int)
        to_part = np.diag([*size / (high - low), 1])
        to_part[:2, 2] = -low / (high - low)
        (left, top), (right, bottom) = low.tolist(), high.tolist()
        return raster[top:bottom, left:right], to_part


def whole(raster: Raster) -> Pixels:
    return Photo(raster[:, :]).at_most(LARGEST_SIDE)
