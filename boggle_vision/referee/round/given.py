"""A list whose owner is known, as it is given to a round that is not saved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...base.text import join_names, possessive, same_name
from ...game.wordlist import Entry
from ...readings.pictures import Clues, PagePicture, PageReading
from ...readings.scan import Sheet
from . import paper
from .owners import mixed_names
from .repeats import page_words


@dataclass(frozen=True)
class Paper:
    sheet: Sheet
    pictures: Sequence[PagePicture] = ()  # of its pages, where they are at hand
    readings: Sequence[PageReading] = ()
    file: str | None = None

    @classmethod
    def read(cls, pictures: Iterable[PagePicture], clues: Clues) -> "Paper":
        pages = list(pictures)
        return cls.of(pages, [page.read(clues) for page in pages])

    @classmethod
    def of(cls, pictures: Sequence[PagePicture], readings: Sequence[PageReading]) -> "Paper":
        return cls(paper.as_sheet(readings), pictures, readings)


@dataclass(frozen=True)
class GivenList:
    name: str
    parts: tuple[Sequence[Entry] | Paper, ...]  # typed words and paper, in the order given

    @property
    def papers(self) -> list[Paper]:
        return [part for part in self.parts if isinstance(part, Paper)]

    @property
    def on_paper(self) -> bool:
        return bool(self.papers)

    def words_by_page(self) -> Iterator[list[str]]:
        """Typed words count as one page."""
        for part in self.parts:
            if not isinstance(part, Paper):
                yield [entry.text.lower() for entry in part if entry.is_played]
            else:
                yield from map(page_words, part.readings or [PageReading(part.sheet.words)])

    def page_warnings(self) -> list[str]:
        """Those of its sheets, but for names, which `name_warning` weighs over the whole list."""
        return [
            f"{one.file}: {warning}" if one.file else warning
            for one in self.papers
            for warning in one.sheet.warnings
            if warning != mixed_names(one.readings)
        ]

    def name_warning(self, players: Sequence[str]) -> str | None:
        """Where the names on its pages say that they are not all this player's."""
        readings = [reading for one in self.papers for reading in one.readings]
        files = dict.fromkeys(one.file for one in self.papers if one.file)
        where = f" ({join_names(files)})" if files else ""
        if mixed := mixed_names(readings):
            return f"{possessive(self.name)} list{where} may be several players'. {mixed}"
        headed = (one for one in readings if any(word.heading for word in one.words))
        for name in (name for reading in headed for name in reading.names):
            is_a_player = any(same_name(name.text, player) for player in players)
            if is_a_player and not same_name(name.text, self.name):
                bears = f"{'bears' if name.sure else 'may bear'} another player's name"
                return f"{possessive(self.name)} list{where} {bears}: {name.text}."
        return None
