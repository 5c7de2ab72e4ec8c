"""Play a round in memory, by the same steps as a stored one."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from ...base.text import check_names, clean_name, same_name
from ...game.board import Board, Cell
from ...game.dictionary.lexicon import Lexicon
from ...game.rules import Rules
from ...game.wordlist import Entry
from ...readings.pictures import KeptPhoto, PagePicture, PageReading, TrayPicture
from ...readings.scan import Scan
from ...readings.sheet import Sheet
from ...records.game import Seat
from ...records.lists import Word
from ...records.round import RoundRecord, RoundRules
from ..pages import changes, dice, reading, settling
from ..pages.placing import sort_round
from ..pages.shots import Shot
from ..pages.sorter import doubting_name
from ..round import closing, words
from ..round.blocks import BlockQuestion, open_blocks
from ..round.doubts import Hint, board_hints
from ..round.moot import find_moot
from ..round.play import RoundInPlay
from ..round.questions import Question, open_questions

_NAME_APART = "Name them apart, as in Sam=first.txt Sammy=second.txt."


class Paper(NamedTuple):
    pictures: Sequence[PagePicture]
    file: str


class GivenList(NamedTuple):
    """One whose owner is known."""

    name: str
    parts: tuple[Sequence[Entry] | Sheet | Paper, ...]  # in the order given

    @property
    def on_paper(self) -> bool:
        return any(isinstance(part, Sheet | Paper) for part in self.parts)


@dataclass
class UnsavedRound:
    play: RoundInPlay
    tray: TrayPicture | None = None
    shots: list[Shot] = field(default_factory=list)
    pictures: dict[str, PagePicture] = field(default_factory=dict)  # by photo
    readings: dict[str, PageReading] = field(default_factory=dict)  # the latest, by page
    files: dict[str, str] = field(default_factory=dict)  # where each given page came from
    given: list[Seat] = field(default_factory=list)

    @classmethod
    def outside_a_game(cls, rules: Rules, lexicon: Lexicon) -> "UnsavedRound":
        record = RoundRecord(rules=RoundRules.written_out(rules, 4))
        return cls(RoundInPlay(record, [], rules, lexicon))

    def copy(self, rules: Rules, lexicon: Lexicon) -> "UnsavedRound":
        record, seats, given = deepcopy((self.play.record, self.play.seats, self.given))
        record.rules = RoundRules.written_out(rules, self.board.size)
        play = RoundInPlay(record, seats, rules, lexicon)
        lookups = dict(self.pictures), dict(self.readings), dict(self.files)
        return UnsavedRound(play, self.tray, self.shots, *lookups, given)

    @property
    def board(self) -> Board:
        assert self.play.record.board, "the board comes first"
        return self.play.record.board

    @property
    def scan(self) -> Scan | None:
        return self.play.record.scan

    @property
    def asked_dice(self) -> list[Cell]:
        """The doubtful ones, but once the lists are in only those on which points hang."""
        played = self.play.record
        played.moot = find_moot(self.play)
        return [divmod(at, self.board.size) for at in played.asked_dice]

    @property
    def unclear(self) -> tuple[Cell, ...]:
        return self.scan.unclear if self.scan else ()

    def snap_tray(self, tray: TrayPicture) -> None:
        self.tray = tray
        dice.snap_tray(self.play, tray.scan, None)

    def set_die(self, cell: Cell, face: str) -> None:
        play = self.play
        is_hinted = play.record.closed and any(hint.cell == cell for hint in self.hints())
        dice.set_die(play, cell, face, answers_hint=is_hinted)
        self._read_again(reading.stale_pages(play))

    def seat(self, name: str) -> Seat:
        """The player of that name, who joins the round if need be."""
        seats, name = self.play.seats, clean_name(name)
        if not any(same_name(name, seat.name) for seat in seats):
            check_names([*(seat.name for seat in seats), name], _NAME_APART)
            seats.append(Seat(name=name))
        return next(seat for seat in seats if same_name(name, seat.name))

    def add_lists(self, lists: Sequence[GivenList]) -> None:
        check_names((clean_name(one.name) for one in lists), _NAME_APART)
        seats = [self.seat(one.name) for one in lists]  # all first, to know the names on paper
        self.given += seats
        for seat, given in zip(seats, lists, strict=True):
            listed = self.play.list_of(seat).words
            for part in given.parts:
                listed += self._words_of(part, seat, len(listed))
        sort_round(self.play)

    def close(self, votes: Rules) -> None:
        """Among pages, a player with none has an empty list. Among files, they sat it out."""
        play = self.play
        for seat in play.seats if play.record.evidence.on_the_table else self.given:
            one = play.list_of(seat)
            one.state, one.handicap = "in", seat.handicap
        self._read_again(reading.stale_pages(play))  # for a child who has been named since
        closing.vote_in_advance(play, votes)
        closing.close(play)
        self._reconsider(self.pictures)

    def amend(self, seat: Seat, word_id: str, text: str, struck: bool | None = None) -> None:
        """The answer may settle other words, on its page and on other lists."""
        before = settling.standings(self.play)
        words.amend_word(self.play, seat, word_id, text, struck)
        self._reconsider(settling.changed_pages(before, settling.standings(self.play)))

    def call_complete(self, seat: Seat, missing: str = "") -> None:
        """A person says that with these words the list has all that its photos hide."""
        before = settling.standings(self.play)
        words.add_missing(self.play, seat, missing)
        changes.call_complete(self.play.record, seat, True)
        self._reconsider(settling.changed_pages(before, settling.standings(self.play)))

    def open_blocks(self) -> list[BlockQuestion]:
        return open_blocks(self.play.record, self.play.seats, self.play.scoring())

    @property
    def unsure_points(self) -> int:
        words, blocks = self.questions(), self.open_blocks()
        return sum(one.at_stake for one in words) + sum(one.at_stake for one in blocks)

    def hints(self) -> list[Hint]:
        if self.scan is None:
            return []
        scoring = self.play.scoring()
        settled = self.play.record.settled_dice
        return board_hints(self.scan, scoring.result(), scoring.lexicon, settled)

    def questions(self) -> list[Question]:
        """The weightiest first."""
        return open_questions(self.play.record, self.play.seats, self.play.scoring())

    def keep_photos(self) -> list[KeptPhoto]:
        """The copies that a game keeps, once the record names them all."""
        played = self.play.record
        kept = [page.kept for page in self.pictures.values()]
        kept += [photo for shot in self.shots for photo in shot.photos]
        if self.tray:
            kept.append(self.tray.kept_copy())
            played.evidence.trays[0].photo = played.photo = kept[-1].id
        return [photo for photo in kept if photo.id in played.photos]

    def _reconsider(self, photos: Collection[str]) -> None:
        self._read_again(reading.undecided_pages(self.play, photos))

    def _read_again(self, pages: Sequence[reading.Due]) -> None:
        if read := [(due, self.pictures[due.photo].read(due.clues)) for due in pages]:
            self.readings |= {due.page_id: again for due, again in read}
            reading.take_readings(self.play, read)

    def _words_of(self, part: Sequence[Entry] | Sheet | Paper, seat: Seat, at: int) -> list[Word]:
        """Those of pages only hold their place on the list, until they are sorted."""
        if isinstance(part, Paper):
            pages = (self._give(part, place, seat) for place in range(len(part.pictures)))
            return [word for page in pages for word in page]
        if isinstance(part, Sheet):
            written = [word for word in part.words if not word.heading]
            read = [reading.as_word(word, f"p-{n}") for n, word in enumerate(written, at)]
            return doubting_name(read, seat.name) if len(read) == len(part.words) else read
        return [
            Word(id=f"t-{n}", text=entry.text.lower(), struck=entry.struck, entered_by="host")
            for n, entry in enumerate(part, at)
        ]

    def _give(self, paper: Paper, at: int, seat: Seat) -> list[Word]:
        picture, play = paper.pictures[at], self.play
        read, evidence = picture.read(reading.clues_for(play)), play.record.evidence
        page = changes.give_page(evidence, seat, picture.kept.id, read, reading.board_text(play))
        self.pictures[page.photo] = picture
        self.files[page.id] = f"{paper.file}, p. {at + 1}" if paper.pictures[1:] else paper.file
        return page.words
