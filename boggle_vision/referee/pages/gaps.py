"""The places on a sheet that none of its pages shows."""

from collections.abc import Callable, Iterator
from itertools import product

from ...readings.outline import Point, centre, is_inside, point_at
from ...readings.overlap import Map
from ...readings.sheet import Unseen
from ...records.evidence import Page
from .sheets import SheetPages

EDGE = 0.02  # of a picture or a place: nothing is judged nearer than this to its outline
_STEPS = [EDGE + (1 - 2 * EDGE) * step / 8 for step in range(9)]


def gaps_on(page: Page, sheet: SheetPages) -> tuple[Unseen, ...]:
    """Those of its unseen places that the sheet's other pages, between them, do not fill in."""
    if not page.unseen or page not in sheet.shown:
        return ()
    others = list(_other_views(page, sheet))

    def is_shown(place: Unseen) -> bool:
        points = (point_at(shares, place.outline) for shares in product(_STEPS, _STEPS))
        return all(any(shows(point) for shows in others) for point in points)

    return tuple(place for place in page.unseen if not is_shown(place))


def _other_views(page: Page, sheet: SheetPages) -> Iterator[Callable[[Point], bool]]:
    """For each other page, whether it shows a point of this one."""
    maps = {
        other.id: onto
        for first, second, found in sheet.links
        for one, other, onto in zip((first, second), (second, first), found.maps, strict=False)
        if one is page
    }
    for other in sheet.shown:
        if other.id in maps:
            yield _view(page, other, maps[other.id])
        elif not (other.unseen or other.too_small):
            yield lambda _: True


def _view(page: Page, other: Page, onto: Map) -> Callable[[Point], bool]:
    """Past its picture's edge lies more of what is at that edge, unless we have words there."""
    words = (centre(onto(word.outline)) for word in page.words if word.outline)
    missed_sides = {side for word in words for side in _beyond(word)}

    def shows(point: Point) -> bool:
        there = centre(onto((point,) * 4))
        x, y = (min(max(share, EDGE), 1 - EDGE) for share in there)
        is_hidden = any(is_inside((x, y), place.outline) for place in other.unseen)
        return not is_hidden and missed_sides.isdisjoint(_beyond(there))

    return shows


def _beyond(point: Point) -> set[tuple[int, bool]]:
    """The sides of its picture that the point lies beyond: each an axis, and which end of it."""
    return {(axis, share > 1) for axis, share in enumerate(point) if not 0 <= share <= 1}
