"""Ask whose a page is, or warn that it is not known."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..base.errors import BoggleError
from ..base.files import write_file
from ..base.text import printable
from ..readings.sheet import TablePage
from ..referee.unsaved.pile import Pile
from ..referee.unsaved.report import owner_doubt, page_notices, unknown_owner
from .terminal import ask, note, warn

NOBODY = "none"


def settle_owners(
    pile: Pile, answers: Sequence[tuple[int, str]], asking: bool, in_a_game: bool
) -> None:
    """A game has no seat for a page of nobody's, so there each needs at least a likely owner."""
    names = [seat.name.lower() for seat in pile.unsaved.play.seats]
    for number, name in answers:
        pile.tell(number, None if name.lower() == NOBODY and NOBODY not in names else name)
    if asking and pile.unsure:
        _ask_about_each(pile, in_a_game)
    for page in pile.unsure:
        remedy = f"To settle it, add --owner {page.number}=NAME."
        if in_a_game and page.owner is None:
            raise unknown_owner(pile, page, f"{remedy} If it is not a list, NAME is {NOBODY}.")
        outcome = f"It is scored as Page {page.number}."
        if page.owner:
            outcome = f"It is given to {page.owner}, as the likeliest."
        warn(f"{owner_doubt(pile, page)} {outcome} {remedy}")
    if pile.unsure:
        counting = "The pages are numbered in the order found"
        note(f"{counting}. For one that is not a list, add --owner N={NOBODY}.")
    for warning in page_notices(pile):
        warn(warning)
    if any(page.is_taken_for_print for page in pile.found):
        note("If a printed page is a player's list, add --owner N=NAME.")
    if any(page.ignored == "repeat" for page in pile.pages):
        note("If a page that was taken for a repeat is another player's, add --owner N=NAME.")


def _ask_about_each(pile: Pile, must_answer: bool) -> None:
    """One answer may settle a later page, or change its likeliest owner."""
    with tempfile.TemporaryDirectory(prefix="boggle-vision-") as folder:
        for number in range(1, len(pile.found) + 1):
            for page in [page for page in pile.unsure if page.number == number]:
                _ask_whose(pile, page, Path(folder), must_answer)


def _ask_whose(pile: Pile, page: TablePage, folder: Path, must_answer: bool) -> None:
    picture = folder / f"page-{page.number}.jpg"
    write_file(picture, page.picture)
    choices = _likely_owners(pile, page)
    offered = [f"{n}) {name}" for n, name in enumerate(choices, 1)]
    note(printable(owner_doubt(pile, page)))
    note(printable(f"  Its picture: {picture}"))
    note(printable("  " + "  ".join([*offered, "0) not a list"])))
    by_number: dict[str, str | None] = {str(n): name for n, name in enumerate(choices, 1)}
    by_number |= {"0": None, "not a list": None}
    while True:
        answer = ask("  Whose is it? A number, or a name", page.owner or "")
        if not (answer or must_answer):
            return None
        if answer.isdigit() and answer not in (*by_number, *_players(pile)):
            note(f"  Type a number from 0 to {len(choices)}, or a name.")
            continue
        try:
            return pile.tell(page.number, by_number.get(answer.lower(), answer))
        except BoggleError as error:
            note(printable(f"  {error}"))


def _players(pile: Pile) -> list[str]:
    return [seat.name for seat in pile.unsaved.play.seats]


def _likely_owners(pile: Pile, page: TablePage) -> list[str]:
    """The likeliest, and then those with no page for sure. Anyone else can be typed."""
    served = {other.owner for other in pile.pages if other.sure}
    served |= {seat.name for seat in pile.unsaved.given}
    waiting = [name for name in _players(pile) if name not in served] or _players(pile)
    return list(dict.fromkeys([page.owner, *waiting] if page.owner else waiting))
