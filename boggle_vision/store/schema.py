"""The database's layout, and the checks that come before anything is written to it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ..errors import StorageError

APPLICATION_ID = int.from_bytes(b"BGGL")
# Step n takes a database from version n to n + 1. Add steps; never edit a released one.
MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, started REAL NOT NULL, updated REAL NOT NULL,
            revision INTEGER NOT NULL, summary TEXT NOT NULL, record TEXT NOT NULL)""",
        """CREATE TABLE photos (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
            id TEXT NOT NULL, jpeg BLOB NOT NULL, PRIMARY KEY (game, id))""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)


def check(path: Path) -> None:
    """Refuse a database that is newer, damaged or somebody else's, without changing a byte."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        version, owner = (_pragma(database, name) for name in ("user_version", "application_id"))
        is_blank = not database.execute("SELECT 1 FROM sqlite_master").fetchone()
        if version > len(MIGRATIONS):
            cause = "These games were saved by a newer boggle-vision."
            remedy = "Upgrade it, or choose another --data-dir."
            raise StorageError("newer-database", cause, remedy, str(path))
        is_ours = owner == APPLICATION_ID or (is_blank and not version)
        if not is_ours or database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(path)


def migrate(database: sqlite3.Connection, steps: Sequence[Sequence[str]] = MIGRATIONS) -> None:
    """Bring the database up to date. The caller's transaction makes it all or nothing."""
    version = _pragma(database, "user_version")
    for number, statements in enumerate(steps[version:], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {number}")


def damaged(path: Path) -> StorageError:
    cause = "This file is damaged, or is not a database of games. It has not been touched."
    remedy = "Move it aside and restore a backup, or choose another --data-dir."
    return StorageError("damaged-database", cause, remedy, str(path))


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])
