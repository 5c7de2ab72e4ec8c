"""Write a round's files, and never over one that somebody would miss."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from ..base.errors import BoggleError, about_file
from ..base.files import write_file
from ..game.lists.spreadsheet import to_csv
from ..game.round import Round
from ..game.wordlist import Entry, format_list
from ..readings.sheet import SheetWord
from ..referee.round.review import CSV_HEADER, SUMMARY_HEADER, csv_rows, summary_rows
from .terminal import note, paint

STANDARD_OUTPUT = "-"
KNOWN_BY = 6  # columns, since a later release may add more


def check_targets(words: str | None, summary: str | None, as_json: bool) -> None:
    """Before any work is done: the files of `--csv` and `--summary-csv`."""
    if words and summary and os.path.realpath(words) == os.path.realpath(summary):
        raise click.UsageError("Give --csv and --summary-csv a FILE each.")
    exports = (("--csv", words, CSV_HEADER), ("--summary-csv", summary, SUMMARY_HEADER))
    for option, target, header in exports:
        if target == STANDARD_OUTPUT:
            if as_json:
                raise click.UsageError(f"With --json, {option} needs a FILE.")
        elif target:
            _check_file(target, to_csv([header[:KNOWN_BY]]).rstrip())


def export_round(scored: Round, words: str | None, summary: str | None) -> None:
    if words:
        _write(to_csv([CSV_HEADER, *csv_rows(scored)]), words)
    if summary:
        _write(to_csv([SUMMARY_HEADER, *summary_rows(scored)]), summary)


def list_path(folder: Path, name: str) -> Path:
    return folder / (re.sub(r"[^\w -]", "_", name) + ".txt")


def save_list(entries: Sequence[Entry], path: Path) -> None:
    """A name at the top becomes a comment, so that it is not scored as a word."""
    data = "".join(
        f"// {entry.text} (the heading)\n" if _is_heading(entry) else format_list([entry])
        for entry in entries
    ).encode()
    with about_file(path, writing=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and path.read_bytes() != data:
            cause = "This file exists, and may hold your corrections."
            raise BoggleError("cannot-write", cause, "Remove it, or choose another name.")
    write_file(path, data)
    note(paint(f"Saved {path}."))


def _is_heading(entry: Entry) -> bool:
    return isinstance(entry, SheetWord) and entry.heading


def _write(data: bytes, target: str) -> None:
    if target == STANDARD_OUTPUT:
        sys.stdout.buffer.write(data)
    else:
        write_file(target, data)


def _check_file(target: str, header: bytes) -> None:
    if Path(target).is_dir():  # as after `--summary-csv scans/`
        raise click.UsageError(f"{target} is a folder. Name a file to export to.")
    if not Path(target).is_file():
        return
    with about_file(target), open(target, "rb") as existing:
        if existing.read(len(header)) not in (header, b""):  # as after `--csv sam.txt mara.txt`
            raise click.UsageError(f"{target} is not an earlier export, and would be lost.")
