"""Why a die is in doubt, and how a person is told."""

from collections.abc import Sequence
from math import isqrt
from typing import Literal, TypeAlias

from ..game.board import describe_cell

Cause: TypeAlias = Literal[
    "glare", "covered", "blur", "empty", "missing", "cut", "accent", "photos-differ", "tray"
]

NAMED = 3  # more dice than this with one cause are only counted
MIRRORED = "The photo is mirrored, as a front camera saves it. The board has the same words."
# For one die, and for many. A die flagged for the whole `tray` has a warning of its own.
_TEXTS: dict[Cause, tuple[str, str]] = {
    "glare": (
        "Glare covers part of {}: tilt the phone.",
        "Glare covers part of {} dice: tilt the phone.",
    ),
    "covered": (
        "Something covers part of {}: move it away.",
        "Something covers part of {} dice: move it away.",
    ),
    "blur": (
        "Blur may have changed {}: hold still, and tap to focus.",
        "Blur may have changed {} dice: hold still, and tap to focus.",
    ),
    "empty": ("The well at {} is empty: its die is missing.", "{} wells are empty."),
    "missing": ("The die at {} is missing or covered.", "{} dice are missing or covered."),
    "cut": ("The frame cuts the die at {}.", "The frame cuts {} dice: step back."),
    "accent": (
        "The die at {} seems to have an accented letter.",
        "{} dice seem to have accented letters.",
    ),
    "photos-differ": (
        "Two photos read the die at {} differently.",
        "Two photos read {} dice differently.",
    ),
}


def die_warnings(causes: Sequence[Cause | None]) -> list[str]:
    """Given each die's cause, in reading order."""
    warnings = []
    for cause, (of_one, of_many) in _TEXTS.items():
        cells = [divmod(at, isqrt(len(causes))) for at, one in enumerate(causes) if one == cause]
        if len(cells) > NAMED:
            warnings.append(of_many.format(len(cells)))
        else:
            warnings += [of_one.format(describe_cell(cell)) for cell in cells]
    return warnings


def is_about_dice(warning: str) -> bool:
    """As against the tray as a whole."""
    forms = (text.split("{}") for texts in _TEXTS.values() for text in texts)
    return any(warning.startswith(start) and warning.endswith(end) for start, end in forms)


def may_be_larger(size: int) -> str:
    return f"The frame hides the tray's rim: check that the tray is {size}×{size}, not larger."
