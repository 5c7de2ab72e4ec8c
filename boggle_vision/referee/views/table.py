"""The photos of the table, for the host: whose each page is, and who has none."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...base.notices import Notice, notice
from ...base.wording import say, unsaid
from ...readings.outline import WHOLE, Outline, point_at
from ...records.evidence import Aside, Page
from ...records.game import Seat
from ...records.lists import ListSummary
from ...records.round import RoundRecord
from ..pages.board import is_only_sight
from ..pages.notices import owner_doubt, tray_notices


@dataclass(frozen=True)
class FoundPageView:
    id: str
    photo: str  # the page alone, flat and upright
    outline: Outline  # in the photo of the table
    gaps: list[Outline]  # there too: where a list may have words that no photo shows
    owner: str | None  # a seat
    aside: Aside | None  # why it has none
    label: str  # for its outline
    note: str | None
    awaits_owner: bool
    candidates: list[str]  # the seats that it can be given to, likeliest first


@dataclass(frozen=True)
class TablePhotoView:
    photo: str
    pages: list[FoundPageView]
    is_in_use: bool  # worth showing: it has a page that no later photo has replaced
    gave_board: bool  # so that removing it takes the board away
    sheets_left: int  # still to be read


@dataclass(frozen=True)
class TableView:
    photos: list[TablePhotoView]
    notes: list[str]
    missing: list[str]  # the seats that have no list, once no page is left that may be theirs
    unread: list[str]  # the seats whose page may be there, but could not be read
    lists_failed: bool  # in the latest photo, and no copy was kept to read later
    sheets_left: int  # for `POST .../table/sheets` to read


_LABELS: Mapping[Aside, str] = {
    "unclaimed": unsaid("Whose?"),
    "has-list": unsaid("Whose?"),
    "too-small": unsaid("Too small"),
    "repeat": unsaid("Already in"),
    "replaced": unsaid("Retaken"),
    "not-a-list": unsaid("Not a list"),
}


def table_view(
    played: RoundRecord, seats: Sequence[Seat], lists: Mapping[str, ListSummary]
) -> TableView | None:
    """None where the photos gave nothing but the board."""
    evidence, found = played.evidence, played.evidence.on_the_table
    is_waiting = bool(evidence.sheets_left) or any(one.table_photo for one in evidence.unread)
    lists_failed = bool(evidence.photos) and evidence.photos[-1].is_unread and not is_waiting
    notes = [str(one) for one in tray_notices(evidence)]
    if lists_failed:
        notes.append(f"{notice('lists-unread')} {notice('send-again')}")
    if not (found or notes or is_waiting):
        return None
    wanted = (seat.id for seat in seats if seat.id not in played.points)
    without_list = [seat for seat in wanted if lists.get(seat, ListSummary()).is_blank]
    photos = []
    for one in evidence.photos:
        pages = [page for page in found if page.table_photo == one.photo]
        shown = [_page_view(played, page, seats, without_list) for page in pages]
        is_latest = one is evidence.photos[-1] and not found
        left = one.progress.left if one.progress else 0
        is_unread = one.is_unread or left > 0
        is_in_use = is_latest or is_unread or any(page.aside != "replaced" for page in pages)
        gave_board = is_only_sight(evidence.trays, one.photo)
        photos.append(TablePhotoView(one.photo, shown, is_in_use, gave_board, left))
    is_unsorted = is_waiting or any(page.aside == "unclaimed" for page in found)
    missing = [] if is_unsorted else without_list
    small = {page.guess for page in found if page.aside == "too-small"}
    unread = missing if lists_failed else [seat for seat in without_list if seat in small]
    return TableView(photos, notes, missing, unread, lists_failed, evidence.sheets_left)


def _page_view(
    played: RoundRecord, page: Page, seats: Sequence[Seat], without_list: Sequence[str]
) -> FoundPageView:
    names = {seat.id: seat.name for seat in seats}
    written = {player for name in page.names for player in name.players}
    likely = [page.owner, page.guess, *(seat.id for seat in seats if seat.name in written)]
    candidates = [seat for seat in (*likely, *without_list, *names) if seat and seat in names]
    likeliest = names.get(page.owner or page.guess or "")
    gaps = page.gaps if page.owner and not played.is_complete(page.owner) else ()
    return FoundPageView(
        id=page.id,
        photo=page.photo,
        outline=page.outline or (),
        gaps=[tuple(point_at(at, page.outline or WHOLE) for at in one.outline) for one in gaps],
        owner=None if page.aside else page.owner,
        aside=page.aside,
        label=say(_LABELS[page.aside]) if page.aside else likeliest or "",
        note=" ".join(map(str, _notices(page, likeliest))) or None,
        awaits_owner=page in played.asked_pages,
        candidates=[] if page.too_small and not page.words else list(dict.fromkeys(candidates)),
    )


def _notices(page: Page, likeliest: str | None) -> Iterator[Notice]:
    if page.aside == "too-small":
        is_named = likeliest and page.name
        whose = say("{name:inner 's} page", name=likeliest) if is_named else say("this page")
        yield notice("too-small", page=whose)
    elif page.is_taken_for_print:
        yield notice("printed", page=say("this page"))
    elif page.aside == "replaced":
        yield notice("replaced", page=say("this page"))
    elif page.aside == "repeat" and likeliest and (page.owner or page.id == page.sheet):
        yield notice("repeats-list", name=likeliest, page=say("this page"))
    elif page.aside == "repeat":
        yield notice("same-sheet", pages=say("two photos"))
    elif page.aside == "has-list" and likeliest:
        yield notice("has-list", name=likeliest)
    elif page.aside == "unclaimed":
        yield owner_doubt(page, say("this page"))
        if likeliest and page.placed and page.placed.is_like_theirs:
            yield notice("like-another", name=likeliest)
