"""Lists from the columns of a CSV file, and CSV that is safe to open."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from .. import limits
from ..errors import BoggleError, LimitError
from .text import same_name
from .wordlist import WordList, list_words, split_words, typed_list

_NUMBER_HEADERS = {"", "#", "no", "no.", "nr", "n", "index", "points", "pts", "score"}
_MOST_COLUMNS = 4 * limits.PLAYERS


def parse_columns(text: str, name: str, one_player: bool = False) -> list[WordList]:
    """A list for each column, named by its header. A lone column is the list of `name`."""
    rows = read_rows(text)
    if max(map(_filled, rows), default=0) < 2:
        words = list_words("\n".join(cell for row in rows for cell in row))
        return [typed_list(name, words[1:] if words and _is_header(words[0], name) else words)]
    if len(rows) == 1 and one_player:
        return [typed_list(name, split_words("\n".join(rows[0])))]
    if len(rows) == 1:
        raise BoggleError(
            "ambiguous-list",
            "The file has one row, which could be players' names or one player's words.",
            "Give it as NAME=FILE if it is one list, or put each player's words below their name.",
        )
    while _filled(rows[0]) < 2 and (rows[0][0] or len(rows[0]) < 2):
        rows.pop(0)  # a title above the header
    columns = [
        (header, split_words("\n".join(cells)), any(cells))
        for header, *cells in zip_longest(*rows, fillvalue="")
    ]
    players = [
        (header, words)
        for header, words, filled in columns
        if words or not (filled or header.lower() in _NUMBER_HEADERS)
    ]
    if one_player or (len(players) == 1 and _is_header(players[0][0], name)):
        return [typed_list(name, [word for _, words in players for word in words])]
    for header, words in players:
        if not header:
            cause = f"The column that starts with {words[0]!r} has no name."
            raise BoggleError("ambiguous-list", cause, "Put each player's name in the first row.")
    return [typed_list(header.rstrip(":"), words) for header, words in players]


def to_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """UTF-8 with a mark, which Excel needs, and with no text that would run as a formula."""
    out = io.StringIO()
    csv.writer(out).writerows([_defused(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _defused(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+@-]|[\t\r]", cell) else cell


def _is_header(cell: str, name: str) -> bool:
    return same_name(cell, name) or cell.lower() in ("word", "words")


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def read_rows(text: str) -> list[list[str]]:
    """The rows that have anything in them, whichever mark sets the cells apart."""
    lines = [line for line in text.splitlines() if not line.startswith(("# ", "//"))]
    if lines and re.fullmatch(r'"?sep=[,;\t|]"?', lines[0].strip(" ")):
        lines.pop(0)
    delimiter = max(",;\t|", key=lambda mark: sum(mark in line for line in lines[:50]))
    try:
        reader = csv.reader([f"{line}\n" for line in lines], delimiter=delimiter)
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        cause = f"The file is not valid CSV: {error}."
        raise BoggleError("bad-csv", cause, "Save it again from the spreadsheet.") from error
    rows = [row for row in rows if any(row)]
    if len(rows) > limits.LIST_WORDS + 10:
        raise LimitError("The file", f"{limits.LIST_WORDS:,} words a list", "Give one round.")
    if any(any(row[_MOST_COLUMNS:]) for row in rows):
        raise LimitError("The file", f"{limits.PLAYERS} players", "Give one column a player.")
    return [row[:_MOST_COLUMNS] for row in rows]
