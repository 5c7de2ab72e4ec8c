"""House rules that are chosen together, for a child or for a class."""

from .rules import EDITIONS

CHILD_KEEPS_SHARED = True
CLASS_SHARES = True  # shared words score, or among 25 pupils every word is crossed off


def child_minimum(size: int) -> int:
    """The fewest letters that count for a child, on a tray of that size."""
    return EDITIONS[size].min_length - 1
