"""Meanings from FreeDict. Those of its dictionaries that come from Wiktionary explain each word
in its own language, beside the translation. The Spanish one has only English translations.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from . import spanish
from .recipes import Recipe
from .sources import source

LONGEST = 130
_PARTS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}
_PARTS |= {part: part for part in ("pronoun", "preposition", "conjunction", "interjection")}
_NO_WORDS = ("pn", "suffix", "prefix", "abbreviation", "letter", "symbol")
_HEAD = re.compile(r"^(\S[^/\n]*?) /.*/(?: <(\w+)[^>\n]*>)?$", re.M)
_MARKUP = re.compile(r"[{}\[\]|<>=#*_]|''")


class Article(NamedTuple):
    headword: str
    tag: str
    lines: list[str]


def definitions(recipe: Recipe, headwords: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
    """By headword in lower case: parts of speech with their texts, each article's first first."""
    found = spanish.translations(headwords) if recipe.code == "es" else {}
    for package in recipe.glossary_packages:
        ranked = defaultdict(list)
        for headword, tag, lines in _articles(package):
            is_a_name = not headword.islower() and recipe.code != "de"
            if headword.isalpha() and tag not in _NO_WORDS and not is_a_name:
                texts = filter(None, map(_tidied, _explanations(lines, recipe)))
                for place, text in enumerate(texts):
                    rank = place, -len(lines)  # the longer article is of the better known word
                    if text.lower() != headword.lower():
                        ranked[headword.lower()].append((rank, _PARTS.get(tag, ""), text))
        for word, senses in ranked.items():
            senses.sort(key=lambda sense: sense[0])
            found.setdefault(word, list(dict.fromkeys((part, text) for _, part, text in senses)))
    return found


def names_in(recipe: Recipe) -> list[str]:
    articles = (one for package in recipe.glossary_packages for one in _articles(package))
    return [one.headword for one in articles if one.tag == "pn"]


@cache
def _articles(package: str) -> list[Article]:
    (file,) = (source(package) / "usr/share/dictd").glob("*.dict.dz")
    _, *pieces = _HEAD.split(gzip.decompress(file.read_bytes()).decode())
    triples = zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    return [Article(word, tag or "", body.strip("\n").split("\n")) for word, tag, body in triples]


def _explanations(lines: list[str], recipe: Recipe) -> Iterator[str]:
    """The first line is a translation, and so is any that goes on with its numbering."""
    if recipe.code == "es":
        yield spanish.IN_ENGLISH + "; ".join(re.sub(r"^\d+\. ", "", line) for line in lines[:3])
    elif recipe.code == "nl":  # its explanations are numbered too, so only the first is certain
        yield from (line[3:] for line in lines[1:2] if line.startswith("1. "))
    else:
        yield from (line for line in lines[1:] if not re.match(r" ?\d+\.( |$)", line))


def _tidied(text: str) -> str:
    text = " ".join(text.split()).rstrip(" .:;")
    if _MARKUP.search(text) or re.fullmatch(r"\(.*\)|.{0,3}", text):
        return ""
    return text if len(text) <= LONGEST else text[: LONGEST - 3].rsplit(" ", 1)[0] + "..."
