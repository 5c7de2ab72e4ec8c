"""What people write on a list that is neither a word nor a player's name."""

import re

from ...base import limits

_NUMBER = r"(?:one|two|three|four|five|six|seven|eight|nine|ten)(?:e?s|rs?|ers?)?"
_WORDS = r"words?|answers?|mots?|wort|wörter|palabras?|parol[ae]|woord(?:en)?"
_ROUND = r"round|game|runde|manche|ronda|ronde|turno"
_ABOUT_THE_ROUND = (
    "date|time|timestamp|board|grid|tray|totals?|scores?|results?|winners?|players|"
    "notes?|comments?|remarks?|class|from|to|cc|sent|subject|title|tags|horodateur|zeitstempel"
)
_ABOUT_A_WORD = (
    "points?|pointers?|pts?|letters?|length|long(?:er|est)?|short(?:er)?|easy|hard|plurals|"
    "verdict|valid|sure|unsure|maybe|reason|meaning|definition|shared|both|unique|rank|"
    "extras?|more|also|bonus|others?|found|entry|entries|index|number|n[or]?|id|e-?mail|address"
)
_FILLERS = "my|your|our|the|all|of|for|with|and|or|in|not|plus|final|start|completion|s"
_LABEL_PART = re.compile(
    rf"{_WORDS}|{_ROUND}|{_ABOUT_THE_ROUND}|{_ABOUT_A_WORD}|{_NUMBER}|{_FILLERS}|"
    "boggle|list|continued",
    re.IGNORECASE,
)
# "5 letters" in any language, or "Page 2".
_A_COUNT = re.compile(r"\d+\+?[ -][^\W\d_]|(?:page|side|column|row|part) ?\d", re.IGNORECASE)
_FIELD = re.compile(rf"(?:final |total )?(?:{_ABOUT_THE_ROUND}|points)", re.IGNORECASE)
_ASIDE = re.compile(
    r"missed|(?:we|nobody|no one) (?:missed|found)|(?:best|longest|favou?rite) words?|"
    r"(?:crossed|struck) (?:out|off)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    rf"(?:{_ROUND}|player|team) \d{{1,2}}|\d{{1,2}}\+?[ -]letters?(?: words)?|"
    rf"[^\W\d_]{{1,30}}'s? (?:{_WORDS}|list)",
    re.IGNORECASE,
)
_TITLE = re.compile(rf"\b(?:{_ROUND}|boggle|words|list)\b", re.IGNORECASE)
_ROUND_NUMBER = re.compile(rf"\b(?:{_ROUND})\W{{0,3}}(\d{{1,3}}|{_NUMBER})\b", re.IGNORECASE)
_WORD_HEADER = re.compile(
    rf"(?!.*(?:'s|best|longest|favou?rite|count|number|many)).*\b(?:{_WORDS})\b.*", re.I
)
_NAME_HEADER = re.compile(
    r"(?:(?:what(?: is|'s) )?your |first |full |(?:player|pupil|student)(?:'s)?[ _]?)?names?\W*|"
    r"(?:player|pupil|student)s?|who\W*|nom|joueur|spieler|nombre|jugador|nome|naam|speler|"
    r"pr[eé]nom|vorname|(?:found |written )?by",
    re.IGNORECASE,
)
_BESIDE_A_NAME = re.compile(
    rf"^(?:[-*\u2022>] |\d+[.)] ?|(?:{_WORDS}) (?:for|from|by) |from )|"
    rf"(?:'s?)? (?:{_WORDS}|list)$| to (?:everyone|me)$|[ (-]*\b\d+ ?(?:pts|points|words)\)?$|"
    rf"[ ,(-]*\b(?:{_ROUND}) \d+\b[ ,)-]*",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"\W*(?:total|score)(?: score| points)?\W*(?:(\d{1,9})\W*(?:p\w+\W*)?)?", re.IGNORECASE
)
_LETTERS = re.compile(r"[^\W\d_]+")
_MARKUP = '#*_~: "'


def has_letters(text: str) -> bool:
    return bool(_LETTERS.search(text))


def is_label(text: str) -> bool:
    """As "Round 1", "5 letters", "My words" or "Pts"."""
    parts = _LETTERS.findall(text.replace("-mail", "mail"))
    return bool(_A_COUNT.match(text)) or all(map(_LABEL_PART.fullmatch, parts))


def is_field(label: str) -> bool:
    """Whether what follows this label is about the round, as a date is, rather than words."""
    return bool(_FIELD.fullmatch(label))


def is_an_aside(heading: str) -> bool:
    """Whether the words after it were not played, or are on a list already."""
    return bool(_ASIDE.fullmatch(heading.strip(_MARKUP)))


def is_worded_as_a_heading(line: str) -> bool:
    return bool(_HEADING.fullmatch(line))


def may_be_a_title(line: str) -> bool:
    return bool(_TITLE.search(line)) and 1 < len(line.split()) < 9


def round_number(text: str) -> str | None:
    numbered = _ROUND_NUMBER.search(text)
    return numbered[0].lower() if numbered else None


def heads_words(cell: str) -> bool:
    return len(cell) < 100 and bool(_WORD_HEADER.fullmatch(cell))


def heads_names(cell: str) -> bool:
    return bool(_NAME_HEADER.fullmatch(cell))


def heads_surnames(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:last|family|sur)[ _]?name", cell, re.IGNORECASE))


def heads_ids(cell: str) -> bool:
    """What tells players apart in a form that asks for no name."""
    return bool(
        re.fullmatch(r"e-?mail.*|username|(?:pupil|student|player) id", cell, re.IGNORECASE)
    )


def name_in(heading: str) -> str:
    """Sam, from "**Sam's words**" or "1. Sam (14 points)"."""
    bare = heading.strip(_MARKUP)
    if len(bare) > 3 * limits.NAME_CHARACTERS:
        return bare
    return _BESIDE_A_NAME.sub("", bare).strip(_MARKUP) or bare


def is_total(line: str, above: list[str]) -> bool:
    """Whether the last line is the player's sum, not the 2-point word TOTAL or SCORE."""
    total = _TOTAL.fullmatch(line) if len(line) < 40 else None
    if total is None or not (above or total[1]):
        return False
    previous = above[-1] if above else line
    is_set_off = (previous.islower() and not line.islower()) or (":" in line) > (":" in previous)
    if total[1] is None:
        return is_set_off
    jotted = (re.search(r"(?<!\d)(\d{1,3})\W*$", one) for one in above)
    return is_set_off or total[1] != "2" or sum(int(one[1]) for one in jotted if one) == 2
