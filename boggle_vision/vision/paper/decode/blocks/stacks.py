"""Where a page's lines stand: one under another in stacks, and each under a heading or none."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from statistics import median
from typing import NamedTuple

from ...words.order import Place

SPACE = 1.3  # the widest between the words of one line, in heights of a word
ALIGNED = 1.2  # and the most by which lines of one column start apart
BREAK = 1.5  # a step of so many lines parts a column into stacks
REACH = 3.5  # lines: a stack that starts further below a heading is not plainly under it


@dataclass(frozen=True)
class Line:
    """Words that run on along a row, within one column."""

    words: tuple[int, ...]  # their numbers
    row: int
    column: int
    left: float
    right: float
    y: float

    @classmethod
    def of(cls, words: Iterable[int], places: Mapping[int, Place]) -> "Line":
        ordered = sorted(words, key=lambda at: places[at].left)
        first, last = places[ordered[0]], places[ordered[-1]]
        y = (first.y + last.y) / 2
        return cls(tuple(ordered), first.row, first.column, first.left, last.right, y)

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class Under(NamedTuple):
    head: Line | None
    is_plain: bool = True


def lines_of(places: Mapping[int, Place], words: Iterable[int]) -> list[Line]:
    """Row by row."""
    runs: list[list[int]] = []
    for at in sorted(words, key=lambda at: (places[at].row, places[at].left)):
        place, before = places[at], places[runs[-1][-1]] if runs else None
        is_level = before and (before.row, before.column) == (place.row, place.column)
        if before and is_level and place.left - before.right < SPACE:
            runs[-1].append(at)
        else:
            runs.append([at])
    return [Line.of(run, places) for run in runs]


class Stacks:
    def __init__(self, lines: Iterable[Line], pitch: float | None = None) -> None:
        self.lines = sorted(lines, key=lambda line: (line.row, line.left))
        self.above = {line: self._nearest(line, -1) for line in self.lines}
        self.below = {line: self._nearest(line, 1) for line in self.lines}
        steps = [line.y - above.y for line, above in self.above.items() if above]
        self.pitch = pitch or (median(steps) if steps else 1)

    def is_tight(self, line: Line, other: Line | None) -> bool:
        return other is not None and abs(line.y - other.y) < BREAK * self.pitch

    def follows_a_gap(self, line: Line) -> bool:
        return bool(self.above[line]) and not self.is_tight(line, self.above[line])

    def is_in_a_column(self, line: Line) -> bool:
        """Whether the next line starts straight under it, at the usual step."""
        below = self.below[line]
        if below is None or abs(below.left - line.left) > ALIGNED:
            return False
        return below.y - line.y < 1.35 * self.pitch

    def stacks(self) -> list[list[Line]]:
        stack_of: dict[Line, list[Line]] = {}
        for line in self.lines:
            above = self.above[line]
            stack_of[line] = stack_of.get(above, []) if above and self.is_tight(line, above) else []
            stack_of[line].append(line)
        return [stack for line, stack in stack_of.items() if stack[0] == line]

    def under(self, heads: Collection[Line], are_titles: bool = False) -> dict[Line, Under]:
        """Each line's heading. A title may stand anywhere over its columns, as a name does."""
        found = {head: Under(head) for head in heads}
        for line in (line for line in self.lines if line not in found):
            above = self.above[line]
            inherited = found.get(above, Under(None)) if above else Under(None)
            before = [h for h in heads if h.row == line.row and 0 < line.left - h.right < SPACE]
            if before and (before[0].column == line.column or not self.is_tight(line, above)):
                found[line] = Under(before[0])
            elif above in heads or self.is_tight(line, above):
                found[line] = inherited
            else:
                beside = self._beside(line, heads, are_titles)
                found[line] = beside or Under(inherited.head, are_titles)
        return found

    def _beside(self, top: Line, heads: Collection[Line], are_titles: bool) -> Under | None:
        """The heading of a stack that has none straight above it."""
        above, reach = self.above[top], REACH * self.pitch
        highest = max(above.y + 0.5, top.y - reach) if above else -inf
        near = [head for head in heads if highest < head.y < top.y + self.pitch / 2]
        lowest = max((head.y for head in near), default=0)
        level = [head for head in near if lowest - head.y < reach]
        level.sort(key=lambda head: head.middle)
        left = [head for head in level if head.left <= top.middle][-1:]
        right = [head for head in level if head.left > top.middle][:1]
        if left and right:
            return self._between(left[0], right[0], top)
        for head in left or right:
            is_below = self.pitch / 2 < top.y - head.y < reach
            if left or are_titles or (is_below and (above or not self.is_in_a_column(head))):
                return Under(head, is_below or are_titles)
        return None

    def _between(self, left: Line, right: Line, top: Line) -> Under:
        """Headings start their columns, or else the widest gutter between them parts the page."""
        starts = [
            stack[0]
            for stack in Stacks(set(self.lines) - {left, right}, self.pitch).stacks()
            if abs(stack[0].y - top.y) < REACH * self.pitch
        ]
        lefts = sorted({top.left, *(line.left for line in starts)})
        cuts = [(a, b) for a, b in pairwise(lefts) if left.left < b and a < right.left - ALIGNED]
        if not cuts:
            return Under(left)
        *others, widest = sorted(cuts, key=lambda cut: cut[1] - cut[0])
        is_wide = all(widest[1] - widest[0] > 1.25 * (b - a) for a, b in others)
        middle = (left.left + right.left) / 2
        nearest = min(cuts, key=lambda cut: abs(sum(cut) / 2 - middle))
        guesses = [widest[1]] if is_wide else []
        if _starts_at(left, lefts[:1] if len(starts) > 1 else lefts) and _starts_at(right, lefts):
            guesses.insert(0, right.left - ALIGNED)
        sides = [left if top.left < cut else right for cut in guesses or [nearest[1]]]
        return Under(sides[0], len(set(sides)) == 1)

    def _nearest(self, line: Line, way: int) -> Line | None:
        others = (one for one in self.lines if (one.y - line.y) * way > 0.5 and one.row != line.row)
        in_line = (one for one in others if one.left < line.right and line.left < one.right)
        return min(in_line, key=lambda one: abs(one.y - line.y), default=None)


def _starts_at(head: Line, lefts: Sequence[float]) -> bool:
    return any(abs(head.left - left) < ALIGNED for left in lefts)
