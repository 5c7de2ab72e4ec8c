"""Whose each sheet is. Only a person's word or a clear name settles it: all else is a guess."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...game.board import Board
from ...game.paths import find_path
from ...records.evidence import AWAITS_OWNER, NOBODY, Evidence, Page, Placement
from .sheets import FEWEST, NEARLY_ALL, SheetPages

TYPED_IN = 0.7  # of a page's words: with so many on its player's typed list, that is a copy of it


@dataclass(frozen=True)
class Players:
    seats: Sequence[str]
    seat_named: Mapping[str, str]  # by name, folded
    typed: Mapping[str, Collection[str]]  # by seat

    def called(self, name: str | None) -> str | None:
        return self.seat_named.get((name or "").casefold())


def place_sheets(
    sheets: Sequence[SheetPages], evidence: Evidence, players: Players, board: Board | None
) -> list[Placement]:
    placed = {sheet: _by_claim(sheet, sheets, players) for sheet in sheets}
    for sheet, place in placed.items():
        if not place.owner and _is_a_leaflet(sheet, evidence, players, board):
            placed[sheet] = Placement(sheet=place.sheet, aside="not-a-list")
    for sheet, place in placed.items():
        if _is_replaced(sheet, placed, evidence.pages, players):
            placed[sheet] = replace(place, owner=None, aside="replaced")
    if not _free(placed, players):  # so a sliver at the frame's edge is of one of their sheets
        for sheet in (one for one in sheets if placed[one].aside == "unclaimed"):
            if sheet.best.suffers("frame") and not any(word.sure for word in sheet.best.words):
                placed[sheet] = replace(placed[sheet], aside="not-a-list")
    _guess(placed, evidence, players)
    free = () if evidence.sheets_left else tuple(_free(placed, players))
    return [replace(one, may_hide_from=_at_risk(sheet, one, free)) for sheet, one in placed.items()]


def _at_risk(sheet: SheetPages, place: Placement, free: tuple[str, ...]) -> tuple[str, ...]:
    """The seats that lose whatever the sheet's pages do not show."""
    if place.owner:
        return (place.owner,)
    # One with words waits for its owner, but nobody can tell whose an unreadable one is.
    if place.aside == "too-small" or (place.aside in AWAITS_OWNER and not sheet.best.words):
        return (place.guess,) if place.guess else free
    return ()


def _is_a_leaflet(
    sheet: SheetPages, evidence: Evidence, players: Players, board: Board | None
) -> bool:
    """Print that merely lies on the table, with no player's name, and not this board's words."""
    shown = sheet.shown
    if not sheet.best.is_printed or any(any(_by_name(page, players)) for page in shown):
        return False
    photos = [one.table_photo for one in evidence.trays] + [p.table_photo for p in evidence.shown]
    if any(photos.count(page.table_photo) == 1 for page in shown):
        return False  # somebody took a photo of it alone
    texts = [word.text for word in sheet.best.words if len(word.text) > 2]
    return not board or 2 * sum(bool(find_path(board, text)) for text in texts) <= len(texts)


def _by_claim(sheet: SheetPages, sheets: Sequence[SheetPages], players: Players) -> Placement:
    best, told = sheet.best, _told(sheet, players)
    named = next(filter(None, (players.called(page.name) for page in sheet.shown)), None)
    place = Placement(sheet=best.id, guess=named)
    if told:
        return Placement(sheet=best.id, owner=told)
    if told == NOBODY or not (best.has_writing or named):
        return replace(place, aside="not-a-list")
    if best.too_small:
        return replace(place, aside="too-small")
    if copier := _who_typed(best, named, players):
        return replace(place, aside="repeat", guess=copier)
    if named is None:
        return replace(place, aside="unclaimed")
    sent_in = (page for other in sheets for page in other.shown if page.entered_by == "player")
    if players.typed.get(named) or any(p.told == named and not p.too_small for p in sent_in):
        return replace(place, aside="has-list")
    return Placement(sheet=best.id, owner=named)


def _told(sheet: SheetPages, players: Players) -> str | None:
    """Taking a page off a list says that it was not theirs. Removing a table's photo does not."""
    pages = (page for page in sheet.pages if page.table_photo or not page.is_removed)
    return next((page.told for page in pages if page.told in (NOBODY, *players.seats)), None)


def _who_typed(page: Page, named: str | None, players: Players) -> str | None:
    written = {word.text for word in page.words if word.is_played}
    for seat, typed in players.typed.items():
        shared = len(written.intersection(typed))
        if seat == named and shared and shared >= TYPED_IN * len(written):
            return seat
        if not page.name and shared >= max(FEWEST, NEARLY_ALL * len(written.union(typed))):
            return seat
    return None


def _is_replaced(
    sheet: SheetPages, placed: Mapping[SheetPages, Placement], pages: list[Page], players: Players
) -> bool:
    """What was too far away or too close together cannot be matched word for word."""
    best, place = sheet.best, placed[sheet]
    if any(page.has_answers for page in sheet.pages):
        return False
    if best.is_several and best.table_photo:
        return any(not page.is_several for page in sheet.resembles)
    if not best.too_small:
        return False
    # A list's pages come one by one, so there only a later one is meant as a retake.
    others = pages if best.table_photo else pages[pages.index(best) :]
    served = {
        placed[other].owner
        for other in placed
        for page in other.shown
        if page in others and not page.too_small
        if not page.table_photo or page.table_photo != best.table_photo
    } - {None}
    if whose := place.owner or place.guess or next(_by_name(best, players), None):
        return whose in served
    return bool(served) and not _free(placed, players)


def _guess(placed: dict[SheetPages, Placement], evidence: Evidence, players: Players) -> None:
    """By the weightiest kind of evidence first, and giving no free player two sheets."""
    owner_of = {page.id: place.owner for one, place in placed.items() for page in one.shown}

    def waiting() -> list[SheetPages]:
        open_ones = (one for one in placed if placed[one].aside in ("unclaimed", "too-small"))
        return [one for one in open_ones if not placed[one].guess]

    for sheet in waiting():
        seat = next(filter(None, (owner_of[page.id] for page in sheet.resembles)), None)
        may_be_a_copy = not (sheet.best.unseen or sheet.best.names) and _free(placed, players)
        if seat and not may_be_a_copy:
            placed[sheet] = replace(placed[sheet], guess=seat, is_like_theirs=True)
    for suggested in (_by_name, _by_hand):
        for sheet in waiting():
            free = _free(placed, players)
            seats = (seat for page in sheet.shown for seat in suggested(page, players))
            seat = next((seat for seat in seats if seat in free), None)
            placed[sheet] = replace(placed[sheet], guess=seat)
    if evidence.sheets_left:  # so it is too soon to tell who is left
        return
    free, left = _free(placed, players), [one for one in waiting() if one.best.words]
    if len(free) == len(left) == 1:
        placed[left[0]] = replace(placed[left[0]], guess=free[0])
    for sheet in () if free else left:
        placed[sheet] = replace(placed[sheet], guess=_on_its_front(sheet.best, placed, evidence))


def _free(placed: Mapping[SheetPages, Placement], players: Players) -> list[str]:
    in_use = (place for place in placed.values() if place.aside not in ("not-a-list", "replaced"))
    served = {place.owner or place.guess for place in in_use}
    return [seat for seat in players.seats if seat not in served and not players.typed.get(seat)]


def _by_name(page: Page, players: Players) -> Iterator[str]:
    names = (one for name in page.names for one in (name.text, *name.players))
    return filter(None, map(players.called, names))


def _by_hand(page: Page, players: Players) -> Iterator[str]:
    return filter(None, map(players.called, page.writers))


def _on_its_front(
    page: Page, placed: Mapping[SheetPages, Placement], evidence: Evidence
) -> str | None:
    """Everyone has a page, so a nameless one in a stack is likely the back of the one before."""
    photo = evidence.photo(page.table_photo or "")
    if page.names or not (photo and photo.follows):
        return None
    fronts = (one for one in placed if any(p.table_photo == photo.follows for p in one.shown))
    return next((placed[one].owner or placed[one].guess for one in fronts), None)
