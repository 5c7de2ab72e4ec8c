"""The database's layout, the checks that come before any write, and the way up from before."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ..base.errors import StorageError
from ..base.wording import say
from .connection import connect_to_read, pragma
from .failures import damaged_database
from .transaction import Transaction

APPLICATION_ID = int.from_bytes(b"BGGL")
VERSION = 3
# Each record has a summary beside it, so that a request reads only the records that it changes.
_GAMES = (
    "CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, started REAL NOT NULL, updated REAL NOT NULL,
        revision INTEGER NOT NULL, called REAL NOT NULL,
        summary TEXT NOT NULL, record TEXT NOT NULL)""",
    """CREATE TABLE links (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL,
        code TEXT NOT NULL, code_used INTEGER NOT NULL, name_key TEXT, phone TEXT,
        is_hosts INTEGER NOT NULL, PRIMARY KEY (game, seat))""",
    "CREATE INDEX links_by_code ON links (code)",
    "CREATE INDEX links_by_name_key ON links (name_key)",
    """CREATE TABLE rounds (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
        record TEXT NOT NULL, PRIMARY KEY (game, number))""",
    """CREATE TABLE pad (
        game TEXT NOT NULL, round INTEGER NOT NULL, line TEXT NOT NULL, longest TEXT NOT NULL,
        has_late_words INTEGER NOT NULL, PRIMARY KEY (game, round),
        FOREIGN KEY (game, round) REFERENCES rounds ON DELETE CASCADE) WITHOUT ROWID""",
    "CREATE INDEX pad_with_late_words ON pad (game) WHERE has_late_words",
    """CREATE TABLE lists (
        game TEXT NOT NULL, round INTEGER NOT NULL, seat TEXT NOT NULL,
        summary TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (game, round, seat),
        FOREIGN KEY (game, round) REFERENCES rounds ON DELETE CASCADE)""",
    """CREATE TABLE photo_uses (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, round INTEGER NOT NULL,
        seat TEXT NOT NULL, photo TEXT NOT NULL, PRIMARY KEY (game, round, seat, photo))""",
    "CREATE INDEX photo_uses_by_photo ON photo_uses (game, photo)",
    "CREATE TABLE discarded_photos (game TEXT NOT NULL, photo TEXT NOT NULL)",
    """CREATE TRIGGER discard_photo AFTER DELETE ON photo_uses
        BEGIN INSERT INTO discarded_photos VALUES (old.game, old.photo); END""",
)
_SINCE_VERSION_3 = (
    "CREATE TABLE dictionaries (id TEXT PRIMARY KEY, record TEXT NOT NULL, entries TEXT NOT NULL)",
    """CREATE TABLE specimens (
        number INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL,
        photo TEXT NOT NULL, game TEXT, round INTEGER, made REAL NOT NULL,
        text TEXT NOT NULL, is_told INTEGER NOT NULL, ink BLOB NOT NULL, seen BLOB NOT NULL,
        FOREIGN KEY (game, round) REFERENCES rounds ON DELETE CASCADE)""",
    "CREATE INDEX specimens_by_player ON specimens (player, photo, game)",
    "CREATE INDEX specimens_by_page ON specimens (game, round, photo)",
)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for a blank database. One that is newer, or somebody else's, is refused."""
    version = pragma(connection, "user_version")
    is_blank = not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if is_blank and not version:
        return 0
    if pragma(connection, "application_id") != APPLICATION_ID or version < 1:
        raise damaged_database(path)
    if version > VERSION:
        cause = say("These games were saved by a newer boggle-vision.")
        hint = "Or choose another --data-dir."
        raise StorageError("newer-database", cause, say("Upgrade it."), str(path), hint=hint)
    return version


def check(path: Path) -> None:
    """Refuse a database that cannot be used, without changing a byte."""
    with closing(connect_to_read(path)) as connection:
        version_of(connection, path)
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged_database(path)


def migrate(stored: Transaction) -> None:
    """Bring the database up to date, within the transaction."""
    run = stored.connection.execute
    version = version_of(stored.connection, stored.path)
    if version == VERSION:  # another process came first
        return
    if version == 1:
        run("ALTER TABLE games RENAME TO games_1")
    for statement in _SINCE_VERSION_3 if version == 2 else _GAMES + _SINCE_VERSION_3:
        run(statement)
    if version == 1:
        from .version_1 import move_games

        move_games(stored)
        run("DROP TABLE photos")
        run("DROP TABLE games_1")
    if version == 2:
        from .version_2 import SecondTransaction, rewrite_records

        rewrite_records(SecondTransaction(stored.connection, stored.path, stored.medium))
    if version:
        from .version_2 import rewrite_settings

        rewrite_settings(stored)
    run(f"PRAGMA application_id = {APPLICATION_ID}")
    run(f"PRAGMA user_version = {VERSION}")
