"""The one sorter: from a round's evidence to its board, its pages' places and its lists' words.

It is a pure function, so taking a page again or removing a photo needs no rule of its own.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ...base.text import same_name
from ...records.evidence import Evidence, Placement
from ...records.game import Seat
from ...records.lists import Word
from .board import Dice, dice_of
from .gaps import gaps_on
from .owners import Players, place_sheets
from .sheet_words import words_of
from .sheets import SheetPages, sheets_of


@dataclass(frozen=True)
class Sorted:
    dice: Dice
    places: dict[str, Placement]  # by page; one that was removed has a place only on some sheet
    words: dict[str, list[Word]]  # by sheet, for those that have an owner


def sort(evidence: Evidence, seats: Sequence[Seat], typed: Mapping[str, Collection[str]]) -> Sorted:
    """`typed` are the words that each seat has typed."""
    names = {seat.id: seat.name for seat in seats}
    former = {name.casefold(): seat.id for seat in seats for name in seat.former_names}
    players = Players(list(names), former | {s.name.casefold(): s.id for s in seats}, typed)
    sheets = sheets_of(evidence.pages, players.seat_named, [s for s in names if not typed.get(s)])
    order = {page.id: at for at, page in enumerate(evidence.pages)}
    dice, places, words = dice_of(evidence.trays), {}, {}
    placed = place_sheets(sheets, evidence, players, dice.board)
    for sheet, place in zip(sheets, placed, strict=True):
        if place.owner:
            words[place.sheet] = _listed(sheet, names[place.owner])
        in_use = {word.page for word in words.get(place.sheet, ())} - {sheet.best.photo}
        for page in (*sheet.pages, *sheet.scraps):
            own = replace(place, gaps=gaps_on(page, sheet))
            if not (own.gaps or (page.too_small and page is sheet.best)):
                own = replace(own, may_hide_from=())
            if page is not sheet.best and page.photo not in in_use and place.aside != "not-a-list":
                is_later = order[page.id] > order[sheet.best.id]
                own = replace(own, aside="repeat" if is_later else "replaced")
            places[page.id] = own
    return Sorted(dice, places, words)


def doubting_name(words: Sequence[Word], owner: str) -> list[Word]:
    """Nothing sets PAT apart at the top of Pat's page, yet it may be the name and not the word."""
    if words and not words[0].change and same_name(words[0].text, owner):
        return [replace(words[0], sure=False), *words[1:]]
    return list(words)


def _listed(sheet: SheetPages, owner: str) -> list[Word]:
    words = [
        word.under(None) if word.block and same_name(word.block.heading, owner) else word
        for word in words_of(sheet)
    ]
    return words if any(page.is_headed for page in sheet.shown) else doubting_name(words, owner)
