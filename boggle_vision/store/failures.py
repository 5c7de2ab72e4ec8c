"""What can go wrong with the saved games, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..base.errors import NotFoundError, StorageError
from ..base.wording import say
from .convert import BadRecordError

DAMAGED = "damaged-database"


def no_game() -> NotFoundError:
    hint = "Here, `boggle-vision game list` shows it."
    cause = say("There is no such game.")
    return NotFoundError(cause, say("It may have been deleted: look in History."), hint=hint)


def damaged_database(path: Path) -> StorageError:
    cause = say(
        "The file of saved games is damaged, or is some other file. It has not been touched."
    )
    remedy = say("Back up what can still be read, then move the file aside and restore a backup.")
    hint = "`boggle-vision game backup` makes one. Or choose another --data-dir."
    return StorageError(DAMAGED, cause, remedy, str(path), hint=hint)


def damaged_game(game_id: str, path: Path) -> StorageError:
    cause = say("This game's record is damaged.")
    remedy = say("Delete it, and restore it from a backup.")
    hint = f"To delete it, run `boggle-vision game delete {game_id}`."
    return StorageError(DAMAGED, cause, remedy, str(path), hint=hint)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """SQLite's own words can quote a record, keys and all, so only its codes are passed on."""
    try:
        yield
    except (BadRecordError, UnicodeDecodeError):
        raise damaged_database(path) from None
    except sqlite3.DatabaseError as error:
        raise _by_code(error, path) from None


def _by_code(error: sqlite3.DatabaseError, path: Path) -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        cause = say("The disk is full or failing, so this change was not saved.")
        remedy = say("Free some space and try again. Everything before it is safe.")
        return StorageError("disk-full", cause, remedy, str(path))
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
        cause = say("Another program is holding the saved games.")
        return StorageError("storage", cause, say("Close it, or wait, and try again."), str(path))
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        cause = say("The saved games cannot be opened for writing.")
        remedy = say("Check that you may write to their folder, and that its disk has room.")
        return StorageError("storage", cause, remedy, str(path))
    return damaged_database(path)
