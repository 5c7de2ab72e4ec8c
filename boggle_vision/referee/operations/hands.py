"""The players' hands. Only the host may know of them, and nothing here gives out their ink."""

from dataclasses import dataclass
from typing import IO

from ... import limits
from ...errors import BoggleError, NotFoundError
from ...game.list_shapes.read import list_words
from ...game.text import clean_name, same_name
from ...records.fields import Record
from ...store.hands import Origin, Writing
from ..access import Caller, host
from ..operation import operation
from ..referee import Referee
from ..round import lesson


@dataclass(frozen=True)
class HandView:
    name: str
    words: int  # that are kept of it
    has_lesson: bool


@dataclass(frozen=True)
class HandsView:
    hands: list[HandView]  # one for each of the family's players
    lesson: list[str]  # the words to copy


@dataclass(frozen=True)
class Taught:
    name: str
    words: int


@dataclass(kw_only=True)
class Writer(Record):
    name: str


@operation(host, "GET /family/hands")
def show_hands(referee: Referee, caller: Caller) -> HandsView:
    with referee.store.reading() as stored:
        players = stored.settings.family().players
        hands = [HandView(one.name, *stored.hands.summary(one.name)) for one in players]
    return HandsView(hands, list(lesson.WORDS))


@operation(host, "POST /family/hands/lessons", reads_paper=True)
def teach(
    referee: Referee, caller: Caller, name: str, upload: IO[bytes], words: str = ""
) -> Taught:
    """Learn a player's hand from a page of known words: by default, those offered to copy."""
    name, copied = clean_name(name), list_words(words) if words else lesson.WORDS
    if len(copied) < lesson.FEWEST:
        cause = f"A lesson needs at least {lesson.FEWEST} words."
        raise BoggleError("no-words", cause, "Give all the words that are on the page.")
    with referee.store.reading() as stored:
        lexicon = referee.dictionary(stored)
    pages = list(referee.reader.read_pages(upload.read()))
    found = lesson.specimens_in(pages, copied, lexicon)
    with referee.store.writing() as stored:
        family = stored.settings.family()
        player = family.player(name)
        family.welcome(player)
        stored.settings.save_family(family)
        for page, specimens in zip(pages, found, strict=True):
            stored.hands.put(Writing(name, Origin(page.kept.id), referee.clock(), specimens))
    return Taught(player.name, min(sum(map(len, found)), limits.HAND_WORDS // 2))


@operation(host, "POST /family/hands/forget")
def forget_hand(referee: Referee, caller: Caller, writer: Writer) -> None:
    """Later rounds teach it afresh."""
    name = clean_name(writer.name)
    with referee.store.writing() as stored:
        if not any(same_name(one.name, name) for one in stored.settings.family().players):
            raise NotFoundError(f"player called {name}", "Check the spelling.")
        stored.hands.forget(name, referee.clock())
