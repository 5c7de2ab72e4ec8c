"""What outlasts a game: the family, its own dictionary, and the host's key."""

import sqlite3

from ..game.dictionary.dictionary_file import DictionaryFile, headword
from ..game.dictionary.language import Code
from ..game.dictionary.lexicon import own_lexicon
from ..records.family import Family
from ..records.fields import new_id, new_key
from .convert import from_json, to_json


class Settings:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def family(self) -> Family:
        return from_json(Family, self._get("family") or "{}")

    def save_family(self, family: Family) -> None:
        self._set("family", to_json(family))

    def dictionary(self) -> list[str]:
        """The entries of the family's own. None at all stands for the built-in dictionary."""
        return self._get("dictionary").splitlines()

    def dictionary_stamp(self) -> str:
        """Changes with the dictionary and its language, and is empty for the built-in one."""
        return self._get("dictionary-stamp")

    def save_dictionary(self, file: DictionaryFile, language: Code | None) -> None:
        self._set("dictionary", "\n".join(sorted(file.entries, key=headword)))
        self._set("dictionary-stamp", new_id() if file.entries else "")
        family = self.family()
        family.dictionary_words, family.language, family.dictionary_notices = None, None, []
        if file.entries:
            lexicon = own_lexicon(file, language)
            family.dictionary_words, family.language = len(lexicon.words), language
            family.dictionary_notices = list(lexicon.notices)
        self.save_family(family)

    def host_key(self) -> str:
        """Made at first use."""
        if not self._get("host-key"):
            self._set("host-key", new_key())
        return self._get("host-key")

    def _get(self, name: str) -> str:
        row = self._run("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def _set(self, name: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))
