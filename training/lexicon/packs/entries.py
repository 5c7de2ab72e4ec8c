"""Every spelling in a language's sources, told apart as a word, a name or an abbreviation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from boggle_vision.base.text import strip_accents
from boggle_vision.game.dictionary import hunspell
from boggle_vision.game.dictionary.language import LANGUAGES

from . import german
from .definitions import names_in
from .recipes import Recipe
from .sources import source
from .usage import lemmas, zipf

# A longer word all but never lies on a board, so only those in use are worth a phone's memory.
LONGEST, LONGEST_IN_USE = 15, 25
WORD, NAME, ABBREVIATION, FRAGMENT = "word", "proper-noun", "abbreviation", "not-a-word"
_FRENCH_KINDS = {
    **dict.fromkeys(("npr", "prn", "patr"), NAME),
    **dict.fromkeys(("err", "pfx", "sfx"), FRAGMENT),
    "nbro": ABBREVIATION,
}


@dataclass
class Entries:
    """In lower case, with their accents."""

    recipe: Recipe
    headwords: dict[str, list[str]] = field(default_factory=dict)  # of each word, itself included
    refused: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by kind

    def add(self, written: str, headword: str, kind: str) -> None:
        word, code = _plain(written).removesuffix("."), self.recipe.code
        if len(word) > (LONGEST_IN_USE if zipf(word, code) else LONGEST):
            return
        if not re.fullmatch("[a-zñ]{2,}", LANGUAGES[code].played(word)):
            return
        if kind != WORD:
            self.refused[kind].add(word)
        elif _plain(headword) not in self.headwords.setdefault(word, []):
            self.headwords[word].append(_plain(headword))


def read_entries(recipe: Recipe) -> Entries:
    entries = Entries(recipe)
    folder = source(recipe.hunspell) / "usr/share/hunspell"
    aff, stems = hunspell.read(
        *((folder / f"{recipe.file}.{e}").read_bytes() for e in ("aff", "dic"))
    )
    rules = hunspell.Rules(aff)
    forbidden = {stem.stem for stem in stems if aff.FORBIDDENWORD in stem.flags}
    for stem in stems:
        is_whole = not {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} & stem.flags
        if is_whole and stem.stem.removesuffix(".").isalpha():
            kind = _kind_of_stem(stem, aff, recipe)
            for form, headword in _forms(stem, aff, rules, recipe):
                if form not in forbidden:
                    entries.add(form, headword, _kind_of_form(form, stem.stem, kind))
    _add_other_lists(entries)
    _amend(entries)
    _link_irregular_forms(entries)
    return entries


def _forms(stem: Any, aff: Any, rules: hunspell.Rules, recipe: Recipe) -> Iterator[tuple[str, str]]:
    """With its headword: what a prefix or a suffix such as -ción makes is a word of its own."""

    def made_by(flags: set[str]) -> list[str]:
        return list(rules.forms(hunspell.Form(stem.stem, frozenset(flags))))

    flags = set(stem.flags) - set(recipe.barred)
    deriving = {one for one in flags if one in aff.PFX or one in {*recipe.deriving, *recipe.if_met}}
    own = set(made_by(flags - deriving))
    yield from ((form, stem.stem) for form in sorted(own))
    for flag in sorted(deriving):
        alone = made_by({flag} | flags & {aff.NEEDAFFIX})
        forms = made_by(flags - deriving | {flag}) if alone != [stem.stem] else []
        headword = min(sorted(set(alone) - own), key=len, default=stem.stem)
        if flag not in recipe.if_met or zipf(headword, recipe.code):
            kept = (one for one in sorted(set(forms) - own))
            is_a_number = flag in recipe.if_met and flag not in aff.PFX
            yield from (
                (one, headword) for one in kept if not is_a_number or zipf(one, recipe.code)
            )


def _kind_of_stem(stem: Any, aff: Any, recipe: Recipe) -> str:
    kind = _kind_by_spelling(stem.stem, recipe)
    if recipe.code == "de" and kind == NAME and german.is_noun(stem.stem, stem.flags):
        return WORD
    if recipe.code != "fr":
        return kind
    parts = stem.data.get("po", [])
    if kind == WORD and aff.KEEPCASE in stem.flags:  # a unit's symbol
        return ABBREVIATION
    if "titr" in parts and kind == NAME:
        return ABBREVIATION
    if kind == WORD or (stem.stem.islower() and "interj" in parts):
        return next((_FRENCH_KINDS[part] for part in parts if part in _FRENCH_KINDS), WORD)
    return kind


def _kind_of_form(form: str, stem: str, kind: str) -> str:
    """A prefix may bring a capital, as in the symbol for megawatts."""
    return ABBREVIATION if kind == WORD and stem.islower() and not form.islower() else kind


def _kind_by_spelling(written: str, recipe: Recipe) -> str:
    rest = _unjoined(written)[2 if written.startswith(("Ĳ", "IJ")) else 1 :]
    has_no_vowel = not re.search("[aeiouy]", strip_accents(_plain(written)))
    if written.endswith(".") or rest != rest.lower() or has_no_vowel:
        return ABBREVIATION
    return WORD if written.islower() else NAME


def _add_other_lists(entries: Entries) -> None:
    recipe = entries.recipe
    if "wdutch" in recipe.also:  # Hunspell builds compounds by rule, and this lists the approved
        for word in (source("wdutch") / "usr/share/dict/dutch").read_text("utf-8").splitlines():
            if _plain(word) not in entries.headwords:
                entries.add(word, word, _kind_by_spelling(word, recipe))
    if "german-nouns" in recipe.also:
        for noun, forms in german.nouns().items():
            for form in forms if zipf(noun, "de") else ():
                is_short = _kind_by_spelling(form, recipe) == ABBREVIATION
                entries.add(form, noun, ABBREVIATION if is_short else WORD)
    for name in (*names_in(recipe), *(german.names() if recipe.code == "de" else ())):
        if zipf(name, recipe.code) and not name.islower():
            entries.add(name, name, _kind_by_spelling(name, recipe))


def _amend(entries: Entries) -> None:
    for kind in (NAME, ABBREVIATION, FRAGMENT):
        for word in entries.recipe.labelled(kind):
            entries.headwords.pop(word, None)
            entries.refused[kind].add(word)
    for word in sorted(entries.recipe.labelled(WORD)):
        entries.add(word, word, WORD)


def _link_irregular_forms(entries: Entries) -> None:
    known = lemmas(entries.recipe.code)
    for word, headwords in entries.headwords.items():
        lemma = (known.get(word) or known.get(word.capitalize()) or word).lower()
        if lemma != word and lemma in entries.headwords:
            headwords[:] = [lemma, *(one for one in headwords if one != lemma)]


def _plain(written: str) -> str:
    return _unjoined(written).lower()


def _unjoined(written: str) -> str:
    """Ĳ as two letters."""
    return unicodedata.normalize("NFKC", written)
