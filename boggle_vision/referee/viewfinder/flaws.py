"""What keeps a thing in view from being photographed now."""

from collections.abc import Sequence

from ...readings.consensus import RUN, Consensus
from ...readings.glimpse import SheetInView, TrayInView
from ...readings.outline import Outline
from ...readings.scan import Cause
from .sight import Hint

LEAST_PITCH, LEAST_SHEET = 30, 900  # pixels
WIDE = 0.75  # of the frame: from much closer, what spreads so far would not fit
_FOR_REFUSAL: dict[str | None, Hint] = {"cut-off": "further", "missing-dice": "covered"}
_FOR_DIE: dict[Cause, Hint] = {
    "cut": "further",
    "covered": "covered",
    "missing": "covered",
    "glare": "glare",
}


def tray_flaw(tray: TrayInView | None, dice: Consensus | None, side: int) -> Hint | None:
    """A die that is merely hard to read is no flaw: the round will ask about it."""
    if tray is None:
        return "find-tray"
    if tray.pitch * side < LEAST_PITCH:
        return "closer"
    if tray.scan is None or dice is None:
        return _FOR_REFUSAL.get(tray.refusal, "closer")
    if any(die.cause == "cut" for die in tray.scan.readings):
        return "further"  # however well it is known, the round's picture should show it
    causes = {die.cause for die in dice.scan.readings}
    hints = (hint for cause, hint in _FOR_DIE.items() if cause in causes)
    return next(hints, None if dice.frames >= RUN else "still")


def sheet_flaw(sheet: SheetInView, side: int) -> Hint | None:
    if sheet.number is None:
        return "further"
    if sheet.is_covered:
        return "covered"
    is_small = sheet.length * side < LEAST_SHEET and spread([sheet.outline]) < WIDE
    return "closer" if is_small else None


def spread(outlines: Sequence[Outline]) -> float:
    """In shares of the frame, along whichever of its sides they fill more."""
    points = (point for outline in outlines for point in outline)
    return float(max(max(at) - min(at) for at in zip(*points, strict=True)))
