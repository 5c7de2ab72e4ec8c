"""Turn the files that people name as a LIST into lists."""

import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from .. import limits
from ..errors import about_file
from ..files import FilePath, check_size, read_file, read_up_to
from ..forms import picture_form
from ..game.spreadsheet import parse_columns
from ..game.text import clean_name, decode
from ..game.wordlist import WordList, list_words, parse_lists, typed_list
from ..referee.round.given import GivenList, Paper

PaperReader: TypeAlias = Callable[[bytes], Paper]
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
    return bool(picture_form(start)) or Path(path).suffix.lower() in PICTURE_SUFFIXES


def lists_in(
    data: bytes, path: FilePath, name: str | None, read_paper: PaperReader
) -> list[GivenList]:
    """The lists in one file. With a `name`, all of it is that player's."""
    with about_file(path):
        owner = clean_name(name or stem_name(path))
        if is_picture(path, data):
            return [GivenList(owner, (replace(read_paper(data), file=os.fspath(path)),))]
        check_size(len(data), limits.LIST_BYTES)
        text = decode(data)
        if Path(path).suffix.lower() in (".csv", ".tsv"):
            return _given(parse_columns(text, owner, one_player=name is not None))
        return _given([typed_list(owner, list_words(text))] if name else parse_lists(text, owner))


def _given(typed: Iterable[WordList]) -> list[GivenList]:
    return [GivenList(one.name, ([entry.text for entry in one.entries],)) for one in typed]
