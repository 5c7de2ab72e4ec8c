"""The round's clock."""

from typing import Literal, TypeAlias

from ...records.round import RoundRecord, Timer

TimerAction: TypeAlias = Literal["start", "pause", "stop", "reset"]
WORD_IN_HAND_SECONDS = 15


def work_timer(played: RoundRecord, action: TimerAction, seconds: int, now: float) -> None:
    timer = played.timer or Timer(seconds=seconds, left=seconds)
    if action == "start" and timer.left is not None:
        timer.deadline, timer.left = now + timer.left, None
    elif action == "pause" and timer.deadline and timer.deadline > now:
        timer.left, timer.deadline = timer.deadline - now, None
    elif action == "stop":
        timer.deadline, timer.left = min(timer.deadline or now, now), None
    played.timer = None if action == "reset" else timer


def seconds_over(timer: Timer | None, now: float) -> float | None:
    """How long ago the timer ran out: negative while there is time, None with no timer."""
    if timer is None:
        return None
    return now - timer.deadline if timer.deadline else -(timer.left or 0)
