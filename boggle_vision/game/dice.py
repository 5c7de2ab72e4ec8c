"""The published sets of dice."""

import json
from dataclasses import dataclass
from functools import cache

from ..base.files import DATA
from .dictionary.language import Code


@dataclass(frozen=True)
class DiceSet:
    languages: tuple[Code, ...]  # those that it was sold for
    dice: tuple[tuple[str, ...], ...]  # the six faces of each


@cache
def dice_sets(count: int) -> tuple[DiceSet, ...]:
    """Every set of `count` dice. Of those for one language, the newest is last."""
    listed = json.loads((DATA / "dice.json").read_text(encoding="utf-8")).values()
    return tuple(
        DiceSet(tuple(one["languages"]), tuple(tuple(die.split()) for die in one["dice"]))
        for one in listed
        if len(one["dice"]) == count
    )


def dice_for(size: int, language: Code | None) -> DiceSet:
    """The newest set for that language, or else for English, which has one of every size."""
    sets = dice_sets(size * size)
    own = [one for one in sets if language in one.languages]
    return (own or [one for one in sets if "en" in one.languages])[-1]
