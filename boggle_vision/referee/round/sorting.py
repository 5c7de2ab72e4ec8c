"""Sort one photo's pages onto the lists. Only a sure owner is given one; the rest wait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...base import limits
from ...readings.pictures import PageReading
from ...records.game import Seat
from ...records.lists import Page, Word
from ...records.table import AWAITS_OWNER, FoundPage
from . import paper, retakes, table
from .names import other_players_name
from .owners import Claim, claim_pages, is_same_page, is_surely_same_page
from .play import RoundInPlay
from .repeats import are_alike

MOST_WORDS = 0.8  # of a cut page's, some of which may be scraps: a whole one has no fewer


@dataclass(frozen=True)
class EarlierPage:
    """On a list, or else aside."""

    page: Page
    words: list[Word]
    seat: Seat | None = None
    found: FoundPage | None = None

    @property
    def as_read(self) -> list[str]:
        return [word.was or word.text for word in self.words]


def sort_pages(play: RoundInPlay, pages: Sequence[FoundPage]) -> None:
    """The pages come with their words, and are added to the round's table."""
    earlier, unseen = list(_earlier_pages(play)), []
    waiting = play.record.table.waiting
    for found in pages:
        rivals = [one for one in earlier if _may_be_same_sheet(play, one, found)]
        same = next((one for one in rivals if _is_same_sheet(one, found)), None)
        like = same or next((one for one in rivals if are_alike(one.as_read, _texts(found))), None)
        if like and not like.page.is_several:
            found.sheet = _first_picture(play, like.page.photo)
        play.record.table.pages.append(found)
        if same:
            earlier.remove(same)  # one sheet cannot show twice in a photo
        if not (same and _take_again(play, same, found)):
            unseen.append(found)
    # With more pages known, those that were waiting may have a likelier owner.
    unseen += [found for found in waiting if found.aside == "unclaimed"]
    served = [seat.name for seat in play.seats if not _is_blank(play, seat)]
    names = [PageReading((), found.page.names, writers=found.page.writers) for found in unseen]
    claims = claim_pages(names, [seat.name for seat in play.seats], served)
    for found, claim in zip(unseen, claims, strict=True):
        _place(play, found, claim)
    without_list = [seat.id for seat in play.seats if _is_blank(play, seat)]
    for found in unseen:
        if found.aside == "unclaimed":
            found.likely = list(dict.fromkeys([*found.likely, *without_list]))


def _is_blank(play: RoundInPlay, seat: Seat) -> bool:
    return seat.id not in play.record.lists or play.record.lists[seat.id].summary.is_blank


def _earlier_pages(play: RoundInPlay) -> Iterator[EarlierPage]:
    for seat in play.seats:
        if one := play.record.lists.get(seat.id):
            for page in one.pages:
                yield EarlierPage(page, [w for w in one.words if w.page == page.photo], seat)
    for found in play.record.table.pages:
        if found.aside in (*AWAITS_OWNER, "not-a-list"):
            yield EarlierPage(found.page, found.words, found=found)


def _first_picture(play: RoundInPlay, photo_id: str) -> str:
    known = (one for one in play.record.table.pages if one.page.photo == photo_id)
    return next((one.first_picture for one in known), photo_id)


def _texts(found: FoundPage) -> list[str]:
    return [word.text for word in found.words]


def _sure_names(page: Page) -> set[str]:
    return {name.text.casefold() for name in page.names if name.sure}


def _may_be_same_sheet(play: RoundInPlay, earlier: EarlierPage, found: FoundPage) -> bool:
    """Not under two names, whatever the words: children do copy."""
    if earlier.page.photo == found.page.photo:
        return True
    if found.page.too_small or found.page.is_several:
        return False
    old, new = _sure_names(earlier.page), _sure_names(found.page)
    if old and new:
        return not old.isdisjoint(new)
    return not (earlier.seat and other_players_name(found.page, earlier.seat, play.seats))


def _is_same_sheet(earlier: EarlierPage, found: FoundPage) -> bool:
    if earlier.page.photo == found.page.photo:
        return True
    names = _sure_names(earlier.page) | ({earlier.seat.name.casefold()} if earlier.seat else set())
    if names & _sure_names(found.page) or (earlier.page.is_several and not earlier.seat):
        return is_same_page(earlier.as_read, _texts(found))
    return is_surely_same_page(earlier.as_read, _texts(found))


def _may_lose_words(earlier: EarlierPage, found: FoundPage) -> bool:
    if earlier.page.cut_off and not found.page.cut_off:
        return len(found.words) < MOST_WORDS * len(earlier.words)
    is_newly_cut = found.page.cut_off and not earlier.page.cut_off
    return is_newly_cut or len(found.words) < len(earlier.words)


def _take_again(play: RoundInPlay, earlier: EarlierPage, found: FoundPage) -> bool:
    """Returns whether that settles what becomes of the page."""
    if earlier.page.is_several and earlier.page.entered_by == "host":
        _set_aside(play, earlier)  # its sheets have been moved apart, and go by their own names
        return False
    is_no_better = earlier.page.photo == found.page.photo or _may_lose_words(earlier, found)
    found.likely = [earlier.seat.id] if earlier.seat else []
    if is_no_better or earlier.page.entered_by == "player":
        found.aside = "repeat"
        return True
    if earlier.seat:
        table.give_instead(play, found, earlier.seat, earlier.page.photo)
        return True
    found.words = paper.with_answers(found.words, earlier.words)
    was_dismissed = earlier.found is not None and earlier.found.aside == "not-a-list"
    _set_aside(play, earlier)
    if was_dismissed:
        found.aside = "not-a-list"
    return was_dismissed


def _set_aside(play: RoundInPlay, earlier: EarlierPage) -> None:
    if earlier.seat:
        table.take_off(play, earlier.seat, earlier.page.photo, "replaced")
    elif earlier.found:
        earlier.found.aside = "replaced"


def _place(play: RoundInPlay, found: FoundPage, claim: Claim) -> None:
    seats = {seat.name: seat for seat in play.seats}
    suggested = [claim.owner, *(player for name in found.page.names for player in name.players)]
    if holder := retakes.holder_of_sheet(play, found):
        suggested.insert(0, holder.name)
    found.likely = list(dict.fromkeys(seats[name].id for name in suggested if name in seats))
    owner = seats.get(claim.owner or "") if claim.sure else None
    if found.page.too_small:
        found.aside, found.likely = "too-small", found.likely[:1]
    elif owner and _takes_pages(play, owner):
        table.give_new(play, found, owner)
    elif owner:
        found.aside = "has-list"
    elif not (found.words or found.page.names):
        found.aside = "not-a-list"


def _takes_pages(play: RoundInPlay, seat: Seat) -> bool:
    """Only a list of the host's own photos is added to without asking."""
    one = play.record.lists.get(seat.id)
    if one is None:
        return True
    unreadable = {page.photo for page in one.pages if page.too_small}
    pages = [page for page in one.pages if page.photo not in unreadable]
    is_typed = any(word.origin in ("typed", "copied") for word in one.words)
    is_own = any(page.entered_by == "player" for page in pages)
    return not (is_typed or is_own or len(pages) >= limits.LIST_PAGES)
