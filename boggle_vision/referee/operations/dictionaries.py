"""The dictionaries that a game can be played by, and the family's own word lists among them."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import IO, Literal

from ...base import limits
from ...base.decoding import decode
from ...base.text import printable
from ...game.dictionary.dictionary_file import (
    DictionaryFile,
    headword,
    read_dictionary,
    read_hunspell,
)
from ...game.dictionary.language import LANGUAGES, Code
from ...game.dictionary.likeliest import likeliest_languages
from ...game.dictionary.pack import is_installed
from ...records.dictionaries import ENGLISH, OwnDictionary, built_in
from ...records.fields import ID, Record
from ...store.transaction import Transaction
from ..access import Caller, host
from ..known_dictionaries import no_dictionary
from ..operation import operation
from ..referee import Referee
from ..views.dictionary import DictionaryView, dictionary_view

FEWEST_TO_TELL = 40  # words, below which their endings say little of their language


@dataclass(frozen=True)
class Offered:
    chosen: str | None  # the family's last choice
    dictionaries: list[DictionaryView]


@dataclass(frozen=True)
class LanguageView:
    code: Code
    name: str
    is_installed: bool


@dataclass(frozen=True)
class Examined:
    likeliest: list[Code]  # every language
    kept: Code | None  # that of the list which it would replace, unless it is plainly in another


@dataclass(kw_only=True)
class LanguageChoice(Record):
    language: Code | None = field(metadata={"description": "Null plays every letter as written."})
    dictionary: str | None = field(
        default=None, metadata={**ID, "description": "A word list's id. Null is the one in use."}
    )


@operation(host, "GET /dictionaries")
def list_dictionaries(referee: Referee, caller: Caller) -> Offered:
    with referee.store.reading() as stored:
        own = [one.id for one in stored.dictionaries.all() if not one.is_retired]
        views = [dictionary_view(stored, one) for one in (*LANGUAGES, *own)]
        chosen = stored.settings.family().dictionary
    return Offered(chosen if any(one.id == chosen for one in views) else None, views)


@operation(host, "GET /languages")
def list_languages(referee: Referee, caller: Caller) -> list[LanguageView]:
    return [LanguageView(code, one.name, is_installed(code)) for code, one in LANGUAGES.items()]


@operation(host, "POST /family/dictionary")
def examine_dictionary(
    referee: Referee, caller: Caller, upload: IO[bytes], affix_bytes: int = 0, replaces: str = ""
) -> Examined:
    """Which language a file seems to be in. Nothing is kept. It is sent as for `PUT`."""
    file = _read(upload.read(), affix_bytes)
    with referee.store.reading() as stored:
        return _examined(file, stored.dictionaries.own(replaces))


@operation(host, "PUT /family/dictionary")
def set_dictionary(
    referee: Referee,
    caller: Caller,
    upload: IO[bytes],
    affix_bytes: int = 0,
    language: Code | Literal["und", ""] = "",
    name: str = "",
    replaces: str = "",
    beside: bool = False,
) -> None:
    """Keep this file's words, and choose them for new games. Games under way stay as they are.

    It replaces the word list `replaces`, or unless it goes `beside` them the one in use. With no
    `language` it keeps that list's, unless it is plainly in another. `und` is none.
    For Hunspell, send the .aff and then the .dic, and give the length of the first.
    """
    file = _read(upload.read(), affix_bytes)
    _read.cache_clear()
    with referee.store.reading() as stored:
        in_use = None if beside else stored.settings.family().dictionary
        old = stored.dictionaries.own(replaces or in_use)
    given = built_in(language) if language else _examined(file, old).kept
    own = OwnDictionary.of(file, given, printable(" ".join(name.split()))[: limits.NAME_CHARACTERS])
    with referee.store.writing() as stored:
        _put_in_place(stored, old, own, file)
        _choose(stored, own.id)


@operation(host, "PUT /family/language")
def set_language(referee: Referee, caller: Caller, choice: LanguageChoice) -> None:
    """Say how a word list's spellings are played in new games.

    Where none is in use or named, this chooses the language's own dictionary for them.
    """
    with referee.store.writing() as stored:
        old = stored.dictionaries.own(choice.dictionary or stored.settings.family().dictionary)
        if old is None and choice.dictionary:
            raise no_dictionary()
        if old is None:
            referee.dictionaries.named(stored, choice.language or ENGLISH)
            _choose(stored, choice.language or ENGLISH)
            return
        file = DictionaryFile(stored.dictionaries.entries(old.id), old.shape_notices)
        _put_in_place(stored, old, OwnDictionary.of(file, choice.language, old.name), file)


@operation(host, "DELETE /family/dictionary")
def remove_dictionary(referee: Referee, caller: Caller, dictionary: str = "") -> None:
    """A word list is offered no more, and its language's own dictionary takes its place.

    With no `dictionary` that is the one in use, and new games are in English.
    """
    with referee.store.writing() as stored:
        if old := stored.dictionaries.own(dictionary or stored.settings.family().dictionary):
            _retire(stored, old, old.language if dictionary and old.language else ENGLISH)
        if not dictionary:
            _choose(stored, ENGLISH)


@lru_cache(maxsize=1)  # a file is examined and then sent again, and Hunspell's are slow to read
def _read(data: bytes, affix_bytes: int) -> DictionaryFile:
    if affix_bytes:
        return read_hunspell(data[:affix_bytes], data[affix_bytes:])
    return read_dictionary(decode(data))


def _examined(file: DictionaryFile, old: OwnDictionary | None) -> Examined:
    likeliest, kept = likeliest_languages(file.entries), old.language if old else None
    if kept and kept != likeliest[0]:
        letters = set("".join(map(headword, file.entries[:FEWEST_TO_TELL])).lower())
        is_foreign = any(not a.isascii() and a not in LANGUAGES[kept].accented for a in letters)
        kept = None if is_foreign or len(file.entries) >= FEWEST_TO_TELL else kept
    return Examined(likeliest, kept)


def _choose(stored: Transaction, dictionary: str) -> None:
    stored.settings.save_family(replace(stored.settings.family(), dictionary=dictionary))


def _put_in_place(
    stored: Transaction, old: OwnDictionary | None, own: OwnDictionary, file: DictionaryFile
) -> None:
    if old:
        _retire(stored, old, own.id)
    stored.dictionaries.add(own, file.entries)


def _retire(stored: Transaction, old: OwnDictionary, successor: str) -> None:
    stored.dictionaries.retire(old.id, successor)
    if stored.settings.family().dictionary == old.id:
        _choose(stored, successor)
