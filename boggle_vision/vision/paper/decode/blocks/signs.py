"""What sets a few words apart from the list around them."""

import re
from collections.abc import Sequence

from ...words.see import WrittenWord
from ...words.underline import FAINT, PLAIN
from ..posterior import Belief
from ..prior import Prior
from ..sureness import STRUCK, is_noise
from .stacks import SPACE, Line, Stacks, lines_of
from .wording import phrasebook

_NUMBER_BEFORE, _NUMBER_AFTER = re.compile(r"0[a-z]{0,2}\W*$"), re.compile(r"\W*(0|[ilsz]\W*$)")


class Signs(Stacks):
    """A page's lines, with what they say and how they are marked."""

    def __init__(
        self,
        written: Sequence[WrittenWord],
        beliefs: Sequence[Belief],
        prior: Prior,
    ) -> None:
        self.written, self.beliefs, self.prior = written, beliefs, prior
        self.phrases = phrasebook(prior.lexicon.language)
        self.texts = [belief.texts[0] for belief in beliefs]
        self.places = {
            at: word.place for at, word in enumerate(written) if not is_noise(word, beliefs[at])
        }
        super().__init__(lines_of(self.places, self.places))
        self.runs_on = sum(len(line.words) > 1 for line in self.lines) > len(self.lines) / 2

    def onward(self, line: Line) -> list[int]:
        """With what follows it along its row, since a heading takes no notice of columns."""
        words = list(line.words)
        for other in (one for one in self.lines if one.row == line.row and one.left > line.left):
            room = SPACE * (2 if self.written[words[-1]].around[1] else 1)
            if other.left - self.places[words[-1]].right < room:
                words += other.words
        return words

    def could_score(self, at: int) -> bool:
        return self.prior.could_score(self.texts[at])

    def is_struck(self, at: int) -> bool:
        return self.written[at].strike > STRUCK

    def has_colon(self, at: int) -> bool:
        word = self.written[at]
        return word.symbols.endswith(":") or bool(re.match("[0 ]*:", word.around[1]))

    def marking(self, words: Sequence[int]) -> int:
        """2 for a colon or a plain underline, and 1 for what may be an underline."""
        line = max(self.written[at].underline for at in words)
        return 2 if line > PLAIN or self.has_colon(words[-1]) else int(line > FAINT)

    def is_apart(self, line: Line) -> bool:
        """Above the list, by a wider gap or by not being in any of its columns."""
        if line.column < 0:
            return True
        has_list_below = sum(other.y > line.y + 0.5 for other in self.lines) > 2
        is_first = not self.is_tight(line, self.above[line])
        return is_first and has_list_below and not self.is_in_a_column(line)

    def is_over_words(self, line: Line) -> bool:
        """Over a column, or over the gutter between two."""
        lower = (one for one in self.lines if one.row > line.row)
        near = (one for one in lower if max(one.left - line.right, line.left - one.right) < SPACE)
        return (below := next(near, None)) is not None and self.is_in_a_column(below)

    def is_numbered(self, words: Sequence[int], before: bool = False) -> bool:
        """Unlike the list's words, which may all have their points or their places beside them."""
        if not self.has_number(words[0] if before else words[-1], before):
            return False
        others = [at for at in self.places if at not in words and self.could_score(at)]
        numbered = [at for at in others if self.has_number(at, before)]
        is_large = not before and "00" in self._after(words[-1])
        return is_large or len({self.texts[at] for at in numbered} - {self.texts[words[-1]]}) < 2

    def has_number(self, at: int, before: bool = False) -> bool:
        word = self.written[at]
        if before:
            return word.symbols.startswith("0") or bool(_NUMBER_BEFORE.search(word.around[0]))
        return bool(_NUMBER_AFTER.match(self._after(at)))

    def _after(self, at: int) -> str:
        word = self.written[at]
        return "".join(re.findall(r"0[\W0]*$", word.symbols)) or word.around[1]
