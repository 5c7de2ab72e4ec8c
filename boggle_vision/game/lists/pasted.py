"""A table that was pasted into a text. Only its header tells it from words set out in rows."""

import re

from ...base import limits
from ...base.errors import BoggleError
from ...base.text import join_names
from . import labels, tables
from .draft import Draft, quoted
from .spreadsheet import delimiter_of, read_rows

_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")
_SETTLE_IT = "Give each name a colon, as in 'Sam:', or give one list as Sam=FILE."


def table_in(lines: list[str], draft: Draft) -> list[list[str]]:
    """Its rows, or none."""
    written = [line for line in lines if line]
    clues = draft.evidence.clues
    if not (clues.board or clues.players) or len(written) < 2:
        return []
    top = written[: tables.MOST_TITLES]
    delimiter = delimiter_of("\n".join(top))
    is_delimited = sum(delimiter in line for line in top) > 1 or delimiter in top[0]

    def rows_of(some: list[str]) -> list[list[str]]:
        return read_rows("\n".join(some)) if is_delimited else _aligned_rows(some)

    try:
        rows = rows_of(top)
    except BoggleError:  # a list need not be valid CSV
        return []
    start = tables.header_row(rows, draft.evidence) if rows else 0
    if not any(sum(map(bool, row)) > 1 for row in rows[start + 1 :]):
        return []
    header = [cell for cell in rows[start] if labels.has_letters(cell)]
    has_commas = is_delimited and delimiter in ",;"
    return rows_of(written) if _is_a_header(header, has_commas, draft) else []


def _is_a_header(cells: list[str], has_commas: bool, draft: Draft) -> bool:
    """Words are often set apart by commas, so there it must be plain."""
    evidence = draft.evidence
    if any(":" in cell for cell in cells) and not all(cell.endswith(":") for cell in cells):
        return False
    if tables.has_labelled_header(cells, evidence):
        is_known = (labels.is_label(cell) or labels.heads_names(cell) for cell in cells)
        return sum(is_known) > 1 and not all(map(evidence.reads_as_a_word, cells))
    names = [labels.name_in(cell) for cell in cells if not labels.is_label(cell)]
    if len(names) < 2 or any(len(name.split()) > 2 for name in names):
        return False
    # Two misspelt words may start a list, so names must also be written as names are.
    look_so = all(name.istitle() or evidence.is_player(name) for name in names)
    if not has_commas and all(map(evidence.has_a_capital, names)):
        return True
    if look_so and (evidence.are_names(names) if has_commas else evidence.may_be_names(names)):
        return True
    if not (evidence.are_names(names) if has_commas else evidence.cannot_rule_out(names)):
        return False
    if not evidence.clues.is_one_list:
        first = join_names(map(quoted, names[:3]))
        draft.doubt(f"The first row, {first}, could be players or words.", _SETTLE_IT)
    return False


def _aligned_rows(lines: list[str]) -> list[list[str]]:
    """Columns that are lined up with spaces. In a short row, a cell is the nearest column's."""
    rows = [list(_ALIGNED_CELL.finditer(line)) for line in lines]
    starts = next(([cell.start() for cell in row] for row in rows if len(row) > 1), [0])
    if len(starts) > 2 * limits.PLAYERS:
        return []
    aligned = []
    for row in rows:
        cells = [""] * len(starts)
        for place, cell in enumerate(row):
            nearest = min(range(len(starts)), key=lambda at: abs(starts[at] - cell.start()))
            at = place if len(row) == len(starts) else nearest
            cells[at] = f"{cells[at]} {cell[0]}".strip()
        aligned.append(cells)
    return aligned
