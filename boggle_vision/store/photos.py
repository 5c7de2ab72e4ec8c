"""Photos: a file each, beside the database, which knows only where each is used.

A file is written before the commit that names it, and removed after the commit that drops it, so
no crash leaves a record without its photo.
"""

import hashlib
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from ..base.errors import StorageError
from .medium import Medium

UNREAD = "*"  # in place of a seat: the round has yet to read the photo


class Place(NamedTuple):
    """Where in a game a photo is used: by default as a snapshot, and with no seat by a round."""

    round: int = 0
    seat: str = ""


class Photos:
    def __init__(self, connection: sqlite3.Connection, medium: Medium) -> None:
        self._run, self._medium = connection.execute, medium
        self._added: list[str] = []

    def read(self, game_id: str, photo_id: str) -> bytes:
        return self._medium.read_photo(_file_name(game_id, photo_id))

    def add(self, game_id: str, photo_id: str, jpeg: bytes) -> None:
        """Keep a photo, which a record saved in this transaction must use."""
        name = _file_name(game_id, photo_id)
        if self._medium.write_photo(name, jpeg):
            self._added.append(name)

    def places(self, game_id: str, photo_id: str) -> list[Place]:
        query = "SELECT round, seat FROM photo_uses WHERE game = ? AND photo = ?"
        return [Place(*row) for row in self._run(query, (game_id, photo_id))]

    def used_in(self, game_id: str) -> list[str]:
        query = "SELECT DISTINCT photo FROM photo_uses WHERE game = ?"
        return [row[0] for row in self._run(query, (game_id,))]

    def rounds_with_unread(self) -> list[tuple[str, int]]:
        query = "SELECT DISTINCT game, round FROM photo_uses WHERE seat = ? ORDER BY game, round"
        return self._run(query, (UNREAD,)).fetchall()

    def use(self, game_id: str, place: Place, photo_ids: Collection[str]) -> None:
        """These, and no others, are now the photos at that place."""
        where, key = "WHERE game = ? AND round = ? AND seat = ?", (game_id, *place)
        before = {row[0] for row in self._run(f"SELECT photo FROM photo_uses {where}", key)}
        for photo_id in before.difference(photo_ids):
            self._run(f"DELETE FROM photo_uses {where} AND photo = ?", (*key, photo_id))
        for photo_id in set(photo_ids) - before:
            self._run("INSERT INTO photo_uses VALUES (?, ?, ?, ?)", (*key, photo_id))

    def take_back(self) -> None:
        """Remove the files of a transaction that will not be committed."""
        for name in self._added:
            with suppress(OSError, StorageError):
                self._medium.remove_photo(name)

    def remove_discarded(self) -> None:
        """After a commit. It takes the write lock, so that nobody adds the same photo meanwhile."""
        if not self._run("SELECT 1 FROM discarded_photos").fetchone():
            return
        self._run("BEGIN IMMEDIATE")
        for game_id, photo_id in self._run("SELECT * FROM discarded_photos").fetchall():
            if not self.places(game_id, photo_id):
                self._medium.remove_photo(_file_name(game_id, photo_id))
        self._run("DELETE FROM discarded_photos")
        self._run("COMMIT")


def _file_name(game_id: str, photo_id: str) -> str:
    # Ids may differ only in case, or be names that Windows reserves.
    return hashlib.sha256(f"{game_id}/{photo_id}".encode()).hexdigest()[:32] + ".jpg"
