"""Several pictures of one sheet on the table, of which one at most is on a list."""

from ...records.game import Seat
from ...records.round import RoundRecord
from ...records.table import FoundPage
from . import table
from .play import RoundInPlay


def pictures_of(played: RoundRecord, found: FoundPage) -> set[str]:
    """The other photos that are, or may be, of the same sheet."""
    sheet = found.first_picture
    later = {other.page.photo for other in played.table.pages if other.sheet == sheet}
    return {sheet, *later} - {found.page.photo}


def holder_of_sheet(play: RoundInPlay, found: FoundPage) -> Seat | None:
    """Whose list has another picture of it."""
    photos = sorted(pictures_of(play.record, found))
    return next((seat for photo in photos for seat in table.holders(play, photo)), None)


def reassign(play: RoundInPlay, found: FoundPage, seat: Seat | None) -> None:
    """The host's word. The page takes the place of its other picture on that list, if any."""
    before = table.holders(play, found.page.photo) if found.aside is None else []
    if seat in before:
        return
    displaced, found.displaced = found.displaced, None
    other = _other_picture(play, found, seat) if seat else None
    if seat and other:
        if found.aside not in ("repeat", "replaced"):  # it may yet prove to be another's
            found.displaced = other.id
        for holder in before:
            table.take_off(play, holder, found.page.photo, "unclaimed")
        table.give_instead(play, found, seat, other.page.photo)
    elif seat:
        table.give_new(play, found, seat)
    else:
        table.set_aside(play, found, "not-a-list")
    for earlier in play.record.table.pages:
        if before and earlier.id == displaced and earlier.aside == "replaced":
            table.give_back(play, earlier, before[0], found.page.photo)


def reopen_repeats(play: RoundInPlay, seat_id: str) -> None:
    """A list has lost its pages, so a copy on the table that was `already in` is so no longer."""
    played = play.record
    if seat_id in played.lists and played.lists[seat_id].pages:
        return
    for found in played.table.pages:
        if found.aside == "repeat" and found.likely[:1] == [seat_id]:
            photos = pictures_of(played, found)
            others = (one for one in played.table.pages if one.page.photo in photos)
            is_spare = all(one.aside in ("repeat", "replaced") for one in others)
            if is_spare and not holder_of_sheet(play, found):
                found.aside = "unclaimed"


def _other_picture(play: RoundInPlay, found: FoundPage, seat: Seat) -> FoundPage | None:
    """Only one from the table, which can be had back. A player's own photo is never dropped."""
    photos, one = pictures_of(play.record, found), play.list_of(seat)
    on_lists = (other for other in play.record.table.pages if other.aside is None)
    return next((o for o in on_lists if o.page.photo in photos and one.page(o.page.photo)), None)
