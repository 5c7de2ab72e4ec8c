"""Word a sentence in the language of whoever is asking. That is English, unless a screen asks.

`{name:'s}` is a possessive, and `{name:inner 's}` one within a sentence. `{name:quoted}` is in
quotation marks. Several values in one field are joined with "and".
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import Any

TRANSLATIONS = Path(__file__).parent.parent / "translations"
_ENGLISH = NullTranslations()
_spoken = ContextVar("spoken", default=_ENGLISH)
_loaded: dict[str, NullTranslations] = {}


def say(sentence: str, /, **fields: object) -> str:
    return _Wording().vformat(_spoken.get().gettext(sentence), (), fields)


def say_counted(one: str, many: str, /, count: int, **fields: object) -> str:
    sentence = _spoken.get().ngettext(one, many, count)
    return _Wording().vformat(sentence, (), {**fields, "count": count})


def unsaid(sentence: str) -> str:
    """Marks a constant for translation. It goes through `say` when it is wanted."""
    return sentence


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """`language` is as in HTTP's Accept-Language, of which the first choice alone counts."""
    token = _spoken.set(_translations(language[:2].lower()))
    try:
        yield
    finally:
        _spoken.reset(token)


def join_names(names: Iterable[str]) -> str:
    *first, last = names
    return say("{first} and {last}", first=", ".join(first), last=last) if first else last


def possessive(name: str, is_inner: bool = False) -> str:
    """People do call a player You, or Me. Only English sentences have this form."""
    pronoun = {"you": "Your", "me": "My", "i": "My"}.get(name.casefold())
    return (pronoun.lower() if is_inner else pronoun) if pronoun else f"{name}'s"


def _translations(code: str) -> NullTranslations:
    path = TRANSLATIONS / f"{code}.mo"
    if code not in _loaded and code.isalpha() and path.is_file():
        with path.open("rb") as file:
            _loaded[code] = GNUTranslations(file)
    return _loaded.get(code, _ENGLISH)


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple | list):
            parts = [self.format_field(one, format_spec) for one in value]
            return join_names(parts) if parts else ""
        if isinstance(value, int):
            return (
                f"{value:,}" if _spoken.get() is _ENGLISH else f"{value:_}".replace("_", "\u202f")
            )
        if format_spec == "quoted":
            return say("“{text}”", text=value)
        return possessive(value, format_spec != "'s") if format_spec else str(value)
