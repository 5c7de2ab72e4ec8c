"""A closed round as steps to play back, and how far the table has got."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from ...records.round import Beat, RoundRecord, StepKind
from ..access import STALE_SECONDS
from .results import ResultsView, VerdictView, WordCopy

State: TypeAlias = Literal["waiting", "playing", "paused", "over"]
_KINDS = get_args(StepKind)  # in their order
_Verdicts: TypeAlias = Mapping[tuple[str, int], VerdictView]  # those that may be shown

MOST_SECONDS = 150
QUICKEST = 0.7  # of the usual time, which still lets a short word be spoken
TURN_SECONDS, MISSED_SECONDS = 1.6, 5.0
_NOT_REFUSED = ("valid", "shared", "struck", "left-out", "repeated")


@dataclass(frozen=True)
class RevealStep:
    kind: StepKind
    seat: str | None
    words: list[WordCopy]  # for a turn, those that there is no time to show one by one
    gain: int  # the points that it brings its seat
    points: list[int]  # the round's so far, after this step, in the order of the seats
    seconds: float


@dataclass(frozen=True)
class RevealView:
    """While it plays, screens go on from `step` by each step's seconds, and ask nothing."""

    state: State
    step: int
    at: float | None  # when that step began, on the referee's clock
    steps: list[RevealStep]


def state_of(played: RoundRecord, is_current: bool, now: float) -> State:
    """Nobody waits for a reveal that the table has moved on from."""
    cue = played.cue
    if cue is None or (cue.state == "waiting" and not is_current):
        return "over"
    return cue.state if now - (cue.at or played.closed_at or 0) < STALE_SECONDS else "over"


def reveal_view(
    played: RoundRecord, results: ResultsView, is_current: bool, now: float
) -> RevealView:
    cue, state = played.cue, state_of(played, is_current, now)
    seen = cue.seen if cue and state != "over" else ()
    steps = steps_of(results, played.points, seen)
    if cue and steps and state != "over":
        step = min(cue.step, len(steps) - 1)  # a list may have gone since
        if state != "playing" or now - (cue.at or 0) < _length(steps[cue.step :]):
            return RevealView(state, step, cue.at, steps)
    return RevealView("over", 0, None, steps_of(results, played.points) if seen else steps)


def beat_of(step: RevealStep) -> Beat:
    words = tuple((word.seat, word.place) for word in step.words)
    return Beat(kind=step.kind, seat=step.seat, words=words)


def steps_of(
    results: ResultsView, entered: Collection[str], seen: Sequence[Beat] = ()
) -> list[RevealStep]:
    """A long round goes faster, and then gives steps only to each player's best words.

    The `entered` seats have points in place of their lists.
    """
    verdicts = {
        (one.seat, place): word
        for one in results.players
        for place, word in enumerate(one.words)
        if not (word.is_quiet or one.seat in entered)
    }

    def with_best(count: int) -> list[RevealStep]:
        return list(_scored(results, verdicts, _after(seen, _script(results, verdicts, count))))

    fits, too_many = 0, max((len(one.alone) for one in results.players), default=0) + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        if _length(with_best(middle)) * QUICKEST <= MOST_SECONDS:
            fits = middle
        else:
            too_many = middle
    steps = with_best(fits)
    pace = MOST_SECONDS / max(_length(steps), MOST_SECONDS)
    return [replace(step, seconds=round(step.seconds * pace, 2)) for step in steps]


def _script(results: ResultsView, verdicts: _Verdicts, count: int) -> Iterator[Beat]:
    """Of each player's own words, the best `count` get a step."""
    firsts = ((one.copies[0].seat, one.copies[0].place) for one in results.shared)
    if shared := tuple(word for word in firsts if word in verdicts):
        yield Beat(kind="shared", words=shared)
    if refused := tuple(at for at, word in verdicts.items() if word.verdict not in _NOT_REFUSED):
        yield Beat(kind="refused", words=refused)
    kept = _kept_points(verdicts)
    for player in sorted(results.players, key=lambda one: one.points):
        seat = player.seat
        own = [(seat, place) for place in player.alone if (seat, place) in verdicts]
        if own or kept[seat] != player.points:
            yield Beat(kind="turn", seat=seat, words=tuple(own[count:]))
        for word in sorted(own[:count], key=lambda at: (len(verdicts[at].word), at)):
            yield Beat(kind="word", seat=seat, words=(word,))
    if results.missed:
        yield Beat(kind="missed")


def _after(seen: Sequence[Beat], script: Iterable[Beat]) -> list[Beat]:
    """What has been seen keeps its place, and whoever's turn it is finishes it."""
    if not seen:
        return list(script)
    last, begun = seen[-1], {beat.seat for beat in seen if beat.seat}
    fresh = [beat for beat in script if beat not in seen]
    rest_of_turn = [beat for beat in fresh if beat.kind == "word" and beat.seat == last.seat]
    due = _KINDS[_KINDS.index(last.kind) + 1 :] if last.seat is None else _KINDS[2:]
    later = [beat for beat in fresh if beat.kind in due and beat.seat not in begun]
    return [*seen, *rest_of_turn, *later]


def _scored(
    results: ResultsView, verdicts: _Verdicts, beats: Sequence[Beat]
) -> Iterator[RevealStep]:
    """Points that no word of its own brings come with a player's turn."""
    final = {one.seat: one.points for one in results.players}
    points, to_come = dict.fromkeys(final, 0), Counter[str]()
    for word in (word for beat in beats if beat.kind == "word" for word in beat.words):
        to_come[word[0]] += verdicts[word].points if word in verdicts else 0
    for at, beat in enumerate(beats, 1):
        words, seat, gain = [word for word in beat.words if word in verdicts], beat.seat, 0
        kind = "turn" if beat.kind == "word" and not words else beat.kind  # its word has gone
        if seat in final:
            if kind == "word":
                to_come[seat] -= verdicts[words[0]].points
            gain = final[seat] - to_come[seat] - points[seat]
            points[seat] += gain
        elif kind == "shared":
            points.update(_kept_points(verdicts))
        elif seat or (kind == "missed" and not results.missed):
            continue
        seconds = {"turn": TURN_SECONDS, "missed": MISSED_SECONDS, "word": _word_seconds(gain)}
        yield RevealStep(
            kind=kind,
            seat=seat,
            words=[WordCopy(*word) for word in words],
            gain=gain,
            points=list((final if at == len(beats) else points).values()),
            seconds=seconds.get(kind, _group_seconds(len(words))),
        )


def _kept_points(verdicts: _Verdicts) -> Counter[str]:
    """By seat, what a house rule or a handicap gives for shared words."""
    kept = Counter[str]()
    for (seat, _), word in verdicts.items():
        kept[seat] += word.points if word.shared_with else 0
    return kept


def _word_seconds(points: int) -> float:
    return min(1.3 + 0.3 * max(points, 1), 3.5)


def _group_seconds(count: int) -> float:
    return min(2.5 + 0.4 * count, 8.0)


def _length(steps: Sequence[RevealStep]) -> float:
    return sum(step.seconds for step in steps)
