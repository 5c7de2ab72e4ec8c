"""Read and write whole files, within a limit and without leaving one half written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from .errors import LimitError, about_file
from .limits import MB
from .wording import say

FilePath: TypeAlias = str | os.PathLike[str]
DATA = Path(__file__).parent.with_name("data")


def read_up_to(stream: BinaryIO, limit: int) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(MB):
        size += len(chunk)
        check_size(size, limit)
        chunks.append(chunk)
    return b"".join(chunks)


def read_file(path: FilePath, limit: int) -> bytes:
    with about_file(path), open(path, "rb") as stream:
        check_size(os.fstat(stream.fileno()).st_size, limit)
        return read_up_to(stream, limit)  # a pipe reports no size


def check_size(size: int, limit: int) -> None:
    if size > limit:
        cause = say("The file is past the limit of {limit} MB.", limit=limit // MB)
        raise LimitError(cause, say("Check that it is the right file."))


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A stream whose contents take the place of `path` only once they are complete."""
    target = Path(os.path.realpath(path))
    with about_file(path, writing=True):
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe stays what it is
            with open(path, "wb") as stream:
                yield stream
            return
        partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
        try:
            with partial.open("wb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(target)
            _sync_folder(target.parent)
        finally:
            partial.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Make a new name survive a power cut, on systems that let a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_file(path: FilePath, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)
