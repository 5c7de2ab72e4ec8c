"""The rows of a CSV file or of pasted columns, and CSV that is safe to open."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.wording import say

# Commas and spaces also part the words of a list. Tabs, bars and wide gaps make "cells".
Parting: TypeAlias = Literal["csv", "cells", "commas", "spaces"]
_RULED_LINE = re.compile(r"[-:|+= ]+")  # under the header of a grid that is drawn in text
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")


def to_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """UTF-8 with a mark, which Excel needs, and with no text that would run as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows([_defused(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _defused(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+@-]|[\t\r]", cell) else cell


def delimiter_of(text: str) -> str:
    lines = text.splitlines()[:50]
    return max(",;\t|", key=lambda mark: sum(mark in line for line in lines))


def read_rows(text: str) -> list[list[str]]:
    """The rows that have anything in them, all of one width, whichever mark sets cells apart."""
    lines = [line for line in text.splitlines() if not _RULED_LINE.fullmatch(line)]
    if lines and re.fullmatch(r'"?sep=[,;\t|]"?', lines[0].strip(" ")):
        lines.pop(0)
    try:
        reader = csv.reader(
            [f"{line}\n" for line in lines],
            delimiter=delimiter_of("\n".join(lines[:50])),
            skipinitialspace=True,
        )
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        cause = say("The file is not valid CSV: {error}.", error=error)
        raise BoggleError("bad-csv", cause, say("Save it again from the spreadsheet.")) from error
    rows = [row for row in rows if any(row)]
    width = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
    if width > limits.SPREADSHEET_COLUMNS:
        cause = say(
            "The file is past the limit of {limit} columns.", limit=limits.SPREADSHEET_COLUMNS
        )
        raise LimitError(cause, say("Give one round."))
    if len(rows) * width > limits.SPREADSHEET_CELLS:
        cause = say("The file is past the limit of {limit} cells.", limit=limits.SPREADSHEET_CELLS)
        raise LimitError(cause, say("Give one round."))
    return [row[:width] + [""] * (width - len(row)) for row in rows]


def cells_of(lines: Sequence[str], is_csv: bool) -> tuple[list[list[str]], Parting]:
    """The rows that any text would have as a grid, and what parts their cells."""
    text = "\n".join(lines)
    delimiter = delimiter_of(text)
    if is_csv:
        return read_rows(text), "csv"
    with suppress(BoggleError):  # a list need not be valid CSV
        if delimiter in "\t|" and delimiter in text:
            return read_rows(text), "cells"
        if delimiter in text and not re.match(r"\s*\w+ [=\u2013\u2014-] ", text):
            return read_rows(text), "commas"
    if aligned := _aligned_rows(lines):
        return aligned, "cells"
    return [[*line.split(maxsplit=1), ""][:2] for line in lines if line.strip()], "spaces"


def _aligned_rows(lines: Sequence[str]) -> list[list[str]]:
    """Columns that are lined up with spaces. In a short row, a cell is the nearest column's."""
    rows = [list(_ALIGNED_CELL.finditer(line)) for line in lines if line.strip()]
    starts = next(([cell.start() for cell in row] for row in rows[:50] if len(row) > 1), [])
    if not starts or len(starts) > 2 * limits.PLAYERS:
        return []
    aligned = [[""] * len(starts) for _ in rows]
    for cells, row in zip(aligned, rows, strict=True):
        for at, cell in enumerate(row):
            if len(row) != len(starts):
                at = min(range(len(starts)), key=lambda at: abs(starts[at] - cell.start()))
            cells[at] = f"{cells[at]} {cell[0]}".strip()
    return aligned
