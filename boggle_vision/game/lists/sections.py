"""Cut lines at whatever is written as a heading, before asking what each heading is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...base import limits
from ...base.errors import LimitError
from ..wordlist import split_words
from . import labels

_COLON = re.compile(r"([^:]{1,100}):(?![\d/]\S*\d|//)(.*)")
_DECORATED = re.compile(
    r"#{1,6} +(.{1,100})|(?:\*\*|__|\[|[=-]{2,} ?)([^\W\d_a-z][\w' .-]{0,60}?)[] *_=-]+"
)
_NEXT_HEADING = re.compile(
    r"(?<=[ ,;.])(?=(?:[^\W\d_a-z]\w{0,30}|\d+[ -]letters?(?: words)?):[ *]*[^\W\d_]|Date:|Class:)"
)
_POINTS = re.compile(r"\W*\d{1,3}\W*(?:p\w+\W*)?")
_NUMBER_BESIDE = re.compile(r"^\d|\d$")


@dataclass
class Section:
    heading: str  # as it was written, or blank above the first
    lines: list[str] = field(default_factory=list)
    is_inline: bool = False  # its words start on the heading's line

    @cached_property
    def name(self) -> str:
        return labels.name_in(self.heading)

    @property
    def words(self) -> list[str]:
        return split_words("\n".join(self.lines))


def sections_of(lines: Sequence[str]) -> list[Section]:
    sections = [Section("")]
    for line, alone in zip(lines, _headings_with_no_colon(lines), strict=True):
        if alone:
            sections.append(Section(alone, [""]))
        elif found := _headings_in(line):
            sections += (Section(name, [rest], labels.has_letters(rest)) for name, rest in found)
        else:
            sections[-1].lines.append(line)
        if len(sections) > limits.LIST_WORDS:
            raise LimitError("The file", f"{limits.PLAYERS} players", "Give one round.")
    return sections


def _headings_with_no_colon(lines: Sequence[str]) -> list[str | None]:
    """For each line, its heading if it is set as one, like "## Sam", or worded as one."""
    decorated = [None if ":" in line else _DECORATED.fullmatch(line) for line in lines]
    worded = [labels.is_worded_as_a_heading(line) for line in lines]
    plain = [at for at, line in enumerate(lines) if line and not (decorated[at] or worded[at])]
    # Among words with their points, "Game 1" is one more. So is "**Top**" with nothing below.
    has_numbers = any(_NUMBER_BESIDE.search(lines[at]) and ":" not in lines[at] for at in plain[:9])
    headings: list[str | None] = [None] * len(lines)
    for at, line in enumerate(lines[: max(plain, default=0)]):
        if found := decorated[at]:
            headings[at] = found[1] or found[2]
        elif worded[at] and not (has_numbers and _NUMBER_BESIDE.search(line)):
            headings[at] = line
    return headings


def _headings_in(line: str) -> list[tuple[str, str]]:
    """Each with the words after it."""
    colon = _COLON.fullmatch(line)
    if colon is None:
        return [(line[:-1], "")] if line.endswith(":") else []
    before, after = colon.groups()
    if _POINTS.fullmatch(after) or (before.strip("#( ").isdigit() and after.strip()):
        return []  # "rest: 1", or "1: rest"
    words, *others = _NEXT_HEADING.split(after)
    names_a_player = labels.heads_names(before) and len(words.split()) in (1, 2, 3)
    first = [(before, ""), (words.strip(), "")] if names_a_player else [(before, words)]
    return [*first, *(other.partition(":")[::2] for other in others)]
