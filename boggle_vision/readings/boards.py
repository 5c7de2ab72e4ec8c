"""What else is known of a tray: a second photo of it, or its size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt
from typing import TypeVar

from .scan import Reading, Scan
from .tray_doubts import MIRRORED, die_warnings, is_about_dice, may_be_larger

Item = TypeVar("Item")

MOST_AT_ODDS = 2  # with more dice surely different, it is another board
POSSIBLE = 0.01
_HIDING = ("glare", "covered", "blur", "cut")


def combined(scan: Scan, other: Scan) -> Scan:
    """`scan`, helped by a photo from any side. One of another board changes nothing.

    A doubt goes only where one of the two is sure: two poor views may well err alike.
    """
    if len(scan.readings) != len(other.readings):
        return scan
    views = (list(zip(scan.readings, view, strict=True)) for view in sides(other.readings))
    pairs = max(views, key=lambda view: sum(one.face == two.face for one, two in view))
    differing = [(one, two) for one, two in pairs if one.face != two.face]
    at_odds = sum(not (one.doubtful or two.doubtful) for one, two in differing)
    if len(differing) >= len(pairs) / 2 or at_odds > MOST_AT_ODDS:
        return scan
    # One photo of the whole tray, and of nothing beside it, settles what the tray is.
    about_the_tray = _about_the_tray(scan) if _about_the_tray(other) else []
    return _with(scan, [_both(one, two) for one, two in pairs], about_the_tray)


def of_known_size(scan: Scan, size: int | None) -> Scan:
    """Without the doubt that a tray of this size may go on beyond the frame."""
    if size is None or may_be_larger(size) not in scan.warnings:
        return scan
    others = [text for text in _about_the_tray(scan) if text != may_be_larger(size)]
    return _with(scan, scan.readings, others)


def open_warnings(scan: Scan) -> tuple[str, ...]:
    """Without those that a person has answered since."""
    return _with(scan, scan.readings, _about_the_tray(scan)).warnings


def sides(square: Sequence[Item]) -> Iterator[list[Item]]:
    """Its items row by row, from each of its sides and in a mirror."""
    size = isqrt(len(square))
    rows = [list(square[at : at + size]) for at in range(0, len(square), size)]
    for _ in range(4):
        yield [item for row in rows for item in row]
        yield [item for row in rows for item in reversed(row)]
        rows = [list(row) for row in zip(*reversed(rows), strict=True)]


def _both(one: Reading, two: Reading) -> Reading:
    """One die, where it lies in the first photo."""
    is_first_sure, is_second_sure = _is_sure(one), _is_sure(two)
    if is_second_sure and not is_first_sure and _could_show(one, two.face):
        return replace(two, outline=one.outline, doubtful=False, cause=None)
    if is_first_sure and (_could_show(two, one.face) or one.read_as):
        return one
    chances = dict(_chances(one))
    for face, chance in _chances(two):
        chances[face] = chances.get(face, 0) + chance
    (face, confidence), *others = sorted(chances.items(), key=lambda item: -item[1])
    return replace(
        one,
        face=face,
        confidence=round(confidence / 2, 4),
        runners_up=tuple((other, round(chance / 2, 4)) for other, chance in others[:3]),
        doubtful=True,
        cause="photos-differ" if is_first_sure or is_second_sure else one.cause,
    )


def _is_sure(die: Reading) -> bool:
    return not die.doubtful or die.cause == "tray"


def _could_show(die: Reading, face: str) -> bool:
    if _is_sure(die):
        return die.face == face
    return die.cause in _HIDING or dict(_chances(die)).get(face, 0) > POSSIBLE


def _chances(die: Reading) -> list[tuple[str, float]]:
    return [(die.face, die.confidence), *die.runners_up]


def _about_the_tray(scan: Scan) -> list[str]:
    if not scan.doubtful:  # a person has answered them
        return []
    return [text for text in scan.warnings if text != MIRRORED and not is_about_dice(text)]


def _with(scan: Scan, dice: Sequence[Reading], about_the_tray: list[str]) -> Scan:
    readings = list(dice)
    if not about_the_tray:
        readings = [
            replace(die, doubtful=False, cause=None) if die.cause == "tray" else die for die in dice
        ]
    elif not any(die.doubtful for die in dice):
        readings[0] = replace(dice[0], doubtful=True, cause="tray")
    mirrored = [MIRRORED] if MIRRORED in scan.warnings else []
    warnings = (*die_warnings([die.cause for die in readings]), *about_the_tray, *mirrored)
    return Scan(tuple(readings), warnings)
