"""Turn text as people type it into spellings and names that compare."""

import re
import unicodedata
from collections.abc import Iterable

from . import limits
from .errors import BoggleError, LimitError
from .wording import say

_APOSTROPHES = "\u2019\u2018\u02bc\u00b4`"
_HYPHENS = "\u2010\u2011"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a"
_TYPOGRAPHY = str.maketrans(_APOSTROPHES + _HYPHENS, "'" * 5 + "--", _INVISIBLE)
# A joiner is left where it may do work: within an emoji, or a Persian or Indic name.
_UNSEEN_IN_NAMES = re.compile(
    "[\u00ad\u200b\u200e\u200f\u2060\ufeff]"
    "|(?<![^\x00-\u052f])[\u200c\u200d]+|[\u200c\u200d]+(?![^\x00-\u052f])"
)
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """Undo typography: curly apostrophes, ligatures, wide letters and invisible marks."""
    if text.isascii():
        return text.replace("`", "'").replace("\x1a", "")
    return unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))


def strip_accents(word: str) -> str:
    if word.isascii():
        return word
    parts = unicodedata.normalize("NFD", word.translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))


def printable(text: str) -> str:
    """Text that cannot move a terminal's cursor or reverse the line that it stands in."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    return "".join(
        "\ufffd" if unicodedata.category(a) in hidden or _steers_direction(a) else a for a in text
    )


def _steers_direction(character: str) -> bool:
    return "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"


def clean_name(name: str) -> str:
    seen = _UNSEEN_IN_NAMES.sub("", name)
    name = printable(" ".join(unicodedata.normalize("NFC", seen.strip() or name).split()))
    if not name:
        raise BoggleError("bad-name", say("A name is blank."), say("Type at least one letter."))
    if len(name) > limits.NAME_CHARACTERS:
        cause = say(
            "The name {name}... is past the limit of {limit} characters.",
            name=name[:20],
            limit=limits.NAME_CHARACTERS,
        )
        raise LimitError(cause, say("Use a shorter one."))
    return name


def same_name(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def check_names(names: Iterable[str], remedy: str) -> None:
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise BoggleError("same-name", say("Two players are called {name}.", name=name), remedy)
        seen.add(name.casefold())
        if len(seen) > limits.PLAYERS:
            cause = say("The table is past the limit of {limit} players.", limit=limits.PLAYERS)
            raise LimitError(cause, say("Split it in two."))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, longest: int = 30) -> str:
    return f'"{text}"' if len(text) <= longest else f'"{text[: longest - 3]}..."'


def some_of(texts: Iterable[str], most: int = 6) -> list[str]:
    """Each quoted once, and then how many more there are."""
    distinct = list(dict.fromkeys(" ".join(text.split()) for text in texts))
    more = len(distinct) - most
    return [*map(quoted, distinct[:most]), *([say("{count} more", count=more)] if more > 0 else [])]
