"""Which of a page's words are headings, and what each says.

A word that could score is never dropped on a guess. It goes only as a heading that is set apart,
and is otherwise asked about.
"""

from collections.abc import Sequence

from .claims import Claims, Heading
from .label_lines import LabelLines
from .name_lines import NameLines
from .signs import Signs


def find_headings(page: Signs, players: Sequence[str]) -> list[Heading]:
    """From the top down."""
    claims = Claims(page)
    names, labels = NameLines(claims, players), LabelLines(claims)
    surest_first = (
        names.players_name,
        labels.known,
        names.strangers_name,
        names.second_name,
        labels.title_or_unclear,
    )
    for claim in surest_first:
        for line in claims.free_lines():
            claim(line)
    return sorted(claims.found, key=lambda one: (one.line.row, one.line.left))
