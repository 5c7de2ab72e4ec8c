"""Amend a word of a list that is handed in. The answer to a question is such an amendment."""

from dataclasses import replace

from ...base.errors import BoggleError, NotFoundError
from ...game.wordlist import split_words
from ...records.lists import Change, PlayerList, Role, Word


def one_word(text: str) -> str:
    words = split_words(text.lower())
    if len(words) != 1:
        raise BoggleError("bad-word", "That is not one word.", "Type one word at a time.")
    return words[0]


def amend_word(
    one: PlayerList, word_id: str, text: str, struck: bool = False, by: Role = "host"
) -> None:
    """Confirm, change, strike or restore a word, or with a new id add one. The table sees which."""
    text, word = one_word(text), one.word(word_id)
    if word is None:
        if word_id.startswith(("t-", "p-")):  # ids that only the referee gives out
            raise NotFoundError("such word on this list", "Reload the page.")
        added = Word(id=word_id, text=text, struck=struck, origin="added", entered_by=by)
        one.words.append(replace(added, change="added", changed_by=by))
    elif not is_amended_to(word, text, struck):
        one.words[one.words.index(word)] = replace(
            word,
            text=text,
            struck=struck,
            sure=True,
            strike_unsure=False,
            left_out=False,
            change=_change(word, text, struck),
            changed_by=by,
            was=word.was or word.text,
        )


def is_amended_to(word: Word, text: str, struck: bool) -> bool:
    return word.change not in (None, "late") and (word.text, word.struck) == (text, struck)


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
