"""The players' hands. Only the host may know of them, and nothing here gives out their ink."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import IO

from ...base import limits
from ...base.errors import NotFoundError, StorageError
from ...base.notices import notice
from ...base.text import clean_name, same_name
from ...base.wording import say
from ...records.family import player_called
from ...records.fields import Record
from ...store.hands import Origin, Writing
from ...store.transaction import Transaction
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
    note: str | None = None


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
    name, copied = clean_name(name), lesson.words_in(words) if words else lesson.WORDS
    with referee.store.reading() as stored:
        family = stored.settings.family()
        lexicon = referee.dictionaries.named(stored, family.usual_dictionary)
    players = family.players
    others = [one.name for one in players if not same_name(one.name, name)]
    pages = list(referee.reader.read_pages(upload.read()))
    found = lesson.specimens_in(pages, copied, lexicon, others)
    with referee.store.writing() as stored:
        family = stored.settings.family()
        player = family.player(name)
        family.welcome(player)
        stored.settings.save_family(family)
        before = {stored.hands.writer_of(Origin(page.kept.id)) for page in pages}
        for page, specimens in zip(pages, found, strict=True):
            stored.hands.put(Writing(name, Origin(page.kept.id), referee.clock(), specimens))
    taught = Taught(player.name, min(sum(map(len, found)), limits.HAND_WORDS // 2))
    if writers := [one.name for one in players if one.name.casefold() in before]:
        return replace(taught, note=str(notice("lesson-replaced", names=writers)))
    return taught


@operation(host, "POST /family/hands/forget")
def forget_hand(referee: Referee, caller: Caller, writer: Writer) -> None:
    """Later rounds teach it afresh."""
    name = clean_name(writer.name)
    with referee.store.writing() as stored:
        if not any(same_name(one.name, name) for one in stored.settings.family().players):
            cause = say("There is no player called {name}.", name=name)
            raise NotFoundError(cause, say("Check the spelling."))
        forget(stored, name, referee.clock())


def forget(stored: Transaction, name: str, now: float) -> None:
    stored.hands.forget(name)
    for game_id, summary in stored.summaries().items():
        if summary and any(same_name(one.name, name) for one in summary.players):
            with suppress(StorageError):  # a damaged game teaches nothing
                game = stored.game(game_id)
                player_called(name, game.seats).hand_forgotten = now
                stored.save_game(game)
