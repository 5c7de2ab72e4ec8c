"""What a language's words mean, in many small files so that one ruling unpacks few of them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from ...base.wording import say, unsaid
from .packed import look_up

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

SENSES = 3
PARTS = (
    unsaid("noun"),
    unsaid("verb"),
    unsaid("adjective"),
    unsaid("adverb"),
    unsaid("pronoun"),
    unsaid("preposition"),
    unsaid("conjunction"),
    unsaid("determiner"),
    unsaid("interjection"),
)


@dataclass(frozen=True)
class Sense:
    part: str  # of speech; empty for a definition from your own dictionary
    text: str


class Glossary:
    def __init__(self, archive: "Traversable") -> None:
        self._archive = archive
        self.shard = lru_cache(maxsize=64)(self._unpacked)

    def senses(self, key: str) -> tuple[Sense, ...]:
        fields = (look_up(key, self.shard(shard_of(key))) or "").split("\t")
        parts = (say(part) if part in PARTS else part for part in fields[::2])
        return tuple(map(Sense, parts, fields[1::2]))

    def _unpacked(self, name: str) -> list[str]:
        import zipfile  # here, so that a round with no meanings does not wait for it

        with self._archive.open("rb") as file, zipfile.ZipFile(file) as shards:
            return shards.read(name).decode().split("\n") if name in shards.namelist() else []


def shard_of(key: str) -> str:
    """The file in meanings.zip that would hold the word. Three second letters share one."""
    return f"{key[:1]}{ord(key[1:2] or 'a') // 3}.txt"
