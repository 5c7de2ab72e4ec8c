"""A tray that was read for one language, as another would have read it."""

from dataclasses import replace

from ..base.text import strip_accents
from ..game.dictionary.language import Code, language_of
from .boards import side_of
from .scan import Reading, Scan


def letters_in_question(former: Code | None, new: Code | None) -> set[str]:
    """Where the language changes: those that a mark makes another letter of, in either."""
    languages = (former, new) if former != new else ()
    marked = (letter for code in languages for letter in language_of(code).played_as)
    return {strip_accents(letter).upper() for letter in marked}


def with_accents_of(scan: Scan, again: Scan | None, letters: set[str]) -> Scan:
    """`again` is its photo, read for the new language. With none, those letters are in doubt."""
    side = again and side_of(scan.board, again.board)

    def mended(at: int, die: Reading) -> Reading:
        is_in_question = strip_accents(die.face) in letters or die.cause == "accent"
        if not (again and side):
            return replace(die, doubtful=True, cause="accent") if is_in_question else die
        fresh = replace(again.readings[side[at]], outline=die.outline)
        return fresh if is_in_question or not fresh.face.isascii() else die

    return replace(scan, readings=tuple(mended(at, die) for at, die in enumerate(scan.readings)))
