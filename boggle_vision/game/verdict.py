"""The ruling on one word, with its evidence."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..base.text import counted, tidy
from ..base.wording import unsaid
from . import notebook
from .board import Cell
from .dictionary.glossary import Sense
from .dictionary.language import LANGUAGES, Code
from .dictionary.lexicon import Ruling
from .dictionary.pack import pack_for
from .json_types import AttemptJson, SenseJson, VerdictJson, listed
from .paths import Attempt

Kind: TypeAlias = (
    Ruling
    | Literal["struck", "left-out", "too-short", "repeated", "not-on-board", "rare", "shared"]
)

# Like every reason, these are for a child of seven to follow.
REASONS: dict[Kind, str] = {
    "valid": unsaid("It is in the dictionary."),
    "denied": unsaid("It is on your list of words that do not count."),
    "proper-noun": unsaid("It is a name, and names do not count."),
    "abbreviation": unsaid("It is short for something, and short forms do not count."),
    "contraction": unsaid("It is two words squeezed into one, like CAN'T, so it does not count."),
    "hyphenated": unsaid("It has a dash in it, so it does not count."),
    "not-a-word": unsaid("It is not in the dictionary."),
    "rare": unsaid("Hardly anyone knows it, and only everyday words count in this game."),
    "struck": unsaid("It is crossed out on the paper."),
    "left-out": unsaid("It is with words that seem to be from another round."),
    "repeated": unsaid("It is on this list already, and a word counts only once."),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Verdict:
    word: str
    verdict: Kind
    reason: str
    points: int = 0
    path: tuple[Cell, ...] = ()  # empty where the board cannot spell the word
    attempt: Attempt | None = None  # set for `not-on-board`
    shared_with: tuple[str, ...] = ()
    overruled: bool = False  # the table's vote replaced the dictionary's ruling
    sure: bool = True  # false for a reading of handwriting that nobody has confirmed
    entry: int = 0  # its place on the list as given; dog(s) makes two verdicts of one entry
    rare: bool = False  # few families know it, and the table has not voted on it
    offensive: bool = False  # it scores, but is not to be held up, explained or spoken
    own_senses: tuple[Sense, ...] = ()  # from the family's own dictionary
    glossary: Code | None = "en"  # the pack that is asked where there are none
    rows: tuple[tuple[str, ...], ...] = field(default=(), compare=False)  # of its board, if any

    @property
    def senses(self) -> tuple[Sense, ...]:
        """Up to three meanings of a word that is in the dictionary, the best known first."""
        if self.verdict not in ("valid", "shared", "rare"):
            return ()
        pack = pack_for(self.glossary) if self.glossary else None
        if self.own_senses or pack is None:
            return self.own_senses
        return pack.senses(LANGUAGES[pack.code].played(tidy(self.word).strip().lower()))

    @property
    def definition(self) -> str | None:
        """The first of the senses."""
        return next((sense.text for sense in self.senses), None)

    def to_dict(self) -> VerdictJson:
        fields = VerdictJson(word=self.word, verdict=self.verdict, reason=self.reason)
        if senses := self.senses:
            fields["definition"] = senses[0].text
            fields["senses"] = [SenseJson(part=one.part, text=one.text) for one in senses]
        if self.rare:
            fields["rare"] = True
        if self.overruled:
            fields["overruled"] = True
        if self.rows:
            fields["points"], fields["path"] = self.points, listed(self.path)
        if tried := self.attempt:
            path, culprits = listed(tried.path), listed(tried.culprits)
            fields["attempt"] = AttemptJson(path=path, obstacle=tried.obstacle, culprits=culprits)
        if self.shared_with:
            fields["shared_with"] = list(self.shared_with)
        if not self.sure:
            fields["sure"] = False
        return fields

    def __repr__(self) -> str:
        return f"<Verdict {self._headline()}>"

    def _headline(self) -> str:
        points = f", {counted(self.points, 'point')}" if self.points else ""
        return f"{self.word.upper()}: {self.verdict}{points}"

    def _repr_html_(self) -> str:
        path = self.attempt.path if self.attempt else self.path
        marks = dict.fromkeys(self.attempt.culprits if self.attempt else (), ("×", notebook.BAD))
        marks |= {cell: (str(step), notebook.GOOD) for step, cell in enumerate(path, 1)}
        texts = [self._headline(), self.reason, *(sense.text for sense in self.senses)]
        return notebook.paragraphs(texts) + notebook.tray(self.rows, marks)
