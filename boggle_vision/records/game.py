"""A game without its rounds: who plays, by which rules, and to what goal."""

from dataclasses import dataclass, field

from ..base import limits
from ..base.errors import NotFoundError
from ..base.text import check_names, same_name
from ..base.wording import say, unsaid
from .dictionaries import ENGLISH
from .family import HouseRules, NameChange, Player
from .fields import ID, MOMENT, Record, new_id

TELL_APART = unsaid("Add an initial to one of them.")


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
    dictionary: str = field(default=ENGLISH, metadata=ID)  # of the rounds to come
    snapshots: list[str] = field(default_factory=list, metadata={"max_length": limits.SNAPSHOTS})
    rematch: str | None = field(default=None, metadata=ID)

    def __post_init__(self) -> None:
        check_names((seat.name for seat in self.seats), say(TELL_APART))
        if len({seat.id for seat in self.seats}) < len(self.seats):
            raise ValueError("two seats have one id")

    def rename(self, change: NameChange) -> bool:
        """Returns false, and changes nothing, where both names have seats and so are two people."""
        theirs = [
            seat for seat in self.seats if same_name(change.applied_to(seat.name), change.new)
        ]
        if len(theirs) == 1 and theirs[0].name != change.new:
            seat = theirs[0]
            seat.name, seat.former_names = change.new, [*seat.former_names[-4:], seat.name]
        return len(theirs) < 2

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFoundError(say("There is no such player in this game."), say("Reload the page."))
