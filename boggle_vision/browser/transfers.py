"""Files going in and out. A backup may be larger than memory, so the browser holds it."""

import io
from typing import Any

from ..base.limits import MB


class _Upload(io.RawIOBase):
    def __init__(self, file: Any) -> None:
        self._file, self._at = file, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        origins = {io.SEEK_SET: 0, io.SEEK_CUR: self._at, io.SEEK_END: self._file.size}
        if origins[whence] + offset < 0:
            raise OSError("That is before the start of the file.")
        self._at = int(origins[whence] + offset)
        return self._at

    def readinto(self, into: Any) -> int:
        count = int(self._file.readInto(into, self._at))
        self._at += count
        return count

    def readall(self) -> bytes:
        rest = bytearray(max(self._file.size - self._at, 0))
        self.readinto(rest)
        return bytes(rest)


class _Download(io.RawIOBase):
    def __init__(self, file: Any) -> None:
        self._file = file

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._file.append(data)
        return len(data)


def reading(file: Any) -> "io.BufferedReader[_Upload]":
    """`file` is an `Upload` of `workers/transfers.js`."""
    return io.BufferedReader(_Upload(file), 64 * 1024)


def writing(file: Any) -> io.BufferedWriter:
    """`file` is a `Download` of `workers/transfers.js`. It is whole once the stream is closed."""
    return io.BufferedWriter(_Download(file), MB)
