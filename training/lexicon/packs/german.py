"""German gives a capital to nouns as well as to names. Wiktionary's nouns tell them apart."""

import csv
from collections.abc import Collection, Iterator
from functools import cache

from .sources import source
from .usage import lemmas, zipf

IN_USE = 2.0  # on the Zipf scale
_NAMES = {"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname"}
_NOUNS = {"Substantiv", "adjektivische Deklination", "Zahlklassifikator"}
_PLURAL_FLAGS = set("EFNPRpq")
_CASES = ("nominativ", "genitiv", "dativ", "akkusativ")


@cache
def _rows() -> list[tuple[str, set[str], dict[str, str]]]:
    with (source("german-nouns") / "german_nouns/nouns.csv").open(encoding="utf-8") as file:
        rows = ({name: cell for name, cell in row.items() if cell} for row in csv.DictReader(file))
        return [(row["lemma"], set(row["pos"].split(",")), row) for row in rows]


@cache
def names() -> list[str]:
    return sorted({lemma for lemma, kinds, _ in _rows() if kinds & _NAMES})


def given_names_and_places() -> set[str]:
    """In lower case. Surnames are left out, since so many are trades."""
    return {lemma.lower() for lemma, kinds, _ in _rows() if kinds & {"Vorname", "Toponym"}}


def is_name(written: str) -> bool:
    return written in _name_set() and written not in nouns()


@cache
def nouns() -> dict[str, list[str]]:
    """Each common noun with its forms. A row with no gender and no plural is a name's."""
    found: dict[str, list[str]] = {}
    for lemma, kinds, row in _rows():
        if kinds <= _NOUNS and any(name.startswith("genus") or "plural" in name for name in row):
            forms = (cell for name, cell in row.items() if name.startswith(_CASES))
            found.setdefault(lemma, [lemma]).extend(form for form in forms if form.isalpha())
    return found


def is_noun(stem: str, flags: Collection[str]) -> bool:
    if stem in _noun_forms():
        return True
    if stem in _name_set():
        return False
    # What Wiktionary lacks is a noun if it is made of nouns, or has a plural.
    return _is_compound(stem) or not _PLURAL_FLAGS.isdisjoint(flags)


def compounds_in_use() -> Iterator[str]:
    """Hunspell builds most compounds by rule, and a rule would allow any."""
    nouns = (word.capitalize() for word in lemmas("de") if zipf(word, "de") >= IN_USE)
    return (noun for noun in nouns if noun in lemmas("de") and is_noun(noun, ()))


def _is_compound(noun: str) -> bool:
    halves = ((noun[:at], noun[at:].capitalize()) for at in range(3, len(noun) - 2))
    return any(last in _noun_forms() and _may_lead(first, last) for first, last in halves)


def _may_lead(first: str, last: str) -> bool:
    is_a_place = last in ("Bach", "Berg", "Burg", "Dorf", "Feld", "Heim", "Mann", "Stadt", "Tal")
    is_a_noun = any(one in _noun_forms() for one in (first, first.removesuffix("s"), first + "e"))
    return not is_a_place and (is_a_noun or len(last) > 4)


@cache
def _noun_forms() -> frozenset[str]:
    return frozenset(form for forms in nouns().values() for form in forms)


@cache
def _name_set() -> frozenset[str]:
    return frozenset(names())
