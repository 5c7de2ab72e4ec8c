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
from ..readings.pictures import Handwriting, PagePicture, PictureReader
from ..referee.pages import dice, reading
from ..referee.pages.shots import shots_in
from ..referee.round import lesson
from ..referee.unsaved.pile import Pile
from ..referee.unsaved.round import GivenList, Paper, UnsavedRound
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
        dice.type_board(unsaved.play, Board.parse(labelled.board, language=self.lexicon.language))
        lists = {clean_name(one.name): one for one in labelled.lists}
        seats = [unsaved.seat(name) for name in lists]
        if self.is_taught:
            unsaved.play.hand_of = {name: self._hand(one) for name, one in lists.items()}.get
        if labelled.table and (self.prefers_table or not all(one.files for one in labelled.lists)):
            pile = self._pile(labelled.table, unsaved)
            sheets, owned = len(pile.pages), len({p.owner for p in pile.pages if p.sure} & {*lists})
            places = {name: f"{labelled.table}, {name}" for name in lists}
            for number in [page.number for page in pile.unsure if page.owner is None]:
                pile.tell(number, None)
            pile.take_guesses()
        else:
            unsaved.add_lists([GivenList(name, self._papers(one)) for name, one in lists.items()])
            sheets = owned = sum(bool(unsaved.play.list_of(seat).words) for seat in seats)
            places = {name: one.files[0] for name, one in lists.items()}
        unsaved.close(Rules())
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

    def _papers(self, labelled: LabelledList) -> tuple[Paper, ...]:
        return tuple(Paper(self._pages(file), file) for file in labelled.files)

    def _pile(self, file: str, unsaved: UnsavedRound) -> Pile:
        pile = Pile(unsaved)
        with about_file(self.folder / file):
            data = read_file(self.folder / file, limits.PHOTO_BYTES)
            pile.add_trays(shots_in(self.reader, data, self.lexicon.language, keeps=False))
        pile.add_pages()
        return pile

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
        for page in play.record.evidence.pages_of(seat.id)
        for word in unsaved.pictures[page.photo].read(reading.clues_for(play, page)).words
    }

    def scores(text: str) -> bool:
        return check_word(unsaved.board, text, Rules(), play.dictionary).verdict == "valid"

    def outcome(pair: Pair) -> Outcome:
        word, is_wrong = pair.word, pair.is_silently_wrong(scores)
        if not (word and word.page and word.outline):
            return Outcome(pair, places[name], is_wrong)
        chance, page = chances.get((word.page, word.outline)), unsaved.pictures[word.page]
        return Outcome(pair, places[name], is_wrong, chance, page.kept.jpeg)

    return [outcome(pair) for pair in paired(labelled, one.words)]
