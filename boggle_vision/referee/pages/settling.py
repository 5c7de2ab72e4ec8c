"""Once a round is closed its lists bear on each other, and its pages show their writers' hands."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ...readings.outline import Outline
from ...readings.pictures import Said
from ...records.evidence import Page
from ...records.game import Seat
from ...records.lists import Word
from ..round.play import RoundInPlay
from .notices import other_players_name
from .reading import words_elsewhere

FEWEST_DOUBTS, MANY_DOUBTS = 4, 0.25  # of a list's words, for its writer to be offered a lesson


class Standing(NamedTuple):
    """All that bears on a page but its ink."""

    words: list[Word]
    elsewhere: set[str]  # those of its doubtful readings that another list has


Standings: TypeAlias = Mapping[tuple[str, str], Standing]  # by seat and photo


def standings(play: RoundInPlay) -> Standings:
    """An open round has none."""
    found = {}
    for seat, page, words in _listed(play):
        readings = {text for word in words if word.is_undecided for text in word.readings}
        found[seat.id, page.photo] = Standing(words, readings & words_elsewhere(play, seat.id))
    return found


def changed_pages(before: Standings, after: Standings) -> set[str]:
    return {key[1] for key in {*before, *after} if before.get(key) != after.get(key)}


def vouched_for(play: RoundInPlay, photo: str) -> tuple[Seat, dict[Outline, Said]] | None:
    """A page's writer, and the words on it that can teach. None where the writer is in doubt."""
    holders = {one[0].id: one for one in _listed(play) if one[1].photo == photo}
    if len(holders) != 1:
        return None
    ((seat, page, words),) = holders.values()
    if page.is_several or other_players_name(page, seat, play.seats):
        return None
    return seat, {
        word.outline: Said(word.text, bool(word.change))
        for word in words
        if word.outline and word.sure and word.is_played and word.change != "restored"
        if not word.cut_short
    }


def is_hard_to_read(words: Collection[Word]) -> bool:
    written = [
        word for word in words if word.origin == "paper" and not (word.struck or word.cut_short)
    ]
    doubts = sum(not word.sure or bool(word.change) for word in written)
    return doubts >= max(FEWEST_DOUBTS, MANY_DOUBTS * len(written))


def _listed(play: RoundInPlay) -> Iterator[tuple[Seat, Page, list[Word]]]:
    played = play.record
    for seat in play.seats if played.closed else ():
        for page in played.evidence.pages_of(seat.id):
            yield seat, page, [w for w in played.lists[seat.id].words if w.page == page.photo]
