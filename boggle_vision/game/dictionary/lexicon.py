"""Which spellings are words, and why the others are not."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, cast

from ...base import limits
from ...base.decoding import read_text
from ...base.errors import about_file, check_type
from ...base.files import FilePath, read_file
from ...base.notices import Notice, worded
from ...base.text import tidy
from ..board import Board
from . import glossary
from .glossary import Sense
from .language import Code, Language, language_of
from .packed import data_lines, look_up, place_of
from .prefixes import PrefixTree

if TYPE_CHECKING:  # what reads a dictionary's file is imported only once there is one
    from .dictionary_file import DictionaryFile

Ruling: TypeAlias = Literal[
    "valid", "denied", "proper-noun", "abbreviation", "contraction", "hyphenated", "not-a-word"
]

# Of a list's words, the share that English has too. On a board, French reaches a half.
ENGLISH_SHARE, SAMPLE = 0.85, 500
_HUNSPELL = (".aff", ".dic")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A dictionary: `Lexicon.builtin()`, or `Lexicon.load(path)` for your own."""

    # Sorted, so that bisection finds words and prefixes with nothing to build at start-up.
    words: Sequence[str] = field(repr=False)
    is_builtin: bool = False
    amendments: Mapping[str, Ruling] = field(default_factory=dict, repr=False)
    _: KW_ONLY
    language: Code | None = None
    notices: tuple[Notice, ...] = ()  # about how its file was read
    definitions: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)  # if accented
    rare: Collection[str] | None = field(default=None, repr=False)  # or None to ask the glossary

    @classmethod
    def builtin(cls) -> "Lexicon":
        return _builtin()

    @classmethod
    def load(cls, path: FilePath, *, language: Code | None = None) -> "Lexicon":
        """Read a word list, or a Hunspell .dic that has its .aff beside it."""
        from .dictionary_file import read_hunspell

        check_type("path", path, str | PathLike, "a file's path")
        with about_file(path):
            file = Path(path)
            is_half = file.suffix in _HUNSPELL
            if is_half and all(file.with_suffix(end).is_file() for end in _HUNSPELL):
                pair = (read_file(file.with_suffix(e), limits.DICTIONARY_BYTES) for e in _HUNSPELL)
                return own_lexicon(read_hunspell(*pair), language)
            return cls.parse(read_text(path, limits.DICTIONARY_BYTES), language=language)

    @classmethod
    def parse(cls, text: str, *, language: Code | None = None) -> "Lexicon":
        from .dictionary_file import read_dictionary

        check_type("text", text, str, "a str with one word a line")
        return own_lexicon(read_dictionary(text), language)

    def amended(self, allow: Iterable[str] = (), deny: Iterable[str] = ()) -> "Lexicon":
        """A copy with words added and removed. A word in both is removed."""
        changes: dict[str, Ruling] = {self.key(word): "valid" for word in allow}
        changes |= {self.key(word): "denied" for word in deny}
        return replace(self, amendments={**self.amendments, **changes}) if changes else self

    @property
    def warnings(self) -> tuple[str, ...]:
        return worded(self.notices)

    def key(self, word: str) -> str:
        """The spelling by which `word` is looked up, compared and played."""
        return self.played_in.played(tidy(word).strip().lower())

    def ruling(self, word: str) -> Ruling:
        key = self.key(word)
        if by_spelling := ruling_by_spelling(key):
            return by_spelling
        if key in self.amendments:
            return self.amendments[key]
        if place_of(key, self.words) is not None:
            return "valid"
        reason = look_up(key, data_lines("refusals")) if self.is_builtin else None
        return cast(Ruling, reason or "not-a-word")

    def __contains__(self, word: str) -> bool:
        check_type("word", word, str, "a str")
        return self.ruling(word) == "valid"

    @property
    def played_in(self) -> Language:
        return language_of("en" if self.is_builtin else self.language)

    @cached_property
    def is_english(self) -> bool:
        """Whether English meanings and rarity hold for its words."""
        if self.is_builtin or self.language:
            return self.is_builtin or self.language == "en"
        sample = self.words[:: len(self.words) // SAMPLE + 1]
        known = sum(glossary.commonness(word) is not None for word in sample)
        return known >= ENGLISH_SHARE * len(sample)

    @cached_property
    def prefixes(self) -> PrefixTree:
        return PrefixTree(self.words)

    def dice(self, board: Board) -> Board:
        """The board with any accented die as the letters that it is played as."""
        if self.is_builtin or str(board).isascii():
            return board
        return Board.of([self.played_in.played(face.lower())[:2] for face in board.faces])

    def is_rare(self, key: str) -> bool:
        if self.rare is not None:
            return key in self.rare
        return key not in self.amendments and self.is_english and glossary.is_rare(key)

    def is_offensive(self, key: str) -> bool:
        """Sexual, crude or a slur: it scores, but is never suggested, spoken or held up."""
        return glossary.is_offensive(key, self.language)

    def is_obscene(self, key: str) -> bool:
        """The worst of those. Only English words are known to be so."""
        return self.language in (None, "en") and glossary.is_obscene(key)

    def own_senses(self, key: str) -> tuple[Sense, ...] | None:
        """None where the English glossary is to be asked."""
        own = tuple(Sense("", text) for text in self.definitions.get(key, ()))
        return None if not own and self.is_english else own


@cache
def _builtin() -> Lexicon:
    return Lexicon(data_lines("words"), is_builtin=True)


def own_lexicon(file: "DictionaryFile", language: Code | None) -> Lexicon:
    from .headwords import Headwords

    found = Headwords.of(file.entries, language)
    return Lexicon(
        found.words,
        amendments=found.names,
        language=language,
        notices=(*file.notices, *found.notices),
        definitions=found.definitions,
        spellings=found.spellings,
    )


def ruling_by_spelling(key: str) -> Literal["contraction", "hyphenated"] | None:
    if "'" in key:
        return "contraction"
    return "hyphenated" if "-" in key else None
