"""The parts of a backup's ZIP, after checking that its index tells the truth."""

import lzma
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from ..base.errors import BoggleError
from ..base.wording import say
from . import backup_format as parts
from .convert import BadRecordError

_INDEX_ENTRY = b"PK\x01\x02"
_LITTER = ("Thumbs.db", "desktop.ini")


def bad_backup() -> BoggleError:
    cause = say("This file is damaged, or is not a boggle-vision backup. Nothing was restored.")
    return BoggleError("bad-backup", cause, say("Choose the .zip that Back up made."))


class Archive:
    """It may have been unzipped and zipped again: inside a folder, or with backslashes."""

    def __init__(self, stream: IO[bytes]) -> None:
        with refused_if_damaged():
            self._zip = zipfile.ZipFile(stream)
            parts.check_unpacked_size(self._zip)
            files = {}
            for entry in self._zip.infolist():
                self._check_entry(entry)
                name = entry.filename.replace("\\", "/")
                if name in files:
                    raise bad_backup()
                if not _is_litter(name):
                    files[name] = entry
            (manifest,) = (name for name in files if name.split("/")[-1] == parts.MANIFEST)
        top = manifest.removesuffix(parts.MANIFEST)
        self.entries = {name.removeprefix(top): entry for name, entry in files.items()}

    def read(self, name: str) -> bytes:
        """A part, checked against its checksum."""
        with refused_if_damaged():
            entry = self.entries[name]
            parts.check_part_size(entry.file_size)
            with self._zip.open(entry) as part:
                return part.read(entry.file_size + 1)

    def _check_entry(self, entry: zipfile.ZipInfo) -> None:
        # A damaged length in the index swallows the entries that follow it.
        if _INDEX_ENTRY in entry.extra + entry.comment:
            raise bad_backup()
        self._zip.open(entry).close()  # compares the index's name with the part's own


@contextmanager
def refused_if_damaged() -> Iterator[None]:
    try:
        yield
    except (
        BadRecordError,
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        struct.error,
        EOFError,
        KeyError,
        OSError,
        OverflowError,
        RuntimeError,
        TypeError,
        ValueError,
    ):
        raise bad_backup() from None


def _is_litter(name: str) -> bool:
    """Folders, and what Finder and Explorer leave in them."""
    last = name.split("/")[-1]
    return not last or last.startswith(".") or last in _LITTER
