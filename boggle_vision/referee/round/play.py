"""A round in play: its record, with the players, rules and dictionary around it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from ...base.errors import NotNowError
from ...base.wording import say
from ...game.dictionary.language import Code
from ...game.dictionary.lexicon import Lexicon
from ...game.paths import find_path
from ...game.round import spelled_out
from ...game.rules import Rules
from ...readings.pictures import Handwriting
from ...readings.scan import Scan
from ...records.game import Seat
from ...records.lists import PlayerList
from ...records.round import DictionaryRecord, RoundRecord
from ...records.scoring import Scoring, lists_of, rules_of, scoring_of


@dataclass
class RoundInPlay:
    record: RoundRecord
    seats: list[Seat]
    house_rules: Rules  # with the edition's part unset, since the board's size decides that
    dictionary: Lexicon
    remembered: Mapping[str, bool] = field(default_factory=dict)  # past votes, in its language
    now: float = 0  # when this change is made; a round with no timer needs none
    edition: int | None = None  # in a game, the size of its tray
    hand_of: Callable[[str], Handwriting | None] | None = None  # where hands are kept
    with_frames: Callable[[Scan], Scan] = lambda scan: scan  # where a camera has been aimed

    def list_of(self, seat: Seat) -> PlayerList:
        if seat.id not in self.record.lists:
            self.record.lists[seat.id] = PlayerList(handicap=seat.handicap)
        return self.record.lists[seat.id]

    def key(self, word: str) -> str:
        """The spelling under which this round keeps the word's ruling and vote."""
        return self.dictionary.key(word)

    @property
    def language(self) -> Code | None:
        return self.dictionary.language

    @property
    def all_lists_are_in(self) -> bool:
        lists, entered = self.record.lists, self.record.points
        awaited = (seat.id for seat in self.seats if seat.id not in entered)
        are_in = (seat in lists and lists[seat].state == "in" for seat in awaited)
        return bool(self.seats) and all(are_in)

    def is_word(self, key: str) -> bool:
        """By the table's vote or the dictionary, wherever it lies on the board."""
        said, votes = self.record.dictionary, self.record.votes
        if said and key in said.rulings:
            return votes.get(key, said.rulings[key] == "valid")
        return votes.get(key, self.remembered.get(key, key in self.dictionary))

    def scoring(self) -> Scoring:
        """For a round that is not saved, which need not search its board for every word."""
        self._record_rulings()
        scoring = scoring_of(self.record, self.seats)
        if scoring is None:
            cause = say("This round is not scored yet.")
            raise NotNowError("round-open", cause, say("Close it first."))
        return replace(scoring, lexicon=self.dictionary)

    def record_dictionary(self) -> None:
        """Write down all that a closed round needs of the dictionary, before it is saved."""
        said, board = self._record_rulings(), self.record.board
        if said and board and said.board != str(board):
            said.search(board, self.dictionary)
            # Remembered rulings hold for the words that nobody found, too.
            dice = self.dictionary.dice(board)
            self._rule_on(said, [w for w in self.remembered if find_path(dice, self.key(w))])

    def _record_rulings(self) -> DictionaryRecord | None:
        played = self.record
        if not (played.closed and played.board):
            return None
        if played.dictionary is None:
            played.dictionary = DictionaryRecord(
                source="built-in" if self.dictionary.is_builtin else "own", language=self.language
            )
        lists, rules = lists_of(played, self.seats), rules_of(played, self.seats)
        written = (word for one in lists for _, _, word in spelled_out(one.entries, rules))
        self._rule_on(played.dictionary, written)
        return played.dictionary

    def _rule_on(self, said: DictionaryRecord, words: Iterable[str]) -> None:
        lexicon, were_words = self.dictionary, set(said.board_words)
        remembered = {lexicon.key(word): allowed for word, allowed in self.remembered.items()}
        for key in map(lexicon.key, words):
            if key not in said.rulings:
                said.rulings[key] = "valid" if key in were_words else lexicon.ruling(key)
                if key in remembered and key not in self.record.votes:
                    self.record.votes[key] = remembered[key]
                    self.record.recalled.append(key)
