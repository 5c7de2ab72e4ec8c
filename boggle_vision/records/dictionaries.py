"""Which dictionary a game is played by: a language's own, named by its code, or a family's."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from ..base.notices import Notice
from ..game.dictionary.language import LANGUAGES, Code
from ..game.dictionary.lexicon import own_lexicon
from .fields import COUNT, ID, Record

if TYPE_CHECKING:  # a round of typed lists does not wait for it
    from ..game.dictionary.dictionary_file import DictionaryFile

ENGLISH = "en"
LOST = "lost"  # a word list that an earlier version did not keep
NO_LANGUAGE: Final = "und"  # as BCP 47 has it


@dataclass(frozen=True, kw_only=True)
class OwnDictionary(Record):
    """A family's word list. Its words and language never change, so no game does under it."""

    id: str = field(metadata=ID)
    name: str = field(default="", metadata={"max_length": 60})
    language: Code | None = None  # None plays every letter as written
    words: int = field(metadata=COUNT)
    is_english: bool = False
    notices: tuple[Notice, ...] = ()
    # Once it is replaced or removed, what takes its place. It stays while a game names it.
    successor: str | None = field(default=None, metadata=ID)

    @classmethod
    def of(cls, file: "DictionaryFile", language: Code | None, name: str = "") -> "OwnDictionary":
        lexicon = own_lexicon(file, language)
        return cls(
            id=own_id(file.entries, language),
            name=name,
            language=language,
            words=len(lexicon.words),
            is_english=lexicon.is_english,
            notices=lexicon.notices,
        )

    @property
    def is_retired(self) -> bool:
        return self.successor is not None

    @property
    def tag(self) -> str:
        """The language that its words are spoken in, and that votes on them are remembered for."""
        return self.language or (ENGLISH if self.is_english else NO_LANGUAGE)

    @property
    def shape_notices(self) -> tuple[Notice, ...]:
        """Those on how its file was read, which hold in any language."""
        return tuple(one for one in self.notices if one.code != "accents")


def own_id(entries: Sequence[str], language: Code | None) -> str:
    """The same on every device that has these words in this language."""
    text = "\n".join([language or "", *sorted(entries)])
    return f"own-{hashlib.sha256(text.encode()).hexdigest()[:16]}"


def built_in(dictionary: str) -> Code | None:
    """The language, if that is the id of a language's own dictionary."""
    return next((code for code in LANGUAGES if code == dictionary), None)
