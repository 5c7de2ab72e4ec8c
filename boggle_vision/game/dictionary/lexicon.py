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
from .commonness import Commonness
from .glossary import Sense
from .language import Code, Language, language_of
from .pack import ENGLISH, Pack, looks_offensive, pack_for, required_pack
from .packed import place_of
from .prefixes import PrefixTree

if TYPE_CHECKING:  # what reads a dictionary's file is imported only once there is one
    from .dictionary_file import DictionaryFile

Ruling: TypeAlias = Literal[
    "valid", "denied", "proper-noun", "abbreviation", "contraction", "hyphenated", "not-a-word"
]

# Of a list's words, the share that English has too. On a board, French reaches a half.
ENGLISH_SHARE, SAMPLE = 0.85, 500
RARE = 3  # the last step of `rarity`
_HUNSPELL = (".aff", ".dic")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A dictionary: `Lexicon.builtin(language)`, or `Lexicon.load(path)` for your own."""

    # Sorted, so that bisection finds words and prefixes with nothing to build at start-up.
    words: Sequence[str] = field(repr=False)
    is_builtin: bool = False
    amendments: Mapping[str, Ruling] = field(default_factory=dict, repr=False)
    _: KW_ONLY
    language: Code | None = None
    notices: tuple[Notice, ...] = ()  # about how its file was read
    definitions: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)  # if accented
    rare: Collection[str] | None = field(default=None, repr=False)  # or None to ask the pack

    @classmethod
    def builtin(cls, language: Code | None = "en") -> "Lexicon":
        """English is always there. Another language's pack has to be installed."""
        check_type("language", language, str | None, "a code such as 'fr'")
        return _builtin(required_pack(language or "en"))

    @classmethod
    def load(cls, path: FilePath, *, language: Code | None = None) -> "Lexicon":
        """Read a word list, or a Hunspell .dic that has its .aff beside it."""
        from .dictionary_file import read_hunspell

        check_type("path", path, str | PathLike, "a file's path")
        with about_file(path):
            if pair := hunspell_pair(Path(path)):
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
        reason = self.pack.refusal(key) if self.is_builtin and self.pack else None
        return cast(Ruling, reason or "not-a-word")

    def __contains__(self, word: str) -> bool:
        check_type("word", word, str, "a str")
        return self.ruling(word) == "valid"

    @property
    def played_in(self) -> Language:
        return language_of(self.language or ("en" if self.is_builtin else None))

    @property
    def pack(self) -> Pack | None:
        """Where its words' rarity and meanings come from, if that is installed."""
        if self.language:
            return pack_for(self.language)
        return ENGLISH if self.is_english else None

    @property
    def knows_rarity(self) -> bool:
        """Whether "everyday words only" can refuse anything."""
        return bool(self.rare) or self.pack is not None

    @cached_property
    def is_english(self) -> bool:
        """Whether English meanings and rarity hold for its words."""
        if self.is_builtin or self.language:
            return self.language in (None, "en")
        sample = self.words[:: len(self.words) // SAMPLE + 1]
        known = sum(ENGLISH.commonness(word) is not None for word in sample)
        return known >= ENGLISH_SHARE * len(sample)

    @cached_property
    def prefixes(self) -> PrefixTree:
        return PrefixTree(self.words)

    def dice(self, board: Board) -> Board:
        """The board with any accented die as the letters that it is played as."""
        if (self.is_builtin and self.is_english) or str(board).isascii():
            return board
        return Board.of([self.played_in.played(face.lower())[:2] for face in board.faces])

    def spelling(self, key: str) -> str:
        """How the word is usually written: été for ETE."""
        written = self.spellings.get(key) or (self.pack and self.pack.spellings.get(key))
        return written[0] if written else key

    def commonness(self, key: str) -> Commonness | None:
        """None for a word that its pack lacks, or where it has no pack."""
        return pack.commonness(key) if (pack := self.pack) else None

    def rarity(self, key: str) -> int:
        """0 for the commonest words, up to `RARE` for those that few people know."""
        known = self.commonness(key)
        return RARE if known is None or known >= Commonness.RARE else min(known, Commonness.KNOWN)

    def is_rare(self, key: str) -> bool:
        if self.rare is not None:
            return key in self.rare
        known = None if key in self.amendments else self.commonness(key)
        return known is not None and known >= Commonness.RARE

    def is_offensive(self, key: str) -> bool:
        """Sexual, crude or a slur: it scores, but is never suggested, spoken or held up."""
        code = self.language or "en"  # it goes by the language, since DICK is German for thick
        pack = pack_for(code)
        if pack and pack.is_offensive(key):
            return True
        return looks_offensive(key, code) and not (pack and pack.commonness(key) is not None)

    def is_obscene(self, key: str) -> bool:
        """The worst of those."""
        pack = pack_for(self.language or "en")
        return pack is not None and pack.is_obscene(key)

    def own_senses(self, key: str) -> tuple[Sense, ...]:
        return tuple(Sense("", text) for text in self.definitions.get(key, ()))


@cache
def _builtin(pack: Pack) -> Lexicon:
    if pack is ENGLISH:
        return Lexicon(pack.words, is_builtin=True)
    return Lexicon(pack.words, is_builtin=True, language=pack.code, spellings=pack.spellings)


def hunspell_pair(path: Path) -> tuple[bytes, bytes] | None:
    """The .aff and the .dic, if `path` is one of them and the other lies beside it."""
    pair = [path.with_suffix(end) for end in _HUNSPELL] if path.suffix in _HUNSPELL else []
    if not (pair and all(one.is_file() for one in pair)):
        return None
    affixes, stems = (read_file(one, limits.DICTIONARY_BYTES) for one in pair)
    return affixes, stems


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
