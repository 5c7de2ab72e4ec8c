"""Which lines of a list count. One that is unlike the rest is in doubt, and so is its block."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...base.text import same_name
from ..rules import EDITIONS
from . import labels
from .clues import ListClues
from .lines import Line
from .unlike import Habit, cut_remarks

_TOTAL = re.compile(
    r"\W*(totale?|totaal|gesamt|score|punkte|punt(?:os|i|en))(?: score| points)?\W*"
    r"(?:(\d{1,9})\W*(?:p\w+\W*)?)?",
    re.I,
)
_BOARD_ROW = re.compile(r"(?:(?:[^\W\d_]|Q[Uu])(?: |$)){4,6}")


class Weighed(NamedTuple):
    line: Line
    doubted_for: Line | None  # the line itself, or the one that heads it
    block: int = -1  # which of the list's, unless it heads one
    stands_out: bool = True  # so that with a board it might be in doubt


def weigh(turns: Sequence[list[Line]], clues: ListClues, skipped: list[str]) -> Iterator[Weighed]:
    """The lines of one player's turns, less those that are plainly not played."""
    turns = [list(_without_asides(lines, clues, skipped)) for lines in turns]
    habit = Habit([line for lines in turns for line in lines])
    blocks: list[tuple[Line | None, list[Line]]] = []
    alone: set[Line] = set()
    for lines in turns:
        blocks.append((None, []))
        for line in lines:
            is_unlike = line.is_label or (line.words and habit.is_unlike(line, clues))
            rest, remarks = (line, []) if line.is_label else cut_remarks(line, clues)
            is_annotated = remarks and len(rest.words) == 1 and clues.could_score(rest.words[0])
            if (is_unlike and not is_annotated) or not rest.entries:
                blocks.append((line, []))
            else:  # a remark heads nothing, but may disown its word, as "(too late)" does
                alone.update(remarks, [rest] if is_unlike else [])
                blocks[-1][1].extend((rest, *remarks))
    is_parted = sum(bool(body) for _, body in blocks) > 1
    doubted_for, is_top = None, True
    for at, (head, body) in enumerate(blocks):
        if head and head.is_label and not _may_be_words(head.text, is_top, clues):
            skipped.append(head.text)
        elif head:
            yield Weighed(head, head)
        if head is None or _casts_doubt(head, body, is_top, is_parted, clues):
            doubted_for = head
        for line in body:
            stands_out = line.words and (line.is_message or line.whole or habit.unusual(line))
            yield Weighed(line, line if line in alone else doubted_for, at, bool(stands_out))
        is_top &= not any(clues.could_score(word) for line in body for word in line.words)


def _without_asides(lines: Sequence[Line], clues: ListClues, skipped: list[str]) -> Iterator[Line]:
    """Less a date, a total, the board, or the paragraph under "Missed:". Their labels stay."""
    kind, above = None, Line("")
    # Letters are an index, as in "P: pen, pot", if none of them could be a player's initial.
    index = {one: below for one, below in pairwise(lines) if one.is_label and len(one.text) == 1}
    fits = all(same_name(one.text, word[0]) for one, below in index.items() for word in below.words)
    for line, below in pairwise([*lines, Line("", is_label=True)]):
        runs_on = above.is_label or not (above.is_inline or line.follows_a_gap or line.is_message)
        if line.is_label:
            kind = labels.kind_of(line.text)
        elif not (line.is_inline or (kind == "aside" and runs_on)):
            kind = None
        is_aside = kind in ("aside", "field") or (below.is_label and _is_total(line, above, clues))
        is_aside |= bool(_BOARD_ROW.fullmatch(line.text)) or not line.entries
        if not ((fits and len(index) > 1 and line in index) if line.is_label else is_aside):
            yield line
        else:
            skipped.append(line.text)
        above = line


def _is_total(line: Line, above: Line, clues: ListClues) -> bool:
    """Rather than TOTAL or SCORE, as a word, which its own points may follow."""
    if len(line.text) > 40 or not (total := _TOTAL.fullmatch(line.text)):
        return False
    has_a_capital = above.text.islower() and not line.text.islower()
    has_a_colon = ":" in line.text and ":" not in above.text
    own_points = str(EDITIONS[4].points.points(len(total[1])))
    is_a_sum = total[2] is not None and (total[2] != own_points or clues.is_far_off(total[1]))
    return has_a_capital or has_a_colon or is_a_sum


def _may_be_words(label: str, is_top: bool, clues: ListClues) -> bool:
    """With a colon after them, by mistake."""
    if labels.kind_of(label) or labels.mentions(label):
        return False
    if is_top and labels.may_be_a_name(label) and not label.islower():
        return False
    return not is_top or all(map(clues.could_score, label.split()))


def _casts_doubt(
    head: Line, body: Sequence[Line], is_top: bool, is_parted: bool, clues: ListClues
) -> bool:
    """Whether the words below `head` may not be this round's, or not this player's."""
    kind = labels.kind_of(head.text) if head.is_label else None
    if kind == "group":
        return not is_top and labels.mentions(head.text, labels.ROUND)
    if kind == "aside":  # its own paragraph is gone, and a list may follow that
        return not (is_top and body and body[0].follows_a_gap)
    if not is_top:
        is_one_wrong_word = head.is_message and not head.is_label and " " not in head.text
        return not is_one_wrong_word or labels.mentions(head.text)
    # Above the first words it is a title, unless it heads only some of them.
    if kind or not body:
        return False
    runs_on = body[0].is_inline and len(body) > 1 and not head.is_message
    runs_on &= not head.text.istitle() or clues.is_everyday(head.text)  # as "Sam:" is not
    has_more = any(line.follows_a_gap for line in body) and not body[0].follows_a_gap
    return is_parted or runs_on or (has_more and labels.mentions(head.text, labels.ROUND))
