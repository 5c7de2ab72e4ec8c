"""Read the saved games without writing to their folder, which may be full, locked or damaged."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from ..base.errors import StorageError, about_file
from ..base.wording import say
from . import schema
from .connection import FILE_NAME, connect_to_read
from .database import Store
from .failures import DAMAGED, explained
from .medium import Folder
from .source import CurrentDatabase
from .transaction import Transaction


@contextmanager
def reading_as_it_is(folder: Path, scratch: Path) -> Iterator[CurrentDatabase]:
    """A database of any version, not migrated. `scratch` is a folder with room for a copy."""
    path = folder / FILE_NAME
    with about_file(path):
        is_blank = not (path.exists() and path.stat().st_size)
    with _beyond_rescue(), ExitStack() as stack, explained(path):
        if is_blank:
            path = stack.enter_context(closing(Store(_spare_folder(scratch, stack)))).path
        try:
            connection, version = _opened(path, path, stack)
        except StorageError as error:
            if error.code in (DAMAGED, "newer-database"):
                raise
            # Even to read, SQLite makes an index of its log beside the database.
            connection, version = _opened(_copied(path, scratch, stack), path, stack)
        stored = Transaction(connection, path, Folder(path))
        if version == 1:
            from .version_1 import FirstDatabase

            yield FirstDatabase(stored)
        elif version == 2:
            from .version_2 import SecondDatabase, SecondTransaction

            yield SecondDatabase(SecondTransaction(connection, path, Folder(path)))
        else:
            yield CurrentDatabase(stored)


@contextmanager
def _beyond_rescue() -> Iterator[None]:
    """The usual remedy for damage is a backup, which is what has just failed."""
    try:
        yield
    except StorageError as error:
        if error.code == DAMAGED:
            error.remedy = say("It cannot be backed up. Keep a copy of the folder as it is.")
            error.hint = ""
        raise


def _opened(file: Path, original: Path, stack: ExitStack) -> tuple[sqlite3.Connection, int]:
    with explained(original):
        connection = stack.enter_context(closing(connect_to_read(file)))
        connection.execute("PRAGMA writable_schema = ON")  # read on, even if the file is cut short
        connection.execute("BEGIN")
        return connection, schema.version_of(connection, original)


def _copied(path: Path, scratch: Path, stack: ExitStack) -> Path:
    folder = _spare_folder(scratch, stack)
    with about_file(scratch, writing=True):
        for file in (path, path.with_name(f"{path.name}-wal")):
            if file.exists():
                shutil.copyfile(file, folder / file.name)
    return folder / path.name


def _spare_folder(scratch: Path, stack: ExitStack) -> Path:
    with about_file(scratch, writing=True):
        return Path(stack.enter_context(tempfile.TemporaryDirectory(dir=scratch)))
