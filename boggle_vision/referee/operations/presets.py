"""What choosing Child or Class sets."""

from dataclasses import dataclass, field

from ...game import presets
from ...game.rules import EDITIONS
from ..access import Caller, host
from ..operation import operation
from ..referee import Referee


@dataclass(frozen=True)
class ChildPreset:
    min_length: dict[str, int] = field(metadata={"description": "By the edition's size."})
    keeps_shared: bool


@dataclass(frozen=True)
class ClassPreset:
    shared_words_score: bool


@dataclass(frozen=True)
class Presets:
    child: ChildPreset
    classroom: ClassPreset


@operation(host, "GET /presets")
def show_presets(referee: Referee, caller: Caller) -> Presets:
    """A child's are a player's fields, and a class's are house rules."""
    shortest = {str(size): presets.child_minimum(size) for size in EDITIONS}
    return Presets(
        ChildPreset(shortest, presets.CHILD_KEEPS_SHARED), ClassPreset(presets.CLASS_SHARES)
    )
