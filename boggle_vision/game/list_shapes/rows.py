"""A table with a row for each word or player: Sam,rest or Sam,rest,quest."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from . import labels
from .cells import HEAD_THEM, Row, holds_words, joined, texts_in, with_points
from .draft import Draft, quoted

_UNPLAYED = ("struck", "left-out")  # verdicts in our own export


@dataclass(frozen=True)
class Layout:
    """Which columns hold what."""

    words: Sequence[int]
    name: int | None = None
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
    others = [at for at in range(len(header)) if at not in (layout.name, *layout.words)]
    unknown = [at for at in others if not labels.is_label(header[at])]
    may_be_ticks = layout.name is None and len(unknown) > 1
    for at in others:
        may_be_words = header[at].lower() not in ("verdict", "valid", "sure")
        has_words = may_be_words and holds_words(columns[at], draft.evidence)
        if has_words or (at in unknown and may_be_ticks):
            draft.doubt(f"The column {quoted(header[at])} may be a player's, or a note.", HEAD_THEM)
        if texts_in(columns[at]):
            draft.skip(f"the {header[at] or 'first'} column")
        for number in columns[at] if header[at].lower() == "round" else ():
            draft.note_round(f"round {number}")
    read_rows_of(body, layout, draft)


def _layout(header: Row, columns: Sequence[Row], draft: Draft) -> Layout:
    name = next((at for at, cell in enumerate(header) if labels.heads_names(cell)), None)
    others = [at for at in range(len(header)) if at != name]
    words = [at for at in others if labels.heads_words(header[at])] or [
        at for at in others if holds_words(columns[at], draft.evidence)
    ]
    # Words may run on, one to a cell, past the end of the header.
    run_on = [at for at in others if not labels.has_letters(header[at]) and at > (name or 0)]
    places = {cell.lower(): at for at, cell in enumerate(header)}
    return Layout(sorted({*words, *run_on}), name, places.get("verdict"), places.get("points"))


def read_rows_of(rows: Sequence[Row], layout: Layout, draft: Draft) -> None:
    lines: dict[str | None, list[str]] = defaultdict(list)
    name = None
    for row in filter(texts_in, rows):
        text = "\n".join(row[at] for at in layout.words)
        if layout.name is not None:
            if labels.is_field(row[layout.name].strip(":")):  # a row of totals
                draft.skip(joined(row))
                continue
            name = _name_in(row[layout.name]) or name  # a merged cell names only its first row
            if name is None and not labels.has_letters(text):
                continue
            if name is None:
                draft.doubt(f"{quoted(joined(row))} has no name.", "Write each row as 'Sam,rest'.")
        if layout.verdict is not None and row[layout.verdict] in _UNPLAYED:
            text = f"~{text}~"
        points = "" if layout.points is None else row[layout.points]
        lines[name] += with_points(text, points).splitlines()
    for name, written in lines.items():
        draft.add(name, written)


def _name_in(cell: str) -> str:
    """Without the mark by which our export keeps a name from running as a formula."""
    return labels.name_in(re.sub(r"^'(?=[=+@-])|(?<=\w\w)\.$", "", cell))
