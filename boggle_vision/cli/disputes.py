"""Put the doubts of a closed round to the table, or warn of them."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

import click

from ..base.errors import BoggleError
from ..base.notices import notice
from ..base.text import counted, printable
from ..base.wording import possessive
from ..records.family import player_called
from ..records.game import Seat
from ..records.lists import Word
from ..referee.pages.notices import gap_notices
from ..referee.round.blocks import BlockQuestion, count_earlier_words, rule_on_block
from ..referee.round.doubts import Hint
from ..referee.round.review import fits_another_board, fits_another_dictionary
from ..referee.unsaved.pile import Pile
from ..referee.unsaved.report import flaw_notices
from ..referee.unsaved.round import UnsavedRound
from .handwriting import ask_about, describe_struck, shared_readings
from .intake import settle_dice
from .terminal import ask, note, warn

FIRST_WORDS = 6
_TO_SETTLE = "Run this at a terminal to be asked, or correct the files from --save-lists."


class LeftOpen(NamedTuple):
    hints: list[Hint]
    unsure_points: int


def settle_round(
    unsaved: UnsavedRound,
    restore: Sequence[str],
    asking: bool,
    count_earlier: Sequence[str] = (),
    complete: Sequence[str] = (),
) -> LeftOpen:
    """Restore words, and then settle the dice, blocks of words, hidden words and handwriting."""
    play = unsaved.play
    if asking:
        settle_dice(unsaved, asking)
    for name in complete:
        unsaved.call_complete(player_called(name, play.seats))
    for name in count_earlier:
        count_earlier_words(play, player_called(name, play.seats))
    for wish in restore:
        _restore(unsaved, wish)
    while asking and (hints := unsaved.hints()):
        hint = hints[0]
        agreed = click.confirm(f"{printable(str(hint.notice))} Is it {hint.face}?", err=True)
        unsaved.set_die(hint.cell, hint.face if agreed else hint.read_as)
    while asking and (blocks := [one for one in unsaved.open_blocks() if one.at_stake]):
        question = f"{printable(_describe(blocks[0]))} Count them in this round?"
        counts = click.confirm(question, blocks[0].block.counts, err=True)
        rule_on_block(play, blocks[0].seat, blocks[0].words, counts)
    for seat in play.seats:
        if asking and not play.record.is_complete(seat.id):
            _ask_what_is_missing(unsaved, seat)
    while asking and (questions := unsaved.questions()):
        ask_about(unsaved, questions[0])
    settle_dice(unsaved, asking)  # an answer may have made another matter
    return _warn_of(unsaved)


def _ask_what_is_missing(unsaved: UnsavedRound, seat: Seat) -> None:
    """Enter alone settles nothing, since it takes a look at the paper."""
    found = gap_notices(unsaved.play.record, seat)
    listed = unsaved.play.list_of(seat).words
    note(printable(" ".join(one.sentence for one in found)))
    if read := ", ".join(word.text.upper() for word in listed if word.is_played and word.sure):
        note(printable(f"  It has {read}."))
    note("  1) nothing is missing  2) type the missing words  3) leave the totals provisional")
    while (answer := ask("  A number", "3")) not in ("1", "2", "3"):
        note("  Type a number from 1 to 3.")
    if answer == "1":
        unsaved.call_complete(seat)
    while answer == "2" and (missing := ask("  All the missing words")):
        try:
            unsaved.call_complete(seat, missing)
        except BoggleError as error:
            note(printable(f"  {error}"))
        else:
            return


def _describe(question: BlockQuestion) -> str:
    words = [word.text.upper() for word in question.words if not word.struck]
    first = ", ".join(words[:FIRST_WORDS]) + (", ..." if len(words) > FIRST_WORDS else "")
    heading = question.block.heading
    where = f"under “{heading}”" if heading else "of what seems to be an earlier round"
    block = f"{counted(len(words), 'word')} {where} ({first})"
    return f"{possessive(question.seat.name)} page has {block}."


def _warn_of_block(question: BlockQuestion) -> None:
    block, found = question.block, _describe(question)
    if not (block.counts or block.heading):
        option = f"--count-earlier {shlex.quote(question.seat.name)}"
        warn(f"{found} They are left out. To count them, add {option}.")
    elif question.at_stake:
        warn(f"{found} They {'count' if block.counts else 'are left out'} for now. {_TO_SETTLE}")


def _restore(unsaved: UnsavedRound, wish: str) -> None:
    """Take the strike off `WORD` or `NAME=WORD`."""
    name, _, text = wish.rpartition("=")
    seats = [player_called(name, unsaved.play.seats)] if name else unsaved.play.seats
    found = _struck_as(unsaved, text, seats)
    if not found:
        cause = f"No crossed-out word was read as {text.upper()}."
        raise BoggleError("not-struck", cause, "Run `words --save` and correct the list.")
    for seat, word in found:
        unsaved.amend(seat, word.id, text, struck=False)


def _struck_as(unsaved: UnsavedRound, text: str, seats: Sequence[Seat]) -> list[tuple[Seat, Word]]:
    lists = unsaved.play.record.lists
    return [
        (seat, word)
        for seat in seats
        if seat.id in lists
        for word in lists[seat.id].words
        if word.struck and text.lower() in (word.text, *word.readings)
    ]


def _restore_option(unsaved: UnsavedRound, seat: Seat, text: str) -> str:
    """With the name, where the bare word would restore somebody else's too."""
    others = [other for other in unsaved.play.seats if other is not seat]
    wish = f"{seat.name}={text}" if _struck_as(unsaved, text, others) else text
    return f"--restore {shlex.quote(wish)}"


def _warn_of(unsaved: UnsavedRound) -> LeftOpen:
    hints, questions = unsaved.hints(), unsaved.questions()
    for hint in hints:
        row, column = (at + 1 for at in hint.cell)
        warn(f"{hint.notice} If it is, add --set {row},{column}={hint.face}.")
    for block in unsaved.open_blocks():
        _warn_of_block(block)
    for question in questions:
        if question.also_on:
            guesses = shared_readings(unsaved.play, question)
            option = _restore_option(unsaved, question.seat, guesses[0])
            why = "If it was" if question.word.sure else "If it does, and was crossed off"
            remedy = f"{why} for being shared, add {option}."
            warn(f"{describe_struck(question, guesses)} {remedy}")
    result = unsaved.play.scoring().result()
    if fits_another_board(result):
        warn(notice("wrong-board"))
    if fits_another_dictionary(result):
        warn(f"{notice('wrong-dictionary')} --language chooses another.")
    for flaw in flaw_notices(Pile(unsaved)):
        warn(flaw)
    if names := result.incomplete:
        options = " ".join(f"--complete {shlex.quote(name)}" for name in names)
        remedy = f"Give another photo too, or if nothing is missing add {options}."
        warn(f"{notice('provisional', names=names)} {remedy}")
    at_stake = sum(question.at_stake for question in questions)
    if questions:
        hang = "1 point hangs" if at_stake == 1 else f"{at_stake:,} points hang"
        warn(f"{hang} on {counted(len(questions), 'unsure word')}. {_TO_SETTLE}")
    return LeftOpen(hints, unsaved.unsure_points)
