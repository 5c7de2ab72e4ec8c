"""What outlasts a game: the family, its own dictionary, and the host's key."""

import sqlite3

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
        """The family's own words, sorted. None at all stands for the built-in dictionary."""
        return sorted(self._get("dictionary").split())

    def dictionary_stamp(self) -> str:
        """Changes with the dictionary, and is empty for the built-in one."""
        return self._get("dictionary-stamp")

    def save_dictionary(self, words: list[str]) -> None:
        self._set("dictionary", "\n".join(words))
        self._set("dictionary-stamp", new_id() if words else "")
        family = self.family()
        family.dictionary_words = len(words) or None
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
