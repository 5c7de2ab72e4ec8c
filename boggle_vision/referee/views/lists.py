"""One list. Until a round closes, nobody sees another's."""

from dataclasses import dataclass

from ...records.lists import ListState, ListSummary, Word
from ...records.round import RoundRecord
from ..access import Caller
from ..round.timer import WORD_IN_HAND_SECONDS


@dataclass(frozen=True)
class ListView:
    seat: str
    state: ListState
    visible: bool
    typed_live: bool
    version: int
    word_count: int
    entered_points: int | None
    words: list[Word]  # those on paper only once it is handed in, since the board shaped them
    pages: dict[str, int]  # each page's photo, with the number of words found on it
    awaited: bool  # the round does not close by itself without it
    to_confirm: list[str]  # the ids of words to ask its player about
    # Moments on the referee's clock, or None where that does not come as things stand.
    pens_down_at: float | None  # no new word may be begun
    locks_at: float | None  # nor the word in hand be finished
    paper_from: float | None


def list_view(played: RoundRecord, seat_id: str, summary: ListSummary, caller: Caller) -> ListView:
    visible = may_see(caller, seat_id, summary, played.closed)
    one = played.lists[seat_id] if visible and seat_id in played.lists else None
    words, pages = (one.words, one.pages) if one else ([], [])
    handed_in = played.closed or summary.state != "writing"
    shown = [word for word in words if handed_in or word.origin != "paper"]
    pens_down_at = played.timer.deadline if played.timer and summary.typed_live else None
    return ListView(
        seat=seat_id,
        state=summary.state,
        visible=visible,
        typed_live=summary.typed_live,
        version=summary.version,
        word_count=summary.word_count,
        entered_points=played.points.get(seat_id),
        words=shown,
        pages={page.photo: sum(word.page == page.photo for word in words) for page in pages},
        awaited=summary.state != "in" and seat_id not in played.points,
        to_confirm=[w.id for w in shown if not w.sure and (not w.struck or w.strike_unsure)],
        pens_down_at=pens_down_at,
        locks_at=pens_down_at + WORD_IN_HAND_SECONDS if pens_down_at else None,
        paper_from=paper_from(played, summary),
    )


def may_see(caller: Caller, seat_id: str, one: ListSummary, closed: bool) -> bool:
    open_to_host = one.by_host or one.is_blank
    return closed or caller.seat_id == seat_id or (caller.is_host and open_to_host)


def paper_from(played: RoundRecord, one: ListSummary) -> float | None:
    if played.closed or one.state != "writing" or one.typed_live:
        return None
    return played.timer.deadline if played.timer else 0
