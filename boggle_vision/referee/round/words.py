"""Amend a word of a list that is handed in. The answer to a question is such an amendment."""

import hashlib
from dataclasses import replace

from ...base.errors import BoggleError, NotFoundError
from ...base.wording import say
from ...game.wordlist import split_words
from ...records.game import Seat
from ...records.lists import Change, Role, Word
from ..pages.changes import answer_word
from ..pages.placing import sort_round
from .play import RoundInPlay


def one_word(text: str) -> str:
    words = split_words(text.lower())
    if len(words) != 1:
        raise BoggleError("bad-word", say("That is not one word."), say("Type one word at a time."))
    return words[0]


def amend_word(
    play: RoundInPlay,
    seat: Seat,
    word_id: str,
    text: str,
    struck: bool | None = None,
    by: Role = "host",
    holder: str = "",
) -> None:
    """Confirm, change, strike or restore a word, or with a new id add one. The table sees which.

    Saying what a word's letters are does not say whether it is crossed out: only `struck` does.
    """
    one = play.list_of(seat)
    text, word = one_word(text), one.word(word_id)
    if word is None:
        if word_id.startswith(("t-", "p-")):  # ids that only the referee gives out
            raise NotFoundError(say("There is no such word on this list."), say("Reload the page."))
        added = Word(id=word_id, text=text, struck=bool(struck), origin="added", entered_by=by)
        one.words.append(replace(added, holder=holder, change="added", changed_by=by))
    elif not is_amended_to(word, text, struck):
        struck = word.struck if struck is None else struck
        change, was = _change(word, text, struck), word.was or word.text
        amended = replace(word, text=text, struck=struck, sure=True, left_out=False, was=was)
        _put(play, seat, replace(amended, strike_unsure=False, change=change, changed_by=by))


def add_missing(
    play: RoundInPlay, seat: Seat, text: str, by: Role = "host", holder: str = ""
) -> None:
    """The words that no photo shows. One that the list has already is not added again."""
    one, missing = play.list_of(seat), split_words(text.lower())
    if text.strip() and not missing:
        cause = say("That has no word in it.")
        raise BoggleError("bad-word", cause, say("Type the words themselves."))
    for word in missing:
        if not any(old.text == word and old.is_played and old.sure for old in one.words):
            word_id = f"m-{hashlib.sha256(word.encode()).hexdigest()[:16]}"
            amend_word(play, seat, word_id, word, False, by, holder)


def keep_struck(play: RoundInPlay, seat: Seat, word: Word) -> None:
    """It stays crossed out and is asked about no more. What it says may still be a guess."""
    _put(play, seat, replace(word, strike_unsure=False, change="confirmed", changed_by="host"))


def is_amended_to(word: Word, text: str, struck: bool | None) -> bool:
    return word.change not in (None, "late") and word.text == text and struck in (None, word.struck)


def _put(play: RoundInPlay, seat: Seat, amended: Word) -> None:
    if amended.page:
        answer_word(play.record.evidence, seat, amended)
        sort_round(play)
    else:
        one = play.list_of(seat)
        one.words = [amended if word.id == amended.id else word for word in one.words]


def _change(word: Word, text: str, struck: bool) -> Change:
    if word.origin == "added":
        return "added"
    if struck and (word.late or not word.struck):
        return "struck"
    if text != (word.was or word.text):
        return "changed"
    if not (word.is_played or struck):
        return "restored"
    return "confirmed" if word.change in (None, "changed") else word.change
