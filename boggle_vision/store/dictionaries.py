"""The family's own word lists."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..game.dictionary.dictionary_file import headword
from ..game.dictionary.language import Code
from ..records.dictionaries import ENGLISH, NO_LANGUAGE, OwnDictionary, built_in
from .convert import BadRecordError, from_json, to_json

_RECORD = "SELECT CAST(record AS BLOB) FROM dictionaries"


class Dictionaries:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def ids(self) -> list[str]:
        return [str(row[0]) for row in self._run("SELECT id FROM dictionaries ORDER BY rowid")]

    def own(self, dictionary: str | None) -> OwnDictionary | None:
        row = self._run(f"{_RECORD} WHERE id = ?", (dictionary,)).fetchone()
        return from_json(OwnDictionary, row[0]) if row else None

    def all(self) -> list[OwnDictionary]:
        """Oldest first, but for any that is damaged."""
        found = []
        for (text,) in self._run(f"{_RECORD} ORDER BY rowid"):
            with suppress(BadRecordError):
                found.append(from_json(OwnDictionary, text))
        return found

    def entries(self, dictionary: str) -> list[str]:
        row = self._run("SELECT entries FROM dictionaries WHERE id = ?", (dictionary,)).fetchone()
        return str(row[0]).splitlines() if row else []

    def language(self, dictionary: str) -> Code | None:
        """As its `Lexicon` has it, which need not be loaded for this."""
        own = self.own(dictionary)
        return own.language if own else None if dictionary == ENGLISH else built_in(dictionary)

    def tag(self, dictionary: str) -> str:
        """As `OwnDictionary.tag`, for any dictionary."""
        own = self.own(dictionary)
        return own.tag if own else built_in(dictionary) or NO_LANGUAGE

    def in_place_of(self, dictionary: str) -> str:
        """For a new game: itself, unless it is a list that has been replaced or removed."""
        successor = own.successor if (own := self.own(dictionary)) else None
        return successor if successor and self.has(successor) else dictionary

    def has(self, dictionary: str) -> bool:
        return bool(built_in(dictionary) or self.own(dictionary))

    def retire(self, dictionary: str, successor: str) -> None:
        for own in self.all():
            if dictionary in (own.id, own.successor):
                self.describe(replace(own, successor=successor))
        self.drop_unused()

    def add(self, own: OwnDictionary, entries: Sequence[str]) -> None:
        values = own.id, to_json(own), "\n".join(sorted(entries, key=headword))
        self._run("INSERT OR REPLACE INTO dictionaries VALUES (?, ?, ?)", values)

    def describe(self, own: OwnDictionary) -> None:
        self._run("UPDATE dictionaries SET record = ? WHERE id = ?", (to_json(own), own.id))

    def drop_unused(self) -> None:
        """The retired ones that no game names. A damaged record is searched like any other."""
        query = """DELETE FROM dictionaries WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM games WHERE instr(record, ?1))
            AND NOT EXISTS (SELECT 1 FROM rounds WHERE instr(record, ?1))"""
        for own in self.all():
            if own.is_retired:
                self._run(query, (own.id,))
