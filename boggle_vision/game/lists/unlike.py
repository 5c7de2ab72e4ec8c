"""The one test of ambiguity: whether a line is unlike the rest of its list."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from . import labels
from .clues import ListClues
from .lines import Line

_EXCLAMATION = re.compile("[!?\U0001f300-\U0001faff]")
_PHRASE = re.compile(r"[^\W\d_]\.? [-(]? ?[^\W\d_]")  # words that no comma parts
_SET_APART = re.compile(  # by brackets, a sentence's end, a dash, or a colon after it
    r"\([^()]*+\)|(?<=[^\W\d_]{2}[.!?]) [^.!?]++[.!?]*+|"
    r"(?<=\w) [-\u2013\u2014] [^-\u2013\u2014]*+$|^[^:,]*+:(?!\W*+\d)"
)


class Habit:
    """How one player's list is written. Prose sets no example, however much of it there is."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = [line for line in lines if line.words and not line.is_label]
        self._traits = {line: _traits(line) for line in self._lines}
        plain = {line for line, traits in self._traits.items() if "prose" not in traits}
        self._examples = plain or set(self._lines)
        self._usual = Counter(trait for line in self._examples for trait in self._traits[line])
        self._has_messages = any(line.is_message for line in self._lines[1:])
        self._after_first_gap = next((one for one in self._lines[1:-1] if one.follows_a_gap), None)

    def unusual(self, line: Line) -> set[str]:
        """The traits of a line that most others lack, and being one of several messages."""
        own = line in self._examples
        half = (len(self._examples) - own) / 2
        traits = {trait for trait in self._traits[line] if self._usual[trait] - own < half}
        if line is self._lines[0]:  # a sentence starts with a capital, and may end in a lone word
            traits -= {"capital", "phrase"} if half < 1 else {"capital"}
        return traits | {"message"} if line.is_message and self._has_messages else traits

    def is_unlike(self, line: Line, clues: ListClues) -> bool:
        """It is written differently, and the board, if there is one, does not vouch for it."""
        unusual, is_top = self.unusual(line), line is self._lines[0]
        shouts = len(self._lines) == len(line.words) == 1 and line.text.isupper()
        exclaims = line.is_message and (shouts or _EXCLAMATION.search(line.text))
        if exclaims and ("message" in unusual or len(line.words) == 1):
            return True
        if is_top and not clues.board:  # a first message is the likeliest to be the list
            unusual -= {"message"}
        if len(line.words) == 1:
            return self._is_a_heading(line, unusual, clues)
        if not clues.board or unusual >= {"prose", "capital"}:
            return bool(unusual - {"gap"})
        # Any list may have words that are too short, or contractions.
        weighed = [word for word in line.words[:12] if line.is_message or not _is_small(word)]
        off = [clues.is_far_off(word) for word in weighed if unusual or line.is_message]
        if unusual <= {"gap"} and not exclaims:  # with so little to go by, most must be off
            return sum(off) > max(len(off) / 2, 1 if unusual else 2)
        is_set_off = labels.mentions(line.words[0]) and (not is_top or line.words[0].istitle())
        is_set_off |= bool(unusual & {"capital", "phrase"}) and not is_top
        opens_as_a_label = is_set_off and off[:1] == [True]
        has_a_slip = any(off) or not (is_top or all(map(clues.could_score, weighed)))
        is_talk = unusual >= {"prose", "message"} and has_a_slip
        return opens_as_a_label or is_talk or sum(off) >= max(len(off) / 2, 1)

    def _is_a_heading(self, line: Line, unusual: set[str], clues: ListClues) -> bool:
        """One wrong word is still a word, unless it is set as a heading is."""
        word = line.words[0]
        if unusual >= {"capital", "gap"} or (line is self._lines[0] and clues.is_player(word)):
            return True
        is_set_so = (
            "message" in unusual
            or labels.kind_of(word) == "aside"
            or ("capital" in unusual and clues.is_everyday(word))
        )
        if not clues.board:
            return is_set_so
        opens_a_block = "gap" in unusual and line is self._after_first_gap
        return (is_set_so or opens_a_block) and clues.is_far_off(word)


def cut_remarks(line: Line, clues: ListClues) -> tuple[Line, list[Line]]:
    """A line without the phrases that are set apart in it and unlike a list, and those."""
    remarks: list[Line] = []

    def cut(found: re.Match[str]) -> str:
        part = replace(line, text=found[0].strip(" -\u2013\u2014"), whole=line.text)
        if len(part.words) < 2 or "phrase" not in (traits := _traits(part)):
            return found[0]
        is_off = not clues.board or sum(map(clues.is_far_off, part.words)) >= len(part.words) / 2
        if not (is_off or "prose" in traits or part.text.endswith(":")):
            return found[0]
        remarks.append(part)
        return " "

    rest = replace(line, text=" ".join(_SET_APART.sub(cut, line.text).split()), whole=line.text)
    # The brackets of "stop (crossed out)" hold a mark, and no words.
    is_clean = remarks and sum(len(one.words) for one in (rest, *remarks)) == len(line.words)
    return (rest, remarks) if is_clean else (line, [])


def _is_small(word: str) -> bool:
    return len(word) < 3 or "'" in word


def _traits(line: Line) -> set[str]:
    first, *more = line.words
    is_a_phrase = more and _PHRASE.search(line.text)
    has_small_talk = is_a_phrase and (any(map(_is_small, line.words)) or labels.mentions(line.text))
    is_prose = has_small_talk or any(map(str.istitle, more)) or _EXCLAMATION.search(line.text)
    traits = {
        "phrase": is_a_phrase,
        "prose": more and is_prose,
        "capital": first[0].isupper(),
        "gap": line.follows_a_gap,
    }
    return {trait for trait, has_it in traits.items() if has_it}
