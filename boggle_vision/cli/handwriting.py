"""Ask about one handwritten word. A guess is put as a guess."""

from collections.abc import Sequence

import click

from ..base.errors import BoggleError
from ..base.text import printable
from ..base.wording import join_names
from ..referee.round.play import RoundInPlay
from ..referee.round.questions import Question
from ..referee.round.words import keep_struck, one_word
from ..referee.unsaved.round import UnsavedRound
from .terminal import ask, note


def ask_about(unsaved: UnsavedRound, question: Question) -> None:
    if question.also_on:
        _ask_why_struck(unsaved, question)
    elif question.word.struck and _is_crossed_out(unsaved, question):
        keep_struck(unsaved.play, question.seat, question.word)
    else:
        _ask_what_it_says(unsaved, question)


def shared_readings(play: RoundInPlay, question: Question) -> list[str]:
    """What a crossed-out word may say that another list has, likeliest first."""
    word = question.word
    others = [play.list_of(seat) for seat in play.seats if seat.name in question.also_on]
    theirs = {play.key(other.text) for one in others for other in one.words if other.is_played}
    readings = dict.fromkeys((word.text, *word.readings))
    return [text for text in readings if play.key(text) in theirs] or [word.text]


def describe_struck(question: Question, guesses: Sequence[str]) -> str:
    what = " or ".join(text.upper() for text in guesses)
    if not question.word.sure:
        what = f"a word that may say {what}"
    return f"{question.seat.name} crossed out {what}, which {join_names(question.also_on)} wrote."


def _ask_why_struck(unsaved: UnsavedRound, question: Question) -> None:
    guesses = shared_readings(unsaved.play, question)
    choices: list[tuple[str, str | None]] = [
        *((f"Yes: it is {text.upper()}, crossed off for being shared", text) for text in guesses),
        ("No: it was taken back", None),
        ("It is another word", None),
    ]
    place = f"It stands {_place(unsaved, question)}. Was it crossed off for being shared?"
    note(printable(f"{describe_struck(question, guesses)} {place}"))
    answers = {"y": guesses[0], "yes": guesses[0], "n": None, "no": None}
    for number, (label, text) in enumerate(choices, 1):
        note(printable(f"  {number}) {label}"))
        answers[str(number)] = text
    while (answer := ask("  A number").lower()) not in answers:
        note(f"  Type a number from 1 to {len(choices)}.")
    if restored := answers[answer]:
        unsaved.amend(question.seat, question.word.id, restored, struck=False)
    else:
        keep_struck(unsaved.play, question.seat, question.word)


def _is_crossed_out(unsaved: UnsavedRound, question: Question) -> bool:
    """Asked apart from its letters, so that confirming those cannot make it score."""
    what = f"{question.word.text.upper()} {_place(unsaved, question)}"
    return click.confirm(printable(f"Did {question.seat.name} cross out {what}?"), True, err=True)


def _ask_what_it_says(unsaved: UnsavedRound, question: Question) -> None:
    seat, word = question.seat, question.word
    readings = {str(n): text for n, text in enumerate(word.readings or (word.text,), 1)}
    another = str(len(readings) + 1)
    choices = [f"{n}) {text.upper()}" for n, text in readings.items()]
    choices += [f"{another}) it is another word", "0) no word, a heading, or crossed out"]
    note(
        printable(f"What did {seat.name} write {_place(unsaved, question)}?  {'  '.join(choices)}")
    )
    while True:
        answer = ask("  A number, or the word", "1")
        if answer == "0":
            return unsaved.amend(seat, word.id, word.text, struck=True)
        typed = ask("  The word") if answer == another else readings.get(answer, answer)
        try:
            text = one_word(typed)
        except BoggleError as error:
            note(printable(f"  {error}"))
        else:
            return unsaved.amend(seat, word.id, text, struck=False)


def _place(unsaved: UnsavedRound, question: Question) -> str:
    before = unsaved.play.list_of(question.seat).words[: question.entry]
    landmarks = [word for word in before if word.is_played]
    return f"after {landmarks[-1].text.upper()}" if landmarks else "first"
