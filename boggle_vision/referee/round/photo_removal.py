"""Take a photo of the table back out of a round."""

from ...records.round import RoundRecord
from ...records.table import FoundPage, TablePhoto
from . import retakes, table
from .play import RoundInPlay


def gave_the_board(played: RoundRecord, photo: TablePhoto) -> bool:
    return photo.tray_photo is not None and photo.tray_photo == played.photo


def remove_photo(play: RoundInPlay, photo: TablePhoto) -> None:
    """Its pages go, and the board if it gave that. What its pages had replaced comes back."""
    played = play.record
    if gave_the_board(played, photo):
        played.board = played.scan = played.photo = None
    for found in [one for one in played.table.pages if one.table_photo == photo.photo]:
        _remove_page(play, found)
    played.table.photos.remove(photo)


def _remove_page(play: RoundInPlay, found: FoundPage) -> None:
    pages, photos = play.record.table.pages, retakes.pictures_of(play.record, found)
    holders = table.holders(play, found.page.photo) if found.aside is None else []
    was_in_use = found.aside not in ("repeat", "replaced")
    table.set_aside(play, found, "replaced")
    pages.remove(found)
    spares = [
        one for one in pages if one.page.photo in photos and one.aside in ("repeat", "replaced")
    ]
    if not (was_in_use and spares):
        return
    fullest = max(spares, key=lambda one: (not one.page.cut_off, len(one.words)))
    holder = retakes.holder_of_sheet(play, fullest)
    if holders and holder not in holders:
        table.give(play, fullest, holders[0])
    elif holder is None:
        fullest.aside = "unclaimed"
