"""What outlasts a game: the family, and the host's key."""

import sqlite3
from dataclasses import replace

from ..records.family import Family
from ..records.fields import new_key
from .convert import from_json, to_json


class Settings:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def family(self) -> Family:
        return from_json(Family, self._get("family") or "{}")

    def save_family(self, family: Family) -> None:
        remembered = {language: votes for language, votes in family.remembered.items() if votes}
        self._set("family", to_json(replace(family, remembered=remembered)))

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
