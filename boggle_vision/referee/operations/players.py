"""Change a game's players: a handicap, or one who is not playing after all."""

from dataclasses import dataclass, field

from ...base.errors import NotNowError
from ...base.wording import say
from ...records.fields import LENGTH, Record
from ..access import Caller, host
from ..operation import SEAT, operation
from ..referee import Referee


@dataclass(kw_only=True)
class NewHandicap(Record):
    min_length: int | None = field(default=None, metadata=LENGTH)
    keeps_shared: bool = False


@operation(host, f"PUT {SEAT}/handicap")
def set_handicap(
    referee: Referee, caller: Caller, game_id: str, seat_id: str, handicap: NewHandicap
) -> None:
    """It holds in open and later rounds, and the family keeps it."""
    with referee.editing_seats(game_id) as edit:
        seat, stored = edit.game.seat(seat_id), edit.stored
        seat.min_length, seat.keeps_shared = handicap.min_length, handicap.keeps_shared
        family = stored.settings.family()
        family.remember(seat)
        stored.settings.save_family(family)


@operation(host, f"DELETE {SEAT}")
def remove_seat(referee: Referee, caller: Caller, game_id: str, seat_id: str) -> None:
    with referee.editing_seats(game_id) as edit:
        game, stored = edit.game, edit.stored
        if all(seat.id != seat_id for seat in game.seats):
            return
        seat = game.seat(seat_id)
        for played in stored.rounds(game_id):
            one = played.lists.get(seat_id)
            has_list = one and (one.state != "writing" or one.summary.roles or one.set_aside)
            if seat_id in played.points or has_list:
                cause = say("There are scores or words for {name}.", name=seat.name)
                remedy = say("Leave them on the pad, and close rounds without them.")
                raise NotNowError("has-played", cause, remedy)
        game.seats.remove(seat)
