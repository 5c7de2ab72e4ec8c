"""The grid of faces, and the ways that people type one."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import isqrt
from numbers import Integral
from typing import TypeAlias

from ..base import limits
from ..base.errors import BoggleError, LimitError, check_type, wrong_type
from ..base.wording import say, say_counted, unsaid
from .dictionary.language import Code, language_of
from .json_types import BoardJson, listed

Cell: TypeAlias = tuple[int, int]  # row and column, from 0

SIZES = (4, 5, 6)
BLOCK = "#"
PAIRS = ("Qu", "Th", "In", "Er", "He", "An", "Ch")
_LOOSE_QU = "qu?"  # typed with no brackets or spaces: one die, or a Q die and then U
_HOW_TO_TYPE = unsaid("Type 16, 25 or 36 faces row by row, as in NTNE/SRTB/QuEOS/NRPE.")


@dataclass(frozen=True, repr=False)
class Board:
    """A square of faces, each spelled as `A`, `Qu`, `Th`, `Q` or `#`."""

    rows: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        if self.size not in SIZES or any(len(row) != self.size for row in self.rows):
            raise _bad(say("A board is a square of 4, 5 or 6 rows."))
        object.__setattr__(self, "rows", tuple(tuple(map(spell_face, row)) for row in self.rows))

    @classmethod
    def parse(cls, text: str, *, language: Code | None = None) -> "Board":
        """Read letters typed row by row. `str(board)` can always be typed back.

        A bare Q is the Qu face, unless the dice of that `language` have a plain one.
        """
        check_type("text", text, str, "a str of letters, as in NTNE/SRTB/QuEOS/NRPE")
        if len(text) > limits.TYPED_BOARD_CHARACTERS:
            cause = say(
                "The typed board is past the limit of {limit} characters.",
                limit=limits.TYPED_BOARD_CHARACTERS,
            )
            raise LimitError(cause, say(_HOW_TO_TYPE))
        text = unicodedata.normalize("NFKC", text)
        groups = [group for group in re.split(r"[/\\,;|\r\n]", text) if group.strip()]
        q = parse_face("Q", language)
        rows = [_typed_faces(group, q) for group in (groups if len(groups) > 1 else text.split())]
        if len(rows) in SIZES:
            size = (len(rows),)
            return cls(tuple(_settle(row, q, size, n) for n, row in enumerate(rows, 1)))
        faces = [face for row in rows for face in row]
        return cls.of(_settle(faces, q, [size * size for size in SIZES]))

    @classmethod
    def of(cls, faces: Sequence[str]) -> "Board":
        """The board with these faces in reading order."""
        size = max(isqrt(len(faces)), 1)
        return cls(tuple(tuple(faces[at : at + size]) for at in range(0, len(faces), size)))

    @property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def faces(self) -> tuple[str, ...]:
        return tuple(face for row in self.rows for face in row)

    def place_of(self, cell: Cell) -> int:
        """Among `faces`."""
        is_a_pair = isinstance(cell, Collection) and len(cell) == 2
        if not (is_a_pair and all(isinstance(number, Integral) for number in cell)):
            raise wrong_type("cell", "(row, column), each counted from 0", cell)
        row, column = cell
        if not (0 <= row < self.size and 0 <= column < self.size):
            cause = say(
                "The board has no row {row}, column {column}.", row=row + 1, column=column + 1
            )
            remedy = say("Rows and columns run from 1 to {size}.", size=self.size)
            raise BoggleError("bad-cell", cause, remedy)
        return row * self.size + column

    def with_face(self, cell: Cell, face: str) -> "Board":
        """A copy in which one die shows another face."""
        faces = list(self.faces)
        faces[self.place_of(cell)] = face
        return self.of(faces)

    def to_dict(self) -> BoardJson:
        return BoardJson(rows=listed(self.rows), board=str(self))

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def __str__(self) -> str:
        return "/".join("".join(map(_as_typed, row)) for row in self.rows)


def describe_cell(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def spell_face(face: str) -> str:
    check_type("face", face, str, "a str, such as 'A' or 'Qu'")
    if face != BLOCK and not (face.isalpha() and len(face) <= 2):
        cause = say(
            "{text} is not a face: a die shows one letter, two letters, or # (a block).",
            text=repr(face),
        )
        raise _bad(cause)
    spelled = face.capitalize()
    return spelled if len(spelled) == len(face) else face  # ß has no one-letter capital


def parse_face(text: str, language: Code | None = None) -> str:
    """One face as it is typed: a bare Q is mostly Qu, and brackets give any face exactly."""
    text = unicodedata.normalize("NFKC", text).strip()
    if text.startswith("[") and text.endswith("]"):
        return spell_face(text[1:-1])
    is_qu = text.upper() == "Q" and not language_of(language).has_plain_q
    return "Qu" if is_qu else spell_face(text)


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each die in reading order, the dice that touch it at a side or a corner."""
    cells = list(product(range(size), repeat=2))
    return tuple(
        tuple(at for at, (r, c) in enumerate(cells) if max(abs(r - row), abs(c - column)) == 1)
        for row, column in cells
    )


def _as_typed(face: str) -> str:
    return face if face == "Qu" or (len(face) == 1 and face != "Q") else f"[{face}]"


def _typed_faces(group: str, q: str) -> list[str]:
    """`q` is the face that a bare Q stands for."""

    def faces(token: str) -> Iterator[str]:
        if token.capitalize() in PAIRS:
            yield token.capitalize()
            return
        for piece in re.findall(r"\[[^\]]*\]|[qQ][uU]|.", token):
            yield {"qu": _LOOSE_QU, "q": q}.get(piece.lower()) or parse_face(piece)

    return [face for token in group.split() for face in faces(token)]


def _settle(faces: list[str], q: str, lengths: Sequence[int], row: int = 0) -> tuple[str, ...]:
    """Decide whether each loose QU is one die or two, by which gives one of `lengths`.

    `row` counts from 1. Without it, the faces are the whole board's.
    """
    loose = faces.count(_LOOSE_QU)
    splits = [length - len(faces) for length in lengths if 0 <= length - len(faces) <= loose]
    if not splits:
        brackets = say("Put other two-letter faces in brackets: [Th].")
        cause = _miscounted(len(faces), lengths[0], row)
        raise BoggleError("bad-board", cause, f"{say(_HOW_TO_TYPE)} {brackets}")
    if splits not in ([0], [loose]):
        if row:
            cause = say("Row {row} has a QU that could be one die or two.", row=row)
        else:
            cause = say("The board has a QU that could be one die or two.")
        remedy = say("Use brackets: [Qu] for one die, [{q}]U for two.", q=q)
        raise BoggleError("ambiguous-board", cause, remedy)
    meant = (q, "U") if splits[0] else ("Qu",)
    return tuple(die for face in faces for die in (meant if face == _LOOSE_QU else (face,)))


def _miscounted(count: int, size: int, row: int) -> str:
    if row:
        return say_counted(
            "Row {row} has {count} face, not {size}.",
            "Row {row} has {count} faces, not {size}.",
            count,
            row=row,
            size=size,
        )
    return say_counted(
        "The board has {count} face, not 16, 25 or 36.",
        "The board has {count} faces, not 16, 25 or 36.",
        count,
    )


def _bad(cause: str) -> BoggleError:
    return BoggleError("bad-board", cause, say(_HOW_TO_TYPE))
