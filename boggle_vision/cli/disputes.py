"""Put the doubts of a closed round to the table, or warn of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import click

from ..errors import BoggleError
from ..game.text import counted, join_names, printable
from ..game.wordlist import split_words
from ..records.family import player_called
from ..records.lists import PlayerList
from ..referee.round.doubts import Hint
from ..referee.round.paper import page_owners
from ..referee.round.play import RoundInPlay
from ..referee.round.questions import Question
from ..referee.round.unsaved import UnsavedRound
from ..referee.round.words import amend_word
from .terminal import ask, note, warn


@dataclass(frozen=True)
class LeftOpen:
    hints: list[Hint]
    unsure_points: int


def settle_round(unsaved: UnsavedRound, restore: Sequence[str], asking: bool) -> LeftOpen:
    """Restore words, and then settle the dice and the handwriting."""
    for names in page_owners(unsaved.play.record, unsaved.play.seats).values():
        if len(names) > 1:
            warn(f"The same photo is given for {join_names(names)}.")
    for wish in restore:
        _restore(unsaved.play, wish)
    while asking and (hints := unsaved.hints()):
        hint = hints[0]
        agreed = click.confirm(f"{printable(str(hint))} Is it {hint.face}?", err=True)
        unsaved.set_die(hint.cell, hint.face if agreed else hint.read_as)
    while asking and (questions := unsaved.questions()):
        question = questions[0]
        one = unsaved.play.list_of(question.seat)
        unsaved.amend(question.seat, question.word.id, *_answer(one, question))
    return _warn_of(unsaved.hints(), unsaved.questions())


def _restore(play: RoundInPlay, wish: str) -> None:
    """Take the strike off `WORD` or `NAME=WORD`."""
    name, _, text = wish.rpartition("=")
    seats = [player_called(name, play.seats)] if name else play.seats
    lists = [play.record.lists[seat.id] for seat in seats if seat.id in play.record.lists]
    found = [
        (one, word)
        for one in lists
        for word in one.words
        if word.struck and text.lower() in (word.text, *word.readings)
    ]
    if not found:
        cause = f"No crossed-out word was read as {text.upper()}."
        raise BoggleError("not-struck", cause, "Run `words --save` and correct the list.")
    for one, word in found:
        amend_word(one, word.id, text)


def _warn_of(hints: list[Hint], questions: Sequence[Question]) -> LeftOpen:
    for hint in hints:
        warn(f"{hint} If it is, add --set {hint.cell[0] + 1},{hint.cell[1] + 1}={hint.face}.")
    for question in questions:
        if question.also_on:
            word = question.word.text
            warn(f"{_struck(question)} If it was for being shared, add --restore {word}.")
    at_stake = sum(question.at_stake for question in questions)
    if questions:
        hang = "1 point hangs" if at_stake == 1 else f"{at_stake:,} points hang"
        remedy = "Run this at a terminal to be asked, or correct the files from --save-lists."
        warn(f"{hang} on {counted(len(questions), 'unsure word')}. {remedy}")
    return LeftOpen(hints, at_stake)


def _struck(question: Question) -> str:
    name, word = question.seat.name, question.word.text.upper()
    return f"{name} crossed out {word}, which {join_names(question.also_on)} may have too."


def _answer(one: PlayerList, question: Question) -> tuple[str, bool]:
    """The word's text, and whether it is crossed out."""
    word = question.word
    if question.also_on:
        asked = f"{printable(_struck(question))} Was it crossed off for being shared?"
        if not click.confirm(asked, default=None, err=True):
            return word.text, True
        if word.sure:
            return word.text, False
    readings = word.readings or (word.text,)
    landmarks = [other for other in one.words[: question.entry] if not other.struck]
    place = f"after {landmarks[-1].text.upper()}" if landmarks else "first"
    choices = "  ".join(f"{n}) {text.upper()}" for n, text in enumerate(readings, 1))
    name = question.seat.name
    note(printable(f"What did {name} write {place}?  {choices}  0) nothing, or crossed out"))
    likeliest = "0" if word.struck and not question.also_on else "1"
    while True:
        answer = ask("  A number, or the word", likeliest)
        if answer == "0":
            return word.text, True
        if answer in map(str, range(1, len(readings) + 1)):
            return readings[int(answer) - 1], False
        if len(typed := split_words(answer[:60])) == 1:
            return typed[0], False
