"""The round's clock."""

from dataclasses import replace
from typing import Literal, TypeAlias

from ...records.round import RoundRecord, Timer

TimerAction: TypeAlias = Literal["start", "pause", "stop", "reset", "undo-stop"]
WORD_IN_HAND_SECONDS = 15


def work_timer(played: RoundRecord, action: TimerAction, seconds: int, now: float) -> None:
    timer = played.timer or Timer(seconds=seconds, left=seconds)
    left = timer.deadline - now if timer.deadline else timer.left or 0
    if action == "start" and timer.left is not None:
        timer = Timer(seconds=timer.seconds, deadline=now + left)
    elif action == "pause" and left > 0:
        timer = Timer(seconds=timer.seconds, left=left)
    elif action == "stop" and left > 0:
        timer = Timer(seconds=timer.seconds, deadline=now, stopped_with=left)
    elif action == "undo-stop":
        if not timer.stopped_with:
            return
        timer = Timer(seconds=timer.seconds, deadline=now + timer.stopped_with)
        undo_pens_down(played)
    played.timer = None if action == "reset" else timer


def may_undo_stop(played: RoundRecord) -> bool:
    """Not once the papers are on the table, or the reveal has shown the words."""
    is_revealed = played.closed and not (played.cue and played.cue.state == "waiting")
    is_stopped = bool(played.timer and played.timer.stopped_with)
    has_paper = played.evidence.on_the_table or played.evidence.sheets_left
    return is_stopped and not (is_revealed or has_paper)


def undo_pens_down(played: RoundRecord) -> None:
    """Give back the lists that came in after it, with the words that it made late."""
    for one in played.lists.values():
        if one.in_after_time:
            one.state, one.in_after_time = "writing", False
        if one.state == "writing":
            one.phones = dict.fromkeys(one.phones, "typing")
        one.words = [
            replace(word, struck=False, late=None, change=None) if word.change == "late" else word
            for word in one.words
        ]


def pens_down_at(played: RoundRecord) -> float | None:
    """None with no timer, and while it is paused."""
    return played.timer.deadline if played.timer else None


def locks_at(played: RoundRecord) -> float | None:
    deadline = pens_down_at(played)
    return None if deadline is None else deadline + WORD_IN_HAND_SECONDS


def lists_due_at(played: RoundRecord) -> float | None:
    """From when they may be laid on the table. None while the timer is paused."""
    return pens_down_at(played) if played.timer and not played.closed else 0


def time_is_up(played: RoundRecord, now: float) -> bool:
    deadline = pens_down_at(played)
    return deadline is not None and now >= deadline


def is_in_time(played: RoundRecord, begun: float, finished: float) -> bool:
    """A word that was begun before pens down, or before the round closed, may be finished."""
    ends = (pens_down_at(played), played.closed_at if played.closed else None)
    return all(begun <= end and finished <= end + WORD_IN_HAND_SECONDS for end in ends if end)
