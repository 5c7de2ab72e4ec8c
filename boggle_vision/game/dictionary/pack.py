"""A language's words and all that is known of them. English is in data/, and the others are
installed apart, each as `boggle_vision_CODE`. docs/dictionary.md describes the files.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module, invalidate_caches
from typing import TYPE_CHECKING

from ...base.errors import NoLanguageError
from ...base.files import DATA
from ...base.wording import say
from .commonness import Commonness
from .glossary import SENSES, Glossary, Sense
from .language import LANGUAGES, Code, language_of
from .packed import look_up, place_of, unpacked, value_at

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

FORMAT = 1


class Pack:
    """Words are given by their keys. Each file is unpacked when it is first wanted."""

    def __init__(self, code: Code, folder: "Traversable") -> None:
        self.code, self._folder = code, folder
        self.glossary = Glossary(folder / "meanings.zip")
        self.lines = cache(self._lines)
        self.spellings: Mapping[str, Sequence[str]] = _Spellings(self)

    @property
    def words(self) -> list[str]:
        return self.lines("words")

    def commonness(self, key: str) -> Commonness | None:
        at = place_of(key, self.words)
        return None if at is None else Commonness(int(self.lines("commonness")[0][at]))

    def refusal(self, key: str) -> str | None:
        """Why a spelling that people know is not playable."""
        return look_up(key, self.lines("refusals"))

    def usual_form(self, key: str) -> str | None:
        """For a regular form of an irregular word, such as GOED: what is said in its place."""
        return look_up(key, self.lines("usual-forms"))

    def is_offensive(self, key: str) -> bool:
        return key in self._offensive

    def is_obscene(self, key: str) -> bool:
        return key in self._obscene

    def senses(self, key: str) -> tuple[Sense, ...]:
        """Up to three, the best known first. An inflected form names its base."""
        own = self.glossary.senses(key)
        if not (edit := self.column("bases", key)):
            return own
        dropped, added = edit.split(" ")
        written = self.spellings.get(key, [key])[0]
        base = written[: len(written) - int(dropped)] + added
        inherited = [
            Sense(part, say("form of {word}: {meaning}", word=base.upper(), meaning=text))
            for part, text in self._senses_as_spelled(base)
        ]
        if not (own or inherited):
            return (Sense("", say("form of {word}", word=base.upper())),)
        return (*own[: SENSES - 1], *inherited)[:SENSES]

    def column(self, name: str, key: str) -> str:
        at = place_of(key, self.words) if self.lines(name) else None
        return "" if at is None else value_at(at, self.lines(name))

    def _senses_as_spelled(self, word: str) -> Iterator[tuple[str, str]]:
        """Of the spellings that share a key, all but the first are named in their senses."""
        key = LANGUAGES[self.code].played(word)
        spellings = self.spellings.get(key, [word])
        for one in self.glossary.senses(key):
            name, _, rest = one.text.partition(": ")
            owner, text = (name, rest) if name in spellings else (spellings[0], one.text)
            if owner == word:
                yield one.part, text

    @cached_property
    def _offensive(self) -> frozenset[str]:
        return frozenset(self.lines("offensive"))

    @cached_property
    def _obscene(self) -> frozenset[str]:
        return frozenset(self.lines("obscene"))

    def _lines(self, name: str) -> list[str]:
        """A pack leaves out a table for which it has nothing."""
        file = self._folder / f"{name}.txt.gz"
        return unpacked(file.read_bytes()) if name == "words" or file.is_file() else []


class _Spellings(Mapping[str, Sequence[str]]):
    """How each word that has accents is written, the usual way first."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def __getitem__(self, key: str) -> Sequence[str]:
        if not (accents := self._pack.column("accents", key)):
            raise KeyError(key)
        return [self._written(key, one) for one in accents.split("|")]

    def __iter__(self) -> Iterator[str]:
        column = self._pack.lines("accents")
        words = self._pack.words if column else ()
        return (key for at, key in enumerate(words) if value_at(at, column))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _written(self, key: str, accents: str) -> str:
        """`accents` are such as "2é 0é": each letter, after its place in the key, last first."""
        for one in accents.split():
            at, letter = int(one[:-1]), one[-1]
            key = key[:at] + letter + key[at + len(LANGUAGES[self._pack.code].played(letter)) :]
        return key


ENGLISH = Pack("en", DATA)
_found: dict[str, Pack] = {"en": ENGLISH}


def pack_for(code: Code) -> Pack | None:
    """None if it cannot be used. That is never remembered, since a phone may yet fetch it."""
    if code not in _found and _format_of(code) == FORMAT:
        from importlib.resources import files

        _found[code] = Pack(code, files(_package(code)))
    return _found.get(code)


def is_installed(code: Code) -> bool:
    if code not in _found:
        invalidate_caches()
    return pack_for(code) is not None


def required_pack(code: Code) -> Pack:
    name = say(language_of(code).name)
    if is_installed(code):
        return _found[code]
    step = f"In boggle-vision's source folder, run: pip install '.[{code}]'"
    if _format_of(code) is None:
        cause = say("The dictionary for this language is not installed: {language}.", language=name)
    else:
        cause = say(
            "The dictionary for this language was made for another version of the app: {language}.",
            language=name,
        )
    raise NoLanguageError(code, cause, say("Install it, or choose another language."), hint=step)


def looks_offensive(key: str, code: Code) -> bool:
    """By its stem, for a word that the language's pack lacks, or where there is no pack."""
    return code != "en" and bool(_offensive_stems(code).fullmatch(key))


@cache
def _offensive_stems(code: Code) -> re.Pattern[str]:
    return re.compile(look_up(code, ENGLISH.lines("offensive-patterns")) or "")


def _package(code: Code) -> str:
    return f"boggle_vision_{code}"


def _format_of(code: Code) -> int | None:
    try:
        return getattr(import_module(_package(code)), "FORMAT", None)
    except ModuleNotFoundError:
        return None
