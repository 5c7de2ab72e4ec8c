"""Decide whether a text is a table or lines, and read its lists."""

import re

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import tidy
from . import labels, pasted, tables
from .draft import NAME_THEM, Draft, ListFile
from .evidence import Evidence, ListClues
from .lines import read_lines
from .spreadsheet import read_rows

_LETTERS = re.compile(r"[^\W\d_]+")
_MARKUP = re.compile(r"\s*+(?:\[?\s*+\{\s*+\"|<(?:!doctype|html|\?xml))", re.IGNORECASE)


def read_lists(text: str, clues: ListClues, is_csv: bool = False) -> ListFile:
    text = tidy(text)
    words = _LETTERS.findall(text)
    if len(words) > limits.FILE_WORDS:
        raise LimitError("The file", f"{limits.FILE_WORDS:,} words", "Give one round.")
    if _MARKUP.match(text):
        raise BoggleError("not-a-list", "This is JSON or a web page, not a list.", NAME_THEM)
    draft = Draft(Evidence(clues, words))
    lines = _without_comments(text, is_csv, draft)
    rows = read_rows("\n".join(lines)) if is_csv else pasted.table_in(lines, draft)
    is_headed = any(re.match(r"[^:]*[^:\d]:.*[^\W\d_]", row[0]) for row in rows[1:])
    if rows and len(rows[0]) > 1 and not is_headed:
        tables.read_table(rows, draft)
    else:
        lines = [", ".join(row) for row in rows] if is_csv else lines
        read_lines([" ".join(part.split()) for line in lines for part in line.split("\n")], draft)
    return draft.finished()


def list_words(text: str) -> list[str]:
    """The words of one list that its writer has not crossed out, without titles or headings."""
    (only,) = read_lists(text, ListClues()).lists
    return [entry.text for entry in only.entries if entry.is_played]


def _without_comments(text: str, is_csv: bool, draft: Draft) -> list[str]:
    lines: list[str] = []
    for whole in text.splitlines():
        is_a_remark = is_csv and whole.startswith("# ")
        line, mark, comment = ("", "", whole) if is_a_remark else whole.partition("//")
        if comment:
            draft.skip(mark + comment)
        if labels.has_letters(line) or (is_csv and line.strip(",;\t ")):
            lines.append(line)
        elif lines and lines[-1] and not comment:
            lines.append("")  # one gap stands for any run of lines with no word
    return lines
