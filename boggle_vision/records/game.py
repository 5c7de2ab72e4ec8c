"""A game without its rounds: who plays, by which rules, and to what goal."""

from dataclasses import dataclass, field

from ..base import limits
from ..base.errors import NotFoundError
from ..base.text import check_names
from .family import HouseRules, Player
from .fields import ID, MOMENT, Record, new_id

TELL_APART = "Add an initial to one of them."


@dataclass(kw_only=True)
class Goal(Record):
    rounds: int | None = field(default=None, metadata={"ge": 1, "le": limits.ROUNDS})
    target: int | None = field(default=None, metadata={"ge": 1, "le": limits.ROUND_POINTS})


@dataclass(kw_only=True)
class Seat(Player):
    id: str = field(default_factory=new_id, metadata=ID)
    former_names: list[str] = field(default_factory=list)  # which their sheets may still bear
    # Rounds that were closed before it teach no more, even when they are corrected.
    hand_forgotten: float | None = field(default=None, metadata=MOMENT)

    @classmethod
    def of(cls, player: Player) -> "Seat":
        return cls(name=player.name, min_length=player.min_length, keeps_shared=player.keeps_shared)


@dataclass(kw_only=True)
class Game(Record):
    id: str = field(metadata=ID)
    started: float = field(metadata=MOMENT)
    rules: HouseRules
    goal: Goal
    seats: list[Seat]
    snapshots: list[str] = field(default_factory=list, metadata={"max_length": limits.SNAPSHOTS})
    rematch: str | None = field(default=None, metadata=ID)

    def __post_init__(self) -> None:
        check_names((seat.name for seat in self.seats), TELL_APART)
        if len({seat.id for seat in self.seats}) < len(self.seats):
            raise ValueError("two seats have one id")

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFoundError("such player in this game", "Reload the page.")
