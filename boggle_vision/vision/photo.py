"""An upright photo, which can be decoded again at a larger size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from .arrays import Pixels, rescale

if TYPE_CHECKING:
    from .paper.pages import PagePhoto

QUICK_SIDE = 960  # enough for most trays, and a quarter-size decode of a phone's JPEG
PAGE_SIDE = 2000  # pixels along a page's longer side: half of a phone's photo
LARGEST_SIDE = 4200  # nothing is read from more pixels than this

# What a player put on a form: pictures that are still to be read, and pages that were typed.
FilledIn: TypeAlias = Callable[[], Sequence["Photo | PagePhoto"]]


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels
    # Decodes again with at least this many pixels along the longer side, where the file has more.
    decode_larger: Callable[[int], Pixels] | None = field(default=None, repr=False)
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
        return Photo(self.decode_larger(min(round(side), LARGEST_SIDE)))

    def at_most(self, side: int) -> Pixels:
        return rescale(self.pixels, side / self.side)[0] if self.side > side else self.pixels
