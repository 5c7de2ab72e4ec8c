"""A folder of labelled photos. docs/handwriting.md describes the form."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ..base.decoding import read_text
from ..base.errors import BoggleError, about_file
from ..base.files import write_file
from ..base.text import check_names, clean_name
from ..game.board import Board
from ..game.dictionary.language import Code

FILE_NAME = "labels.json"
_SEE_THE_FORM = "docs/handwriting.md has the form, and `game export` writes it."


@dataclass
class Lesson:
    file: str
    words: list[str]


@dataclass
class LabelledList:
    name: str
    words: list[str]
    struck: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)  # readings that nobody has vouched for
    file: str | list[str] = field(default_factory=list)
    lesson: Lesson | None = None

    @property
    def files(self) -> list[str]:
        return [self.file] if isinstance(self.file, str) else self.file


@dataclass
class LabelledRound:
    board: str
    lists: list[LabelledList]
    table: str | None = None


@dataclass
class Labels:
    rounds: list[LabelledRound]

    @property
    def files(self) -> list[str]:
        lists = [one for labelled in self.rounds for one in labelled.lists]
        tables = [labelled.table for labelled in self.rounds if labelled.table]
        lessons = [one.lesson.file for one in lists if one.lesson]
        return [*tables, *lessons, *(file for one in lists for file in one.files)]


def load_labels(folder: Path, language: Code | None) -> Labels:
    with about_file(folder / FILE_NAME):
        try:
            labels = TypeAdapter(Labels).validate_json(read_text(folder / FILE_NAME))
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"])) or "the top"
            raise BoggleError("bad-labels", f"At {place}: {fault['msg']}.", _SEE_THE_FORM) from None
        for number, one in enumerate(labels.rounds, 1):
            if not (one.lists and (one.table or all(each.files for each in one.lists))):
                cause = f"Round {number} needs lists, and a `table` or a `file` for each of them."
                raise BoggleError("bad-labels", cause, _SEE_THE_FORM)
            try:
                Board.parse(one.board, language=language)
                check_names((clean_name(each.name) for each in one.lists), "Name them apart.")
            except BoggleError as error:
                cause = f"In round {number}: {error.cause}"
                raise BoggleError("bad-labels", cause, error.remedy) from None
        if not labels.rounds:
            raise BoggleError("bad-labels", "It has no rounds.", _SEE_THE_FORM)
    return labels


def save_labels(labels: Labels, folder: Path) -> None:
    text = TypeAdapter(Labels).dump_json(labels, indent=1, exclude_defaults=True)
    write_file(folder / FILE_NAME, text + b"\n")
