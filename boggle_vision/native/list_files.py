"""Turn the files that people name as a LIST into lists."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from .. import limits
from ..errors import about_file
from ..files import FilePath, check_size, read_file, read_up_to
from ..game.spreadsheet import parse_columns
from ..game.text import clean_name, decode
from ..game.wordlist import WordList, list_words, parse_lists, typed_list
from ..referee.round.unsaved import GivenList, Paper
from .forms import picture_form

PaperReader: TypeAlias = Callable[[bytes], Paper]
STANDARD_INPUT = "-"
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".webp", ".avif", ".tif", ".tiff", ".pdf")


def gather_lists(specs: Sequence[str], read_paper: PaperReader) -> list[GivenList]:
    """Read each `FILE` or `NAME=FILE`. A NAME given again adds a further page of paper."""
    lists: list[GivenList] = []
    named: dict[str, int] = {}
    for spec in specs:
        name, path = _split(spec)
        found = read_lists(path, name, read_paper)
        at = named.setdefault(name.casefold(), len(lists)) if name else len(lists)
        if at < len(lists) and (lists[at].on_paper or found[0].on_paper):
            lists[at] = GivenList(lists[at].name, lists[at].parts + found[0].parts)
        else:
            lists += found
    return lists


def read_lists(path: FilePath, name: str | None, read_paper: PaperReader) -> list[GivenList]:
    """The lists in one file. With a `name`, all of it is that player's."""
    with about_file(path):
        piped = path == STANDARD_INPUT
        limit = limits.PHOTO_BYTES
        data = read_up_to(sys.stdin.buffer, limit) if piped else read_file(path, limit)
        owner = clean_name(name or ("You" if piped else Path(path).stem[: limits.NAME_CHARACTERS]))
        suffix = Path(path).suffix.lower()
        if picture_form(data) or suffix in _PICTURE_SUFFIXES:
            paper = read_paper(data)
            warnings = tuple(f"{os.fspath(path)}: {warning}" for warning in paper.sheet.warnings)
            return [
                GivenList(owner, (Paper(replace(paper.sheet, warnings=warnings), paper.pictures),))
            ]
        check_size(len(data), limits.LIST_BYTES)
        text = decode(data)
        if suffix in (".csv", ".tsv"):
            return _given(parse_columns(text, owner, one_player=name is not None))
        return _given([typed_list(owner, list_words(text))] if name else parse_lists(text, owner))


def _given(typed: Iterable[WordList]) -> list[GivenList]:
    return [GivenList(one.name, ([entry.text for entry in one.entries],)) for one in typed]


def _split(spec: str) -> tuple[str | None, str]:
    name, equals, path = spec.partition("=")
    return (clean_name(name), path) if equals and not os.path.exists(spec) else (None, spec)
