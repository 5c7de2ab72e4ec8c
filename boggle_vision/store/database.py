"""Transactions over the saved games. A write is on the disk when its transaction ends."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..base.errors import StorageError, about_file
from ..base.wording import say
from . import schema
from .connection import FILE_NAME, connect
from .failures import explained
from .medium import Folder, Medium
from .transaction import Transaction

MIGRATION_PATIENCE = 1800  # seconds: another process may be migrating years of games


class Store:
    """Safe to share between threads, and between the server and the terminal."""

    def __init__(self, folder: Path, medium: Medium | None = None) -> None:
        with about_file(folder, writing=True):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the host's key
            self.path = folder / FILE_NAME
            exists = self.path.exists()
        self._medium = medium or Folder(self.path)
        self._one_writer = threading.Lock()  # queues fairly, where SQLite would sleep and retry
        with explained(self.path):
            if exists:
                schema.check(self.path)
            # Closing the last connection rewrites the log, so one stays open.
            self._keeper = connect(self.path)
            try:
                self._bring_up_to_date()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._keeper.close()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with explained(self.path), closing(connect(self.path)) as connection:
            connection.execute("BEGIN")
            yield Transaction(connection, self.path, self._medium)

    @contextmanager
    def writing(self, patience: int = 20) -> Iterator[Transaction]:
        """All of it is saved, or after an error none. It waits so many seconds for its turn."""
        with self._one_writer, explained(self.path), closing(connect(self.path)) as connection:
            connection.execute(f"PRAGMA busy_timeout = {patience * 1000}")
            connection.execute("BEGIN IMMEDIATE")
            stored = Transaction(connection, self.path, self._medium)
            try:
                yield stored
            except BaseException:
                stored.photos.take_back()
                raise
            self._commit(stored)
            # The change is saved. Files that cannot be removed now go with the next one.
            with suppress(sqlite3.DatabaseError, OSError, StorageError):
                stored.photos.remove_discarded()

    def _commit(self, stored: Transaction) -> None:
        try:
            stored.connection.execute("COMMIT")
            self._medium.keep_commit()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_FULL:  # after other errors it may have held
                stored.photos.take_back()
            raise
        except StorageError:
            stored.photos.take_back()
            raise

    def _bring_up_to_date(self) -> None:
        self._keeper.execute(f"PRAGMA journal_mode = {self._medium.journal_mode}")
        version = schema.version_of(self._keeper, self.path)
        if version == schema.VERSION:
            return
        try:
            with self.writing(MIGRATION_PATIENCE) as stored:
                schema.migrate(stored)
        except StorageError as error:
            if version and error.code == "disk-full":
                error.cause = say("There is no room to bring these games up to this version.")
                error.remedy = say("Free some space and try again. They are as they were.")
            raise
        if version == 1:
            with suppress(StorageError), explained(self.path):
                self._keeper.execute("VACUUM")  # gives back the room that the photos took
