"""A player's list, and the words in a line of one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..base import limits
from ..base.errors import LimitError
from ..base.text import tidy
from ..base.wording import say

_ENDING = r"(?:e?[sdrn]|e?rs|e?st|ings?|l?y)"
_WORD = re.compile(
    r"[^\W\d_](?:[^\W_]*[^\W\d_])?(?:['-][^\W\d_]+)*(?:\([^\W\d_]{1,4}(?:/[^\W\d_]{1,4}){0,5}\))?"
)
# dog/s, dog +s, dog -s and dog (s), which all become dog(s).
_SHORTHAND = re.compile(
    rf"(?<=[^\W\d_]{{2}})(?:(?:(?: ?[/+] ?|,? -){_ENDING}(?![\w'-])){{1,6}}| \({_ENDING}\))", re.I
)
_STRUCK = re.compile(r"(?<![\w~])(~~?)([^\s~](?:[^~]*[^\s~])?)\1(?![\w~])")
_STROKED = re.compile(r"(?:[^\s\u0335\u0336][\u0335\u0336])+[^\W\d_]?")
_MARKED_STRUCK = re.compile(
    r"(?<![^\s,;])([^\s,;]{1,70}) ?"
    r"(?:[(\[](?:crossed|struck)(?: out| off)?[)\]]|[\u274c\u2717\u2718])",
    re.I,
)
_BULLET = re.compile(r"^\(?[a-z][.)]\s|(?<!\w)\[[ x]?\]", re.IGNORECASE)
# "2 pts" is never a word, but POINT is: after a number it is a unit only where an item ends.
_UNIT = re.compile(r"(?<=\d) ?(?:pts?\b|points?\b(?= ?(?:[),;\]]|$)))", re.IGNORECASE)
_TOO_LONG = re.compile(rf"[^\W_]{{{limits.WORD_LETTERS + 1}}}")


@dataclass(frozen=True)
class Entry:
    """One word on a list."""

    text: str
    struck: bool = False
    sure: bool = True
    readings: tuple[str, ...] = ()  # for unsure handwriting: what it may say, likeliest first
    strike_unsure: bool = False  # whether it is crossed out is itself in doubt
    left_out: bool = False  # it is another round's, or stands under a heading such as Missed
    cut_short: bool = False  # something hides an end of it, so it is never read as sure

    @property
    def is_played(self) -> bool:
        return not (self.struck or self.left_out)

    @property
    def is_fragment(self) -> bool:
        """Cut short, and nobody has said what all of it says."""
        return self.cut_short and not self.sure


@dataclass(frozen=True)
class WordList:
    name: str
    entries: tuple[Entry, ...]
    complete: bool = True  # otherwise its paper may have words that no photo shows


def split_entries(text: str) -> list[Entry]:
    """The words in `text`, without numbering, bullets, punctuation or jotted points."""
    entries = [entry for line in tidy(text).splitlines() for entry in _entries_in(line)]
    check_words([entry.text for entry in entries])
    return entries


def split_words(text: str) -> list[str]:
    return [entry.text for entry in split_entries(text)]


def bare_words(text: str) -> list[str]:
    """The words typed in a phone's box, where nothing is a heading, a comment or a number."""
    return [word[: limits.WORD_LETTERS] for word in _words_in(tidy(text).lower())]


def check_words(words: list[str]) -> None:
    if len(words) > limits.LIST_WORDS:
        cause = say("The list is past the limit of {limit} words.", limit=limits.LIST_WORDS)
        raise LimitError(cause, say("Check that it is one player's list for one round."))
    for word in words:
        if len(word) > limits.WORD_LETTERS:
            cause = say(
                "The word {word}... is past the limit of {limit} letters.",
                word=word[:20],
                limit=limits.WORD_LETTERS,
            )
            raise LimitError(cause, say("Put spaces between words."))


def format_list(entries: Iterable[Entry]) -> str:
    """Text to correct and score again. Unplayed words and other readings become comments."""

    def line(entry: Entry) -> str:
        if entry.struck:
            note = "perhaps crossed out" if entry.strike_unsure else "crossed out"
            return f"// {entry.text} ({note})"
        if entry.left_out:
            return f"// {entry.text} (left out)"
        others = " or ".join(reading for reading in entry.readings if reading != entry.text)
        doubt = f"  // unsure{f': or {others}' if others else ''}"
        return entry.text + ("" if entry.sure else doubt)

    return "".join(f"{line(entry)}\n" for entry in entries)


def _entries_in(line: str) -> list[Entry]:
    if too_long := _TOO_LONG.search(line):
        check_words([too_long[0]])
    line = _BULLET.sub("", " ".join(line.split()))
    line = _STROKED.sub(lambda word: " ~" + re.sub("[\u0335\u0336]", "", word[0]) + "~ ", line)
    line = _MARKED_STRUCK.sub(r" ~\1~ ", line)
    if first := _WORD.search(line):
        line = line[: first.end()] + _UNIT.sub(" ", line[first.end() :])
    pieces = _STRUCK.split(line)  # plain text, the mark, struck text, plain text...
    return [
        Entry(word, struck=at % 3 == 2)
        for at, piece in enumerate(pieces)
        for word in _words_in(piece)
    ]


def _words_in(text: str) -> list[str]:
    def bracketed(shorthand: re.Match[str]) -> str:
        return "(" + "/".join(re.findall(r"\w+", shorthand[0])) + ")"

    return _WORD.findall(_SHORTHAND.sub(bracketed, text))
