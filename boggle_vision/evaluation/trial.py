"""Play one labelled round from its photos, as `score` would with nobody to ask."""

from dataclasses import dataclass
from pathlib import Path

from ..base import limits
from ..base.errors import about_file
from ..base.files import read_file
from ..base.text import clean_name
from ..game.board import Board
from ..game.dictionary.lexicon import Lexicon
from ..game.round import check_word, score_round
from ..game.rules import Rules
from ..game.wordlist import Entry, WordList
from ..readings.pictures import Clues, Handwriting, PagePicture, PictureReader
from ..referee.round import lesson, paper
from ..referee.round.given import GivenList, Paper
from ..referee.round.page_search import PageSearch
from ..referee.round.pile import Pile
from ..referee.round.unsaved import UnsavedRound
from .compare import Pair, paired
from .labels import LabelledList, LabelledRound


@dataclass(frozen=True)
class Outcome:
    """Of one word."""

    pair: Pair
    where: str
    is_silently_wrong: bool
    chance: float | None = None  # that the reader gave its reading
    page: bytes | None = None  # the JPEG on which it is outlined


@dataclass(frozen=True)
class Played:
    lists: int
    sheets: int  # that were found with words on them
    owned: int  # lists that came out with a page of their own, and no doubt about it
    outcomes: list[Outcome]
    is_right: bool  # in every player's points


@dataclass(frozen=True)
class Trial:
    folder: Path
    reader: PictureReader
    lexicon: Lexicon
    prefers_table: bool = False
    is_taught: bool = False

    def play(self, labelled: LabelledRound) -> Played:
        unsaved = UnsavedRound.outside_a_game(Rules(), self.lexicon)
        unsaved.type_board(Board.parse(labelled.board, language=self.lexicon.language))
        lists = {clean_name(one.name): one for one in labelled.lists}
        unsaved.seat_players([clean_name(one.name) for one in labelled.lists])
        if self.is_taught:
            unsaved.play.hand_of = {name: self._hand(one) for name, one in lists.items()}.get
        clues = paper.clues_for(unsaved.play)
        if labelled.table and (self.prefers_table or not all(one.files for one in labelled.lists)):
            pile = self._pile(labelled.table, clues)
            given = [one for one in pile.lists() if one.name in lists]
            sheets, owned = len(pile.pages), len({p.owner for p in pile.pages if p.sure} & {*lists})
            places = {name: f"{labelled.table}, {name}" for name in lists}
        else:
            given = [GivenList(name, (self._paper(one, clues),)) for name, one in lists.items()]
            sheets = owned = sum(bool(one.papers[0].sheet.words) for one in given)
            places = {name: one.files[0] for name, one in lists.items()}
        unsaved.close_with(given, Rules())
        outcomes = [one for name in lists for one in _outcomes(unsaved, name, lists[name], places)]
        typed = [
            WordList(name, tuple(map(Entry, one.words + one.unchecked)))
            for name, one in lists.items()
        ]
        truth = score_round(unsaved.board, typed, Rules(), self.lexicon).points
        is_right = unsaved.play.scoring().result().points == truth
        return Played(len(lists), sheets, owned, outcomes, is_right)

    def _pages(self, file: str) -> list[PagePicture]:
        with about_file(self.folder / file):
            return list(self.reader.read_pages(read_file(self.folder / file, limits.PHOTO_BYTES)))

    def _paper(self, labelled: LabelledList, clues: Clues) -> Paper:
        return Paper.read([page for file in labelled.files for page in self._pages(file)], clues)

    def _pile(self, file: str, clues: Clues) -> Pile:
        search = PageSearch(self.reader, language=self.lexicon.language)
        with about_file(self.folder / file):
            search.look_in(read_file(self.folder / file, limits.PHOTO_BYTES))
        return Pile.read(search.pages, clues)

    def _hand(self, labelled: LabelledList) -> Handwriting | None:
        if not (copied := labelled.lesson):
            return None
        with about_file(self.folder / copied.file):
            pages = self._pages(copied.file)
            found = lesson.specimens_in(pages, copied.words, self.lexicon)
        return self.reader.learn_hand([one for some in found for one in some]).handwriting


def _outcomes(
    unsaved: UnsavedRound, name: str, labelled: LabelledList, places: dict[str, str]
) -> list[Outcome]:
    play = unsaved.play
    seat = next(seat for seat in play.seats if seat.name == name)
    one = play.list_of(seat)
    chances = {
        (page.photo, word.outline): word.chance
        for page in one.pages
        for word in unsaved.pages[page.photo].read(paper.clues_for(play, seat, page.photo)).words
    }

    def scores(text: str) -> bool:
        return check_word(unsaved.board, text, Rules(), play.dictionary).verdict == "valid"

    def outcome(pair: Pair) -> Outcome:
        word, is_wrong = pair.word, pair.is_silently_wrong(scores)
        if not (word and word.page and word.outline):
            return Outcome(pair, places[name], is_wrong)
        chance, page = chances.get((word.page, word.outline)), unsaved.pages[word.page]
        return Outcome(pair, places[name], is_wrong, chance, page.kept.jpeg)

    return [outcome(pair) for pair in paired(labelled, one.words)]
