"""What a family keeps between games: its players and its rulings."""

from dataclasses import dataclass, field
from typing import Literal

from ...base.errors import NotFoundError, NotNowError
from ...base.notices import worded
from ...base.text import clean_name, same_name
from ...base.wording import say
from ...game.dictionary.language import Code
from ...game.dictionary.lexicon import Lexicon
from ...game.lists.read import list_words
from ...game.rules import EDITIONS
from ...records.dictionaries import built_in
from ...records.family import Family, NameChange
from ...records.fields import Record
from ..access import Caller, host
from ..operation import operation
from ..referee import Referee
from .hands import forget


@dataclass(kw_only=True)
class FamilyView(Family):
    """These are of the dictionary that it last chose."""

    rulings: dict[str, bool]
    language: Code | None
    dictionary_words: int | None  # if that is a word list of its own
    dictionary_warnings: tuple[str, ...]


@dataclass(frozen=True)
class EditionView:
    size: int
    name: str
    min_length: int
    seconds: int
    points: str


@dataclass(kw_only=True)
class Renaming(Record):
    old: str
    new: str
    merge: bool = field(default=True, metadata={"description": "False refuses a name in use."})


@dataclass(kw_only=True)
class Departure(Record):
    name: str


@dataclass(kw_only=True)
class Rulings(Record):
    words: str
    allowed: bool | None = field(metadata={"description": "Null forgets the ruling."})
    language: Code | Literal["und"] | None = field(
        default=None, metadata={"description": "Null is that of the family's last choice."}
    )


@operation(host, "GET /editions")
def list_editions(referee: Referee, caller: Caller) -> list[EditionView]:
    return [
        EditionView(size, one.name, one.min_length, one.seconds, str(one.points))
        for size, one in EDITIONS.items()
    ]


@operation(host, "GET /family")
def show_family(referee: Referee, caller: Caller) -> FamilyView:
    with referee.store.reading() as stored:
        family = stored.settings.family()
        own = stored.dictionaries.own(family.dictionary)
        return FamilyView(
            **vars(family),
            rulings=stored.rulings_for(family.usual_dictionary),
            language=stored.dictionaries.language(family.usual_dictionary),
            dictionary_words=own.words if own else None,
            dictionary_warnings=worded(own.notices if own else ()),
        )


@operation(host, "POST /family/rename")
def rename_player(referee: Referee, caller: Caller, names: Renaming) -> None:
    """Rename them in every game. A name that exists, if only in past games, merges the two.

    A merge keeps that name as it is spelled there.
    """
    old, new = clean_name(names.old), clean_name(names.new)
    with referee.store.writing() as stored:
        family = stored.settings.family()
        games = [game for game in stored.summaries().values() if game]
        known = [one.name for one in family.players]
        known += [one.name for game in games for one in game.players]
        existing = next((name for name in known if same_name(name, new)), None)
        if not any(same_name(name, old) for name in known):
            if existing:
                return  # it has been done
            cause = say("There is no player called {name}.", name=old)
            raise NotFoundError(cause, say("Check the spelling."))
        merges_into = None if same_name(old, new) else existing
        change = NameChange(old=old, new=merges_into or new, at=referee.clock())
        theirs = [game for game in games if any(same_name(one.name, old) for one in game.players)]
        for game in (stored.game(one.id) for one in theirs):
            if not game.rename(change):
                cause = say(
                    "{old} and {new} played in the same game, so they are two people.",
                    old=old,
                    new=change.new,
                )
                raise NotNowError("played-together", cause, say("Choose another name."))
            if stored.save_game(game):
                stored.mark_changed(game.id, None)
        if merges_into and not names.merge:
            cause = say("{old} and {new} would become one player.", old=old, new=merges_into)
            remedy = say("Merging gives them {old:inner 's} games.", old=old)
            raise NotNowError("would-merge", cause, remedy)
        family.rename(change)
        family.name_changes.append(change)
        stored.hands.rename(old, new)
        stored.settings.save_family(family)
    for live in (game for game in theirs if game.live):  # a page may be waiting under that name
        referee.follow_seats(live.id)


@operation(host, "POST /family/remove")
def remove_player(referee: Referee, caller: Caller, leaving: Departure) -> None:
    """They are no longer offered for a new game, and their hand is forgotten. Their games stay."""
    with referee.store.writing() as stored:
        family, name = stored.settings.family(), clean_name(leaving.name)
        family.players = [one for one in family.players if not same_name(one.name, name)]
        forget(stored, name, referee.clock())
        stored.settings.save_family(family)


@operation(host, "PUT /family/rulings")
def set_rulings(referee: Referee, caller: Caller, rulings: Rulings) -> None:
    """Always allow or deny these words from now on, in games in one language."""
    with referee.store.writing() as stored:
        family = stored.settings.family()
        language = rulings.language or stored.dictionaries.tag(family.usual_dictionary)
        kept = family.rulings_in(language)
        if rulings.allowed is None and rulings.words in kept:
            del kept[rulings.words]  # as it is listed, whichever dictionary spelled it
        else:
            key = Lexicon((), language=built_in(language)).key
            keys = set(map(key, list_words(rulings.words)))
            kept = {word: allowed for word, allowed in kept.items() if key(word) not in keys}
            if rulings.allowed is not None:
                kept |= dict.fromkeys(sorted(keys), rulings.allowed)
            family.remembered[language] = kept
        stored.settings.save_family(family)
