"""What people and programs are told of a round that is not saved, beyond its verdicts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...base.errors import BoggleError
from ...base.notices import Notice, notice, worded
from ...game.json_types import BoardJson
from ...readings.boards import is_same_board
from ...readings.sheet import TablePage
from ...records.evidence import NOBODY, SPARE, Page
from ..pages import notices
from ..pages.shots import Shot
from ..round.doubts import Hint
from .pile import Pile
from .round import UnsavedRound

FIRST_WORDS = 4


def board_json(unsaved: UnsavedRound) -> BoardJson:
    return unsaved.scan.board_json() if unsaved.scan else unsaved.board.to_dict()


def doubts_json(hints: Sequence[Hint], unsure_points: int) -> dict[str, Any]:
    return {
        "unsure_points": unsure_points,
        "hints": [{"cell": list(h.cell), "face": h.face, "words": list(h.words)} for h in hints],
    }


def owner_doubt(pile: Pile, page: TablePage) -> str:
    """Why it is not known whose the page is, and how to tell it from the others."""
    found = pile.found[page.number - 1]
    first = ", ".join(word.text.upper() for word in found.words[:FIRST_WORDS])
    why = notices.owner_doubt(found, _label(pile, found))
    return " ".join(worded([why, notice("first-words", words=first)]))


def unknown_owner(pile: Pile, page: TablePage, remedy: str) -> BoggleError:
    likeliest = f" The likeliest owner is {page.owner}." if page.owner else ""
    return BoggleError("unknown-owner", owner_doubt(pile, page) + likeliest, remedy, page.file)


def shot_notices(shots: Iterable[Shot], unsaved: UnsavedRound) -> Iterator[Notice]:
    """Of pictures that gave nothing, or another board."""
    files: list[list[Shot]] = []
    for shot in shots:
        files += [] if shot.place else [[]]
        files[-1].append(shot)
    for number, own in enumerate(files, 1):
        file = own[0].file or f"photo {number}"
        blank = [str(shot.place + 1) for shot in own if not (shot.pages or shot.tray)]
        if len(blank) == len(own):
            yield notice("no-pages", file=file)
        elif blank:
            yield notice("blank-pictures", numbers=blank, file=file)
        boards = (shot.tray.scan.board for shot in own if shot.tray)
        if not all(is_same_board(unsaved.board, board) for board in boards):
            yield notice("other-tray", file=file)


def page_notices(pile: Pile) -> Iterator[Notice]:
    """All but the doubts about owners and about hidden words, which a person may yet settle."""
    yield from _of_sheets(pile)
    yield from _of_lists(pile)


def flaw_notices(pile: Pile) -> Iterator[Notice]:
    """Of each page that may hide words, unless a person has said that its list misses none."""
    evidence = pile.unsaved.play.record.evidence
    for page in evidence.shown:
        best = evidence.page(page.sheet) or page
        seats = page.placed.may_hide_from if page.placed else ()
        is_settled = seats and all(evidence.is_called_complete(page, seat) for seat in seats)
        if best.aside not in ("not-a-list", *SPARE) and not is_settled:
            yield from notices.flaws(page is best and page.too_small, page.gaps, _label(pile, page))


def _of_sheets(pile: Pile) -> Iterator[Notice]:
    evidence = pile.unsaved.play.record.evidence
    names = {seat.id: seat.name for seat in pile.unsaved.play.seats}
    for best in (page for page in evidence.shown if page.id == page.sheet):
        label = _label(pile, best)
        if best.aside == "repeat":
            yield notice("repeats-list", name=names[best.guess or ""], page=label)
        elif best.aside == "replaced":
            yield notice("replaced", page=label)
        elif best.is_taken_for_print:
            yield notice("printed", page=label)
        elif not (best.has_writing or best.told == NOBODY):
            yield notice("no-words", page=label)
        if len(sheet := evidence.of_one_sheet(best)) > 1:
            yield notice("same-sheet", pages=[_label(pile, page) for page in sheet])


def _of_lists(pile: Pile) -> Iterator[Notice]:
    pairs = zip(pile.pages, pile.found, strict=True)
    sheets = [(one, page) for one, page in pairs if page.id == page.sheet and not one.ignored]
    missing = pile.without_page
    for seat in pile.unsaved.play.seats:
        theirs = [(one, page) for one, page in sheets if one.owner == seat.name]
        numbers = [str(one.number) for one, _ in theirs if one.name]
        if theirs and seat in pile.unsaved.given:
            labels = [_label(pile, page) for _, page in theirs]
            yield notice("joins-list", name=seat.name, pages=labels)
        # Two players may go by one name, or a page may have gone to a player of a like name.
        elif len(numbers) > 1 and (missing or not pile.has_roster):
            yield notice("pages-joined", numbers=numbers, name=seat.name)
    if missing:
        yield notice("without-page", names=missing)


def _label(pile: Pile, page: Page) -> str:
    """As in `page 7 (class.pdf, p. 8)`, or for one that was given to a list, its file."""
    shots = pile.unsaved.shots
    if (shot := next((one for one in shots if one.id == page.table_photo), None)) is None:
        return pile.unsaved.files[page.id]
    in_a_stack = shot.place or any(other.follows == shot.id for other in shots)
    where = ", ".join(filter(None, [shot.file, f"p. {shot.place + 1}" if in_a_stack else None]))
    number = [one.id for one in pile.found].index(page.id) + 1
    return f"page {number} ({where})" if where else f"page {number}"
