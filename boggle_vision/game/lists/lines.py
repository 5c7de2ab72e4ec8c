"""Cut a text into labels and lines of words, less what is marked as not the writer's own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ...base import limits
from ...base.errors import LimitError
from ...base.wording import say
from ..wordlist import Entry, split_entries
from . import chat
from .labels import NAMES, has_letters

# A number before a colon is a word's place, and one after it is its points.
_LABELLED = re.compile(
    r"(?![#( ]*\d+:)([^:]{1,100}):(?![\d/]\S*\d|\W*+\d{1,3}\W*+(?:p\w+\W*)?$)(.*)"
)
_NEXT_LABEL = re.compile(r"(?<=[ ,;.])(?!Re:|Fwd?:)(?=(?:[A-Z]\w{0,30}|\d letters):[ *]*\w)")
_HEADING = re.compile(
    r"#{1,6} ([^:]{1,100})|(?:[=-]{2,} ?|(?:\*\*|__|\[)(?![a-z]))(\w[\w' .-]{0,60}?) ?[]*_=-]++"
)
_SIGNATURE = re.compile(r"-- |-+ ?original message ?-+|sent from (?:my|\w+ for) .*", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    is_label: bool = False
    is_inline: bool = False  # it stands beside its label
    is_message: bool = False  # it opens one
    follows_a_gap: bool = False
    whole: str = ""  # the line that it was cut from

    @cached_property
    def entries(self) -> list[Entry]:
        return split_entries(self.text)

    @cached_property
    def words(self) -> list[str]:
        return [entry.text for entry in self.entries if entry.is_played]


def own_rows(text: str, skipped: list[str]) -> list[str]:
    """Without comments, signatures, quotations, or the "Sam wrote:" above one."""
    own, rows = [""], [row if row.strip(",;\t ") else "" for row in text.splitlines()]
    if len(rows) - rows.count("") > limits.FILE_LINES:
        cause = say("The file is past the limit of {limit} lines.", limit=limits.FILE_LINES)
        raise LimitError(cause, say("Give one round."))
    has_labels = is_signature = False
    for whole, below in zip(rows, [*rows[1:], ""], strict=False):
        row, mark, comment = whole.partition("//")
        # Editors drop the space from "-- ", but "--" may also be a rule between words.
        is_trimmed = row == "--" and below.istitle() and not "".join(own[-2:]).istitle()
        is_signature |= is_trimmed or bool(_SIGNATURE.fullmatch(row))
        is_signature &= not (has_labels and ":" in row)  # the next player's list
        is_quoted = row.lstrip().startswith(">")
        above = -1 if own[-1] or len(own) < 2 else -2
        if is_quoted and own[above].rstrip().endswith(":") and " " in own[above].strip():
            skipped.append(own.pop(above))
        if is_quoted or is_signature:
            skipped.append(row)
        elif row.strip() or (own[-1] and not mark):
            own.append(row)
            has_labels |= ":" in row
        skipped.append(mark + comment)
    return own[1:]


def lines_of(rows: list[str], skipped: list[str]) -> list[Line]:
    """A label and the words beside it become a line each."""
    rows = [" ".join(re.sub(r"(?<=\w)\t++(?=\D)", ", ", row).split()) for row in rows]
    is_all_bold = all(map(_HEADING.fullmatch, filter(None, rows)))
    lines: list[Line] = []
    for above, row in zip(["", *rows], rows, strict=False):
        message = chat.message_in(row)
        if message == "" and lines and lines[-1].text.istitle() and not lines[-1].is_inline:
            lines[-1] = replace(lines[-1], is_label=True, is_message=True)  # the time below a name
        skipped += chat.NOTICE.findall(said := row if message is None else message)
        heading = None if is_all_bold else _HEADING.fullmatch(said)
        said = f"{heading[1] or heading[2]}:" if heading else chat.NOTICE.sub("", said)
        parts = list(_parts(said, skipped))
        gap = bool(lines) and not has_letters(above)
        lines += [replace(one, is_message=bool(message), follows_a_gap=gap) for one in parts[:1]]
        lines += parts[1:]
    return lines


def _parts(row: str, skipped: list[str]) -> Iterator[Line]:
    first = _LABELLED.fullmatch(row)
    said, *further = _NEXT_LABEL.split(first[2]) if first else [row]
    for label, words in [(first[1] if first else "", said), *(f.split(":", 1) for f in further)]:
        if re.fullmatch(NAMES, label, re.IGNORECASE) and 0 < len(words.split()) < 4:
            skipped.append(label)
            label, words = words.strip(), ""  # as "Name: Sam"
        if label or words == "--":
            yield Line(label or words, is_label=True)
        if words.lstrip().startswith(">"):
            skipped.append(words)
        elif has_letters(words) or (label and any(map(str.isdigit, words))):
            yield Line(words.strip(), is_inline=bool(label))
