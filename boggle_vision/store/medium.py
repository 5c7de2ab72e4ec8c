"""What the saved games lie on: a computer's folder, or whatever a browser has in its place."""

from pathlib import Path
from typing import Protocol

from ..base.errors import BoggleError, NotFoundError, StorageError
from ..base.files import write_file
from ..base.wording import say


class Medium(Protocol):
    journal_mode: str  # SQLite's

    def keep_commit(self) -> None:
        """Make what SQLite has just committed last, or else undo it and raise `StorageError`."""

    def read_photo(self, name: str) -> bytes: ...

    def write_photo(self, name: str, jpeg: bytes) -> bool:
        """Returns whether there was none of that name."""

    def remove_photo(self, name: str) -> None: ...


class Folder:
    journal_mode = "WAL"

    def __init__(self, database: Path) -> None:
        self._photos = database.with_name("photos")

    def keep_commit(self) -> None:
        """SQLite has synced it."""

    def read_photo(self, name: str) -> bytes:
        try:
            return (self._photos / name).read_bytes()
        except OSError as error:
            remedy = say("It has been lost. A backup may have it.")
            hint = f"Keep the folder {self._photos.name!r} beside the database."
            raise NotFoundError(say("There is no such photo."), remedy, hint=hint) from error

    def write_photo(self, name: str, jpeg: bytes) -> bool:
        try:
            self._photos.mkdir(exist_ok=True)
            is_new = not (self._photos / name).exists()
            write_file(self._photos / name, jpeg)
        except (OSError, BoggleError) as error:
            cause = say("The photo cannot be written, so this change was not saved.")
            remedy = say("Check that the disk has room. Everything before it is safe.")
            raise StorageError("disk-full", cause, remedy, str(self._photos)) from error
        return is_new

    def remove_photo(self, name: str) -> None:
        (self._photos / name).unlink(missing_ok=True)
