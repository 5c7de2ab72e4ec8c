"""Whether a game may have another round, and what kind."""

from collections.abc import Sequence

from ..base import limits
from ..base.errors import BoggleError, LimitError, NotNowError
from ..base.notices import notice
from ..base.wording import say
from ..game.standings import PadRow, Standings, open_rounds
from ..records.game import Game
from ..records.pad import standings_of
from ..records.round import RoundRecord, RoundRules
from .referee import GameEdit, Referee
from .round.play import RoundInPlay


def obstacle(game: Game, pad: Sequence[PadRow], so_far: Standings) -> BoggleError | None:
    """Why no round can start now."""
    if len(so_far.winners) == 1:
        cause = say("This game has been won by {name}.", name=game.seat(so_far.winners[0]).name)
        return NotNowError("game-over", cause, say("Start another game."))
    if so_far.held_by:
        cause = str(notice("no-winner-yet", number=so_far.held_by[0]))
        remedy = say("Add the missing words in its results, or say there that none is missing.")
        hint = "Here, `boggle-vision game complete` does both."
        return NotNowError("round-provisional", cause, remedy, hint=hint)
    if still_open := open_rounds(pad):
        cause = say("Round {number} is still open.", number=still_open[0])
        return NotNowError("round-open", cause, say("Close it first."))
    if len(pad) >= limits.ROUNDS:
        cause = say("The game is past the limit of {limit} rounds.", limit=limits.ROUNDS)
        return LimitError(cause, say("Start a new one."))
    return None


def blank_round(referee: Referee, edit: GameEdit) -> RoundInPlay:
    """The next round, not yet saved."""
    _check(edit, edit.stored.pad(edit.game.id))
    rules = edit.game.rules
    played = RoundRecord(rules=RoundRules.written_out(rules.as_rules(), rules.size))
    played.played_with = edit.game.dictionary
    return referee.in_play(edit.stored, edit.game, played)


def append_round(referee: Referee, edit: GameEdit, play: RoundInPlay) -> int:
    """Save it as the game's last, which after a tie is a deciding one. Returns its number."""
    pad = edit.stored.pad(edit.game.id)
    so_far = _check(edit, pad)
    play.record.deciding = bool(so_far.winners)
    referee.save_round(edit, len(pad) + 1, play)
    if pad and (last := edit.stored.round(edit.game.id, len(pad))).cue:
        last.cue = None  # the table has moved on from its reveal
        edit.stored.write_round(edit.game.id, len(pad), last)
    return len(pad) + 1


def _check(edit: GameEdit, pad: Sequence[PadRow]) -> Standings:
    so_far = standings_of(edit.game, pad)
    if refusal := obstacle(edit.game, pad, so_far):
        raise refusal
    return so_far
