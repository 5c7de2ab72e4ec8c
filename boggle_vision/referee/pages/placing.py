"""Sort a round again after its evidence has changed, and write the result into it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...base import limits
from ...game.wordlist import check_words
from ...records.evidence import Page
from ...records.game import Seat
from ...records.lists import KEYED, PageChange, PlayerList, Role, Word
from ...records.round import RoundRules
from ..round.play import RoundInPlay
from ..round.timer import time_is_up
from .board import Dice
from .sheet_words import role_of
from .sorter import sort


def sort_round(play: RoundInPlay, by: Role = "host") -> None:
    played, evidence = play.record, play.record.evidence
    if played.closed:  # its owners stand, though a typed word arrives late
        for page in evidence.shown:
            if page.told is None and not page.aside:
                page.told, page.is_inferred = page.owner, True
    typed = {
        seat: {word.text for word in one.words if word.origin in KEYED and not word.late}
        for seat, one in played.lists.items()
    }
    result = sort(evidence, play.seats, typed)
    put_dice(play, result.dice)
    before = [replace(page) for page in evidence.pages]
    for page in evidence.pages:
        page.placed = result.places.get(page.id)
    for seat in play.seats:
        had = [page for page in before if page.owner == seat.id]
        has = [page for page in evidence.pages if page.owner == seat.id]
        if had or has:
            _put_list(play, seat, had, has, result.words, by)
    kept = [page for page in evidence.pages if page.is_removed and _is_worth_keeping(page)]
    kept = kept[-limits.TABLE_PAGES :]
    evidence.pages = [page for page in evidence.pages if not page.is_removed or page in kept]


def put_dice(play: RoundInPlay, dice: Dice) -> None:
    played, photo = play.record, dice.shown.photo if dice.shown else None
    if photo != played.photo:
        played.settled_dice = []
    played.board, played.scan, played.photo = dice.board, dice.scan, photo
    if dice.board and dice.board.size != played.rules.size:
        played.rules = RoundRules.written_out(play.house_rules, dice.board.size)


def _put_list(
    play: RoundInPlay,
    seat: Seat,
    had: Sequence[Page],
    has: Sequence[Page],
    on_sheets: Mapping[str, list[Word]],
    by: Role,
) -> None:
    one, evidence = play.list_of(seat), play.record.evidence
    was_players = "player" in one.summary.roles
    one.words = _with_paper(one.words, has, on_sheets)
    check_words([word.text for word in one.words])
    listed = evidence.pages_of(seat.id)
    one.photos = {page.photo: role_of(evidence.of_one_sheet(page)) for page in listed}
    is_players = "player" in one.summary.roles
    is_news = (was_players or is_players) and (by == "host" or one.state != "writing")
    if play.record.closed or is_news:
        _note(one, list(_changes(had, has, by)))
    # A page on the table hands its list in, unless its player is still at work on it.
    old, new = ({page.id for page in pages if page.table_photo} for pages in (had, has))
    if old and one.summary.is_blank:
        one.state, one.in_after_time = "writing", False
    elif (new if was_players else new - old) and not is_players and one.state != "in":
        one.state, one.in_after_time = "in", time_is_up(play.record, play.now)


def _is_worth_keeping(removed: Page) -> bool:
    return removed.has_answers or bool(removed.table_photo and removed.told is not None)


def _with_paper(
    old: Sequence[Word], pages: Sequence[Page], on_sheets: Mapping[str, list[Word]]
) -> list[Word]:
    """Each sheet keeps its place among the words that are on no page, and a new one comes last."""
    sheet_of = {page.photo: page.sheet for page in pages}
    left, words = {page.sheet: on_sheets[page.sheet] for page in pages}, []
    for word in old:
        words += left.pop(sheet_of.get(word.page, ""), []) if word.page else [word]
    return words + [word for rest in left.values() for word in rest]


def _changes(had: Sequence[Page], has: Sequence[Page], by: Role) -> Iterator[PageChange]:
    old, new = {page.id for page in had}, {page.id for page in has if not page.is_removed}
    going = {page.sheet for page in had if page.id in new}
    gone = [page for page in had if page.id == page.sheet and page.sheet not in going]
    came = [page for page in has if page.id in new - old and not page.aside]
    for page in {page.sheet: page for page in came}.values():
        is_known = any(one.id in old and one.sheet == page.sheet for one in has)
        yield PageChange(what="retaken" if is_known or gone else "added", by=by, photo=page.photo)
    if not came:
        yield from (PageChange(what="removed", by=by, photo=page.photo) for page in gone)


def _note(one: PlayerList, changes: Sequence[PageChange]) -> None:
    """The table is told, but not of a slip that has been put right."""
    for change in changes:
        opposite = {"added": "removed", "removed": "added"}.get(change.what)
        undone = [x for x in one.page_changes if (x.what, x.photo) == (opposite, change.photo)]
        if undone:
            one.page_changes.remove(undone[-1])
        elif change not in one.page_changes:
            one.page_changes = [*one.page_changes, change][-limits.LIST_PAGES :]
