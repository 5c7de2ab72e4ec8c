"""What a family keeps between games: its players, its rulings and its own dictionary."""

from dataclasses import dataclass, field
from typing import IO

from ...base.decoding import decode
from ...base.errors import NotFoundError, NotNowError
from ...base.notices import worded
from ...base.text import clean_name, possessive, same_name
from ...game.dictionary.dictionary_file import DictionaryFile, read_dictionary, read_hunspell
from ...game.dictionary.language import LANGUAGES, Code
from ...game.lists.read import list_words
from ...game.rules import EDITIONS
from ...records.family import Family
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
    """Rename them in every game. Renaming to a name that exists merges the two players."""
    old, new = clean_name(names.old), clean_name(names.new)
    with referee.store.writing() as stored:
        family = stored.settings.family()
        games = [game for game in stored.summaries().values() if game]
        theirs = [g.id for g in games if any(same_name(one.name, old) for one in g.players)]
        knows_old = any(same_name(player.name, old) for player in family.players)
        knows_new = any(same_name(player.name, new) for player in family.players)
        if not (theirs or knows_old or knows_new):
            raise NotFoundError(f"player called {old}", "Check the spelling.")
        has_played = any(same_name(one.name, new) for game in games for one in game.players)
        merges = (theirs or knows_old) and (knows_new or has_played) and not same_name(old, new)
        for game in map(stored.game, theirs):
            seats = [s for s in game.seats if same_name(s.name, old) or same_name(s.name, new)]
            if len(seats) > 1:
                cause = f"{old} and {new} played in the same game, so they are two people."
                raise NotNowError("played-together", cause, "Choose another name.")
            for seat in seats:
                seat.name, seat.former_names = new, [*seat.former_names[-4:], seat.name]
            if stored.save_game(game):
                stored.mark_changed(game.id, None)
        if merges and not names.merge:
            cause = f"There is already a player called {new}."
            raise NotNowError("would-merge", cause, f"Merging gives them {possessive(old)} games.")
        if knows_new and not same_name(old, new):
            family.players = [one for one in family.players if not same_name(one.name, old)]
        for player in family.players:
            if same_name(player.name, old):
                player.name = new
        stored.hands.rename(old, new)
        stored.settings.save_family(family)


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
            cause = "The built-in dictionary is English."
            raise NotNowError("needs-dictionary", cause, "Load a word list in that language first.")
        stored.settings.save_dictionary(DictionaryFile(entries), choice.language)


@operation(host, "DELETE /family/dictionary")
def use_builtin_dictionary(referee: Referee, caller: Caller) -> None:
    with referee.store.writing() as stored:
        stored.settings.save_dictionary(DictionaryFile([]), None)
