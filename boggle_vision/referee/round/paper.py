"""Put a page's words on a list, and read them again when the board changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist

from ...game.board import Board
from ...game.lexicon import Lexicon
from ...game.text import same_name
from ...pictures import PagePicture
from ...readings import Sheet, SheetWord
from ...records.game import Seat
from ...records.lists import Hand, Page, PlayerList, Word
from ...records.round import RoundRecord

SAME_PLACE = 0.01  # of the photo: how far a word may seem to move between two readings


def read_sheet(pages: Sequence[PagePicture], board: Board | None, lexicon: Lexicon) -> Sheet:
    words: list[SheetWord] = []
    warnings = []
    for at, page in enumerate(pages):
        found = page.words(board, lexicon)
        words += [replace(word, page=at) for word in found]
        if not found:
            which = f"page {at + 1}" if len(pages) > 1 else "the page"
            warnings.append(f"No words were found on {which}.")
    return Sheet(tuple(words), tuple(warnings))


def add_page(one: PlayerList, owner: Seat, read: Sequence[SheetWord], page: Page | None) -> None:
    """`page` is None where no picture of it is kept. The same photo is never added twice."""
    if page and any(other.photo == page.photo for other in one.pages):
        return
    one.words += _as_words(read, owner, page, len(one.words))
    if page:
        one.pages.append(page)


def remove_page(one: PlayerList, photo_id: str) -> None:
    one.pages = [page for page in one.pages if page.photo != photo_id]
    one.words = [word for word in one.words if word.page != photo_id]


def page_read_for(photo_id: str, board: Board | None, by: Hand = "host") -> Page:
    return Page(photo=photo_id, read_for=str(board) if board else None, entered_by=by)


def page_owners(played: RoundRecord, seats: Iterable[Seat]) -> dict[str, list[str]]:
    """For each page's photo, the names on whose lists it is. Two is nearly always a slip."""
    owners = defaultdict(list)
    for seat in seats:
        for page in played.lists[seat.id].pages if seat.id in played.lists else ():
            owners[page.photo].append(seat.name)
    return owners


def stale_pages(played: RoundRecord, seats: Iterable[Seat]) -> list[tuple[Seat, str]]:
    """The photos that were read with another board's words to help, each with its owner."""
    return [
        (seat, page.photo)
        for seat in seats
        if seat.id in played.lists
        for page in played.lists[seat.id].pages
        if played.board and page.read_for != str(played.board)
    ]


def replace_readings(
    one: PlayerList, owner: Seat, photo_id: str, read: Sequence[SheetWord], board: Board
) -> None:
    """Take a fresh reading of one page. What a person has settled stays."""
    page = next((page for page in one.pages if page.photo == photo_id), None)
    if page is None:  # it was removed while it was being read
        return
    page.read_for, fresh = str(board), _as_words(read, owner, page, 0)

    def renewed(word: Word) -> Word:
        if word.page != photo_id or word.change or not fresh:
            return word
        nearest = min(fresh, key=lambda other: _apart(word, other))
        return replace(nearest, id=word.id) if _apart(word, nearest) < SAME_PLACE else word

    one.words = [renewed(word) for word in one.words]


def _as_words(
    read: Sequence[SheetWord], owner: Seat, page: Page | None, words_before: int
) -> list[Word]:
    photo_id = page.photo if page else None
    words = [
        Word(
            id=f"p-{photo_id}-{_place(word)}" if photo_id else f"p-{at}",
            text=word.text.lower(),
            struck=word.struck,
            sure=word.sure,
            readings=word.readings,
            strike_unsure=word.strike_unsure,
            origin="paper",
            entered_by=page.entered_by if page else "host",
            page=photo_id,
            outline=word.outline if photo_id else None,
        )
        for at, word in enumerate(read, words_before)
    ]
    # PAT at the top of Pat's page is more likely a heading than a word.
    if words and same_name(words[0].text, owner.name):
        words[0] = replace(words[0], sure=False)
    return words


def _place(word: SheetWord) -> str:
    return "-".join(str(round(share * 10_000)) for share in word.outline[0])


def _apart(first: Word, second: Word) -> float:
    return dist(first.outline[0], second.outline[0]) if first.outline and second.outline else 1
