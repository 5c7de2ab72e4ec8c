"""A player's list, and the ways that people type one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .. import limits
from ..errors import BoggleError, LimitError
from .text import clean_name, tidy

_WORD = re.compile(r"[^\W\d_](?:[^\W_]*[^\W\d_])?(?:['-][^\W\d_]+)*(?:\([^\W\d_]{1,3}\))?")
_BULLET = re.compile(r"^\s*(?:\(?[a-z][.)]\s|(?:[-*] )?\[[ x]?\])", re.IGNORECASE)
# "2 pts" is never a word, but POINT is: after a number it is a unit only where an item ends.
_UNIT = re.compile(r"(?<=\d) ?(?:pts?\b|points?\b(?= ?(?:[),;\]]|$)))", re.IGNORECASE)
_TOTAL = re.compile(r"\W*(?:total|score)(?: score| points)?\W*(\d{1,9})\W*(?:p\w+\W*)?", re.I)
_HEADING = re.compile(r"([^:]*[^\W\d_][^:]*):(.*)")


@dataclass(frozen=True)
class Entry:
    """One word on a list."""

    text: str
    struck: bool = False
    sure: bool = True
    readings: tuple[str, ...] = ()  # for unsure handwriting: what it may say, likeliest first
    strike_unsure: bool = False  # whether it is crossed out is itself in doubt
    left_out: bool = False  # it stands among an earlier round's words, on the same sheet

    @property
    def is_played(self) -> bool:
        return not (self.struck or self.left_out)


@dataclass(frozen=True)
class WordList:
    name: str
    entries: tuple[Entry, ...]


def split_words(text: str) -> list[str]:
    """The words in `text`, without numbering, bullets, punctuation or jotted points."""
    lines = [" ".join(line.split()) for line in tidy(text).splitlines() if line.strip()]
    if lines and _is_total(lines[-1]):
        lines.pop()
    words: list[str] = []
    for line in lines:
        if too_long := re.search(rf"[^\W_]{{{limits.WORD_LETTERS + 1}}}", line):
            check_words([too_long[0]])
        line = _BULLET.sub("", line)
        if first := _WORD.search(line):
            words += _WORD.findall(line[: first.end()] + _UNIT.sub(" ", line[first.end() :]))
    check_words(words)
    return words


def bare_words(text: str) -> list[str]:
    """The words typed in a phone's box, where nothing is a heading, a comment or a number."""
    return [word[: limits.WORD_LETTERS] for word in _WORD.findall(tidy(text).lower())]


def check_words(words: list[str]) -> None:
    if len(words) > limits.LIST_WORDS:
        limit = f"{limits.LIST_WORDS:,} words"
        raise LimitError("The list", limit, "Check that it is one player's list for one round.")
    for word in words:
        if len(word) > limits.WORD_LETTERS:
            limit = f"{limits.WORD_LETTERS} letters"
            raise LimitError(f"The word {word[:20]}...", limit, "Put spaces between words.")


def typed_list(name: str, words: Iterable[str]) -> WordList:
    return WordList(clean_name(name), tuple(map(Entry, words)))


def list_words(text: str) -> list[str]:
    """All the words in `text` as one player's, without titles or headings."""
    return split_words("\n".join(body for _, body in _sections(text)))


def parse_lists(text: str, name: str) -> list[WordList]:
    """One list for `name`, or one for each heading where there are several."""
    (_, before), *headed = _sections(text)
    if len(headed) < 2:
        return [typed_list(name, list_words(text))]
    if stray := split_words(before):
        raise BoggleError(
            "ambiguous-list",
            f"{stray[0]!r} stands above the first name, so it belongs to no player.",
            "Put a line such as 'Sam:' above it, or remove it.",
        )
    return [typed_list(heading, split_words(body)) for heading, body in headed]


def format_list(entries: Iterable[Entry]) -> str:
    """Text to correct and score again. Unplayed words and other readings become comments."""

    def line(entry: Entry) -> str:
        if entry.struck:
            note = "perhaps crossed out" if entry.strike_unsure else "crossed out"
            return f"// {entry.text} ({note})"
        if entry.left_out:
            return f"// {entry.text} (an earlier round's)"
        others = " or ".join(reading for reading in entry.readings if reading != entry.text)
        doubt = f"  // unsure{f': or {others}' if others else ''}"
        return entry.text + ("" if entry.sure else doubt)

    return "".join(f"{line(entry)}\n" for entry in entries)


def _is_total(line: str) -> bool:
    """Whether the last line is the player's sum, not the 2-point word TOTAL or SCORE."""
    total = _TOTAL.fullmatch(line) if len(line) < 40 else None
    return total is not None and int(total[1]) != 2


def _sections(text: str) -> list[tuple[str, str]]:
    """Headings with the text below each. The first section is what precedes any heading."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for whole_line in tidy(text).splitlines():
        line = whole_line.partition("//")[0].strip()
        heading = _HEADING.fullmatch(line) if ":" in line[:200] else None
        # "rest: 1" is a word and its points; "Sam: rest, stop" is a heading and its words.
        if line.endswith(":"):
            sections.append((line[:-1].strip("#*_ "), []))
        elif heading and re.match(r"\W*(?:\d+[.)] *)?[^\W\d_]", heading[2]):
            sections.append((heading[1].strip("#*_ "), [heading[2]]))
        else:
            sections[-1][1].append(line)
    return [(heading, "\n".join(lines)) for heading, lines in sections]
