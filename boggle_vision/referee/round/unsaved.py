"""A round that is given all at once and held in memory, as by the terminal and the library."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ...base import limits
from ...base.text import check_names, clean_name
from ...game.board import Board, Cell
from ...game.dictionary.lexicon import Lexicon
from ...game.rules import Rules
from ...game.wordlist import Entry
from ...readings.pictures import KeptPhoto, PagePicture, TrayPicture
from ...readings.scan import Scan
from ...records.family import player_called
from ...records.game import Seat
from ...records.lists import Word
from ...records.round import RoundRecord, RoundRules
from . import closing, dice, paper, settling
from .doubts import Hint, board_hints
from .given import GivenList, Paper
from .play import RoundInPlay
from .questions import Question, open_questions
from .words import amend_word

_NAME_APART = "Name them apart, as in Sam=first.txt Sammy=second.txt."


@dataclass
class UnsavedRound:
    play: RoundInPlay
    tray: TrayPicture | None = None
    pages: dict[str, PagePicture] = field(default_factory=dict)

    @classmethod
    def outside_a_game(cls, rules: Rules, lexicon: Lexicon) -> "UnsavedRound":
        record = RoundRecord(rules=RoundRules.written_out(rules, 4))
        return cls(RoundInPlay(record, [], rules, lexicon))

    @property
    def board(self) -> Board:
        assert self.play.record.board, "the board comes first"
        return self.play.record.board

    @property
    def scan(self) -> Scan | None:
        return self.play.record.scan

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        return self.scan.doubtful if self.scan else ()

    def snap_tray(self, tray: TrayPicture) -> None:
        self.tray = tray
        dice.snap_scan(self.play, tray.scan, None)

    def add_retake(self, scan: Scan) -> bool:
        """Returns whether it shows this board. The cells stay as in the first photo."""
        return dice.add_evidence(self.play, scan)

    def type_board(self, board: Board) -> None:
        dice.type_board(self.play, board)

    def set_die(self, cell: Cell, face: str) -> None:
        play = self.play
        is_hinted = play.record.closed and any(hint.cell == cell for hint in self.hints())
        dice.set_die(play, cell, face, answers_hint=is_hinted)
        for seat, photo_id in paper.stale_pages(play.record, play.seats):
            read = self.pages[photo_id].read(paper.clues_for(play, seat, photo_id)).words
            paper.replace_readings(play.list_of(seat), seat, photo_id, read, self.board)

    def amend(self, seat: Seat, word_id: str, text: str, struck: bool = False) -> None:
        """The answer may settle other words, on its page and on other lists."""
        before = settling.standings(self.play)
        amend_word(self.play.list_of(seat), word_id, text, struck)
        self._reconsider(settling.changed_pages(before, settling.standings(self.play)))

    def keep_struck(self, seat: Seat, word_id: str) -> None:
        """It stays crossed out and is asked about no more. What it says may still be a guess."""
        one = self.play.list_of(seat)
        one.words = [
            replace(word, strike_unsure=False, change="confirmed", changed_by="host")
            if word.id == word_id
            else word
            for word in one.words
        ]

    def left_out(self, seat: Seat) -> list[Word]:
        """The words on the player's paper that seem to be an earlier round's."""
        one = self.play.record.lists.get(seat.id)
        return [word for word in one.words if word.left_out and not word.struck] if one else []

    def count_earlier(self, seat: Seat) -> None:
        paper.count_earlier_words(self.play.list_of(seat), True)

    def earlier_words_matter(self, seat: Seat) -> bool:
        """Whether counting the words that are left out would change anybody's score."""
        one, before = self.play.list_of(seat), self.play.scoring().result().points
        paper.count_earlier_words(one, True)
        after = self.play.scoring().result().points
        paper.count_earlier_words(one, False)
        return after != before

    def seat_players(self, names: Sequence[str]) -> None:
        """With the handicaps of the house rules."""
        check_names(map(clean_name, names), _NAME_APART)
        for at, name in enumerate(names):
            seat = Seat(id=str(at), name=name)
            handicap = self.play.house_rules.handicap(seat.name)
            seat.min_length, seat.keeps_shared = handicap.min_length, handicap.keeps_shared
            self.play.seats.append(seat)

    def close_with(self, lists: Sequence[GivenList], votes: Rules) -> None:
        seats = [player_called(given.name, self.play.seats) for given in lists]
        check_names((seat.name for seat in seats), _NAME_APART)
        for seat, given in zip(seats, lists, strict=True):
            self.play.list_of(seat).state = "in"
            for part in given.parts:
                if isinstance(part, Paper):
                    self._add_paper(seat, part)
                else:
                    self._add_typed(seat, part)
        closing.vote_in_advance(self.play, votes)
        closing.close(self.play)
        self._reconsider(self.pages)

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
        kept = [page.kept for page in self.pages.values()]
        if self.tray and self.play.record.scan:
            kept.append(self.tray.kept_copy())
            self.play.record.photo = kept[-1].id
        return kept

    def _reconsider(self, photos: Collection[str]) -> None:
        for seat, photo_id, clues in settling.to_reconsider(self.play, photos):
            read = self.pages[photo_id].read(clues).words
            paper.take_decisions(self.play.list_of(seat), seat, photo_id, read)

    def _add_typed(self, seat: Seat, entries: Sequence[Entry]) -> None:
        words = self.play.list_of(seat).words
        for entry in entries:
            word_id, text = f"t-{len(words)}", entry.text.lower()
            words.append(Word(id=word_id, text=text, struck=entry.struck, entered_by="host"))

    def _add_paper(self, seat: Seat, given: Paper) -> None:
        one, words = self.play.list_of(seat), given.sheet.words
        for at in sorted({*range(len(given.pictures)), *(word.page for word in words)}):
            page = None
            if given.pictures and len(one.pages) < limits.LIST_PAGES:
                photo_id, reading = given.pictures[at].kept.id, given.readings[at]
                page = paper.page_read_for(photo_id, self.board, reading=reading)
                self.pages[page.photo] = given.pictures[at]
            paper.add_page(one, seat, [word for word in words if word.page == at], page)
