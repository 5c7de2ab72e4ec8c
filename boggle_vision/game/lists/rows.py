"""A table with a row for each word or player: Sam,rest or Sam,rest,quest."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import labels
from .cells import HEAD_THEM, Row, holds_words, joined, texts_in, with_points
from .draft import Draft, quoted

_NAME_ROWS = "Write each row as 'Sam,rest'."
_UNPLAYED = ("struck", "left-out")  # verdicts in our own export
_TICKS = {
    **dict.fromkeys(("x", "y", "yes", "true", "\u2713", "\u2714", "\u2705"), True),
    **dict.fromkeys(("", "-", "n", "no", "false"), False),
}


@dataclass(frozen=True)
class Layout:
    """Which columns hold what."""

    words: Sequence[int]
    name: int | None = None
    surname: int | None = None
    verdict: int | None = None
    points: int | None = None


def read_under_header(header: Row, body: Sequence[Row], draft: Draft) -> None:
    """The header says what each column is, as "Timestamp,Name,Words" does."""
    body = [row for row in body if row != header]
    columns = [[row[at] for row in body] for at in range(len(header))]
    layout = _layout(header, columns, draft)
    if body and not any(texts_in(columns[at]) for at in layout.words):
        draft.doubt(f"No column of {quoted(joined(header))} holds words.", HEAD_THEM)
    draft.skip(joined(header))
    others = [
        at for at in range(len(header)) if at not in (layout.name, layout.surname, *layout.words)
    ]
    unknown = [
        at for at in others if not (labels.is_label(header[at]) or labels.heads_names(header[at]))
    ]
    may_be_ticks = layout.name is None and len(unknown) > 1
    if may_be_ticks and all(cell.lower() in _TICKS for at in unknown for cell in columns[at]):
        for at in unknown:
            ticked = (row for row in body if _TICKS[row[at].lower()])
            draft.add(header[at], [row[words] for row in ticked for words in layout.words])
        return
    for at in others:
        may_be_words = header[at].lower() not in ("verdict", "valid", "sure")
        has_words = may_be_words and holds_words(columns[at], draft.evidence)
        if has_words or (at in unknown and may_be_ticks):
            draft.doubt(f"The column {quoted(header[at])} may be a player's, or a note.", HEAD_THEM)
        if texts_in(columns[at]):
            draft.skip(f"the {header[at] or 'first'} column")
        for number in columns[at] if header[at].lower() == "round" else ():
            draft.note_round(f"round {number}")
    _check_one_row_each(body, layout, draft)
    read_rows_of(body, layout, draft)


def _check_one_row_each(rows: Sequence[Row], layout: Layout, draft: Draft) -> None:
    """A row with a whole list is one person's, as in a form's answers."""
    lists = [row for row in rows if len(" ".join(row[at] for at in layout.words).split()) > 1]
    if len(lists) < 2 or len(lists) <= len(rows) / 2:
        return
    names = [_player(row, layout).casefold() for row in lists]
    if layout.name is None:
        draft.doubt("Each row may be another player's.", "Add a column headed 'Name'.")
    elif "" in names or len(set(names)) < len(names):
        twice = next((name for name in names if names.count(name) > 1 and name), None)
        cause = f"Two rows are named {quoted(twice)}." if twice else "A row has no name."
        draft.doubt(cause, "Give each player one row, under a name of their own.")


def _layout(header: Row, columns: Sequence[Row], draft: Draft) -> Layout:
    def first(is_it: Callable[[str], bool]) -> int | None:
        filled = (at for at, cell in enumerate(header) if is_it(cell) and any(columns[at]))
        return next(filled, None)

    named = first(labels.heads_names)
    name = first(labels.heads_ids) if named is None else named
    others = [at for at in range(len(header)) if at != name]
    words = [at for at in others if labels.heads_words(header[at])] or [
        at for at in others if holds_words(columns[at], draft.evidence)
    ]
    # Words may run on, one to a cell, past the end of the header.
    run_on = [at for at in others if not labels.has_letters(header[at]) and at > (name or 0)]
    places = {cell.lower(): at for at, cell in enumerate(header)}
    return Layout(
        sorted({*words, *run_on}),
        name,
        first(labels.heads_surnames),
        places.get("verdict"),
        places.get("points"),
    )


def read_rows_of(rows: Sequence[Row], layout: Layout, draft: Draft) -> None:
    lines: dict[str | None, list[str]] = defaultdict(list)
    name = None
    for row in filter(texts_in, rows):
        text = "\n".join(row[at] for at in layout.words)
        if layout.name is not None:
            if labels.is_field(row[layout.name].strip(":")):  # a row of totals
                draft.skip(joined(row))
                continue
            if not labels.has_letters(text) and draft.evidence.reads_as_a_word(row[layout.name]):
                draft.doubt(f"{quoted(row[layout.name])} could be a player or a word.", _NAME_ROWS)
                lines[name].append(row[layout.name])
                continue
            name = _player(row, layout) or name  # a merged cell names only its first row
            if name is None and not labels.has_letters(text):
                continue
            if name is None:
                draft.doubt(f"{quoted(joined(row))} has no name.", _NAME_ROWS)
        if layout.verdict is not None and row[layout.verdict] in _UNPLAYED:
            text = f"~{text}~"
        points = "" if layout.points is None else row[layout.points]
        lines[name] += with_points(text, points).splitlines()
    for name, written in lines.items():
        draft.add(name, written)


def _player(row: Row, layout: Layout) -> str:
    """Without the mark by which our export keeps a name from running as a formula."""
    name = " ".join(row[at] for at in (layout.name, layout.surname) if at is not None)
    return labels.name_in(re.sub(r"^'(?=[=+@-])|(?<=\w\w)\.$", "", name))
