"""The heading of a page: which words it is, and whose name is in it.

A word that could score is never dropped on a guess. It goes only as a name that is set apart, and
is otherwise asked about.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....game.dictionary.glossary import rarity
from ....readings.sheet import WrittenName
from ..words.see import WrittenWord
from .names import Naming, name_parts, players_like, players_named
from .posterior import Belief
from .prior import Prior

LONGEST = 5  # words in a line of the heading
NAMED = (0.8, 0.3, 0.2)  # how often each of the first lines has the name, if none above it had
SET_APART, LABELLED, SIGNED = 0.97, 0.999, 0.1  # and such a line, and the last
NAME_LABELS = ("name", "player", "by")
LABELS = (*NAME_LABELS, "boggle", "round", "game", "words", "list", "my", "date", "class", "score")


@dataclass(frozen=True)
class Heading:
    words: tuple[int, ...] = ()  # their numbers
    names: tuple[WrittenName, ...] = ()
    doubtful: tuple[int, ...] = ()  # words that could score, and may be part of it


def find_heading(
    written: Sequence[WrittenWord], beliefs: Sequence[Belief], players: Sequence[str], prior: Prior
) -> Heading:
    page = _Page(written, beliefs, prior)
    heading = page.by_players(players) or page.by_stranger(players)
    if heading is None:
        return Heading()
    others = [one for one in players if all(one != name.text for name in heading.names)]
    return replace(heading, names=(*heading.names, *page.named_further_down(others)))


class _Page:
    def __init__(
        self, written: Sequence[WrittenWord], beliefs: Sequence[Belief], prior: Prior
    ) -> None:
        self.written, self.beliefs, self.prior = written, beliefs, prior
        self.texts = [belief.texts[0] for belief in beliefs]
        across = sorted(range(len(written)), key=lambda at: written[at].place.left)
        rows = sorted({word.place.row for word in written})
        self.lines = [[at for at in across if written[at].place.row == row] for row in rows]

    def by_players(self, players: Sequence[str]) -> Heading | None:
        for number, line in enumerate(self.lines[: len(NAMED)]):
            chance = NAMED[number]
            if any(self.texts[at] in NAME_LABELS for at in line):
                chance = LABELLED
            elif number == 0 and (
                self._is_above_the_list(0) or self.written[line[0]].is_underlined
            ):
                chance = SET_APART
            found = players_named(line, self.beliefs, players, chance)
            # Below the top line, a name is believed only where that costs nobody a point.
            if found and (number == 0 or self._is_safe(found[0], line, is_apart=False)):
                return self._headed(number, found)
        found = players_named(self.lines[-1], self.beliefs, players, SIGNED) if self.lines else []
        if found and found[0].name.sure and not any(map(self._could_score, found[0].words)):
            return Heading(tuple(found[0].words), (replace(found[0].name, sure=False),))
        return None

    def by_stranger(self, players: Sequence[str]) -> Heading | None:
        """A name that is no player's, or is not spelled as theirs."""
        number = next((n for n, line in enumerate(self.lines) if not self._is_labels(line)), 99)
        if number >= len(NAMED) or len(line := self.lines[number]) > LONGEST:
            return None
        first = next(at for at in line if self.texts[at] not in LABELS)
        text, is_above = self.texts[first], self._is_above_the_list(number)
        is_name, like = self.prior.is_name(text), players_like(text, players)
        is_marked = self.written[first].is_underlined or self._follows_a_label(first, line)
        signs = sum((is_above, is_marked, is_name or bool(like)))
        if len(text) < 2 or signs < (2 if self._could_score(first) else 1):
            return None
        is_set_apart = is_above or is_marked
        if not is_set_apart and len(line) > 1:
            return None
        rest = [at for at in line[line.index(first) + 1 :] if self.texts[at] not in LABELS]
        words = [first, *(at for at in rest if not self._could_score(at))]
        is_clear = all(self.beliefs[at].chances[0] > 0.9 for at in words)
        sure = bool(is_clear and (is_name or is_marked) and not like)
        name = WrittenName(" ".join(self.texts[at] for at in words).title(), sure, like)
        return self._around(number, words, (name,))

    def named_further_down(self, players: Sequence[str]) -> list[WrittenName]:
        """Another player's name betrays two sheets that were taken for one, with no edge seen."""
        below = (at for line in self.lines[1:] for at in line if not self._could_score(at))
        texts = {self.texts[at] for at in below if rarity(self.texts[at]) > 1}
        named = (player for player in players if "".join(name_parts(player)) in texts)
        return [WrittenName(player, False, (player,)) for player in named]

    def _headed(self, number: int, found: list[Naming]) -> Heading:
        line, first = self.lines[number], found[0]
        is_apart = self._is_above_the_list(number) or self.written[first.words[0]].is_underlined
        if not self._is_safe(first, line, is_apart):
            return Heading(names=(replace(first.name, sure=False),), doubtful=tuple(first.words))
        names = [one.name for one in found]
        if len(found) == 1 and self._has_another_surname(first, line):
            names[0] = replace(first.name, sure=False)
        named = [at for one in found for at in one.words]
        return self._around(number, named, tuple(names))

    def _around(self, number: int, named: list[int], names: tuple[WrittenName, ...]) -> Heading:
        """With the title above the name, what stands beside it, and any labels below."""
        line = self.lines[number]
        near = [at for above in self.lines[:number] for at in above]
        if len(line) <= LONGEST and self._is_above_the_list(number):
            near += line
        elif np.median([len(one) for one in self.lines]) < 2:  # in one column, so nothing beside
            near += [at for at in line if at > named[0] or self.texts[at] in LABELS]
        else:
            near += [at for at in line if self.texts[at] in LABELS]
        near += [
            at for one in self.lines[number + 1 : number + 2] if self._is_labels(one) for at in one
        ]
        doubtful = [at for at in near if at not in named and self._could_score(at)]
        chosen = {*named, *near} - {*doubtful}
        words = [at for one in self.lines for at in one if at in chosen]
        return Heading(tuple(words), names, tuple(doubtful))

    def _is_safe(self, naming: Naming, line: list[int], is_apart: bool) -> bool:
        """Whether its words may go without a question."""
        if not all(map(self._could_score, naming.words)):
            return True
        is_marked = is_apart or self._follows_a_label(naming.words[0], line)
        return is_marked and (
            naming.name.sure or self.texts[naming.words[0]] in name_parts(naming.name.text)
        )

    def _has_another_surname(self, naming: Naming, line: list[int]) -> bool:
        """SAM JONES is not Sam Brown."""
        parts, after = name_parts(naming.name.text), line[line.index(naming.words[-1]) + 1 :]
        if len(parts) < 2 or len(naming.words) > 1 or not after:
            return False
        is_whole = len(self.texts[naming.words[0]]) > len(parts[0]) + 1
        return not (is_whole or self.texts[after[0]] in LABELS or self._could_score(after[0]))

    def _could_score(self, at: int) -> bool:
        return self.texts[at] in (self.prior.on_board or self.prior.lexicon)

    def _is_labels(self, line: list[int]) -> bool:
        return all(self.texts[at] in LABELS for at in line)

    def _follows_a_label(self, at: int, line: list[int]) -> bool:
        return at != line[0] and self.texts[line[line.index(at) - 1]] in NAME_LABELS

    def _is_above_the_list(self, number: int) -> bool:
        """By a wider gap, or by not being in any of its columns."""
        places = [self.written[at].place for at in self.lines[number]]
        below = [[self.written[at].place for at in line] for line in self.lines[number + 1 :]]
        if any(place.column < 0 for place in places):
            return True
        if len(below) < 3:
            return False
        levels = [np.mean([place.y for place in line]) for line in below]
        gap = levels[0] - max(place.y for place in places)
        indent = min(abs(places[0].left - place.left) for line in below[:4] for place in line)
        return bool(gap > 1.35 * np.median(np.diff(levels)) or indent > 1.2)
