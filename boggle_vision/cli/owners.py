"""Ask whose a page is, or warn that it is not known."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..base.errors import BoggleError
from ..base.files import write_file
from ..base.text import printable
from ..readings.scan import TablePage
from ..referee.round.pile import Pile, stray_name
from ..referee.round.pile_notes import owner_doubt, pile_warnings, unknown_owner
from .terminal import ask, note, warn

NOBODY = "none"


def with_answers(pile: Pile, answers: Sequence[tuple[int, str]]) -> Pile:
    """Those of `--owner`."""
    for number, name in answers:
        is_nobody = name.lower() == NOBODY and NOBODY not in map(str.lower, pile.roster)
        pile = pile.with_owner(number, None if is_nobody else name)
    return pile


def settle_owners(pile: Pile, asking: bool, in_a_game: bool) -> Pile:
    """A game has no seat for a page of nobody's, so there each needs at least a likely owner."""
    if asking and pile.unsure:
        with tempfile.TemporaryDirectory(prefix="boggle-vision-") as folder:
            for number in [page.number for page in pile.unsure]:
                pile = _ask_whose(pile, pile.pages[number - 1], Path(folder), in_a_game)
    for page in pile.unsure:
        remedy = f"To settle it, add --owner {page.number}=NAME."
        if in_a_game and page.owner is None:
            raise unknown_owner(pile, page, f"{remedy} If it is not a list, NAME is {NOBODY}.")
        outcome = f"It is scored as {stray_name(page)}."
        if page.owner:
            outcome = f"It is given to {page.owner}, as the likeliest."
        warn(f"{owner_doubt(pile, page)} {outcome} {remedy}")
    if pile.unsure:
        counting = "The pages are numbered in the order found"
        note(f"{counting}. For one that is not a list, add --owner N={NOBODY}.")
    for warning in pile_warnings(pile):
        warn(warning)
    if pile.repeats:
        note("To count a page that was taken for a repeat, add --owner N=NAME.")
    return pile


def _ask_whose(pile: Pile, page: TablePage, folder: Path, must_answer: bool) -> Pile:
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
            return pile
        if answer.isdigit() and answer not in (*by_number, *pile.roster):
            note(f"  Type a number from 0 to {len(choices)}, or a name.")
            continue
        try:
            return pile.with_owner(page.number, by_number.get(answer.lower(), answer))
        except BoggleError as error:
            note(printable(f"  {error}"))


def _likely_owners(pile: Pile, page: TablePage) -> list[str]:
    """The likeliest, and then those with no page for sure. Anyone else can be typed."""
    served = {other.owner for other in pile.pages if other.sure}
    served |= {one.name for one in pile.given}
    waiting = [name for name in pile.players if name not in served] or pile.players
    return list(dict.fromkeys([page.owner, *waiting] if page.owner else waiting))
