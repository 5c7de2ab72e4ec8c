"""Close a round, and vote on its words."""

from ...base.errors import NotNowError
from ...game.round import votes_by_key
from ...game.rules import Rules
from .play import RoundInPlay
from .timer import time_is_up


def close(play: RoundInPlay) -> None:
    played = play.record
    scored_lists = (one for seat, one in played.lists.items() if seat not in played.points)
    if not played.board and any(one.words for one in scored_lists):
        cause = "The lists cannot be scored without the board."
        raise NotNowError("no-board", cause, "Snap the tray or type its letters first.")
    if not played.closed:
        played.closed, played.closed_at = True, play.now or None


def close_if_ready(play: RoundInPlay) -> None:
    if is_ready(play):
        close(play)


def is_ready(play: RoundInPlay) -> bool:
    """Everyone is in, no die is in doubt, no page awaits its owner and no phone is awaited."""
    played = play.record
    awaited = [seat.id for seat in play.seats if seat.id not in played.points]
    all_in = all(seat in played.lists and played.lists[seat].state == "in" for seat in awaited)
    if not (play.seats and all_in):
        return False
    if awaited and (played.evidence.waiting or not played.board_is_ready):
        return False
    still_typing = any(played.lists[seat].summary.phones_typing for seat in awaited)
    return not (still_typing and time_is_up(played, play.now))


def vote(play: RoundInPlay, word: str, allowed: bool | None) -> None:
    """Overrule the dictionary for every list, or with None undo that."""
    if allowed is None:
        play.record.votes.pop(play.key(word), None)
    else:
        play.record.votes[play.key(word)] = allowed


def vote_in_advance(play: RoundInPlay, votes: Rules) -> None:
    for key, allowed in votes_by_key(votes, play.dictionary).items():
        vote(play, key, allowed)
