"""Settle one dispute without a game."""

import base64
from dataclasses import dataclass, field
from typing import IO

from ...base.text import counted
from ...game import round as rulings
from ...game.board import Board
from ...game.dictionary.language import LANGUAGES
from ...readings.corners import tapped
from ...records.fields import Record
from ...records.scoring import with_votes
from ..access import Caller, between_rounds
from ..operation import operation
from ..referee import Referee
from ..views.results import VerdictView, verdict_view
from ..views.round import DieView, dice_view


@dataclass(frozen=True)
class TrayView:
    rows: tuple[tuple[str, ...], ...]
    dice: list[DieView] = field(default_factory=list)
    warnings: tuple[str, ...] = ()
    picture: str | None = field(default=None, metadata={"description": "As a data URL."})


@dataclass(kw_only=True)
class Letters(Record):
    letters: str


@dataclass(kw_only=True)
class Dispute(Letters):
    word: str = field(metadata={"min_length": 1})


@operation(between_rounds, "GET /check")
def is_open(referee: Referee, caller: Caller) -> None:
    """Refused for players while a round is live, as is every check."""


@operation(between_rounds, "GET /check/rules")
def rules_applied(referee: Referee, caller: Caller) -> list[str]:
    """The family's house rules that a check follows, in words."""
    with referee.store.reading() as stored:
        family = stored.settings.family()
    rules, own_words = family.rules, family.dictionary_words
    shortest = counted(rules.min_length, "letter") if rules.min_length else "as in the edition"
    dictionary = "your own" if own_words else "the built-in one"
    if family.language:
        dictionary += f", in {LANGUAGES[family.language].name}"
    return [
        f"Shortest word: {shortest}, with no handicap",
        f"Points: {rules.points or 'as in the edition'}",
        f"Dictionary: {dictionary}{', everyday words only' if rules.everyday else ''}",
        f"Remembered rulings: {len(family.rulings) or 'none'}",
    ]


@operation(between_rounds, "POST /check/tray")
def read_tray(referee: Referee, caller: Caller, upload: IO[bytes], corners: str = "") -> TrayView:
    """The photo is not kept. `corners` are as for a round's tray."""
    with referee.store.reading() as stored:
        language = stored.settings.family().language
    tray = referee.reader.read_tray(upload.read(), language, tapped(corners))
    picture = f"data:image/jpeg;base64,{base64.b64encode(tray.kept_copy().jpeg).decode()}"
    return TrayView(tray.scan.board.rows, dice_view(tray.scan), tray.scan.warnings, picture)


@operation(between_rounds, "POST /check/board")
def read_letters(referee: Referee, caller: Caller, typed: Letters) -> TrayView:
    with referee.store.reading() as stored:
        language = stored.settings.family().language
    return TrayView(Board.parse(typed.letters, language=language).rows)


@operation(between_rounds, "POST /check/word")
def check_word(referee: Referee, caller: Caller, dispute: Dispute) -> VerdictView:
    """Under the family's rules, dictionary and remembered rulings."""
    with referee.store.reading() as stored:
        family, lexicon = stored.settings.family(), referee.dictionary(stored)
    votes = {lexicon.key(word): allowed for word, allowed in family.rulings.items()}
    rules = with_votes(family.rules.as_rules(), votes)
    board = Board.parse(dispute.letters, language=lexicon.language)
    verdict = rulings.check_word(board, dispute.word, rules, lexicon)
    return verdict_view(verdict, remembered=verdict.overruled)
