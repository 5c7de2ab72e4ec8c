"""Where a die, a page or a word lies in a picture."""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
# Four corners, clockwise from the top left of the thing itself. Each is (x, y) as shares of the
# upright photo's width and height, so an outline fits a copy of any size.
Outline: TypeAlias = tuple[Point, ...]
WHOLE: Outline = ((0, 0), (1, 0), (1, 1), (0, 1))


def centre(outline: Outline) -> Point:
    xs, ys = zip(*outline, strict=True)
    return sum(xs) / 4, sum(ys) / 4


def within(point: Point, outline: Outline) -> Point:
    """The point in the outline's own terms: from 0 to 1 along it, and from 0 to 1 down it."""
    (x, y), (right_x, right_y), _, (low_x, low_y) = outline
    along_x, along_y, down_x, down_y = right_x - x, right_y - y, low_x - x, low_y - y
    area = along_x * down_y - along_y * down_x or 1e-12
    x, y = point[0] - x, point[1] - y
    return (x * down_y - y * down_x) / area, (y * along_x - x * along_y) / area


def is_inside(point: Point, outline: Outline) -> bool:
    return all(0 <= share <= 1 for share in within(point, outline))


def point_at(shares: Point, outline: Outline) -> Point:
    """So far along the outline, and so far down it."""

    def between(first: Point, last: Point, share: float) -> Point:
        return first[0] + (last[0] - first[0]) * share, first[1] + (last[1] - first[1]) * share

    along, down = shares
    top, foot = between(outline[0], outline[1], along), between(outline[3], outline[2], along)
    return between(top, foot, down)


def stretch_of(outline: Outline, start: float, end: float) -> Outline:
    """The part between two shares of its length."""
    return tuple(point_at(one, outline) for one in ((start, 0), (end, 0), (end, 1), (start, 1)))


def coincide(first: Outline, second: Outline) -> bool:
    """Whether two words are the same ink, or one is part of the other."""
    return is_inside(centre(first), second) or is_inside(centre(second), first)
