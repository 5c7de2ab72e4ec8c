"""Close a round, and vote on its words."""

from ...base.errors import NotNowError
from ...base.wording import say
from ...game.round import votes_by_key
from ...game.rules import Rules
from ...records.round import Cue, RoundRecord
from .moot import find_moot
from .play import RoundInPlay
from .timer import time_is_up


def close(play: RoundInPlay) -> None:
    played = play.record
    if not played.closed:
        check_is_read(played)
    scored_lists = (one for seat, one in played.lists.items() if seat not in played.points)
    if any(word.is_played for one in scored_lists for word in one.words):
        check_has_board(played)
    if not played.closed:
        played.closed, played.closed_at = True, play.now or None
        played.cue, played.held_open = Cue(), False


def check_is_read(played: RoundRecord) -> None:
    if played.evidence.sheets_left:
        remedy = say("Let that finish, or remove it: choose More, then The photos.")
        raise NotNowError("still-reading", say("A photo of the table is still being read."), remedy)


def check_has_board(played: RoundRecord) -> None:
    if not played.board:
        cause = say("The lists cannot be scored without the board.")
        raise NotNowError("no-board", cause, say("Snap the tray or type its letters first."))


def reopen(play: RoundInPlay) -> None:
    """Like any open round, it has the players' handicaps as they now are."""
    play.record.closed, play.record.held_open = False, True
    take_handicaps(play)


def take_handicaps(play: RoundInPlay) -> None:
    for seat in play.seats:
        if one := play.record.lists.get(seat.id):
            one.handicap = seat.handicap


def is_due(play: RoundInPlay) -> bool:
    """Whether it should close now. A reopened round does once it has waited for something again."""
    played = play.record
    if played.closed:
        return False
    played.moot = find_moot(play)
    is_ready = _is_ready(play)
    played.held_open &= is_ready
    return is_ready and not played.held_open


def _is_ready(play: RoundInPlay) -> bool:
    """Everyone is in, nothing is to be read or asked about, and no phone is awaited."""
    played = play.record
    if not play.all_lists_are_in or played.evidence.sheets_left:
        return False
    listed = [played.lists[seat.id] for seat in play.seats if seat.id not in played.points]
    if listed and (not played.board or played.asked_dice or played.asked_pages):
        return False
    return not (any(one.summary.phones_typing for one in listed) and time_is_up(played, play.now))


def vote(play: RoundInPlay, word: str, allowed: bool | None) -> None:
    """Overrule the dictionary for every list, or with None undo that."""
    played, key = play.record, play.key(word)
    played.recalled = [other for other in played.recalled if other != key]
    if allowed is None:
        played.votes.pop(key, None)
    else:
        played.votes[key] = allowed


def vote_in_advance(play: RoundInPlay, votes: Rules) -> None:
    for key, allowed in votes_by_key(votes, play.dictionary).items():
        vote(play, key, allowed)
