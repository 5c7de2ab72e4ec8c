"""The saved games in a browser.

SQLite works on a file in memory. Each commit's changed pages go to IndexedDB in one transaction,
and photos are kept only there, so that a change costs what it touches.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import browser_services

from ..base.errors import NotFoundError, StorageError
from ..base.wording import say, unsaid
from ..store.database import Store
from ..store.failures import DAMAGED
from .bridge import ServiceError, ask, ask_for_bytes, value_of

_REMEDIES = {
    DAMAGED: unsaid("Clear this site's data in the browser's settings, and then restore a backup."),
    "newer-database": unsaid("Go online, and open the app again to update it."),
}


def open_store() -> Store:
    try:
        return Store(Path(browser_services.databaseFolder), BrowserStorage())
    except StorageError as error:
        if error.code in _REMEDIES:
            error.remedy = say(_REMEDIES[error.code])
        raise


class BrowserStorage:
    journal_mode = "MEMORY"  # IndexedDB's transaction does the journal's job

    def keep_commit(self) -> None:
        with _explained():
            value_of(browser_services.savePages())

    def read_photo(self, name: str) -> bytes:
        with _explained():
            jpeg = ask_for_bytes("readPhoto", name)
        if not jpeg:
            cause = say("There is no such photo.")
            raise NotFoundError(cause, say("The browser has lost it. A backup may have it."))
        return jpeg

    def write_photo(self, name: str, jpeg: bytes) -> bool:
        with _explained():
            return bool(ask("writePhoto", name, data=jpeg))

    def remove_photo(self, name: str) -> None:
        with _explained():
            ask("removePhoto", name)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ServiceError as error:
        if error.name == "QuotaExceededError":
            cause = say("This phone's storage is full, so this change was not saved.")
            remedy = say("Free some space and try again. Everything before it is safe.")
            raise StorageError("disk-full", cause, remedy) from error
        if error.name == "StaleError":
            cause = say(
                "The saved games have changed outside this tab, so this change was not saved."
            )
            raise StorageError("stale", cause, say("Reload the page.")) from error
        cause = say("The browser's storage has failed.")
        raise StorageError("storage", cause, say("Close the app and open it again.")) from error
