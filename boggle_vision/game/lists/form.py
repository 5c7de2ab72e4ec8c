"""Which of a form's fields hold the player's name, and which their words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from ...base import limits
from ...base.text import printable
from ..wordlist import Entry, check_words, split_entries
from . import labels
from .clues import ListClues
from .read import read_lists

Kind: TypeAlias = Literal["words", "name", "other"]
LABEL_WORDS, NAME_WORDS = 4, 5  # at most
_SAYS_NOTHING = re.compile(
    r"\b(?:text\w*|txt|tf|field|feld|champ|campo|box|row|line|cell|input|fill|entry|"
    r"untitled|undefined|form|\w)\b"
)
_WORDS = f"{labels.WORDS}|letters?|list|wordlist"
_NAME = f"{labels.NAMES}|(?:first|last|full)name"
_NOT_PLAYED = "missed|best|longest|favou?rite|example|last round|total|number of|count"
_ABOUT_THE_PLAYER = "teacher|school|class|grade|year|age|period|group|team|email|id|signature"


@dataclass(frozen=True)
class Field:
    labels: Sequence[str]  # what the file calls it, and what is printed beside it
    value: str
    heading: str = ""  # printed above it, and perhaps about something else
    column: float = 0

    @property
    def label(self) -> str:
        """The first that we know, or else the first that says anything."""
        told = [plain for label in self.labels if (plain := _plain(label))]
        short = (label for label in told if len(label.split()) <= LABEL_WORDS)
        return next(filter(_kind, [*told, _plain(self.heading)]), next(short, ""))

    @property
    def kind(self) -> Kind | None:
        """Words are never dropped for a heading alone, nor is a whole list taken for a name."""
        kind, is_by_heading = _kind(self.label), self.label not in map(_plain, self.labels)
        is_too_long = kind == "name" and len(self.value.split()) > NAME_WORDS
        return None if is_too_long or (kind == "other" and is_by_heading) else kind


@dataclass(frozen=True)
class Answers:
    name: str = ""
    listed: str = ""
    doubtful: str = ""  # what stands under labels that we do not know

    def entries(self) -> list[Entry]:
        """Whatever a typed list would be asked about is unsure."""
        (every,) = read_lists(self.listed, ListClues(), ask=lambda doubt: True).lists
        (plain,) = read_lists(self.listed, ListClues(), ask=lambda doubt: False).lists
        left, entries = Counter(plain.entries), []
        for entry in every.entries:
            entries.append(replace(entry, sure=left[entry] > 0))
            left[entry] -= 1
        entries += (replace(entry, sure=False) for entry in split_entries(self.doubtful))
        check_words([entry.text for entry in entries])
        return entries


def answers_in(fields: Sequence[Field]) -> Answers:
    """The fields of one page, in reading order."""
    filled = [one for one in _under_headings(fields) if labels.has_letters(one.value)]
    names = dict.fromkeys(
        part for one in filled if one.kind == "name" for part in one.value.split()
    )
    name = printable(" ".join(names))[: limits.NAME_CHARACTERS]
    rest = [(one.label, one.value) for one in filled if one.kind in ("words", None)]
    lists = {label for label, _ in rest if not label or _kind(label) == "words"}
    sizes = Counter(label for label, value in rest if not _kind(label) for _ in value.split())
    if sizes and not lists:  # no label says which is the list, so it is the fullest
        lists = {max(sizes, key=sizes.__getitem__)}
    listed = "\n".join(value for label, value in rest if label in lists)
    return Answers(name, listed, "\n".join(value for label, value in rest if label not in lists))


def _under_headings(fields: Sequence[Field]) -> Iterator[Field]:
    """A heading such as Missed holds for the unlabelled boxes down its column."""
    above = Field((), "")
    for one in fields:
        is_under = one.column == above.column and labels.mentions(above.label, "missed")
        above = replace(one, heading=above.label) if is_under and not one.label else one
        yield above


def _plain(label: str) -> str:
    """`student name` from `studentName_2`, and nothing from `Text Field 7`."""
    spaced = re.sub(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])", " ", label[:200]).lower()
    return " ".join(_SAYS_NOTHING.sub("", spaced).split())


def _kind(label: str) -> Kind | None:
    is_short = len(label.split()) <= LABEL_WORDS  # an instruction may mention anything
    if labels.mentions(label, _NOT_PLAYED):
        return "other" if is_short else None
    if labels.mentions(label, _WORDS):
        return "words"
    if is_short and (labels.mentions(label, _ABOUT_THE_PLAYER) or labels.kind_of(label) == "field"):
        return "other"
    return "name" if is_short and labels.mentions(label, _NAME) else None
