"""Read and write records. A write is on the disk by the time its transaction ends."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import platformdirs
from pydantic import ValidationError

from ..errors import NotFoundError, StorageError, about_file
from . import schema
from .records import Family, Game, Record, Summary

Stored = TypeVar("Stored", bound=Record)


def _no_game() -> NotFoundError:
    return NotFoundError("such game", "It may have been deleted: look in the list of games.")


class Transaction:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._run, self._path = connection.execute, path

    def find_game(self, game_id: str) -> Game | None:
        row = self._run("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        return self._parse(Game, row[0]) if row else None

    def game(self, game_id: str) -> Game:
        if game := self.find_game(game_id):
            return game
        raise _no_game()

    def revision(self, game_id: str) -> int:
        if row := self._run("SELECT revision FROM games WHERE id = ?", (game_id,)).fetchone():
            return int(row[0])
        raise _no_game()

    def summaries(self, updated_since: float = 0) -> list[Summary]:
        """Newest first."""
        query = "SELECT summary FROM games WHERE updated >= ? ORDER BY started DESC, id"
        return [self._parse(Summary, row[0]) for row in self._run(query, (updated_since,))]

    def save(self, game: Game, summary: Summary) -> None:
        texts = summary.model_dump_json(), game.model_dump_json(exclude_defaults=True)
        self._run(
            """INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)
            DO UPDATE SET updated = ?3, revision = ?4, summary = ?5, record = ?6""",
            (game.id, game.started, time.time(), game.revision, *texts),
        )
        stored = {row[0] for row in self._run("SELECT id FROM photos WHERE game = ?", (game.id,))}
        for unused in stored - game.photos:
            self._run("DELETE FROM photos WHERE game = ? AND id = ?", (game.id, unused))

    def delete(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", (game_id,))

    def photo(self, game_id: str, photo_id: str) -> bytes:
        query = "SELECT jpeg FROM photos WHERE game = ? AND id = ?"
        if row := self._run(query, (game_id, photo_id)).fetchone():
            return bytes(row[0])
        raise NotFoundError("such photo", "Reload the page.")

    def add_photo(self, game_id: str, photo_id: str, jpeg: bytes) -> None:
        self._run("INSERT OR IGNORE INTO photos VALUES (?, ?, ?)", (game_id, photo_id, jpeg))

    def setting(self, name: str) -> str:
        row = self._run("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def set_setting(self, name: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def family(self) -> Family:
        return self._parse(Family, self.setting("family") or "{}")

    def save_family(self, family: Family) -> None:
        self.set_setting("family", family.model_dump_json())

    def _parse(self, kind: type[Stored], text: str) -> Stored:
        try:
            return kind.model_validate_json(text)
        except ValidationError as error:
            raise schema.damaged(self._path) from error


class Database:
    """Safe to share between threads, and between the server and the terminal."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or platformdirs.user_data_path("boggle-vision", appauthor=False)
        with about_file(folder, writing=True):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the host's key
        self.path = folder / "games.sqlite"
        self._one_writer = threading.Lock()  # queues fairly, where SQLite would sleep and retry
        with self._explained():
            if self.path.exists():
                schema.check(self.path)
            # Closing the last connection rewrites the log, so one stays open.
            self._keeper = self._connect()
            self._keeper.execute("PRAGMA journal_mode = WAL")
            self._keeper.execute("BEGIN IMMEDIATE")
            with self._keeper:
                schema.migrate(self._keeper)

    def close(self) -> None:
        self._keeper.close()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._explained(), closing(self._connect()) as connection:
            connection.execute("BEGIN")
            yield Transaction(connection, self.path)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self._one_writer, self._explained(), closing(self._connect()) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield Transaction(connection, self.path)
            connection.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=20, isolation_level=None, check_same_thread=False
        )
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise schema.damaged(self.path) from error
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                cause = "The disk is full or failing, so this change was not saved."
                remedy = "Free some space and try again. Everything before it is safe."
                raise StorageError("disk-full", cause, remedy, str(self.path)) from error
            cause = f"The saved games cannot be used: {error}."
            remedy = "Check that you may write to this folder, and that no other program holds it."
            raise StorageError("storage", cause, remedy, str(self.path)) from error
