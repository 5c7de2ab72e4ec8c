"""Turn the files that people name as a LIST into lists."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from ..base import limits
from ..base.decoding import decode
from ..base.errors import about_file
from ..base.files import FilePath, check_size, read_file, read_up_to
from ..base.picture_formats import picture_format
from ..base.text import clean_name
from ..game.lists.clues import ListClues
from ..game.lists.read import Doubt, ListFile, read_lists, refuse

STANDARD_INPUT = "-"
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".webp", ".avif", ".tif", ".tiff", ".pdf")


def split_spec(spec: str) -> tuple[str | None, str]:
    """The name and the path of `NAME=FILE` or `FILE`."""
    name, equals, path = spec.partition("=")
    return (clean_name(name), path) if equals and not os.path.exists(spec) else (None, spec)


def stem_name(path: FilePath) -> str:
    """Whose the file is, where nothing else says."""
    return "You" if path == STANDARD_INPUT else Path(path).stem[: limits.NAME_CHARACTERS]


def read_bytes(path: FilePath) -> bytes:
    with about_file(path):
        limit = limits.PHOTO_BYTES
        piped = path == STANDARD_INPUT
        return read_up_to(sys.stdin.buffer, limit) if piped else read_file(path, limit)


def is_picture(path: FilePath, start: bytes) -> bool:
    """By its name too, so that a damaged photo is reported as one."""
    return bool(picture_format(start)) or Path(path).suffix.lower() in PICTURE_SUFFIXES


def typed_lists(
    data: bytes, path: FilePath, clues: ListClues, ask: Callable[[Doubt], bool] = refuse
) -> ListFile:
    check_size(len(data), limits.LIST_BYTES)
    return read_lists(decode(data), clues, Path(path).suffix.lower() in (".csv", ".tsv"), ask)
