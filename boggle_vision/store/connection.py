"""Open the database file."""

import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

FILE_NAME = "games.sqlite"
_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS a plain sync leaves the data in the drive's cache
    "secure_delete = ON",
)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=20, isolation_level=None, check_same_thread=False)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except BaseException:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that cannot change the file, not even by closing."""
    uri = read_only_uri(path.absolute())
    return sqlite3.connect(uri, timeout=20, isolation_level=None, uri=True)


def read_only_uri(path: PurePath) -> str:
    """`as_uri` would make a Windows share's server the URI's host, which SQLite refuses."""
    slashed = path.as_posix()
    rooted = slashed if slashed.startswith("/") else f"/{slashed}"
    return f"file://{quote(rooted, safe='/:', errors='surrogateescape')}?mode=ro"


def pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
