"""What people should know of a round's trays and pages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...base.notices import Notice, notice
from ...base.text import same_name
from ...base.wording import say
from ...readings.boards import is_same_board, side_of
from ...readings.pictures import PageReading
from ...readings.sheet import Sheet, SheetWord, Unseen
from ...records.evidence import Evidence, Page
from ...records.game import Seat
from ...records.round import RoundRecord
from .board import dice_of, standing_tray

_UNSEEN = {"cover": "covered", "frame": "runs-off", "blur": "blurred"}


def tray_notices(evidence: Evidence) -> Iterator[Notice]:
    """Of the latest photo's tray, until somebody does something about the board."""
    trays, board = evidence.trays, dice_of(evidence.trays).board
    if board is None:
        yield from [one.tray_problem for one in evidence.photos if one.tray_problem][-1:]
        return
    last, standing = trays[-1], standing_tray(trays)
    if not (last.scan and last.table_photo):
        return
    earlier = dice_of(trays[:-1]).board
    if earlier and not is_same_board(earlier, board):
        yield notice("tray-replaced", board=str(earlier))
    elif standing and not standing.scan and (side := side_of(board, last.board)):
        dice = zip(board.faces, (last.scan.readings[at] for at in side), strict=True)
        if count := sum(die.face != face and not die.doubtful for face, die in dice):
            yield notice("tray-differs", count=count)


def owner_doubt(page: Page, label: str) -> Notice:
    """Why it is not known whose the page is."""
    if not page.names:
        return notice("no-name", page=label)
    if page.is_several:
        return notice("two-names", page=label, names=[name.text for name in page.names])
    code = "strangers-name" if page.name else "unclear-name"
    return notice(code, page=label, name=page.names[0].text)


def flaws(too_small: bool, unseen: Iterable[Unseen], label: str) -> list[Notice]:
    """Why a page may not show all its words, once for each cause."""
    codes = ["too-small"] if too_small else [_UNSEEN[place.cause] for place in unseen]
    return [notice(code, page=label) for code in dict.fromkeys(codes)]


def gap_notices(played: RoundRecord, seat: Seat) -> list[Notice]:
    """Why that list may be incomplete, whatever people have said."""
    theirs = say("{name:inner 's} list", name=seat.name)
    perhaps, found = say("a page that may be {name:inner 's} list", name=seat.name), []
    for page in played.hiding_from(seat.id):
        found += flaws(page.too_small, page.gaps, theirs if page.owner or page.name else perhaps)
    return list(dict.fromkeys(found))


def name_notices(pages: Sequence[Page], owner: Seat, seats: Sequence[Seat]) -> list[Notice]:
    """Where the names on a list's pages suggest that one of them is somebody else's."""
    others = dict.fromkeys(filter(None, (other_players_name(page, owner, seats) for page in pages)))
    if others:
        return [notice("others-name", name=owner.name, other=other) for other in others]
    # A scrawl that may be the owner's name is no second name.
    names = _distinct(
        owner.name if not name.sure and owner.name in name.players else name.text
        for page in pages
        for name in page.names
    )
    return [notice("mixed-list", name=owner.name, names=names)] if len(names) > 1 else []


def other_players_name(page: Page, owner: Seat, seats: Sequence[Seat]) -> str | None:
    written = [name.text for name in page.names if name.sure]
    others = (seat.name for seat in seats if seat.id != owner.id)
    return next((name for name in others if any(same_name(name, text) for text in written)), None)


def same_photos(evidence: Evidence, seats: Sequence[Seat]) -> dict[str, Notice]:
    """By photo: those that are on two lists, which is nearly always a slip."""
    holders = defaultdict(list)
    for seat in seats:
        for photo in {page.photo for page in evidence.pages_of(seat.id)}:
            holders[photo].append(seat.name)
    shared = (one for one in sorted(holders.items()) if len(one[1]) > 1)
    return {photo: notice("same-photo", names=names) for photo, names in shared}


def as_sheet(pages: Sequence[PageReading]) -> Sheet:
    """One file's pages, outside any round."""
    words: list[SheetWord] = []
    notices = []
    for at, page in enumerate(pages):
        for word in page.words:
            is_open = word.block and word.block.is_open
            words.append(replace(word, page=at, sure=word.sure and not is_open))
        label = f"page {at + 1}" if len(pages) > 1 else "the page"
        blank = [] if page.words else [notice("no-words", page=label)]
        notices += flaws(page.too_small, page.unseen, label) or blank
    if len(names := _distinct(name.text for page in pages for name in page.names)) > 1:
        notices.append(notice("several-names", names=names))
    complete = not any(page.too_small or page.unseen for page in pages)
    return Sheet(tuple(words), tuple(notices), complete)


def _distinct(names: Iterable[str]) -> list[str]:
    return list({name.casefold(): name for name in names}.values())
