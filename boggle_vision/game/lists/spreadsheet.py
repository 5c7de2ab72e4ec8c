"""The rows of a CSV file, and CSV that is safe to open."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ...base import limits
from ...base.errors import BoggleError, LimitError

_RULED_LINE = re.compile(r"[-:|+= ]+")  # under the header of a table that is drawn in text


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
        cause = f"The file is not valid CSV: {error}."
        raise BoggleError("bad-csv", cause, "Save it again from the spreadsheet.") from error
    rows = [row for row in rows if any(row)]
    width = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
    if width > limits.SPREADSHEET_COLUMNS:
        raise LimitError("The file", f"{limits.SPREADSHEET_COLUMNS:,} columns", "Give one round.")
    if len(rows) * width > limits.SPREADSHEET_CELLS:
        raise LimitError("The file", f"{limits.SPREADSHEET_CELLS:,} cells", "Give one round.")
    return [row[:width] + [""] * (width - len(row)) for row in rows]
