"""Meanings from FreeDict. Those of its dictionaries that come from Wiktionary explain each word
in its own language, beside the translation. The Spanish one has only English translations.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from . import german, spanish
from .recipes import Recipe
from .sources import source
from .usage import zipf

LONGEST = 130
FUNCTION_WORD = 6.4  # on the Zipf scale. So common a word is seldom the noun that is spelled so
_PARTS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}
_PARTS |= {part: part for part in ("pronoun", "preposition", "conjunction", "interjection")}
_NO_WORDS = ("pn", "suffix", "prefix", "abbreviation", "letter", "symbol")
_HEAD = re.compile(r"^(\S[^/\n]*?) /.*/(?: <(\w+)[^>\n]*>)?$", re.M)
_MARKUP = re.compile(r"[{}\[\]|<>=#*_]|''")
_GRAMMAR = re.compile(
    r"\((aggettivo|sostantivo|verbo|avverbio|(in)?transiti|pronominal|sich)", re.I
)
_VULGAR = re.compile(
    r"^(\([^)]*\) )*\((vulgaire|injurieux|insulte|raciste|volgare|vulgar|vulgair|scheldwoord)"
    r"|^(volgare per|termine volgare|scheldwoord)|\b(vulgär|derb|obszön)[:,]|Schimpfwort für",
    re.I,
)
_CRUDE = re.compile(
    _VULGAR.pattern + r"|\((argot|sexualité)\)|(relations?|rapports?|acte) sexuel|faire l.amour"
    r"|Geschlechts(verkehr|akt|teil|organ)|Beischlaf|geslachts(gemeenschap|daad|deel|orgaan)"
    r"|fare sesso|(rapport|att)[oi] sessual|\bg[eé]nita[lu]",
    re.I,
)
_OF_A_NAME = re.compile(
    r"^(\S+ ){0,3}(Vorname|Familienname|Nachname)\b|^(die )?Hauptstadt (von|de[rs]|\w+s\b)"
    r"|^(eine? |die |der )?(\w+e[rs]? )?(Stadt|Gemeinde|Staat|Fluss|Insel|Bundesland|Bundesstaat)"
    r" (in|im) (de[mr] )?[A-ZÄÖÜ]|^Sternbild"
)


class Article(NamedTuple):
    headword: str
    tag: str
    lines: list[str]


def definitions(recipe: Recipe, headwords: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
    """By headword in lower case: parts of speech with their texts, the most general first."""
    found = spanish.translations(headwords) if recipe.code == "es" else {}
    for word, articles in articles_for(recipe).items():
        may_be_a_noun = zipf(word, recipe.code) < FUNCTION_WORD
        senses = _ranked([one for one in articles if may_be_a_noun or one.tag != "n"], recipe)
        if senses and word not in found:
            found[word] = senses
    return found


def _ranked(articles: list[Article], recipe: Recipe) -> list[tuple[str, str]]:
    """A sense weighs more for each dictionary that translates it, and for coming early there."""
    weights: dict[tuple[str, str], float] = defaultdict(float)
    for headword, tag, lines in articles:
        texts = [_tidied(text) for text in _explanations(lines, recipe)]
        # Where the main sense cannot be shown, a lesser one would be taken for it.
        if not texts or not texts[0] or _CRUDE.search(texts[0]):
            continue
        for place, text in enumerate(texts):
            is_fit = text and not _OF_A_NAME.search(text) and not (place and _CRUDE.search(text))
            if is_fit and text.lower() != headword.lower():
                weight = 1 + 1 / (place + 1) + len(lines) / 100  # a longer article is better known
                weights[_PARTS.get(tag, ""), text] += weight / (
                    1.5 + place if _is_special(text) else 1
                )
    return sorted(weights, key=lambda sense: -weights[sense])


def _is_special(text: str) -> bool:
    """It is marked with a field, a region or a register, as in (Médecine)."""
    return bool(re.match(r"\([^)]{,30}\)", text)) and not _GRAMMAR.match(text)


def marked_crude(recipe: Recipe) -> set[str]:
    """The words whose every sense is marked as vulgar or as an insult."""
    return {word for word, texts in _texts(recipe) if all(map(_VULGAR.search, texts))}


def only_names(recipe: Recipe) -> set[str]:
    """The German dictionaries tag a name as they do a noun, but its senses give it away."""
    named = {word for word, texts in _texts(recipe) if all(map(_OF_A_NAME.search, texts))}
    return named & german.given_names_and_places()


def _texts(recipe: Recipe) -> Iterator[tuple[str, list[str]]]:
    for word, articles in articles_for(recipe).items():
        each = [list(_explanations(one.lines, recipe)) for one in articles]
        if all(each):
            yield word, [text for texts in each for text in texts]


@cache
def articles_for(recipe: Recipe) -> dict[str, list[Article]]:
    """By headword in lower case, from all of the language's dictionaries."""
    found = defaultdict(list)
    for package in recipe.glossary_packages:
        for one in _articles(package):
            is_a_name = (
                german.is_name(one.headword) if recipe.code == "de" else not one.headword.islower()
            )
            if one.headword.isalpha() and one.tag not in _NO_WORDS and not is_a_name:
                found[one.headword.lower()].append(one)
    return dict(found)


@cache
def widely_translated(recipe: Recipe) -> set[str]:
    """Small bilingual dictionaries have the words that a learner needs."""
    packages = recipe.glossary_packages
    held = Counter(
        word
        for package in packages
        for word in {one.headword.lower() for one in _articles(package) if one.tag not in _NO_WORDS}
    )
    return {word for word, count in held.items() if count >= min(3, len(packages))}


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
        texts = ["" if re.match(r" ?\d+\.( |$)", line) else line for line in lines[1:]]
        yield from texts[:1]  # empty where the first sense has no explanation
        yield from filter(None, texts[1:])


def _tidied(text: str) -> str:
    if re.search(r"unter \[|^(singolare|plurale|Héraldique)$", text):  # it cannot stand alone
        return ""
    text = re.sub(r"^(nur )?Plural \d[^:]{0,12}:", "", text)
    text = re.sub(
        r"\[\d[\d, a-z\u2013]*\]|^\}\}:?", "", text
    )  # such as a pointer to another's sense
    text = " ".join(text.split()).rstrip(" .:;")
    if _MARKUP.search(text) or re.fullmatch(r"\([^)]*\)|.{0,3}", text):
        return ""
    return text if len(text) <= LONGEST else text[: LONGEST - 3].rsplit(" ", 1)[0] + "..."
