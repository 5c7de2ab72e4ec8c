"""Settle one dispute without a game."""

import base64
from dataclasses import dataclass, field
from typing import IO

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.wording import say, say_counted
from ...game import round as rulings
from ...game.board import Board
from ...game.dictionary.lexicon import Lexicon
from ...game.rules import Rules
from ...game.wordlist import split_entries
from ...readings.corners import tapped
from ...records.fields import ID, Record
from ...records.scoring import with_votes
from ...store.transaction import Transaction
from ..access import Caller, between_rounds
from ..operation import operation
from ..referee import Referee
from ..views.dictionary import dictionary_view
from ..views.results import VerdictView, verdict_view
from ..views.round import DieView, dice_view

_DICTIONARY = {**ID, "description": "Null is the family's last choice, or for a player the game's."}


@dataclass(frozen=True)
class TrayView:
    rows: tuple[tuple[str, ...], ...]
    dice: list[DieView] = field(default_factory=list)
    warnings: tuple[str, ...] = ()
    picture: str | None = field(default=None, metadata={"description": "As a data URL."})


@dataclass(kw_only=True)
class Letters(Record):
    letters: str
    dictionary: str | None = field(default=None, metadata=_DICTIONARY)


@dataclass(kw_only=True)
class Dispute(Letters):
    word: str = field(metadata={"min_length": 1})


@dataclass(kw_only=True)
class Disputes(Record):
    text: str = field(metadata={"description": "One word or several, however they are set off."})
    letters: str | None = None
    dictionary: str | None = field(default=None, metadata=_DICTIONARY)


@operation(between_rounds, "GET /check")
def is_open(referee: Referee, caller: Caller) -> None:
    """Refused for players while a round is live, as is every check."""


@operation(between_rounds, "GET /check/rules")
def rules_applied(referee: Referee, caller: Caller, dictionary: str = "") -> list[str]:
    """The family's house rules that a check follows, in words."""
    with referee.store.reading() as stored:
        rules, named = stored.settings.family().rules, _meant(stored, caller, dictionary)
        knows_rarity = dictionary_view(stored, named).knows_rarity
        rulings = len(stored.rulings_for(named))
    shortest = say("Shortest word: as in the edition, with no handicap")
    if rules.min_length:
        shortest = say_counted(
            "Shortest word: {count} letter, with no handicap",
            "Shortest word: {count} letters, with no handicap",
            rules.min_length,
        )
    points = rules.points and say("Points: {table}", table=rules.points)
    return [
        shortest,
        points or say("Points: as in the edition"),
        *([say("Everyday words only")] if rules.everyday and knows_rarity else []),
        say("Remembered rulings: {count}", count=rulings),
    ]


@operation(between_rounds, "POST /check/tray")
def read_tray(
    referee: Referee, caller: Caller, upload: IO[bytes], corners: str = "", dictionary: str = ""
) -> TrayView:
    """The photo is not kept. `corners` are as for a round's tray."""
    with referee.store.reading() as stored:
        language = stored.dictionaries.language(_meant(stored, caller, dictionary))
    tray = referee.reader.read_tray(upload.read(), language, tapped(corners))
    picture = f"data:image/jpeg;base64,{base64.b64encode(tray.kept_copy().jpeg).decode()}"
    scan = referee.cameras.help(tray.scan)
    return TrayView(scan.board.rows, dice_view(scan), scan.warnings, picture)


@operation(between_rounds, "POST /check/board")
def read_letters(referee: Referee, caller: Caller, typed: Letters) -> TrayView:
    with referee.store.reading() as stored:
        language = stored.dictionaries.language(_meant(stored, caller, typed.dictionary))
    return TrayView(Board.parse(typed.letters, language=language).rows)


@operation(between_rounds, "POST /check/word")
def check_word(referee: Referee, caller: Caller, dispute: Dispute) -> VerdictView:
    """Under the family's rules and remembered rulings."""
    return _Umpire.of(referee, caller, dispute.dictionary, dispute.letters).rule_on(dispute.word)


@operation(between_rounds, "POST /check/words")
def check_words(referee: Referee, caller: Caller, asked: Disputes) -> list[VerdictView]:
    """Each word of the text once, as for a single word. With no letters, none has a path."""
    umpire = _Umpire.of(referee, caller, asked.dictionary, (asked.letters or "").strip() or None)
    spelled = rulings.spelled_out(split_entries(asked.text), umpire.rules)
    words = dict.fromkeys(word for _, _, word in spelled)
    if not words:
        cause = say("There is no word to check.")
        raise BoggleError("no-word", cause, say("Type one, in letters."))
    if len(words) > limits.CHECKED_WORDS:
        cause = say("The text is past the limit of {limit} words.", limit=limits.CHECKED_WORDS)
        raise LimitError(cause, say("Check a few at a time."))
    return [umpire.rule_on(word) for word in words]


def _meant(stored: Transaction, caller: Caller, dictionary: str | None) -> str:
    if caller.game_id and not dictionary:
        return stored.game(caller.game_id).dictionary
    return dictionary or stored.settings.family().usual_dictionary


@dataclass(frozen=True)
class _Umpire:
    """The family's way of ruling on a word outside a game."""

    rules: Rules
    lexicon: Lexicon
    size: int  # of the family's edition, which holds where there is no board
    board: Board | None

    @classmethod
    def of(
        cls, referee: Referee, caller: Caller, dictionary: str | None, letters: str | None
    ) -> "_Umpire":
        with referee.store.reading() as stored:
            family, named = stored.settings.family(), _meant(stored, caller, dictionary)
            lexicon, remembered = (
                referee.dictionaries.named(stored, named),
                stored.rulings_for(named),
            )
        votes = {lexicon.key(word): allowed for word, allowed in remembered.items()}
        board = None if letters is None else Board.parse(letters, language=lexicon.language)
        return cls(with_votes(family.rules.as_rules(), votes), lexicon, family.rules.size, board)

    def rule_on(self, word: str) -> VerdictView:
        if self.board:
            verdict = rulings.check_word(self.board, word, self.rules, self.lexicon)
        else:
            verdict = rulings.check_without_board(word, self.rules, self.lexicon, self.size)
        return verdict_view(verdict, self.lexicon, remembered=verdict.overruled)
