"""Lists in a table: a column a player, a row a word or a player, or one list and its points."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from ..text import join_names
from ..wordlist import split_words
from . import labels
from .draft import Draft, quoted
from .evidence import Evidence

Row: TypeAlias = Sequence[str]
HEAD_THEM = "Put each player's name above their column, as in 'Sam,Mara' and then 'rest,top'."
MOST_TITLES = 10


def read_table(rows: Sequence[Row], draft: Draft) -> None:
    start = header_row(rows, draft.evidence)
    for title in rows[:start]:
        draft.skip(_joined(title))
        draft.note_round(" ".join(title))
    header, *body = rows[start:]
    if has_labelled_header(header, draft.evidence):
        _read_labelled(header, body, draft)
    elif (names := _column_of_names(rows[start:], draft.evidence)) is not None:
        others = [at for at in range(len(header)) if at != names]
        _read_rows(rows[start:], names, others, draft)
    elif _names_players(header, body, draft.evidence):
        _read_columns(header, body, draft)
    else:
        _read_without_header(rows[start:], draft)


def header_row(rows: Sequence[Row], evidence: Evidence) -> int:
    """The first row that is not a title."""
    for at, row in enumerate(rows[:-1][:MOST_TITLES]):
        texts = _texts(row)
        is_alone = len(texts) == 1 and max(len(_texts(below)) for below in rows[at + 1 :]) > 1
        is_about_the_round = labels.is_field(row[0].strip(":")) or labels.round_number(_joined(row))
        if texts and (evidence.reads_as_a_word(texts[0]) or has_labelled_header(row, evidence)):
            return at
        if len(texts) > 2 or not (is_alone or is_about_the_round or _is_a_title(row)):
            return at
        has_more = len(list(filter(None, row))) > 1
        is_above_words = any(map(evidence.reads_as_a_word, _texts(rows[at + 1])[:1]))
        if (
            is_alone
            and not (is_about_the_round or _is_a_title(row))
            and (has_more or is_above_words)
        ):
            return at
    return min(len(rows) - 1, MOST_TITLES)


def has_labelled_header(row: Row, evidence: Evidence) -> bool:
    """As "Name,Words" or "word,points", rather than players' names."""
    texts = _texts(row)
    if len(texts) < 2 and all(map(evidence.reads_as_a_word, texts)):
        return False
    says_words = [cell for cell in texts if labels.heads_words(cell)]
    are_players = len(says_words) > 1 and not any(map(labels.is_label, says_words))
    is_about_names = any(map(labels.heads_names, texts)) and not any(
        map(evidence.reads_as_a_word, texts)
    )
    return is_about_names or (bool(says_words) and not are_players)


def _is_a_title(row: Row) -> bool:
    filled = list(filter(None, row))
    return len(filled) == 1 and (labels.may_be_a_title(filled[0]) or not _texts(row))


def _read_labelled(header: Row, body: Sequence[Row], draft: Draft) -> None:
    body = [row for row in body if row != header]
    names = next((at for at, cell in enumerate(header) if labels.heads_names(cell)), None)
    words = [at for at, cell in enumerate(header) if labels.heads_words(cell)]
    others = [at for at in range(len(header)) if at != names and at not in words]
    # Words may run on, one to a cell, past the end of the header.
    words += [at for at in others if not labels.has_letters(header[at]) and at > (names or 0)]
    if not any(labels.has_letters(row[at]) for row in body for at in words) and body:
        draft.doubt(f"No column of {quoted(_joined(header))} holds words.", HEAD_THEM)
    draft.skip(_joined(header))
    unknown = [at for at in others if at not in words and not labels.is_label(header[at])]
    _check_unknown_columns([[row[at] for row in (header, *body)] for at in unknown], names, draft)
    by_title = {cell.lower(): at for at, cell in enumerate(header)}
    for at in others:
        if at not in words and any(labels.has_letters(row[at]) for row in body):
            draft.skip(f"the {header[at] or 'first'} column")
    for row in body if "round" in by_title else ():
        draft.note_round(f"round {row[by_title['round']]}")
    _read_rows(body, names, sorted(words), draft, by_title.get("verdict"), by_title.get("points"))


def _check_unknown_columns(columns: Sequence[Row], names: int | None, draft: Draft) -> None:
    """Beside a column of words, one may be a player's ticks or more words, or only a note."""
    for title, *cells in columns:
        words = split_words("\n".join(cells[:20]))
        has_words = sum(map(draft.evidence.is_playable, words)) > len(words) / 2
        if has_words or (names is None and len(columns) > 1):
            draft.doubt(f"The column {quoted(title)} may be a player's, or a note.", HEAD_THEM)


def _read_rows(
    rows: Sequence[Row],
    names: int | None,
    words: Sequence[int],
    draft: Draft,
    verdicts: int | None = None,
    points: int | None = None,
) -> None:
    lines: dict[str | None, list[str]] = defaultdict(list)
    name = None
    for row in rows:
        if names is not None and labels.is_total(f"{row[names]} 0", []):
            draft.skip(_joined(row))
            continue
        if names is not None:  # a merged cell names only its first row
            name = re.sub(r"^'(?=[=+@-])", "", row[names].rstrip(":")) or name
        text = "\n".join(row[at] for at in words)
        if names is not None and name is None and labels.has_letters(text):
            draft.doubt(f"{quoted(_joined(row))} has no name.", "Write each row as 'Sam,rest'.")
        # In our own export, these two verdicts say that the word was not played.
        is_struck = verdicts is not None and row[verdicts] in ("struck", "left-out")
        text = f"~{text}~" if is_struck else text
        lines[name] += f"{text} {'' if points is None else row[points]}".strip().splitlines()
    for name, written in lines.items():
        draft.add(name, written)


def _column_of_names(rows: Sequence[Row], evidence: Evidence) -> int | None:
    """With no header, as in "Sam,rest": names recur, or stand out more than the top row."""
    columns = list(zip(*rows, strict=True))
    filled = [at for at, column in enumerate(columns) if _texts(column)]
    if len(filled) < 2 or len(rows) < 2:
        return None

    def standing_out(cells: Row) -> float:
        return sum(len(evidence.signs(cell)) for cell in cells) / max(len(cells), 1)

    for at in (filled[0], filled[-1]):
        cells = _texts(columns[at])
        corner, *below = dict.fromkeys(cells)
        beside = [cell for cell in _texts(rows[0]) if cell != corner]
        if corner != rows[0][at] or labels.is_label(corner) or standing_out([corner, *below]) < 0.5:
            continue
        recur = len(filled) == 2 and cells.count(corner) > 1 and len(below) < len(cells) / 2
        is_placed_so = at == filled[0] or evidence.are_names([corner, *below])
        if recur or (is_placed_so and standing_out(below) > standing_out(beside) + 0.5):
            return at
    return None


def _names_players(header: Row, body: Sequence[Row], evidence: Evidence) -> bool:
    names = [labels.name_in(cell) for cell in _texts(header) if not labels.is_label(cell)]
    if not (body and names):
        return False
    if len(names) < len(_texts(header)) and not all(map(evidence.reads_as_a_word, _texts(header))):
        return True  # as "Sam,Pts"
    if len(names) == 1 and max(len(_texts(row)) for row in body) < 2:
        has_points = any(cell[:1].isdigit() for cell in header)
        is_unmarked = not has_points and len(evidence.signs(names[0])) > 1
        return evidence.is_owner(names[0]) or evidence.is_player(names[0]) or is_unmarked
    if any(map(evidence.reads_as_a_word, names)):
        mostly = sum(bool(evidence.signs(name)) for name in names) >= len(names) / 2
        return mostly and all(name[0].isupper() for name in names)
    return not evidence.clues.is_one_list or any(
        evidence.signs(one) - {"off-board"} for one in names
    )


def _read_columns(header: Row, body: Sequence[Row], draft: Draft) -> None:
    while body and has_labelled_header(body[0], draft.evidence) and len(_texts(body[0])) > 1:
        if not all(map(labels.is_label, _texts(body[0]))):
            break
        draft.skip(_joined(body[0]))  # as "Word,Points" under each name
        body = body[1:]
    columns = list(zip(header, *(row for row in body if row != header), strict=True))
    for at, (title, *cells) in enumerate(columns):
        name = labels.name_in(title)
        is_a_label = labels.is_label(name) and not draft.evidence.is_player(name)
        if not _texts(cells):
            draft.skip(title) if is_a_label or any(cells) else draft.add(name, [])
        elif title and not (is_a_label and labels.has_letters(title)):
            beside = columns[at + 1][1:] if at + 1 < len(columns) else ()
            draft.add(name, _with_points(cells, beside))
        elif title or all(map(labels.is_label, cells)):
            draft.skip(f"the {title} column" if title else _joined(cells))
        else:
            first = quoted(_texts(cells)[0])
            draft.doubt(f"The column that starts with {first} has no name.", HEAD_THEM)
            draft.add(None, cells)


def _with_points(cells: Row, beside: Row) -> list[str]:
    """The numbers beside a word, or below the last, show whether TOTAL is one."""
    lines: list[str] = []
    for cell, points in zip(cells, beside or [""] * len(cells), strict=True):
        if labels.has_letters(cell):
            lines.append(f"{cell} {points}" if points.isdigit() else cell)
        elif lines:
            lines[-1] += f" {cell}".rstrip()
    return lines


def _read_without_header(rows: Sequence[Row], draft: Draft) -> None:
    texts = _texts(rows[0])
    is_a_grid = max(len(_texts(row)) for row in rows) > 1
    is_plainly_words = len(rows) == 1 and all(map(draft.evidence.reads_as_a_word, texts[:1]))
    if is_a_grid and not (is_plainly_words or draft.evidence.clues.is_one_list):
        first = join_names(map(quoted, texts[:3] or rows[0][:1]))
        remedy = f"{HEAD_THEM} If it is one list, give it as Sam=FILE."
        draft.doubt(f"The first row, {first}, could be players or words.", remedy)
    draft.add(None, [" ".join(row).strip() for row in rows])


def _texts(row: Row) -> list[str]:
    return [cell for cell in row if labels.has_letters(cell)]


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))
