"""When two boards are the same one, and two photos of it together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..base.notices import Notice, notice
from ..game.board import Board
from .scan import Reading, Scan

POSSIBLE = 0.01
_ABSENT = ("empty", "missing")
_HIDING = ("glare", "covered", "blur", "cut", *_ABSENT)


def side_of(board: Board, other: Board) -> list[int] | None:
    """For each of the board's dice, its place on the other. None where that is another board.

    It is the same if most dice agree, from some side or in a mirror. Two shakes never do.
    """
    if board.size != other.size:
        return None

    def agreeing(side: list[int]) -> int:
        return sum(face == other.faces[at] for face, at in zip(board.faces, side, strict=True))

    best = max(_sides(board.size), key=agreeing)
    return best if agreeing(best) > len(best) / 2 else None


def is_same_board(board: Board, other: Board) -> bool:
    return side_of(board, other) is not None


def is_same_side(board: Board, other: Board) -> bool:
    """So that a cell of one is that cell of the other."""
    return side_of(board, other) == list(range(len(board.faces)))


def combined(scan: Scan, other: Scan) -> Scan:
    """`scan`, helped by a photo from any side. One of another board changes nothing.

    A doubt goes only where one of the two is sure: two poor views may well err alike.
    """
    if (side := side_of(scan.board, other.board)) is None:
        return scan
    dice = [_both(die, other.readings[at]) for die, at in zip(scan.readings, side, strict=True)]
    # One photo of the whole tray, and of nothing beside it, settles what the tray is.
    is_open = all(one.tray_doubts and one.doubtful for one in (scan, other))
    return with_dice(scan, dice, scan.tray_doubts if is_open else ())


def helped(scan: Scan, known: Sequence[Reading | None]) -> Scan:
    """`scan`, with what is surely known of some of its dice."""
    dice = [_both(die, one) if one else die for die, one in zip(scan.readings, known, strict=True)]
    return with_dice(scan, dice, scan.tray_doubts)


def of_known_size(scan: Scan, size: int | None) -> Scan:
    """Without the doubt that a tray of this size may go on beyond the frame."""
    settled = notice("rim-hidden", size=size or 0)
    if settled not in scan.tray_doubts:
        return scan
    return with_dice(scan, scan.readings, [one for one in scan.tray_doubts if one != settled])


def is_hidden(die: Reading) -> bool:
    """So that what was read says nothing of its face."""
    return die.cause in _HIDING


def _sides(size: int) -> Iterator[list[int]]:
    rows = [list(range(at, at + size)) for at in range(0, size * size, size)]
    for _ in range(4):
        yield [at for row in rows for at in row]
        yield [at for row in rows for at in reversed(row)]
        rows = [list(row) for row in zip(*reversed(rows), strict=True)]


def _both(one: Reading, two: Reading) -> Reading:
    """One die, where it lies in the first photo."""
    is_first_sure, is_second_sure = not one.is_unclear, not two.is_unclear
    if is_second_sure and not is_first_sure and could_show(one, two.face):
        return replace(two, outline=one.outline, doubtful=False, cause=None)
    if is_first_sure and (could_show(two, one.face) or one.read_as):
        return one
    if (one.cause in _ABSENT) != (two.cause in _ABSENT):  # only one of the photos has the die
        return replace(two, outline=one.outline) if one.cause in _ABSENT else one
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


def could_show(die: Reading, face: str) -> bool:
    if not die.is_unclear:
        return die.face == face
    return is_hidden(die) or dict(_chances(die)).get(face, 0) > POSSIBLE


def _chances(die: Reading) -> list[tuple[str, float]]:
    return [(die.face, die.confidence), *die.runners_up]


def with_dice(scan: Scan, dice: Sequence[Reading], tray_doubts: Sequence[Notice]) -> Scan:
    readings = list(dice)
    if not tray_doubts:
        readings = [
            replace(die, doubtful=False, cause=None) if die.cause == "tray" else die for die in dice
        ]
    elif not any(die.doubtful for die in dice):
        readings[0] = replace(dice[0], doubtful=True, cause="tray")
    return replace(scan, readings=tuple(readings), tray_doubts=tuple(tray_doubts))
