"""Turn what people name, a BOARD or a LIST, into a board and lists."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from .. import limits
from ..errors import about_file
from ..files import FilePath, check_size, read_file, read_up_to
from ..game.spreadsheet import parse_columns
from ..game.text import clean_name, decode, same_name
from ..game.wordlist import Entry, WordList, list_words, parse_lists, typed_list
from ..vision.forms import picture_form
from ..vision.results import Sheet

PaperReader: TypeAlias = Callable[[bytes], Sheet]
STANDARD_INPUT = "-"
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".webp", ".avif", ".tif", ".tiff", ".pdf")


@dataclass(frozen=True)
class Handed:
    """One player's list as it was handed in."""

    words: WordList
    on_paper: bool = False
    warnings: tuple[str, ...] = ()


def names_a_photo(board: FilePath) -> bool:
    """Typed letters have no dot in them, so anything with one is a file, if only a missing one."""
    return not isinstance(board, str) or os.path.exists(board) or "." in board


def gather_lists(specs: Sequence[str], read_paper: PaperReader) -> list[Handed]:
    """Read each `FILE` or `NAME=FILE`. A NAME given again adds a further page of paper."""
    lists: list[Handed] = []
    named: dict[str, int] = {}
    for spec in specs:
        name, path = _split(spec)
        found = read_lists(path, name, read_paper)
        at = named.setdefault(name.casefold(), len(lists)) if name else len(lists)
        if at < len(lists) and (lists[at].on_paper or found[0].on_paper):
            lists[at] = _joined(lists[at], found[0])
        else:
            lists += found
    return lists


def read_lists(path: FilePath, name: str | None, read_paper: PaperReader) -> list[Handed]:
    """The lists in one file. With a `name`, all of it is that player's."""
    with about_file(path):
        piped = path == STANDARD_INPUT
        limit = limits.PHOTO_BYTES
        data = read_up_to(sys.stdin.buffer, limit) if piped else read_file(path, limit)
        owner = clean_name(name or ("You" if piped else Path(path).stem[: limits.NAME_CHARACTERS]))
        suffix = Path(path).suffix.lower()
        if picture_form(data) or suffix in _PICTURE_SUFFIXES:
            sheet = read_paper(data)
            warnings = tuple(f"{os.fspath(path)}: {warning}" for warning in sheet.warnings)
            return [Handed(WordList(owner, doubt_heading(sheet.words, owner)), True, warnings)]
        check_size(len(data), limits.LIST_BYTES)
        text = decode(data)
        if suffix in (".csv", ".tsv"):
            return [*map(Handed, parse_columns(text, owner, one_player=name is not None))]
        typed = [typed_list(owner, list_words(text))] if name else parse_lists(text, owner)
        return [*map(Handed, typed)]


def doubt_heading(entries: Sequence[Entry], owner: str) -> tuple[Entry, ...]:
    """PAT at the top of Pat's page is more likely a heading than a word."""
    if entries and same_name(entries[0].text, owner):
        return (replace(entries[0], sure=False), *entries[1:])
    return tuple(entries)


def _split(spec: str) -> tuple[str | None, str]:
    name, equals, path = spec.partition("=")
    return (clean_name(name), path) if equals and not os.path.exists(spec) else (None, spec)


def _joined(first: Handed, second: Handed) -> Handed:
    words = replace(first.words, entries=first.words.entries + second.words.entries)
    return Handed(words, True, first.warnings + second.warnings)
