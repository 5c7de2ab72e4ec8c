"""A table with a column for each player, under their name."""

from collections.abc import Sequence

from . import labels
from .cells import HEAD_THEM, Row, holds_words, joined, texts_in, with_points
from .draft import Draft, quoted


def read_columns(header: Row, body: Sequence[Row], draft: Draft) -> None:
    second = texts_in(body[0])
    if len(second) > 1 and all(map(labels.is_label, second)) and labels.heads_words(second[0]):
        draft.skip(joined(body[0]))  # as "Word,Points" under each name
        body = body[1:]
    for row in map(texts_in, body):
        is_another = len(row) > 1 and all(map(draft.evidence.has_a_capital, row))
        if is_another and row != texts_in(header) and not any(map(labels.is_label, row)):
            _check_second_header(row, draft)
    columns = list(zip(header, *(row for row in body if row != header), strict=True))
    beside = [*(column[1:] for column in columns[1:]), [""] * len(columns[0][1:])]
    for (title, *cells), points in zip(columns, beside, strict=True):
        name, texts = labels.name_in(title), texts_in(cells)
        if title and _is_a_players(name, cells, draft):
            draft.add(name, _lines(cells, points))
        elif title and holds_words(texts, draft.evidence):
            draft.doubt(f"The column {quoted(title)} may be a player's, or a note.", HEAD_THEM)
            draft.add(None, cells)
        elif title or not texts:
            draft.skip(f"the {title} column" if texts else title)
        elif all(map(labels.is_label, texts)):
            draft.skip(joined(texts))
        else:
            draft.doubt(f"The column that starts with {quoted(texts[0])} has no name.", HEAD_THEM)
            draft.add(None, cells)


def _check_second_header(row: Row, draft: Draft) -> None:
    if draft.evidence.are_names(row):
        remedy = "Put every player's name in the first row, with their words below."
        draft.doubt(f"The row {quoted(joined(row))} could be more players, or words.", remedy)


def _is_a_players(name: str, cells: Row, draft: Draft) -> bool:
    texts = texts_in(cells)
    if draft.evidence.is_player(name):
        return True
    if not texts:  # a column of numbers is nobody's, but a player may have found nothing
        return not (any(cells) or labels.is_label(name))
    is_remarks = len(set(texts)) <= len(texts) / 2 and not holds_words(texts, draft.evidence)
    return not (is_remarks or (labels.has_letters(name) and labels.is_label(name)))


def _lines(cells: Row, beside: Row) -> list[str]:
    lines: list[str] = []
    for cell, points in zip(cells, beside, strict=True):
        if labels.has_letters(cell):
            lines.append(with_points(cell, points))
        elif lines:
            lines[-1] = with_points(lines[-1], cell)
    return lines
