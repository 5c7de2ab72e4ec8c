"""Decide which shape a table has: a column a player, a row a word or a player, or one list."""

from collections.abc import Sequence

from ...base.text import join_names
from . import labels
from .cells import HEAD_THEM, Row, joined, texts_in
from .columns import read_columns
from .draft import Draft, quoted
from .evidence import Evidence
from .rows import Layout, read_rows_of, read_under_header

MOST_TITLES = 10


def read_table(rows: Sequence[Row], draft: Draft) -> None:
    start = header_row(rows, draft.evidence)
    for title in rows[:start]:
        draft.skip(joined(title))
        draft.note_round(" ".join(title))
    header, *body = rows[start:]
    for row in body:
        if len(texts_in(row)) == 1 and labels.is_worded_as_a_heading(joined(row)):
            draft.note_round(joined(row))
    if has_labelled_header(header, draft.evidence):
        read_under_header(header, body, draft)
    elif (name := _column_of_names(rows[start:], draft.evidence)) is not None:
        words = [at for at in range(len(header)) if at != name]
        read_rows_of(rows[start:], Layout(words, name), draft)
    elif _names_players(header, body, draft.evidence):
        read_columns(header, body, draft)
    else:
        _read_without_header(rows[start:], draft)


def header_row(rows: Sequence[Row], evidence: Evidence) -> int:
    """The first row that is not a title."""
    last = min(len(rows) - 1, MOST_TITLES)
    return next((at for at in range(last) if not _is_a_title(rows[at:], evidence)), last)


def has_labelled_header(row: Row, evidence: Evidence) -> bool:
    """As "Name,Words" or "word,points", rather than players' names."""
    texts = texts_in(row)
    played = [cell for cell in texts if evidence.reads_as_a_word(cell)]
    say_words = [cell for cell in texts if labels.heads_words(cell)]
    if len(say_words) > 1:  # "Word 1,Word 2", or else "Sam words,Mara words"
        return any(map(labels.is_label, say_words))
    if say_words:
        are_labels = all(labels.is_label(cell) or labels.heads_names(cell) for cell in texts)
        return say_words[0] not in played or (len(texts) > 1 and are_labels)
    return any(map(labels.heads_names, texts)) and not played


def _is_a_title(rows: Sequence[Row], evidence: Evidence) -> bool:
    """Whether the first of these is."""
    row, following = rows[:2]
    texts = texts_in(row)
    if any(map(evidence.reads_as_a_word, texts[:1])) or has_labelled_header(row, evidence):
        return False
    is_alone = len(list(filter(None, row))) == 1
    if is_alone and (not texts or labels.may_be_a_title(texts[0])):
        return True
    if len(texts) < 3 and (labels.is_field(row[0].strip(":")) or labels.round_number(row[0])):
        return True
    is_above_words = any(map(evidence.reads_as_a_word, texts_in(following)[:1]))
    return is_alone and not is_above_words and any(len(texts_in(one)) > 1 for one in rows[1:])


def _column_of_names(rows: Sequence[Row], evidence: Evidence) -> int | None:
    """With no header, as in "Sam,rest": names recur, or stand out more than the top row."""
    columns = list(zip(*rows, strict=True))
    filled = [at for at, column in enumerate(columns) if texts_in(column)]
    if len(filled) < 2 or len(rows) < 2:
        return None

    def standing_out(cells: Row) -> float:
        return sum(len(evidence.signs(cell)) for cell in cells) / max(len(cells), 1)

    for at in (filled[0], filled[-1]):
        cells = texts_in(columns[at])
        corner, *below = dict.fromkeys(cells)
        beside = [cell for cell in texts_in(rows[0]) if cell != corner]
        if corner != rows[0][at] or labels.is_label(corner):
            continue
        recur = len(filled) == 2 and cells.count(corner) > 1 and len(below) < len(cells) / 2
        names = [corner, *below]
        is_placed_so = standing_out(names) >= 0.5 if at == filled[0] else evidence.are_names(names)
        if recur or (is_placed_so and standing_out(below) > standing_out(beside) + 0.5):
            return at
    return None


def _names_players(header: Row, body: Sequence[Row], evidence: Evidence) -> bool:
    names = [labels.name_in(cell) for cell in texts_in(header) if not labels.is_label(cell)]
    if not (body and names):
        return False
    if len(names) < len(texts_in(header)) and not all(
        map(evidence.reads_as_a_word, texts_in(header))
    ):
        return True  # as "Sam,Pts"
    if len(names) == 1 and max(len(texts_in(row)) for row in body) < 2:
        has_points = any(cell[:1].isdigit() for cell in header)
        is_unmarked = not has_points and len(evidence.signs(names[0])) > 1
        return evidence.is_owner(names[0]) or evidence.is_player(names[0]) or is_unmarked
    if any(map(evidence.reads_as_a_word, names)):
        mostly = sum(bool(evidence.signs(name)) for name in names) >= len(names) / 2
        return mostly and all(name[0].isupper() for name in names)
    return not evidence.clues.is_one_list or any(
        evidence.signs(one) - {"off-board"} for one in names
    )


def _read_without_header(rows: Sequence[Row], draft: Draft) -> None:
    texts = texts_in(rows[0])
    is_a_grid = max(len(texts_in(row)) for row in rows) > 1
    is_plainly_words = len(rows) == 1 and all(map(draft.evidence.reads_as_a_word, texts[:1]))
    if is_a_grid and not (is_plainly_words or draft.evidence.clues.is_one_list):
        first = join_names(map(quoted, texts[:3] or rows[0][:1]))
        remedy = f"{HEAD_THEM} If it is one list, give it as Sam=FILE."
        draft.doubt(f"The first row, {first}, could be players or words.", remedy)
    draft.add(None, [" ".join(row).strip() for row in rows])
