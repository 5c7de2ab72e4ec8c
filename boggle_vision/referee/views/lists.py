"""One list. Until a round closes, nobody sees what another has entered."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ...base.notices import Notice, notice, worded
from ...base.wording import say
from ...readings.sheet import Unseen
from ...records.evidence import Page
from ...records.game import Seat
from ...records.lists import ListState, ListSummary, PageChange, PlayerList, Word
from ...records.round import RoundRecord
from ..access import Caller, seen_by
from ..pages.notices import flaws, gap_notices, name_notices, same_photos
from ..round.blocks import blocks_in
from ..round.timer import locks_at, pens_down_at


@dataclass(frozen=True)
class PageView:
    id: str
    photo: str | None  # None where this person may replace the page, but not see it
    word_count: int
    warning: str | None
    gaps: tuple[Unseen, ...]  # outlined on the photo


@dataclass(frozen=True)
class GapView:
    """Why a list may have words that no photo shows. It stays once answered, to be undone."""

    notices: tuple[str, ...]
    photo: str | None  # of the first page at fault, where this person may see it
    places: tuple[Unseen, ...]  # on that photo
    is_on_table: bool  # so another photo of the table is the way to take it again
    may_answer: bool


@dataclass(frozen=True)
class BlockView:
    """Words that stand apart on the sheet, and count or are left out together."""

    words: list[str]  # their ids
    heading: str  # empty for an earlier round's
    counts: bool
    sure: bool  # by the page alone, so that nobody is asked
    is_open: bool  # neither that, nor ruled on
    may_change: bool


@dataclass(frozen=True)
class HeldWords:
    """One question for the host, once the round is closed: do these count?"""

    why: Literal["late", "freed"]  # they came after the results, or from a phone that was let go
    words: dict[str, str]  # by id


@dataclass(frozen=True)
class ListView:
    seat: str
    state: ListState
    visible: bool  # all of it
    word_count: int
    entered_points: int | None
    words: list[Word]  # those on paper only once it is handed in, since the board shaped them
    page_list: list[PageView]
    notes: list[str]  # what was done to it that everyone should know
    warnings: list[str]  # that its pages may not all be this player's
    complete: bool
    gap: GapView | None
    blocks: list[BlockView]
    held: list[HeldWords]
    awaited: bool  # the round does not close by itself without it
    unheard: bool  # for the host, once pens are down: a phone of this seat has not said it stopped
    to_confirm: list[str]  # the ids of words to ask its player about
    may_type: bool  # until `pens_down_at`
    may_copy: bool  # from paper, after `pens_down_at`
    may_change_pages: bool
    may_hand_in: bool
    # Moments on the referee's clock, or None where that does not come as things stand.
    pens_down_at: float | None  # no new word may be begun
    locks_at: float | None  # nor the word in hand be finished
    paper_from: float | None


@dataclass(frozen=True)
class RoundLists:
    """What the views of one round's lists have in common."""

    played: RoundRecord
    caller: Caller
    summaries: Mapping[str, ListSummary]
    seats: Sequence[Seat]

    def view(self, seat: Seat, has_phone: bool) -> ListView:
        played, caller = self.played, self.caller
        summary = self.summaries.get(seat.id, ListSummary())
        seen = seen_by(caller, seat.id, played.closed)
        roles = seen.roles
        is_theirs = caller.is_host or caller.seat_id == seat.id
        has_more = summary.page_count or set(summary.roles) & set(roles) or played.closed
        one = played.lists.get(seat.id) if roles and has_more else None
        words, pages = (one.words, played.evidence.pages_of(seat.id)) if one else ([], [])
        seen_pages = [
            page for page in pages if one and seen.entry(one.photos.get(page.photo), page.holder)
        ]
        is_writing = summary.state == "writing" and not played.closed
        shown = [
            word
            for word in words
            if seen.word(word) and not (is_writing and word.origin == "paper")
        ]
        page_list = [
            PageView(
                id=page_id(page),
                photo=page.photo if page in seen_pages else None,
                word_count=sum(word.page == page.photo for word in words),
                warning=self._warning(page, seat),
                gaps=page.gaps if page in seen_pages else (),
            )
            for page in pages
            if caller.is_host or page in seen_pages
        ]
        is_visible = bool(roles) and seen.all_of(summary)
        may_rule = is_theirs and may_rule_on_paper(played, summary.state, caller)
        is_paused = played.timer is not None and played.timer.deadline is None
        may_write = is_theirs and is_writing
        is_listened_for = caller.is_host and seat.id not in played.points
        is_complete = played.is_complete(seat.id)
        gap = self._gap(seat, one, may_rule and is_visible) if is_theirs or played.closed else None
        notes = list(_notes(one.page_changes, shown, seat)) if one else []
        notes += [notice("called-complete")] if gap and is_complete else []
        return ListView(
            seat=seat.id,
            state=summary.state,
            visible=is_visible,
            word_count=summary.word_count,
            entered_points=played.points.get(seat.id),
            words=shown,
            page_list=page_list,
            notes=list(worded(notes)),
            warnings=list(worded(name_notices(seen_pages, seat, self.seats))),
            complete=is_complete,
            gap=gap,
            blocks=list(_blocks(shown, may_rule)),
            held=list(_held(one)) if one and played.closed else [],
            awaited=summary.state != "in" and seat.id not in played.points,
            unheard=is_listened_for and _is_unheard(played, summary, has_phone),
            to_confirm=[word.id for word in shown if _needs_confirming(word)],
            may_type=may_write and not is_paused,
            may_copy=may_write and not summary.has_typed,
            may_change_pages=is_theirs and may_change_pages(played, summary, caller),
            may_hand_in=may_write and (is_visible or has_own_part(summary, caller)),
            pens_down_at=pens_down_at(played),
            locks_at=locks_at(played),
            paper_from=paper_from(played, summary, caller) if is_theirs else None,
        )

    def _gap(self, seat: Seat, one: PlayerList | None, may_answer: bool) -> GapView | None:
        played, evidence = self.played, self.played.evidence
        if not (pages := played.hiding_from(seat.id)):
            return None
        page = min(pages, key=lambda page: evidence.is_called_complete(page, seat.id))
        role = one.photos.get(page.photo) if one else None
        if role:
            may_see = seen_by(self.caller, seat.id, played.closed).entry(role, page.holder)
        else:  # it gives the list no word, and is only on the table
            may_see = played.closed or (self.caller.is_host and page.entered_by == "host")
        return GapView(
            notices=worded(gap_notices(played, seat)),
            photo=page.photo if may_see else None,
            places=page.gaps if may_see else (),
            is_on_table=bool(page.table_photo),
            may_answer=may_answer,
        )

    def _warning(self, page: Page, seat: Seat) -> str | None:
        evidence = self.played.evidence
        is_spare = page.aside and notice("same-sheet", pages=say("two photos"))
        is_in_doubt = not (is_spare or evidence.is_called_complete(page, seat.id))
        found = (
            same_photos(evidence, self.seats).get(page.photo),
            *name_notices([page], seat, self.seats),
            is_spare,
            *(flaws(page.too_small, page.gaps, say("this page")) if is_in_doubt else ()),
        )
        return next(map(str, filter(None, found)), None)


def page_id(page: Page) -> str:
    """Names a page without naming its photo."""
    return hashlib.sha256(page.photo.encode()).hexdigest()[:12]


def may_change_pages(played: RoundRecord, one: ListSummary, caller: Caller) -> bool:
    typed_in_play = one.has_typed and played.timer is not None
    by_player = one.state == "checking" or (one.state == "writing" and not typed_in_play)
    return caller.is_host or (by_player and not played.closed)


def has_own_part(one: ListSummary, caller: Caller) -> bool:
    """A player hands in what they have written, even if another has added what they cannot see."""
    return not caller.is_host and "player" in one.roles


def may_rule_on_paper(played: RoundRecord, state: ListState, caller: Caller) -> bool:
    return caller.is_host or (state == "checking" and not played.closed)


def paper_from(played: RoundRecord, one: ListSummary, caller: Caller) -> float | None:
    if not may_change_pages(played, one, caller):
        return None
    is_timed = played.timer and one.state == "writing" and not played.closed
    return pens_down_at(played) if is_timed else 0


def _blocks(words: Sequence[Word], may_change: bool) -> Iterator[BlockView]:
    for block, own in blocks_in(words):
        ids, counts = [word.id for word in own], not block.is_left_out
        yield BlockView(ids, block.heading, counts, block.sure, block.is_open, may_change)


def _held(one: PlayerList) -> Iterator[HeldWords]:
    """Two phones that were let go from one seat are two questions."""
    groups: dict[str | None, dict[str, str]] = {}
    for word in one.awaiting_ruling:
        groups.setdefault(word.holder if word.late == "freed" else None, {})[word.id] = word.text
    for holder, words in groups.items():
        yield HeldWords("late" if holder is None else "freed", words)


def _needs_confirming(word: Word) -> bool:
    is_apart = word.left_out or (word.in_block and word.in_block.is_open)
    return not (word.sure or is_apart) and (not word.struck or word.strike_unsure)


def _is_unheard(played: RoundRecord, one: ListSummary, has_phone: bool) -> bool:
    if played.closed or played.timer is None:
        return False
    is_silent = has_phone and one.state == "writing" and not one.phones_done
    return is_silent or one.phones_typing > 0


def _notes(changes: Sequence[PageChange], words: Sequence[Word], seat: Seat) -> Iterator[Notice]:
    for change in changes:
        who = say("the host") if change.by == "host" else seat.name
        yield notice(f"page-{change.what}", who=who)
    if any(word.is_restored for word in words):
        yield notice("earlier-restored")
    if any(word.origin == "copied" for word in words):
        yield notice("copied")
    if len({word.holder for word in words if word.holder and word.is_played and not word.late}) > 1:
        yield notice("two-holders")
