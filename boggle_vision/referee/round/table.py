"""Move a page from a photo of the table onto a list, or off one. No move loses a word."""

from dataclasses import replace

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import possessive
from ...game.wordlist import check_words
from ...records.game import Seat
from ...records.lists import PageChange, PlayerList
from ...records.round import RoundRecord
from ...records.table import Aside, FoundPage
from . import paper
from .play import RoundInPlay
from .timer import time_is_up


def holders(play: RoundInPlay, photo_id: str) -> list[Seat]:
    """Those whose lists have that page."""
    lists = play.record.lists
    return [seat for seat in play.seats if seat.id in lists and lists[seat.id].page(photo_id)]


def give(play: RoundInPlay, found: FoundPage, seat: Seat) -> None:
    """It hands the list in, unless its player is still at work on it."""
    if found.aside is None and seat in holders(play, found.page.photo):
        return
    if found.page.too_small and not found.words and found.aside:
        raise BoggleError("too-small", "That page has not been read.", paper.COME_CLOSER)
    for holder in holders(play, found.page.photo):
        take_off(play, holder, found.page.photo, "replaced")
    one = play.list_of(seat)
    if len(one.pages) >= limits.LIST_PAGES:
        whose = f"{possessive(seat.name)} list"
        raise LimitError(whose, f"{limits.LIST_PAGES} pages", "Remove a page first.")
    _note(play, one, PageChange(what="added", by="host", photo=found.page.photo))
    paper.put_page(one, seat, replace(found.page), found.words)
    check_words([word.text for word in one.words])
    found.aside, found.words = None, []
    if one.state != "in" and "player" not in one.summary.roles:
        one.state, one.in_after_time = "in", time_is_up(play.record, play.now)


def give_new(play: RoundInPlay, found: FoundPage, seat: Seat) -> None:
    """A page that is no retake of a readable one may be a retake of one that was too small."""
    if found.aside and not found.page.too_small:
        drop_unreadable(play, seat)
    give(play, found, seat)


def give_instead(play: RoundInPlay, found: FoundPage, seat: Seat, old_photo: str) -> None:
    """In place of another picture of its sheet, whose answers it keeps."""
    one = play.list_of(seat)
    changes = list(one.page_changes)
    found.words = paper.with_answers(found.words, [w for w in one.words if w.page == old_photo])
    take_off(play, seat, old_photo, "replaced")
    give(play, found, seat)
    one.page_changes = changes
    _note(play, one, PageChange(what="retaken", by="host", photo=found.page.photo))


def give_back(play: RoundInPlay, found: FoundPage, seat: Seat, wrong_photo: str) -> None:
    """The page that had taken its place was another's, so the list is as it was."""
    one = play.list_of(seat)
    changes = [change for change in one.page_changes if change.photo != wrong_photo]
    give(play, found, seat)
    one.page_changes = changes


def set_aside(play: RoundInPlay, found: FoundPage, why: Aside) -> None:
    if found.aside is None:
        for holder in holders(play, found.page.photo):
            take_off(play, holder, found.page.photo, why)
    found.aside = why


def take_off(play: RoundInPlay, seat: Seat, photo_id: str, why: Aside) -> None:
    """A list that is left with nothing is awaited again."""
    one = play.list_of(seat)
    remove_page(play.record, one, photo_id, why)
    _note(play, one, PageChange(what="removed", by="host", photo=photo_id))
    if one.summary.is_blank:
        one.state, one.in_after_time = "writing", False


def remove_page(played: RoundRecord, one: PlayerList, photo_id: str, why: Aside) -> None:
    """One that came from a photo of the table goes back there, with its words."""
    page = one.page(photo_id)
    for found in played.table.pages:
        if page and found.aside is None and found.page.photo == photo_id:
            found.page, found.aside = page, why
            found.words = [word for word in one.words if word.page == photo_id]
    paper.remove_page(one, photo_id)


def drop_unreadable(play: RoundInPlay, seat: Seat) -> None:
    """A readable page has come, so those that were taken from too far away make room."""
    one = play.list_of(seat)
    for page in [page for page in one.pages if page.too_small]:
        if not any(word.change for word in one.words if word.page == page.photo):
            remove_page(play.record, one, page.photo, "replaced")


def _note(play: RoundInPlay, one: PlayerList, change: PageChange) -> None:
    """Sorting pages is no news, until there are results or the list is partly its player's."""
    if not (play.record.closed or "player" in one.summary.roles):
        return
    opposite = {"added": "removed", "removed": "added"}.get(change.what)
    undone = [old for old in one.page_changes if (old.what, old.photo) == (opposite, change.photo)]
    if undone:  # a slip that has been put right
        one.page_changes.remove(undone[-1])
    elif change not in one.page_changes:
        one.note(change)
