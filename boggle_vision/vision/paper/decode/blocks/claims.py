"""The headings found so far on a page, and the words that are still free."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from .....readings.sheet import WrittenName
from .phrases import Wording
from .signs import Signs
from .stacks import Line

NAMED = (0.8, 0.3, 0.2)  # how often each of the first rows has the name, if none above it had
BESIDE = 2  # the most words that share a line with a name or a field, as a surname does
TITLE_WORDS = 5


@dataclass(frozen=True)
class Heading:
    kind: Wording | Literal["name", "unclear"]
    line: Line
    text: str
    name: WrittenName | None = None
    doubtful: tuple[int, ...] = ()  # those of its words that may belong to the list after all


class Claims:
    def __init__(self, page: Signs) -> None:
        self.page, self.texts, self.phrases = page, page.texts, page.phrases
        self.found: list[Heading] = []
        self.taken: set[int] = set()

    @property
    def names(self) -> list[Heading]:
        return [one for one in self.found if one.name]

    def free_lines(self) -> Iterator[Line]:
        for line in self.page.lines:
            if (words := self.free(line.words)) and not self.page.is_struck(words[0]):
                yield line

    def is_set_off(self, line: Line) -> bool:
        page = self.page
        return page.follows_a_gap(line) or page.is_apart(line) or self.is_level_with_a_name(line)

    def is_level_with_a_name(self, line: Line) -> bool:
        return any(abs(one.line.y - line.y) < self.page.pitch * 0.7 for one in self.names)

    def beside(self, words: Sequence[int], line: Line) -> list[int]:
        """The few words that end its line. More than a few are a list."""
        onward = self.page.onward(line)
        rest = self.free(onward[onward.index(words[-1]) + 1 :])
        unknown = [at for at in rest if not self.phrases.has(self.texts[at])]
        return rest if len(unknown) <= BESIDE else []

    def free(self, words: Sequence[int]) -> list[int]:
        return [at for at in words if at not in self.taken]

    def scoring(self, words: Sequence[int]) -> list[int]:
        return [at for at in words if self.page.could_score(at)]

    def add(
        self,
        kind: Wording | Literal["name", "unclear"],
        words: Sequence[int],
        text: str,
        name: WrittenName | None = None,
        doubtful: Sequence[int] = (),
    ) -> None:
        line = Line.of(words, self.page.places)
        self.found.append(Heading(kind, line, text, name, tuple(doubtful)))
        self.taken.update(words)
