"""What English words mean, how common they are, and which ones not to suggest."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from ...base.files import DATA
from .commonness import Commonness
from .language import Code
from .packed import data_lines, look_up, place_of

RARE = 3


@dataclass(frozen=True)
class Sense:
    part: str  # of speech; empty for a definition from your own dictionary
    text: str


def senses(key: str) -> tuple[Sense, ...]:
    """Up to three, the best known first. An inflected form names its base."""
    fields = (look_up(key, _meanings(shard_of(key))) or "").split("\t")
    return tuple(map(Sense, fields[::2], fields[1::2]))


def usual_form(key: str) -> str | None:
    """For a regular form of an irregular word, such as GOED: what is said in its place."""
    return look_up(key, data_lines("usual-forms"))


def commonness(key: str) -> Commonness | None:
    at = place_of(key, data_lines("words"))
    (digits,) = data_lines("commonness")  # one for each word
    return None if at is None else Commonness(int(digits[at]))


def is_rare(key: str) -> bool:
    known = commonness(key)
    return known is not None and known >= Commonness.RARE


def rarity(key: str) -> int:
    """0 for the commonest words, up to `RARE` for those that few people know."""
    known = commonness(key)
    return RARE if known is None or known >= Commonness.RARE else min(known, Commonness.KNOWN)


def is_offensive(key: str, language: Code | None = None) -> bool:
    """It goes by the language, since DICK is German for thick."""
    if language in (None, "en"):
        return key in _listed("offensive")
    return bool(_offensive_pattern(language).fullmatch(key))


def is_obscene(key: str) -> bool:
    return key in _listed("obscene")


def shard_of(key: str) -> str:
    """The file in meanings.zip that would hold the word."""
    return f"{key[:2]}.txt"


@lru_cache(maxsize=64)
def _meanings(shard: str) -> list[str]:
    import zipfile  # here, so that a round with no meanings does not wait for it

    with zipfile.ZipFile(DATA / "meanings.zip") as archive:
        return archive.read(shard).decode().split("\n") if shard in archive.namelist() else []


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(data_lines(name))


@cache
def _offensive_pattern(language: Code) -> re.Pattern[str]:
    patterns = dict(line.split("\t") for line in data_lines("offensive-patterns"))
    return re.compile(patterns[language])
