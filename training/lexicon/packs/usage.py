"""How often each spelling is met, from wordfreq, and what it is a form of, from simplemma."""

import gzip
import sys
from collections.abc import Mapping
from functools import cache

import msgpack

from .sources import source


@cache
def _zipfs(code: str) -> dict[str, float]:
    path = source("wordfreq") / f"wordfreq/data/large_{code}.msgpack.gz"
    _, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    return {word: 9 - place / 100 for place, band in enumerate(bands) for word in band}


def zipf(word: str, code: str) -> float:
    """The logarithm of its uses in a billion words, or 0 if it is never met."""
    return _zipfs(code).get(word.casefold(), 0)


def spellings_met(code: str) -> list[str]:
    """The commonest first."""
    return list(_zipfs(code))


@cache
def lemmas(code: str) -> Mapping[str, str]:
    """It knows the irregular forms that Hunspell lists as stems of their own, such as GING."""
    sys.path.insert(0, str(source("simplemma")))
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return dict(DefaultDictionaryFactory().get_dictionary(code))
