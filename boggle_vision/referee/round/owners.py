"""Whose each page is, by the name on it or else by its hand. No guess is passed off as sure."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from ...base import limits
from ...base.text import join_names, same_name
from ...readings.pictures import PageReading

SAME_WORDS = 0.7  # of the shorter list, in the same order
FEWEST_TO_COMPARE = 4
# Players find the same words, so with no name to go by two lists must agree far more closely.
NEARLY_ALL = 0.9  # of the longer list, in the same order
FEWEST_TO_BE_SURE = 5


@dataclass(frozen=True)
class Claim:
    owner: str | None  # the likeliest player, where anything points to one
    sure: bool  # otherwise a person is asked, or at least told
    written: str | None = None  # the name at the top, as it reads


def claim_pages(
    pages: Sequence[PageReading], players: Sequence[str], served: Collection[str] = ()
) -> list[Claim]:
    """`served` are the players who have a list already. With no `players`, any name will do."""
    claims = [_by_name(page, players) for page in pages]
    free = [p for p in players if p not in served and all(c.owner != p for c in claims)]
    for at, page in enumerate(pages):
        if claims[at].owner is None and page.names:
            likeliest = next((name for name in page.names[0].players if name in free), None)
            claims[at] = Claim(likeliest, False, claims[at].written)
            free = [name for name in free if name != likeliest]
    for at, page in enumerate(pages):
        writer = next((name for name in page.writers if name in free), None)
        if claims[at].owner is None and writer:
            claims[at] = Claim(writer, False, claims[at].written)
            free.remove(writer)
    unclaimed = [at for at, claim in enumerate(claims) if claim.owner is None]
    if len(unclaimed) == len(free) == 1:
        claims[unclaimed[0]] = Claim(free[0], False, claims[unclaimed[0]].written)
    return claims


def is_same_page(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether two lists of words, in reading order, may be one sheet photographed twice."""
    shorter = min(len(first), len(second))
    if shorter < FEWEST_TO_COMPARE:
        return bool(shorter) and list(first) == list(second)
    return sum(run for run in _shared_runs(first, second) if run > 1) >= SAME_WORDS * shorter


def is_surely_same_page(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the words alone show it, with no name to agree."""
    longer = max(len(first), len(second))
    return sum(_shared_runs(first, second)) >= max(NEARLY_ALL * longer, FEWEST_TO_BE_SURE)


def mixed_names(pages: Sequence[PageReading]) -> str | None:
    """A warning, where the pages of one list bear different names."""
    names = {name.text.casefold(): name.text for page in pages for name in page.names}
    if len(names) < 2:
        return None
    return f"The pages bear different names: {join_names(names.values())}."


def _shared_runs(first: Sequence[str], second: Sequence[str]) -> list[int]:
    runs = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    return [run.size for run in runs]


def _by_name(page: PageReading, players: Sequence[str]) -> Claim:
    if not page.names:
        return Claim(None, False)
    name, is_alone = page.names[0], len(page.names) == 1
    if not players:
        return Claim(name.text[: limits.NAME_CHARACTERS].strip(), name.sure and is_alone, name.text)
    owner = next((player for player in players if same_name(player, name.text)), None)
    sure = bool(owner and name.sure and is_alone)
    return Claim(owner if sure else None, sure, name.text)
