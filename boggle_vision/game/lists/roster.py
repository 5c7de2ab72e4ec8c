"""The players' names, as people type them or save a class list."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from ...base.errors import BoggleError
from ...base.text import check_names, clean_name
from ...base.wording import say
from .spreadsheet import read_rows

_WHO = r"(?:player|pupil|student|child|learner)"
_FIRST_NAME = re.compile(rf"(?:{_WHO} )?(?:first|given|fore|preferred) ?names?|first")
_LAST_NAME = re.compile(rf"(?:{_WHO} )?(?:last|family|sur) ?names?|last")
_NAME = re.compile(rf"(?:{_WHO}(?: s)? )?(?:full )?names?|{_WHO}s?|children")
# A number, a bullet, or a label such as "Players:".
_LEAD_IN = re.compile(r"^(?:\(?\d+[.):]?\s+|\(?\d+[.)]|[-*\u2022\u2013]\s+|\u2022|[^:]*:)")
_NO_NAME = re.compile(r"[\W\d_]*|\S+@\S+")  # a number, a date or an address


def parse_names(text: str) -> list[str]:
    """Names typed in a row, as `Sam,Mara`."""
    return checked_roster(name for name in re.split(r"[,;\n]", text) if name.strip())


def parse_roster(text: str) -> list[str]:
    """A file of names: one a line, set apart by commas, or a column of a spreadsheet."""
    lines = (line for line in text.splitlines() if not line.startswith(("# ", "//")))
    rows = [row for row in read_rows("\n".join(lines)) if not _is_title(row)]
    headers = [at for at, row in enumerate(rows) if _names_column(row) is not None]
    # A title such as "Pupils" may stand above the header, which is the wider of the two.
    header = max(headers, key=lambda at: sum(map(bool, rows[at])), default=None)
    names = _without_header(rows) if header is None else _under_header(*rows[header:])
    bare = (_LEAD_IN.sub("", name) for name in names)
    return checked_roster(name for name in bare if name.strip())


def checked_roster(names: Iterable[str]) -> list[str]:
    roster = [clean_name(name) for name in names]
    if not roster:
        cause = say("No players are named.")
        raise BoggleError("no-players", cause, say("Write them as Sam,Mara,Dev."))
    check_names(roster, "Add an initial, and have them write it on their pages too.")
    return roster


def _is_title(row: Sequence[str]) -> bool:
    return row[0].endswith(":") and not any(row[1:])


def _column(header: Sequence[str], title: re.Pattern[str]) -> int | None:
    titles = (" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in header)
    return next((at for at, cell in enumerate(titles) if title.fullmatch(cell)), None)


def _names_column(header: Sequence[str]) -> int | None:
    first = _column(header, _FIRST_NAME)
    return _column(header, _NAME) if first is None else first


def _under_header(header: Sequence[str], *rows: Sequence[str]) -> list[str]:
    columns = [at for at in (_names_column(header), _column(header, _LAST_NAME)) if at is not None]
    people = (row for row in rows if _names_column(row) is None)  # a long export repeats its header
    return [" ".join(row[at] for at in columns if at < len(row)) for row in people]


def _without_header(rows: Sequence[Sequence[str]]) -> list[str]:
    columns = [
        column
        for column in zip_longest(*rows, fillvalue="")
        if not all(_NO_NAME.fullmatch(cell) for cell in column)
    ]
    # Rows of one width may be "Lee, Sam" as well as two players, but a wrapped list is ragged.
    is_a_grid = len(rows) > 1 and len(columns) > 1 and all(map(all, columns))
    if is_a_grid and all(row[-1] for row in rows):
        cause = say("The row {rows} could be one player or several.", rows=repr(", ".join(rows[0])))
        remedy = say("Put one name on each line, or head the column of names with 'Name'.")
        raise BoggleError("ambiguous-players", cause, remedy)
    cells = (cell for row in zip(*columns, strict=True) for cell in row)
    return [cell for cell in cells if not _NO_NAME.fullmatch(cell)]
