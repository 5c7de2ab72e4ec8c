"""What a family keeps between games: its players, its rulings and its own dictionary."""

from dataclasses import dataclass, field
from typing import IO

from ...base.decoding import decode
from ...base.errors import NotFoundError, NotNowError
from ...base.notices import worded
from ...base.text import clean_name, same_name
from ...base.wording import say
from ...game.dictionary.dictionary_file import DictionaryFile, read_dictionary, read_hunspell
from ...game.dictionary.language import LANGUAGES, Code
from ...game.lists.read import list_words
from ...game.rules import EDITIONS
from ...records.family import Family, NameChange
from ...records.fields import Record
from ..access import Caller, host
from ..operation import operation
from ..referee import Referee
from .hands import forget


@dataclass(kw_only=True)
class FamilyView(Family):
    dictionary_warnings: tuple[str, ...]


@dataclass(frozen=True)
class EditionView:
    size: int
    name: str
    min_length: int
    seconds: int
    points: str


@dataclass(frozen=True)
class LanguageView:
    code: Code
    name: str


@dataclass(kw_only=True)
class LanguageChoice(Record):
    language: Code | None = field(metadata={"description": "Null plays every letter as written."})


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
    return FamilyView(**vars(family), dictionary_warnings=worded(family.dictionary_notices))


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
            cause = say("There is no player called {old}.", old=old)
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
            cause = say(
                "{old} and {merges_into} would become one player.", old=old, merges_into=merges_into
            )
            remedy = say("Merging gives them {old:'s} games.", old=old)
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
    """Always allow or deny these words from now on."""
    with referee.store.writing() as stored:
        family = stored.settings.family()
        if rulings.allowed is None and rulings.words in family.rulings:
            del family.rulings[rulings.words]  # as it is listed, whichever dictionary spelled it
        else:
            key = referee.dictionary(stored).key
            keys = set(map(key, list_words(rulings.words)))
            family.rulings = {w: is_in for w, is_in in family.rulings.items() if key(w) not in keys}
            if rulings.allowed is not None:
                family.rulings |= dict.fromkeys(sorted(keys), rulings.allowed)
        stored.settings.save_family(family)


@operation(host, "PUT /family/dictionary")
def set_dictionary(
    referee: Referee, caller: Caller, upload: IO[bytes], affix_bytes: int = 0
) -> None:
    """Use this file's words from now on. Past rounds stay as they were.

    For Hunspell, send the .aff and then the .dic, and give the length of the first.
    """
    data = upload.read()
    if affix_bytes:
        file = read_hunspell(data[:affix_bytes], data[affix_bytes:])
    else:
        file = read_dictionary(decode(data))
    with referee.store.writing() as stored:
        stored.settings.save_dictionary(file, None)


@operation(host, "GET /languages")
def list_languages(referee: Referee, caller: Caller) -> list[LanguageView]:
    return [LanguageView(code, language.name) for code, language in LANGUAGES.items()]


@operation(host, "PUT /family/language")
def set_language(referee: Referee, caller: Caller, choice: LanguageChoice) -> None:
    """Say how the spellings of the family's own dictionary are played from now on."""
    with referee.store.writing() as stored:
        entries = stored.settings.dictionary()
        if not entries and choice.language not in (None, "en"):
            cause = say("The built-in dictionary is English.")
            remedy = say("Load a word list in that language first.")
            raise NotNowError("needs-dictionary", cause, remedy)
        stored.settings.save_dictionary(DictionaryFile(entries), choice.language)


@operation(host, "DELETE /family/dictionary")
def use_builtin_dictionary(referee: Referee, caller: Caller) -> None:
    with referee.store.writing() as stored:
        stored.settings.save_dictionary(DictionaryFile([]), None)
