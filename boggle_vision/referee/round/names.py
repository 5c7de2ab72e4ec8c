"""Warn where the names on a list's pages suggest that one of them is somebody else's."""

from collections.abc import Sequence

from ...base.text import possessive, same_name
from ...readings.pictures import PageReading
from ...readings.scan import WrittenName
from ...records.game import Seat
from ...records.lists import Page
from .owners import mixed_names


def name_warnings(pages: Sequence[Page], owner: Seat, seats: Sequence[Seat]) -> list[str]:
    whose = f"{possessive(owner.name)} list"
    others = dict.fromkeys(filter(None, (other_players_name(page, owner, seats) for page in pages)))
    if others:
        return [f"A page on {whose} is headed “{name}”." for name in others]
    # A scrawl that may be the owner's name is no second name.
    names = tuple(
        WrittenName(owner.name, True) if not name.sure and owner.name in name.players else name
        for page in pages
        for name in page.names
    )
    mixed = mixed_names([PageReading((), names)])
    return [f"{whose}: {mixed}"] if mixed else []


def other_players_name(page: Page, owner: Seat, seats: Sequence[Seat]) -> str | None:
    written = [name.text for name in page.names if name.sure]
    others = (seat.name for seat in seats if seat.id != owner.id)
    return next((name for name in others if any(same_name(name, text) for text in written)), None)
