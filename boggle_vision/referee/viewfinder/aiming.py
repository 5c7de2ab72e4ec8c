"""One opening of the camera: a single photo where that can show everything, or else a sweep."""

from collections.abc import Sequence
from itertools import cycle
from math import dist

from ...readings.consensus import Consensus
from ...readings.glimpse import FRAME_SIDES, Glimpse, Lookout, SheetInView, Sought
from ...readings.outline import Outline, centre, is_inside
from .flaws import WIDE, sheet_flaw, spread, tray_flaw
from .sight import Camera, Hint, Mark, Sight, Take, Thing, Wanted

STEADY = 0.9  # seconds of holding still, with all that is wanted in view
INSISTING = 3.0  # and with less, by which a person says that this is all that fits
MARGIN = 0.1  # of a thing, which is taken with it
_NOT_ALL_IN_VIEW = ("further", "find-tray", "find-list", "find-lists")
_MIDDLE = (0.5, 0.5)
_TURNS = 6  # frames from one search for the sheets to the next


class Aiming:
    def __init__(self, lookout: Lookout, wanted: Wanted, now: float) -> None:
        self._lookout, self._wanted = lookout, wanted
        self.dice: Consensus | None = None
        self.seen_at = self._still_since = now
        self._turns = cycle(range(_TURNS))
        self._sought: Sought = "nothing"
        self._wants_tray = wanted.tray
        self._lists = wanted.lists  # or more, once a sweep has seen more
        self._taken: set[int | None] = set()  # the sheets' numbers
        self._plan: Glimpse | None = None  # once a sweep has begun

    def see(self, frame: bytes, camera: Camera, now: float) -> Sight:
        seen = self._lookout.look(frame, self._sought)
        self.seen_at = now
        if seen.has_moved:
            self._still_since = now
        scan = seen.tray.scan if seen.tray and self._sought == "tray" else None
        if scan and not (self.dice and self.dice.add(scan)):
            self.dice = Consensus(scan)
        self._count(seen)
        flaw = self._flaw(seen, camera)
        is_best_view = flaw is None or (flaw == "closer" and self._needs_sweep(seen))
        wait = STEADY if is_best_view or self._plan else INSISTING
        steadiness = min((now - self._still_since) / wait, 1)
        takes = self._take(seen, camera, flaw) if steadiness == 1 and self._may_shoot else []
        self._sought = self._next_sought()
        in_view = len(self._whole_and_new(seen)) if self._plan is None else 0
        return Sight(
            marks=self._marks(seen, camera),
            plan=self._marks(self._plan, camera) if self._plan else [],
            lists=min(len(self._taken) + in_view, self._lists),
            lists_wanted=self._lists,
            hint=self._hint(seen, camera),
            steadiness=round(steadiness, 2) if is_best_view else 0,
            takes=takes,
            is_done=not (self._wants_tray or self._lists_left),
            may_shoot=self._may_shoot,
            next_side=FRAME_SIDES[self._sought],
        )

    @property
    def _lists_left(self) -> int:
        return max(self._lists - len(self._taken), 0)

    @property
    def _may_shoot(self) -> bool:
        """Only a frame that is searched for the lists can show that no hand has come over them."""
        return self._sought == ("sheets" if self._lists_left else "tray")

    def _count(self, seen: Glimpse) -> None:
        """A sweep ends only with every sheet that it has seen, since a player may have two."""
        if self._plan and self._wanted.lists:
            numbers = {one.number for one in seen.sheets} - {None}
            self._lists = max(self._lists, len(self._taken | numbers))

    def _whole_and_new(self, seen: Glimpse) -> list[SheetInView]:
        sheets = seen.sheets if self._lists_left else ()
        return [one for one in sheets if one.number is not None and one.number not in self._taken]

    def _next_sought(self) -> Sought:
        """Dice are looked at in every other frame until they are clear, and then only followed."""
        turn, is_clear = next(self._turns), self.dice and not self.dice.scan.unclear
        if self._lists_left and turn == 0:
            return "sheets"
        is_due = turn == _TURNS // 2 if is_clear else turn % 2 == 1
        return "tray" if self._wants_tray and is_due else "nothing"

    def _needs_sweep(self, seen: Glimpse) -> bool:
        """For things that are too small: from closer, they would not all fit."""
        return self._plan is None and self._wanted.is_several and spread(seen.outlines) > WIDE

    def _hint(self, seen: Glimpse, camera: Camera) -> Hint:
        flaw = self._flaw(seen, camera)
        return "still" if not flaw or (flaw == "closer" and self._needs_sweep(seen)) else flaw

    def _flaw(self, seen: Glimpse, camera: Camera) -> Hint | None:
        if seen.is_dark:
            return "dark"
        if self._wanted.is_one_players and len(seen.sheets) > 1:
            return "one-list"
        if self._plan is None:
            return self._flaw_of_all(seen, camera.photo)
        flaws = [sheet_flaw(one, camera.video) for one in _nearest_first(self._whole_and_new(seen))]
        if self._wants_tray and (seen.tray or not self._lists_left):
            flaws.append(tray_flaw(seen.tray, self.dice, camera.video))
        if not flaws:
            cut = (one.outline for one in seen.sheets if one.number is None)
            is_too_close = any(is_inside(_MIDDLE, one) and spread([one]) > WIDE for one in cut)
            return "further" if is_too_close else "next-list"
        return None if None in flaws else flaws[0]

    def _flaw_of_all(self, seen: Glimpse, side: int) -> Hint | None:
        sheets = self._whole_and_new(seen)
        of_tray = tray_flaw(seen.tray, self.dice, side) if self._wants_tray else None
        if len(sheets) < self._lists_left:
            if sheets and spread(seen.outlines) < WIDE / 2:
                return "closer"  # any others may be too small to be found
            if len(sheets) < len(seen.sheets):
                return "further"
            return "find-lists" if self._lists_left > 1 else "find-list"
        flaws = filter(None, [*(sheet_flaw(one, side) for one in sheets), of_tray])
        return min(flaws, key=lambda flaw: flaw in ("closer", "still"), default=None)

    def _take(self, seen: Glimpse, camera: Camera, flaw: Hint | None) -> list[Take]:
        sheets = self._whole_and_new(seen)
        if flaw is None and self._plan is None:
            self._taken, self._wants_tray = {one.number for one in sheets}, False
            return [Take("all")]
        legible = [one for one in _nearest_first(sheets) if not sheet_flaw(one, camera.video)]
        if self._plan is None and self._may_sweep(flaw, bool(legible)):
            self._plan = seen
            self._count(seen)
        if self._plan is None or flaw == "dark":
            return []
        self._taken |= {one.number for one in legible}
        takes = [_around("list", one.outline) for one in legible]
        if self._wants_tray and seen.tray and not tray_flaw(seen.tray, self.dice, camera.video):
            self._wants_tray = False
            takes.append(_around("tray", seen.tray.outline))
        return takes

    def _may_sweep(self, flaw: Hint | None, is_a_list_legible: bool) -> bool:
        """Only for want of room or of pixels."""
        is_in_part = is_a_list_legible and flaw in _NOT_ALL_IN_VIEW
        return self._wanted.is_several and (flaw == "closer" or is_in_part)

    def _marks(self, seen: Glimpse, camera: Camera) -> list[Mark]:
        side, marks = camera.photo if self._plan is None else camera.video, []
        if seen.tray:
            is_ready = not tray_flaw(seen.tray, self.dice, side)
            marks.append(_mark("tray", seen.tray.outline, not self._wants_tray, is_ready))
        for one in seen.sheets:
            is_taken = one.number in self._taken
            marks.append(_mark("list", one.outline, is_taken, not sheet_flaw(one, side)))
        return marks


def _mark(thing: Thing, outline: Outline, is_taken: bool, is_ready: bool) -> Mark:
    return Mark(thing, outline, "taken" if is_taken else "ready" if is_ready else "wanted")


def _around(thing: Thing, outline: Outline) -> Take:
    def ends(along: Sequence[float]) -> tuple[float, float]:
        margin = MARGIN * (max(along) - min(along))
        return max(min(along) - margin, 0), min(max(along) + margin, 1)

    (left, right), (top, bottom) = map(ends, zip(*outline, strict=True))
    return Take(thing, (left, top, right, bottom))


def _nearest_first(sheets: Sequence[SheetInView]) -> list[SheetInView]:
    return sorted(sheets, key=lambda one: dist(centre(one.outline), _MIDDLE))
