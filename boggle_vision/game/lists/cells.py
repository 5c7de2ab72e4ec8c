"""What the readers of tables share."""

from collections.abc import Sequence
from typing import TypeAlias

from ..wordlist import split_words
from . import labels
from .evidence import Evidence

Row: TypeAlias = Sequence[str]
HEAD_THEM = "Put each player's name above their column, as in 'Sam,Mara' and then 'rest,top'."


def texts_in(cells: Row) -> list[str]:
    return [cell for cell in cells if labels.has_letters(cell)]


def joined(cells: Row) -> str:
    return ", ".join(filter(None, cells))


def holds_words(cells: Row, evidence: Evidence) -> bool:
    words = split_words("\n".join(texts_in(cells)[:20]))
    return sum(map(evidence.is_playable, words)) > len(words) / 2


def with_points(text: str, points: str) -> str:
    """The number beside TOTAL shows whether it is a word."""
    return f"{text} {points}" if points.isdigit() else text
