"""Find which way the writing on a page runs, by reading a little of it each way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Pixels
from ...networks import Network
from ..boxes import Box
from ..sheets.flatten import FlatPage
from .detect import detect_lines
from .recognise import Recogniser, legibility

# Sizes are the square root of the area that the detector is shown.
GLANCE, FIRST_LOOK, CLOSER_LOOK = 380, 600, 900
SAMPLED = 5  # lines read to tell which way is up
LEGIBLE = 12  # with this many clear letters in them, no other view is tried
CLEAR_LEAD = 5  # nor is another line read, once one turn has this many more than the others


@dataclass(frozen=True)
class Look:
    lines: list[Box]
    angle: float
    legibility: float
    is_certain: bool


def find_direction(
    detector: Network, recogniser: Recogniser, page: FlatPage, whole: Box
) -> Look | None:
    view, side = whole, FIRST_LOOK
    if page.writing is not None:
        view = whole.around(page.writing)
        margin = 0.03 * whole.length / view.height
        view, side = view.grown(margin, margin), GLANCE
    looks: list[Look] = []
    # Sideways words come out of the detector as one lump, so it looks at them turned as well.
    for seen, size in ((view, side), (view.turned(1), side), (whole, CLOSER_LOOK)):
        is_whole_again = size == CLOSER_LOOK and page.writing is None
        if any(look.is_certain for look in looks) or (looks and is_whole_again):
            break
        if lines := detect_lines(detector, page.pixels, seen, min(scale_to_fit(seen, size), 2)):
            look = _best_turn(recogniser.glance, page.pixels, lines)
            if not look.is_certain:
                look = _best_turn(recogniser.read, page.pixels, lines)
            looks.append(look)
    return max(looks, key=lambda look: (look.is_certain, look.legibility), default=None)


def is_mirrored(recogniser: Recogniser, words: Iterable[Floats]) -> bool:
    """Whether their ink reads better flipped. They may also have been stood on their heads."""
    letters = np.zeros(3)
    for ink in sorted(words, key=lambda ink: -ink.shape[1])[: 2 * SAMPLED]:
        start = ink[:, : 4 * len(ink)]
        flips = start, start[:, ::-1], start[::-1]
        letters += [legibility(recogniser.read_ink(np.ascontiguousarray(one))) for one in flips]
        if abs(lead := letters[1:].max() - letters[0]) > CLEAR_LEAD:
            return bool(lead > 0)
    return False


def scale_to_fit(region: Box, side: int) -> float:
    longest = max(region.length, region.height)
    return float(side / max((region.length * region.height) ** 0.5, longest / 2))


def _best_turn(read: Callable[[Pixels, Box], Floats], pixels: Pixels, lines: list[Box]) -> Look:
    """The lines' common slant, in whichever of its four turns reads best."""
    weights = [abs(line.length - line.height) + 1 for line in lines]
    slant = float(np.angle(np.dot(weights, np.exp([4j * line.angle for line in lines])))) / 4
    longest = sorted(lines, key=lambda line: -abs(line.length - line.height))

    angles = slant + np.arange(4) * np.pi / 2
    turns = [[line.facing(angle) for line in longest] for angle in angles]
    samples = [[line for line in lying if line.length > line.height] for lying in turns]
    letters, lead = np.zeros(4), 0.0
    for at in range(SAMPLED):
        for turn, sample in enumerate(samples):
            for line in sample[at : at + 1]:
                start = line.part(0, min(1, 4 * line.height / line.length))
                letters[turn] += legibility(read(pixels, start))
        if (lead := float(np.diff(np.sort(letters))[-1])) > CLEAR_LEAD:
            break
    best = int(letters.argmax())
    is_certain = lead > CLEAR_LEAD or letters[best] > LEGIBLE
    return Look(turns[best], float(angles[best]), float(letters[best]), bool(is_certain))
