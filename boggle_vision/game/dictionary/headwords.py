"""A dictionary's entries as they are played in one language."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...base.notices import Notice, notice
from .dictionary_file import headword
from .glossary import SENSES
from .language import Code, language_of

Name: TypeAlias = Literal["proper-noun", "abbreviation"]

MANY_ACCENTS = 0.006  # of the words. English lists have half as many, and Dutch ones twice


@dataclass(frozen=True)
class Headwords:
    """Each is known by its key."""

    words: list[str]  # sorted
    names: dict[str, Name]
    definitions: dict[str, list[str]]
    spellings: dict[str, list[str]]  # of words with accents, after any that has none
    notices: tuple[Notice, ...]

    @classmethod
    def of(cls, entries: Sequence[str], code: Code | None) -> "Headwords":
        language, written = language_of(code), [headword(entry) for entry in entries]
        lowered = "\n".join(written).lower()
        keys = language.played(lowered).split("\n")
        is_german = language.capitalises_nouns or (code is None and "ß" in lowered)
        kinds = _kinds(written, is_german)
        names: dict[str, Name] = {}
        words: set[str] = set()
        definitions: dict[str, list[str]] = defaultdict(list)
        spellings: dict[str, list[str]] = defaultdict(list)
        for entry, word, key, kind in zip(entries, written, keys, kinds, strict=True):
            if kind:
                names[key] = kind
                continue
            words.add(key)
            if entry != word and len(definitions[key]) < SENSES:
                definitions[key].append(entry.partition("\t")[2])
            if not word.isascii():
                spellings[key].append(word.lower())
        for plain in (word.lower() for word, kind in zip(written, kinds, strict=True) if not kind):
            if plain.isascii() and plain in spellings and plain not in spellings[plain]:
                spellings[plain].insert(0, plain)  # MAIS beside MAÏS
        needs_language = code is None and len(spellings) > MANY_ACCENTS * len(words)
        return cls(
            sorted(words),
            {key: kind for key, kind in names.items() if key not in words},
            dict(definitions),
            dict(spellings),
            (notice("accents"),) if needs_language else (),
        )


def _kinds(written: Sequence[str], is_german: bool) -> list[Name | None]:
    """Capitals mark a name only in a list that is otherwise without them."""

    def kind(word: str) -> Name | None:
        if word.isupper() and len(word) > 1:
            return "abbreviation"
        return None if word == word.lower() or is_german else "proper-noun"

    kinds = [kind(word) for word in written]
    return kinds if kinds.count(None) > len(kinds) / 2 else [None] * len(kinds)
