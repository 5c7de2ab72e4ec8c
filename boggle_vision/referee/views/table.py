"""The photos of the table, for the host: whose each page is, and who has none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...base.text import possessive
from ...readings.scan import Outline
from ...records.game import Seat
from ...records.lists import ListSummary
from ...records.round import RoundRecord
from ...records.table import AWAITS_OWNER, Aside, FoundPage
from ..round.paper import COME_CLOSER, page_owners
from ..round.photo_removal import gave_the_board
from ..round.retakes import pictures_of


@dataclass(frozen=True)
class FoundPageView:
    id: str
    photo: str  # the page alone, flat and upright
    outline: Outline  # in the photo of the table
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


@dataclass(frozen=True)
class TableView:
    photos: list[TablePhotoView]
    notes: list[str]
    missing: list[str]  # the seats that have no list, once no page is left that may be theirs
    unread: list[str]  # the seats whose page may be there, but could not be read
    lists_failed: bool  # in the latest photo, which may be sent again


_LABELS: Mapping[Aside, str] = {
    "unclaimed": "Whose?",
    "has-list": "Whose?",
    "too-small": "Too small",
    "repeat": "Already in",
    "replaced": "Retaken",
    "not-a-list": "Not a list",
}


def table_view(
    played: RoundRecord, seats: Sequence[Seat], lists: Mapping[str, ListSummary]
) -> TableView | None:
    """None where the photos gave nothing but the board."""
    notes = _notes(played)
    if not (played.table.pages or notes):
        return None
    pages = _Pages(played, seats, lists)
    photos = []
    for one in played.table.photos:
        shown = [pages.view(page) for page in played.table.pages if page.table_photo == one.photo]
        is_latest = one is played.table.photos[-1] and not played.table.pages
        is_in_use = is_latest or any(page.aside != "replaced" for page in shown)
        photos.append(TablePhotoView(one.photo, shown, is_in_use, gave_the_board(played, one)))
    is_sorted = all(found.aside != "unclaimed" for found in played.table.pages)
    small = (found for found in played.table.pages if found.aside == "too-small")
    unread = [seat for found in small for seat in found.likely if seat in pages.without_list]
    lists_failed = bool(played.table.photos and played.table.photos[-1].pages_problem)
    missing = pages.without_list if is_sorted else []
    return TableView(photos, notes, missing, missing if lists_failed else unread, lists_failed)


class _Pages:
    def __init__(
        self, played: RoundRecord, seats: Sequence[Seat], lists: Mapping[str, ListSummary]
    ) -> None:
        self._played = played
        self._names = {seat.id: seat.name for seat in seats}
        self._seats = {seat.name: seat.id for seat in seats}
        self._owners = page_owners(played, seats)
        self._taken_with = {found.page.photo: found.table_photo for found in played.table.pages}
        self._readable = [
            (seat, page.photo)
            for seat, one in played.lists.items()
            for page in one.pages
            if not page.too_small
        ]
        wanted = {s.id: lists.get(s.id, ListSummary()) for s in seats if s.id not in played.points}
        self.without_list = [seat for seat, one in wanted.items() if one.is_blank]
        self._all_have_one = all(wanted[seat].state == "in" for seat in self.without_list)

    def view(self, found: FoundPage) -> FoundPageView:
        aside = "replaced" if self._has_been_retaken(found) else found.aside
        owner = None if aside else next(iter(self._owners.get(found.page.photo, ())), None)
        likely = [seat for seat in found.likely if seat in self._names]
        likeliest = self._names[likely[0]] if likely else None
        is_unread = found.aside is not None and found.page.too_small and not found.words
        return FoundPageView(
            id=found.id,
            photo=found.page.photo,
            outline=found.outline,
            owner=self._seats[owner] if owner else None,
            aside=aside,
            label=owner or _LABELS[aside or "not-a-list"],
            note=self._rival_note(found, aside) or _note(found, aside, likeliest),
            awaits_owner=aside in AWAITS_OWNER,
            candidates=[] if is_unread else list(dict.fromkeys([*likely, *self._names])),
        )

    def _rival_note(self, found: FoundPage, aside: Aside | None) -> str | None:
        """Where a list has another picture from the table, which this one can take the place of."""
        photos = sorted(pictures_of(self._played, found) & self._taken_with.keys())
        name = next((name for photo in photos for name in self._owners.get(photo, ())), None)
        if name and aside == "repeat":
            return (
                f"This page is on {possessive(name)} list already, from a photo that shows more "
                f"of it. To use this one instead, tap it and choose {name}."
            )
        if name and aside == "unclaimed":
            return f"It is much like {possessive(name)} page. Given to {name}, it replaces that."
        return None

    def _has_been_retaken(self, found: FoundPage) -> bool:
        """Writing that is too small cannot be compared, so its player's other photos decide."""
        if found.aside != "too-small":
            return False
        served = {
            seat
            for seat, photo in self._readable
            if self._taken_with.get(photo) != found.table_photo
        }
        return found.likely[0] in served if found.likely else bool(served) and self._all_have_one


def _note(found: FoundPage, aside: Aside | None, likeliest: str | None) -> str | None:
    if aside == "too-small":
        is_named = any(name.sure for name in found.page.names)
        whose = f"{possessive(likeliest)} page: " if likeliest and is_named else ""
        return whose + COME_CLOSER
    if aside == "repeat":
        where = f"on {possessive(likeliest)} list" if likeliest else "in an earlier photo"
        return f"This page is {where} already, and stays as it is there."
    if aside == "replaced":
        return "Another photo of this page is used instead."
    if aside == "has-list" and likeliest:
        return f"There is a list for {likeliest} already. This page would be added to it."
    if aside == "unclaimed":
        names = " and ".join(f"“{name.text}”" for name in found.page.names)
        if found.page.is_several:
            return f"It is headed {names}. If it is two sheets, move them apart and add a photo."
        says = "reads as" if all(name.sure for name in found.page.names) else "may be"
        return f"The name {says} {names}." if names else "No name was found on it."
    return None


def _notes(played: RoundRecord) -> list[str]:
    photos = played.table.photos
    notes = [one.tray_note for one in photos]
    if played.board is None:
        notes += [one.tray_problem for one in photos if one.tray_problem][-1:]
    if photos and (problem := photos[-1].pages_problem):
        notes.append(f"The tray was read, but no list was. {problem}")
    return list(dict.fromkeys(filter(None, notes)))
