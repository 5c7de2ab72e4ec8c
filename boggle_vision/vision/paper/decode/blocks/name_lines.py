"""Which lines hold a name, and which words beside it are its surname or its label."""

from collections.abc import Sequence
from dataclasses import replace

from .....readings.sheet import WrittenName
from .claims import BESIDE, NAMED, TITLE_WORDS, Claims
from .names import Naming, name_parts, players_like, players_named
from .stacks import ALIGNED, Line

LABELLED, SET_APART, FURTHER_DOWN, IN_THE_LIST = 0.999, 0.97, 0.3, 0.002  # and other lines


class NameLines:
    def __init__(self, claims: Claims, players: Sequence[str]) -> None:
        self.claims, self.players = claims, players
        self.page, self.prior, self.texts = claims.page, claims.page.prior, claims.texts
        self.phrases = claims.page.phrases

    def players_name(self, line: Line) -> None:
        page, words = self.page, self.page.onward(line)
        first = self.claims.free(line.words)[0]
        is_top = line.row < len(NAMED) and all(
            one.line.row == line.row for one in self.claims.names
        )
        is_labelled = any(self.texts[at] in self.phrases.name_labels for at in line.words)
        is_cued = bool(page.marking([first])) or self.claims.is_set_off(line)
        if is_labelled:
            chance = LABELLED
        elif is_top:
            chance = SET_APART if is_cued and not line.row else NAMED[line.row]
        elif is_cued or not page.could_score(first):
            chance, words = FURTHER_DOWN if is_cued else IN_THE_LIST, words[:3]
        else:
            return
        namings = players_named(self.claims.free(words), page.beliefs, self.players, chance)
        for naming in sorted(namings, key=lambda one: words.index(one.words[0])):
            starts = naming.words[0] in (line.words if is_top or is_labelled else (first,))
            if starts and not self.claims.taken.intersection(naming.words):
                self._take_player(naming, line, [at for one in namings for at in one.words])

    def strangers_name(self, line: Line) -> None:
        """One that is no player's, or is not spelled as theirs."""
        page, words = self.page, self.claims.free(line.words)
        text, is_marked = self.texts[words[0]], self._is_marked(words[:1], line)
        is_name = self.prior.is_name(text) or bool(players_like(text, self.players))
        if line == next(self.claims.free_lines()) and not self._has_name_at_the_top():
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
        """What is written as a name is, and level with it. Beside a player, it must be plain."""
        page, words = self.page, self.claims.free(line.words)
        if words[0] != line.words[0] or not self.claims.is_level_with_a_name(line):
            return
        text, is_marked = self.texts[words[0]], page.marking(words[:1]) > 0
        is_odd = self._is_like_a_name(words[0]) or self.prior.is_far_off(text)
        is_over_a_list = page.is_over_words(line) and not self.phrases.has(text) and len(text) > 2
        is_new = is_odd and is_over_a_list and not page.could_score(words[0])
        if is_marked and is_new if self.players else is_marked or is_new:
            self._take_stranger(line)

    def _take_player(self, naming: Naming, line: Line, named: Sequence[int]) -> None:
        page, words, name = self.page, naming.words, naming.name
        text, is_first = self.texts[words[0]], not self.claims.names and line.row < len(NAMED)
        is_marked = self._is_marked(words, line) or page.is_apart(line)
        is_placed = self.claims.is_set_off(line) or (is_first and not line.row)
        if not is_first and self.phrases.has(text) and page.is_numbered(words, before=True):
            return  # 3 May
        if all(map(page.could_score, words)):
            if not (is_marked and (name.sure or text in name_parts(name.text))):
                if is_marked or is_placed:
                    self.claims.add("name", words, name.text, replace(name, sure=False), words)
                return
        elif not (is_first or is_marked or is_placed):
            if self.prior.is_everyday(text) and not self.prior.is_far_off(text):
                return
            name = replace(name, sure=False)
        rivals = [at for at in named if not page.could_score(at) or self._tops_a_column(at, line)]
        beside = [at for at in self.claims.beside(words, line) if at not in rivals]
        if beside and self._is_another_surname(naming, beside[0]):
            name = replace(name, sure=False)
        self._take_name(name, words, beside, line)

    def _take_stranger(self, line: Line) -> None:
        page, first = self.page, self.claims.free(line.words)[0]
        beside, like = (
            self.claims.beside([first], line),
            players_like(self.texts[first], self.players),
        )
        odd = (
            at for at in beside if not (self.phrases.has(self.texts[at]) or page.could_score(at))
        )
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
        before = self.claims.free(line.words[: line.words.index(words[0])])
        before = before if len(before) <= BESIDE else []
        unknown = [at for at in (*before, *beside) if not self.phrases.has(self.texts[at])]
        doubtful = [
            at for at in unknown if is_open or at in before or self._tops_a_column(at, line)
        ]
        self.claims.add(
            "name", [*before, *words, *beside], name.text, name, self.claims.scoring(doubtful)
        )

    def _is_in_a_row_of_names(self, line: Line) -> bool:
        """Each stands over a list, and is no word that a player would try."""
        page, row = self.page, self._row(line)
        firsts = [one.words[0] for one in row if page.is_over_words(one)]
        are_odd = all(self._is_like_a_name(at) or page.marking([at]) > 1 for at in firsts)
        return are_odd and len(firsts) == len(row) > 1

    def _is_like_a_name(self, at: int) -> bool:
        """The dictionary has most first names as rare words, or not at all."""
        text, is_clear = self.texts[at], self.page.beliefs[at].chances[0] > 0.5
        is_a_word = (
            self.prior.is_everyday(text) or self.page.could_score(at) or self.phrases.has(text)
        )
        return self.prior.is_name(text) or bool(is_clear and len(text) > 2 and not is_a_word)

    def _has_name_at_the_top(self) -> bool:
        return any(one.line.row < len(NAMED) for one in self.claims.names)

    def _is_marked(self, words: Sequence[int], line: Line) -> bool:
        before = line.words[: line.words.index(words[0])]
        is_labelled = bool(before) and self.texts[before[-1]] in self.phrases.name_labels
        return is_labelled or bool(self.page.marking(words))

    def _is_another_surname(self, naming: Naming, after: int) -> bool:
        """SAM JONES is not Sam Brown."""
        parts, written = name_parts(naming.name.text), self.texts[naming.words[0]]
        if len(parts) < 2 or len(naming.words) > 1 or len(written) > len(parts[0]) + 1:
            return False
        return not (self.phrases.has(self.texts[after]) or self.page.could_score(after))

    def _tops_a_column(self, at: int, line: Line) -> bool:
        page, place = self.page, self.page.places[at]
        under = (one for one in page.lines if 0 < one.y - place.y < 1.35 * page.pitch)
        starts = (one for one in under if one.row > line.row and one != page.below[line])
        return page.is_in_a_column(line) and any(
            abs(s.left - place.left) < ALIGNED / 2 for s in starts
        )

    def _row(self, line: Line) -> list[Line]:
        return [one for one in self.page.lines if one.row == line.row]
