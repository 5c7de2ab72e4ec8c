"""Put the doubts of a scored round to the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import click

from ..errors import BoggleError
from ..game.board import Board
from ..game.lexicon import Lexicon
from ..game.round import Round, score_round
from ..game.rules import Rules
from ..game.text import counted, join_names, printable
from ..game.wordlist import Entry, WordList, split_words
from ..referee.doubts import Hint, Question, board_hints, open_questions
from .intake import Tray
from .options import find_player
from .terminal import ask, note, warn


@dataclass(frozen=True)
class Settled:
    tray: Tray
    lists: list[WordList]
    scored: Round
    hints: list[Hint]  # those left open
    unsure_points: int


def settle_round(
    tray: Tray,
    lists: Sequence[WordList],
    restore: Sequence[str],
    rules: Rules,
    lexicon: Lexicon,
    asking: bool,
) -> Settled:
    """Restore words, settle the dice and then the handwriting, and score what comes of it."""
    restored = _restore(lists, restore)
    tray, hints = _settle_hints(tray, restored, rules, lexicon, asking)
    words, at_stake = _settle_words(tray.board, restored, rules, lexicon, asking)
    return Settled(tray, words, score_round(tray.board, words, rules, lexicon), hints, at_stake)


def _restore(lists: Sequence[WordList], wishes: Sequence[str]) -> list[WordList]:
    """Take the strike off each `WORD` or `NAME=WORD`."""
    restored = list(lists)
    for wish in wishes:
        name, _, word = wish.rpartition("=")
        owner = name and find_player(name, [one.name for one in lists])
        places = [
            (player, at)
            for player, one in enumerate(lists)
            for at, entry in enumerate(one.entries)
            if entry.struck and owner in ("", one.name)
            if word.lower() in (entry.text, *entry.readings)
        ]
        if not places:
            cause = f"No crossed-out word was read as {word.upper()}."
            raise BoggleError("not-struck", cause, "Run `words --save` and correct the list.")
        for player, at in places:
            restored[player] = _with_entry(restored[player], at, Entry(word.lower()))
    return restored


def _settle_hints(
    tray: Tray, lists: Sequence[WordList], rules: Rules, lexicon: Lexicon, asking: bool
) -> tuple[Tray, list[Hint]]:
    """Offer the runners-up that the players' words point to. Returns the hints left open."""
    if tray.scan is None:
        return tray, []
    hints = board_hints(tray.scan, score_round(tray.board, lists, rules, lexicon), lexicon)
    if not asking:
        for hint in hints:
            warn(f"{hint} If it is, add --set {hint.cell[0] + 1},{hint.cell[1] + 1}={hint.face}.")
        return tray, hints
    for hint in hints:
        if click.confirm(f"{printable(str(hint))} Is it {hint.face}?", err=True):
            return _settle_hints(
                tray.with_face(hint.cell, hint.face), lists, rules, lexicon, asking
            )
    return tray, []


def _settle_words(
    board: Board, lists: Sequence[WordList], rules: Rules, lexicon: Lexicon, asking: bool
) -> tuple[list[WordList], int]:
    """Ask about the readings that change a score. Returns the points that still hang on them."""
    settled = list(lists)
    answered: set[tuple[int, int]] = set()
    while True:
        questions = open_questions(board, settled, rules, lexicon)
        questions = [one for one in questions if (one.player, one.entry) not in answered]
        if not (asking and questions):
            break
        question = questions[0]
        answered.add((question.player, question.entry))
        one = settled[question.player]
        settled[question.player] = _with_entry(one, question.entry, _answer(one, question))
    at_stake = sum(question.at_stake for question in questions)
    for question in questions:
        one = settled[question.player]
        if question.also_on:
            word = one.entries[question.entry].text
            warn(f"{_struck(one, question)} If it was for being shared, add --restore {word}.")
    if questions:
        hang = f"{counted(at_stake, 'point')} hang{'s' * (at_stake == 1)}"
        remedy = "Run this at a terminal to be asked, or correct the files from --save-lists."
        warn(f"{hang} on {counted(len(questions), 'unsure word')}. {remedy}")
    return settled, at_stake


def _with_entry(one: WordList, at: int, entry: Entry) -> WordList:
    return replace(one, entries=(*one.entries[:at], entry, *one.entries[at + 1 :]))


def _struck(one: WordList, question: Question) -> str:
    word = one.entries[question.entry].text.upper()
    return f"{one.name} crossed out {word}, which {join_names(question.also_on)} may have too."


def _answer(one: WordList, question: Question) -> Entry:
    entry = one.entries[question.entry]
    if question.also_on:
        asked = f"{printable(_struck(one, question))} Was it crossed off for being shared?"
        if not click.confirm(asked, default=None, err=True):
            return Entry(entry.text, struck=True)
        if entry.sure:
            return Entry(entry.text)
    readings = entry.readings or (entry.text,)
    landmarks = [other for other in one.entries[: question.entry] if not other.struck][-1:]
    place = f"after {landmarks[0].text.upper()}" if landmarks else "first"
    choices = "  ".join(f"{n}) {text.upper()}" for n, text in enumerate(readings, 1))
    note(printable(f"What did {one.name} write {place}?  {choices}  0) nothing, or crossed out"))
    while True:
        answer = ask(
            "  A number, or the word", "0" if entry.struck and not question.also_on else "1"
        )
        if answer in map(str, range(len(readings) + 1)):
            return Entry(readings[int(answer) - 1]) if int(answer) else Entry(entry.text, True)
        if len(words := split_words(answer[:60])) == 1:
            return Entry(words[0])
