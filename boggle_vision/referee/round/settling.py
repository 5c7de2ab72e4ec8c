"""Once a round is closed its lists bear on each other, and its pages show their writers' hands."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ...readings.pictures import Clues, Said
from ...readings.scan import Outline
from ...records.game import Seat
from ...records.lists import Word
from . import paper
from .names import other_players_name
from .play import RoundInPlay

FEWEST_DOUBTS, MANY_DOUBTS = 4, 0.25  # of a list's words, for its writer to be offered a lesson


class Standing(NamedTuple):
    """All that bears on a page but its ink."""

    words: list[Word]
    elsewhere: set[str]  # those of its doubtful readings that another list has


Standings: TypeAlias = Mapping[tuple[str, str], Standing]  # by seat and photo


class Reconsidered(NamedTuple):
    seat: Seat
    photo: str
    clues: Clues


def standings(play: RoundInPlay) -> Standings:
    """An open round has none."""
    found = {}
    for seat, photo, words in _pages(play) if play.record.closed else ():
        readings = {text for word in words if word.is_undecided for text in word.readings}
        found[seat.id, photo] = Standing(words, readings & paper.words_elsewhere(play, seat))
    return found


def changed_pages(before: Standings, after: Standings) -> set[str]:
    return {key[1] for key in {*before, *after} if before.get(key) != after.get(key)}


def to_reconsider(play: RoundInPlay, photos: Collection[str]) -> list[Reconsidered]:
    """Those of the pages that have a word to decide, or an answer to learn from."""
    return [
        Reconsidered(seat, photo, paper.clues_for(play, seat, photo))
        for seat, photo, words in _pages(play)
        if photo in photos and any(word.readings or word.change for word in words)
    ]


def vouched_for(play: RoundInPlay, photo: str) -> tuple[Seat, dict[Outline, Said]] | None:
    """A page's writer, and the words on it that can teach. None where the writer is in doubt."""
    holders = [(seat, words) for seat, other, words in _pages(play) if other == photo]
    if not play.record.closed or len(holders) != 1:
        return None
    ((seat, words),) = holders
    page = play.list_of(seat).page(photo)
    if not page or page.is_several or other_players_name(page, seat, play.seats):
        return None
    return seat, {
        word.outline: Said(word.text, bool(word.change))
        for word in words
        if word.outline and word.sure and word.is_played and word.change != "restored"
    }


def is_hard_to_read(words: Collection[Word]) -> bool:
    written = [word for word in words if word.origin == "paper" and not word.struck]
    doubts = sum(not word.sure or bool(word.change) for word in written)
    return doubts >= max(FEWEST_DOUBTS, MANY_DOUBTS * len(written))


def _pages(play: RoundInPlay) -> Iterator[tuple[Seat, str, list[Word]]]:
    for seat in play.seats:
        if one := play.record.lists.get(seat.id):
            for page in one.pages:
                yield seat, page.photo, [word for word in one.words if word.page == page.photo]
