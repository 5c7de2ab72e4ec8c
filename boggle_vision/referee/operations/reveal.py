"""Play a closed round back, in step on every screen."""

from dataclasses import dataclass, field
from typing import Literal

from ...base.errors import NotNowError
from ...base.wording import say
from ...game.standings import current_round
from ...records.fields import COUNT, Record
from ...records.round import Cue
from ..access import Caller, host
from ..operation import ROUND, operation
from ..referee import Referee
from ..round.closing import check_is_read
from ..views.results import results_view
from ..views.reveal import beat_of, state_of, steps_of


@dataclass(kw_only=True)
class RevealChange(Record):
    state: Literal["playing", "paused", "over"]
    step: int = field(default=0, metadata=COUNT)
    only_if_waiting: bool = field(
        default=False, metadata={"description": "So that two screens can both start it."}
    )


@operation(host, f"PUT {ROUND}/reveal")
def cue_reveal(
    referee: Referee, caller: Caller, game_id: str, number: int, change: RevealChange
) -> None:
    """That step begins now. A reveal that is over can be played again."""
    with referee.store.writing() as stored:
        game = stored.game(game_id)
        played, now = stored.round(game_id, number), referee.clock()
        is_current = number == current_round(stored.pad(game_id))
        state = state_of(played, is_current, now)
        if change.only_if_waiting and (state != "waiting" or played.evidence.sheets_left):
            return
        if change.state == "over":
            played.cue = None
        elif played.closed and played.board:
            if state in ("waiting", "over"):
                check_is_read(played)
            seen = played.cue.seen if played.cue and state != "over" and change.step else ()
            must_note = change.state == "paused" and change.step >= len(seen)
            if must_note and (results := results_view(played, game.seats, {})):
                seen = tuple(
                    map(beat_of, steps_of(results, played.points, seen)[: change.step + 1])
                )
            played.cue = Cue(state=change.state, step=change.step, at=now, seen=seen)
        else:
            cause = say("Round {number} has no results to play back.", number=number)
            raise NotNowError("no-results", cause, say("Score its lists first."))
        # No score can change, and watching an old game is not playing it.
        if stored.write_round(game_id, number, played):
            stored.mark_changed(game_id, None)
