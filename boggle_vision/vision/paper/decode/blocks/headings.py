"""Which of a page's words are headings, and what each says.

A word that could score is never dropped on a guess. It goes only as a heading that is set apart,
and is otherwise asked about.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .....readings.sheet import WrittenName
from .names import Naming, name_parts, players_like, players_named
from .signs import Signs
from .stacks import ALIGNED, Line
from .wording import FIRST_WORDS, NAME_LABELS, Known, Wording, is_known, known_heading

NAMED = (0.8, 0.3, 0.2)  # how often each of the first rows has the name, if none above it had
LABELLED, SET_APART, FURTHER_DOWN, IN_THE_LIST = 0.999, 0.97, 0.3, 0.002  # and other lines
MARKED, UNMARKED = 0.01, 1e-4  # how often a line is any one known heading
BESIDE = 2  # the most words that share a line with a name or a field, as a surname does
TITLE_WORDS = 5


@dataclass(frozen=True)
class Heading:
    kind: Wording | Literal["name", "unclear"]
    line: Line
    text: str
    name: WrittenName | None = None
    doubtful: tuple[int, ...] = ()  # those of its words that may belong to the list after all


def find_headings(page: Signs, players: Sequence[str]) -> list[Heading]:
    """From the top down."""
    search = _Search(page, players)
    for step in search.players_name, search.known, search.strangers_name, search.second_name:
        for line in search.free_lines():
            step(line)
    for line in search.free_lines():
        search.title_or_unclear(line)
    return sorted(search.found, key=lambda one: (one.line.row, one.line.left))


class _Search:
    def __init__(self, page: Signs, players: Sequence[str]) -> None:
        self.page, self.players, self.prior, self.texts = page, players, page.prior, page.texts
        self.found: list[Heading] = []
        self.taken: set[int] = set()

    @property
    def names(self) -> list[Heading]:
        return [one for one in self.found if one.name]

    def free_lines(self) -> Iterator[Line]:
        for line in self.page.lines:
            if (words := self._free(line.words)) and not self.page.is_struck(words[0]):
                yield line

    def players_name(self, line: Line) -> None:
        page, words = self.page, self.page.onward(line)
        first = self._free(line.words)[0]
        is_top = line.row < len(NAMED) and all(one.line.row == line.row for one in self.names)
        is_labelled = any(self.texts[at] in NAME_LABELS for at in line.words)
        is_cued = bool(page.marking([first])) or self._is_set_off(line)
        if is_labelled:
            chance = LABELLED
        elif is_top:
            chance = SET_APART if is_cued and not line.row else NAMED[line.row]
        elif is_cued or not page.could_score(first):
            chance, words = FURTHER_DOWN if is_cued else IN_THE_LIST, words[:3]
        else:
            return
        namings = players_named(self._free(words), page.beliefs, self.players, chance)
        for naming in sorted(namings, key=lambda one: words.index(one.words[0])):
            starts = naming.words[0] in (line.words if is_top or is_labelled else (first,))
            if starts and not self.taken.intersection(naming.words):
                self._take_player(naming, line, [at for one in namings for at in one.words])

    def known(self, line: Line) -> None:
        page, words = self.page, self._free(self.page.onward(line))
        is_cued = bool(page.marking(words[:1])) or self._is_set_off(line)
        is_cued |= page.is_numbered(words[:1]) or page.is_numbered(words[:1], before=True)
        is_listed = page.could_score(words[0]) and self.texts[words[0]] not in FIRST_WORDS
        if is_listed and not is_cued:
            return
        if not (known := known_heading(words, page.beliefs, MARKED if is_cued else UNMARKED)):
            return
        signs, text = self._signs_of(known, line), known.phrase.capitalize()
        if signs > 1 and (known.is_clear or not any(map(page.could_score, known.words))):
            has_value = known.kind in ("field", "date") and known.phrase not in NAME_LABELS
            value = self._beside(known.words, line) if has_value else []
            self._add(known.kind, [*known.words, *value], text, doubtful=self._scoring(value))
        elif signs and known.kind in ("aside", "key"):
            self._add("unclear", known.words, text, doubtful=self._scoring(known.words))

    def strangers_name(self, line: Line) -> None:
        """One that is no player's, or is not spelled as theirs."""
        page, words = self.page, self._free(line.words)
        text, is_marked = self.texts[words[0]], self._is_marked(words[:1], line)
        is_name = self.prior.is_name(text) or bool(players_like(text, self.players))
        if line == next(self.free_lines()) and not self._has_name_at_the_top():
            is_apart = page.is_apart(line) or self._is_in_a_row_of_names(line)
            signs = sum((is_apart, is_marked, is_name))
            is_alone = is_apart or is_marked or sum(len(one.words) for one in self._row(line)) == 1
            is_short = len(words) <= TITLE_WORDS and line.row < len(NAMED) and len(text) > 1
            if is_short and is_alone and signs > page.could_score(words[0]):
                self._take_stranger(line)
        elif page.marking(words[:1]) > 1 and not page.could_score(words[0]):
            may_be_anyones = not self.players and self._is_like_a_name(words[0])
            if is_name or may_be_anyones:
                self._take_stranger(line)

    def second_name(self, line: Line) -> None:
        """Where nobody has said who plays, what is written as a name is, and level with it."""
        page, words = self.page, self._free(line.words)
        if self.players or words[0] != line.words[0] or not self._is_level_with_a_name(line):
            return
        text, is_marked = self.texts[words[0]], page.marking(words[:1]) > 0
        is_odd = self._is_like_a_name(words[0]) or self.prior.is_far_off(text)
        is_over_a_list = page.is_over_words(line) and not is_known(text) and len(text) > 2
        if is_marked or (is_odd and is_over_a_list and not page.could_score(words[0])):
            self._take_stranger(line)

    def title_or_unclear(self, line: Line) -> None:
        page, words = self.page, self._free(line.words)
        label = next((words[: n + 1] for n, at in enumerate(words) if page.has_colon(at)), [])
        if not label and words[0] == line.words[0]:
            is_underlined = all(page.marking([at]) > 1 for at in words[:1] + words[-1:])
            if page.is_tight(line, page.above[line]) and all(map(page.could_score, words)):
                is_underlined = False  # a find that its writer is proud of
            is_off = page.follows_a_gap(line) and all(map(self._is_no_attempt, words))
            label = words if is_underlined or is_off else []
        if label and len(label) <= TITLE_WORDS:
            text = " ".join(self.texts[at] for at in label).capitalize()
            is_phrase = label[1:] and page.has_colon(label[-1]) and not page.runs_on
            self._add("unclear", label, text, doubtful=[] if is_phrase else self._scoring(label))
        elif self._is_in_the_title(line) and len(words) <= TITLE_WORDS:
            unknown = [at for at in words if not is_known(self.texts[at])]
            self._add("title", words, "", doubtful=self._scoring(unknown))

    def _take_player(self, naming: Naming, line: Line, named: Sequence[int]) -> None:
        page, words, name = self.page, naming.words, naming.name
        text, is_first = self.texts[words[0]], not self.names and line.row < len(NAMED)
        is_marked = self._is_marked(words, line) or page.is_apart(line)
        is_placed = self._is_set_off(line) or (is_first and not line.row)
        if not is_first and is_known(text) and page.is_numbered(words, before=True):
            return  # 3 May
        if all(map(page.could_score, words)):
            if not (is_marked and (name.sure or text in name_parts(name.text))):
                if is_marked or is_placed:
                    self._add("name", words, name.text, replace(name, sure=False), words)
                return
        elif not (is_first or is_marked or is_placed):
            if self.prior.is_everyday(text) and not self.prior.is_far_off(text):
                return
            name = replace(name, sure=False)
        rivals = [at for at in named if not page.could_score(at) or self._tops_a_column(at, line)]
        beside = [at for at in self._beside(words, line) if at not in rivals]
        if beside and self._is_another_surname(naming, beside[0]):
            name = replace(name, sure=False)
        self._take_name(name, words, beside, line)

    def _take_stranger(self, line: Line) -> None:
        page, first = self.page, self._free(line.words)[0]
        beside, like = self._beside([first], line), players_like(self.texts[first], self.players)
        odd = (at for at in beside if not (is_known(self.texts[at]) or page.could_score(at)))
        words = [first, *odd]
        is_clear = all(page.beliefs[at].chances[0] > 0.9 for at in words)
        is_plain = self.prior.is_name(self.texts[first]) or self._is_marked([first], line)
        is_plain |= self._is_in_a_row_of_names(line)
        text = " ".join(self.texts[at] for at in words).title()
        name = WrittenName(text, bool(is_clear and is_plain and not like), like)
        self._take_name(name, [first], beside, line)

    def _take_name(
        self, name: WrittenName, words: Sequence[int], beside: Sequence[int], line: Line
    ) -> None:
        """A list may start on the name's line: after a colon, along it, or atop a column."""
        page = self.page
        is_open = page.has_colon(words[-1]) or (page.runs_on and not page.is_apart(line))
        before = self._free(line.words[: line.words.index(words[0])])
        before = before if len(before) <= BESIDE else []
        unknown = [at for at in (*before, *beside) if not is_known(self.texts[at])]
        doubtful = [
            at for at in unknown if is_open or at in before or self._tops_a_column(at, line)
        ]
        self._add("name", [*before, *words, *beside], name.text, name, self._scoring(doubtful))

    def _signs_of(self, known: Known, line: Line) -> int:
        """How many things say that it is a heading and no find. Two settle it."""
        page, words, kind = self.page, known.words, known.kind
        could_score = all(map(page.could_score, words))
        is_numbered = (kind in ("round", "field", "date") and page.is_numbered(words)) or (
            kind in ("title", "field", "date") and page.is_numbered(words, before=True)
        )
        is_phrase = " " in known.phrase and not (could_score and self._may_be_finds(words, line))
        signs = page.marking(words) + 2 * (is_numbered or is_phrase)
        if kind in ("round", "date") and not signs:
            return 0
        if kind in ("aside", "key") and not could_score:
            signs += 1 + self.prior.is_far_off(known.phrase)
        is_first = not page.is_tight(line, page.above[line])
        is_alone = is_first and not page.is_tight(line, page.below[line])
        is_off = not could_score and (is_first or page.below[line] is None)
        return signs + page.follows_a_gap(line) + is_alone + (is_off or is_alone)

    def _may_be_finds(self, words: Sequence[int], line: Line) -> bool:
        return self.page.runs_on or words[-1] not in line.words

    def _is_set_off(self, line: Line) -> bool:
        page = self.page
        return page.follows_a_gap(line) or page.is_apart(line) or self._is_level_with_a_name(line)

    def _is_level_with_a_name(self, line: Line) -> bool:
        return any(abs(one.line.y - line.y) < self.page.pitch * 0.7 for one in self.names)

    def _is_in_a_row_of_names(self, line: Line) -> bool:
        """Each stands over a list, and is no word that a player would try."""
        page, row = self.page, self._row(line)
        firsts = [one.words[0] for one in row if page.is_over_words(one)]
        are_odd = all(self._is_like_a_name(at) or page.marking([at]) > 1 for at in firsts)
        return are_odd and len(firsts) == len(row) > 1

    def _is_like_a_name(self, at: int) -> bool:
        """The dictionary has most first names as rare words, or not at all."""
        text, is_clear = self.texts[at], self.page.beliefs[at].chances[0] > 0.9
        is_a_word = self.prior.is_everyday(text) or self.page.could_score(at) or is_known(text)
        return self.prior.is_name(text) or bool(is_clear and len(text) > 2 and not is_a_word)

    def _has_name_at_the_top(self) -> bool:
        return any(one.line.row < len(NAMED) for one in self.names)

    def _is_in_the_title(self, line: Line) -> bool:
        """Above the first name, or level with it and in no column."""
        row = min((one.line.row for one in self.names), default=len(NAMED))
        above = [at for one in self.page.lines if one.row < row for at in one.words]
        if row >= len(NAMED) or len(above) > TITLE_WORDS:
            return False
        is_label = line.row == row + 1 and not any(map(self.page.could_score, line.words))
        is_label = is_label and all(is_known(self.texts[at]) for at in line.words)
        return line.row < row or is_label or (line.row == row and self.page.is_apart(line))

    def _is_marked(self, words: Sequence[int], line: Line) -> bool:
        before = line.words[: line.words.index(words[0])]
        is_labelled = bool(before) and self.texts[before[-1]] in NAME_LABELS
        return is_labelled or bool(self.page.marking(words))

    def _is_no_attempt(self, at: int) -> bool:
        text, is_clear = self.texts[at], self.page.beliefs[at].chances[0] > 0.9
        return bool(is_clear) and self.prior.is_everyday(text) and self.prior.is_far_off(text)

    def _is_another_surname(self, naming: Naming, after: int) -> bool:
        """SAM JONES is not Sam Brown."""
        parts, written = name_parts(naming.name.text), self.texts[naming.words[0]]
        if len(parts) < 2 or len(naming.words) > 1 or len(written) > len(parts[0]) + 1:
            return False
        return not (is_known(self.texts[after]) or self.page.could_score(after))

    def _beside(self, words: Sequence[int], line: Line) -> list[int]:
        """The few words that end its line. More than a few are a list."""
        onward = self.page.onward(line)
        rest = self._free(onward[onward.index(words[-1]) + 1 :])
        unknown = [at for at in rest if not is_known(self.texts[at])]
        return rest if len(unknown) <= BESIDE else []

    def _tops_a_column(self, at: int, line: Line) -> bool:
        page, place = self.page, self.page.places[at]
        under = (one for one in page.lines if 0 < one.y - place.y < 1.35 * page.pitch)
        starts = (one for one in under if one.row > line.row and one != page.below[line])
        return page.is_in_a_column(line) and any(
            abs(s.left - place.left) < ALIGNED / 2 for s in starts
        )

    def _row(self, line: Line) -> list[Line]:
        return [one for one in self.page.lines if one.row == line.row]

    def _free(self, words: Sequence[int]) -> list[int]:
        return [at for at in words if at not in self.taken]

    def _scoring(self, words: Sequence[int]) -> list[int]:
        return [at for at in words if self.page.could_score(at)]

    def _add(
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
