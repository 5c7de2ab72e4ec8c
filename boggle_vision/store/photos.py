"""Photos: a file each, beside the database, which knows only where each is used.

A file is written before the commit that names it, and removed after the commit that drops it, so
no crash leaves a record without its photo.
"""

import hashlib
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import BoggleError, NotFoundError, StorageError
from ..files import write_file


class Place(NamedTuple):
    """Where in a game a photo is used: by default as a snapshot, and with no seat by a round."""

    round: int = 0
    seat: str = ""


class Photos:
    def __init__(self, connection: sqlite3.Connection, folder: Path) -> None:
        self._run, self._folder = connection.execute, folder
        self._added: list[Path] = []

    def read(self, game_id: str, photo_id: str) -> bytes:
        try:
            return self._file(game_id, photo_id).read_bytes()
        except OSError as error:
            remedy = f"Keep the folder {self._folder.name!r} beside the database."
            raise NotFoundError("such photo", remedy) from error

    def add(self, game_id: str, photo_id: str, jpeg: bytes) -> None:
        """Keep a photo, which a record saved in this transaction must use."""
        file = self._file(game_id, photo_id)
        try:
            self._folder.mkdir(exist_ok=True)
            is_new = not file.exists()
            write_file(file, jpeg)
        except (OSError, BoggleError) as error:
            cause = "The photo cannot be written, so this change was not saved."
            remedy = "Check that the data folder has room. Everything before it is safe."
            raise StorageError("disk-full", cause, remedy, str(self._folder)) from error
        if is_new:
            self._added.append(file)

    def places(self, game_id: str, photo_id: str) -> list[Place]:
        query = "SELECT round, seat FROM photo_uses WHERE game = ? AND photo = ?"
        return [Place(*row) for row in self._run(query, (game_id, photo_id))]

    def used_in(self, game_id: str) -> list[str]:
        query = "SELECT DISTINCT photo FROM photo_uses WHERE game = ?"
        return [row[0] for row in self._run(query, (game_id,))]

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
        for file in self._added:
            with suppress(OSError):
                file.unlink()

    def remove_discarded(self) -> None:
        """After a commit. It takes the write lock, so that nobody adds the same photo meanwhile."""
        if not self._run("SELECT 1 FROM discarded_photos").fetchone():
            return
        self._run("BEGIN IMMEDIATE")
        for game_id, photo_id in self._run("SELECT * FROM discarded_photos").fetchall():
            if not self.places(game_id, photo_id):
                self._file(game_id, photo_id).unlink(missing_ok=True)
        self._run("DELETE FROM discarded_photos")
        self._run("COMMIT")

    def _file(self, game_id: str, photo_id: str) -> Path:
        # Ids may differ only in case, or be names that Windows reserves.
        name = hashlib.sha256(f"{game_id}/{photo_id}".encode()).hexdigest()[:32]
        return self._folder / f"{name}.jpg"
