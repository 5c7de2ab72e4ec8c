"""Every spelling in a language's sources, told apart as a word, a name or an abbreviation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from boggle_vision.base.text import strip_accents
from boggle_vision.game.dictionary import hunspell
from boggle_vision.game.dictionary.language import LANGUAGES

from . import diminutives, german, italian, spanish
from .definitions import articles_for, names_in, only_names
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
    guessed: set[tuple[str, str]] = field(
        default_factory=set
    )  # links that no rule of Hunspell made

    def add(self, written: str, headword: str, kind: str) -> None:
        word, code = _plain(written).removesuffix("."), self.recipe.code
        if len(word) > (LONGEST_IN_USE if zipf(word, code) else LONGEST):
            return
        if len(word) < 2 or not re.fullmatch("[a-zñ]+", LANGUAGES[code].played(word)):
            return
        if kind != WORD:
            self.refused[kind].add(word)
        elif _plain(headword) not in self.headwords.setdefault(word, []):
            self.headwords[word].append(_plain(headword))


def read_entries(recipe: Recipe) -> Entries:
    entries = Entries(recipe)
    _add_hunspell(entries)
    _add_names(entries)
    _add_other_lists(entries)
    _amend(entries)
    _add_diminutives(entries)
    _link_irregular_forms(entries)
    return entries


def _add_hunspell(entries: Entries) -> None:
    recipe = entries.recipe
    file = source(recipe.hunspell) / "usr/share/hunspell" / recipe.file
    aff, stems = hunspell.read(*(file.with_suffix(end).read_bytes() for end in (".aff", ".dic")))
    every_rule = hunspell.Rules(aff)
    rules = hunspell.Rules(italian.without_pronouns(aff)) if recipe.code == "it" else every_rule
    forbidden = {stem.stem for stem in stems if aff.FORBIDDENWORD in stem.flags}
    for stem in stems:
        is_whole = not {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} & stem.flags
        if not (is_whole and stem.stem.removesuffix(".").isalpha()):
            continue
        kind = _kind_of_stem(stem, aff, recipe)
        forms = dict(_forms(stem, aff, rules, recipe))
        if rules is not every_rule:
            joined = (
                form for form, _ in _forms(stem, aff, every_rule, recipe) if form not in forms
            )
            forms |= {form: form for form in joined if italian.is_no_verb(form)}
        for form, headword in forms.items():
            if form not in forbidden and not (recipe.code == "es" and spanish.is_reflexive(form)):
                entries.add(form, headword, _kind_of_form(form, stem.stem, kind))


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
    kind = _kind_by_spelling(stem.stem)
    if recipe.code == "de" and kind == NAME and german.is_noun(stem.stem, stem.flags):
        return WORD
    has_a_pronoun = {"es": spanish.has_a_pronoun, "it": italian.has_a_pronoun}.get(recipe.code)
    is_bare = kind == WORD and aff.SFX.keys().isdisjoint(stem.flags)
    if is_bare and has_a_pronoun and has_a_pronoun(stem.stem):
        return FRAGMENT
    return _french_kind(stem, aff, kind) if recipe.code == "fr" else kind


def _french_kind(stem: Any, aff: Any, kind: str) -> str:
    """Its entries give their parts of speech."""
    parts = stem.data.get("po", [])
    if (
        kind == WORD
        and aff.NOSUGGEST in stem.flags
        and re.fullmatch("[ivxlcdm]+(e|er|re)", stem.stem)
    ):
        return ABBREVIATION  # a Roman ordinal
    if kind == WORD and len(stem.stem) < 4 and parts and all("loc." in part for part in parts):
        return FRAGMENT  # of a phrase, such as ad hoc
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


def _kind_by_spelling(written: str) -> str:
    rest = _unjoined(written)[2 if written.startswith(("Ĳ", "IJ")) else 1 :]
    has_no_vowel = not re.search("[aeiouy]", strip_accents(_plain(written)))
    if written.endswith(".") or rest != rest.lower() or has_no_vowel:
        return ABBREVIATION
    return WORD if written.islower() else NAME


def _add_names(entries: Entries) -> None:
    recipe = entries.recipe
    for name in (*names_in(recipe), *(german.names() if recipe.code == "de" else ())):
        if zipf(name, recipe.code) and not name.islower():
            entries.add(name, name, _kind_by_spelling(name))


def _add_other_lists(entries: Entries) -> None:
    recipe = entries.recipe
    if recipe.code == "nl":  # Hunspell builds compounds by rule, and this lists the approved
        for word in (source("wdutch") / "usr/share/dict/dutch").read_text("utf-8").splitlines():
            if _plain(word) not in entries.headwords:
                entries.add(word, word, _kind_by_spelling(word))
    elif recipe.code == "de":
        for noun, forms in german.nouns().items():
            for form in forms if zipf(noun, "de") else ():
                is_short = _kind_by_spelling(form) == ABBREVIATION
                entries.add(form, noun, ABBREVIATION if is_short else WORD)
        _add_if_new(entries, german.compounds_in_use())
    elif recipe.code == "es":
        _add_if_new(entries, spanish.game_words_in_use())
    elif recipe.code == "it":  # its Hunspell lacks many a loan and clipped word, such as iglù
        nouns = (w for w, its in articles_for(recipe).items() if any(one.tag == "n" for one in its))
        _add_if_new(entries, (w for w in nouns if zipf(w, "it") > max(1.5, zipf(w, "en"))))


def _add_diminutives(entries: Entries) -> None:
    code, known = entries.recipe.code, _keys(entries)
    for forms, base in list(diminutives.in_use(code, entries.headwords)):
        keys = [LANGUAGES[code].played(form) for form in forms]
        for form, key in zip(forms, keys, strict=True):
            if known.isdisjoint((keys[0], key)):
                entries.add(form, base, WORD)


def _keys(entries: Entries) -> set[str]:
    played = LANGUAGES[entries.recipe.code].played
    return {played(one) for some in (entries.headwords, *entries.refused.values()) for one in some}


def _add_if_new(entries: Entries, words: Iterable[str]) -> None:
    """A weaker source overrules nothing, and adds no spelling to a word."""
    played, known = LANGUAGES[entries.recipe.code].played, _keys(entries)
    for word in words:
        if played(word.lower()) not in known and _kind_by_spelling(word) != ABBREVIATION:
            entries.add(word, word, WORD)


def _amend(entries: Entries) -> None:
    names = entries.recipe.labelled(NAME)
    if entries.recipe.code == "de":
        names |= only_names(entries.recipe) - entries.recipe.labelled(WORD)
    for word, headwords in list(entries.headwords.items()):
        if names.issuperset(headwords):  # a form that another word has too, as POLEN is, stays
            del entries.headwords[word]
            if word in names:
                entries.refused[NAME].add(word)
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
            if lemma not in headwords:
                entries.guessed.add((word, lemma))
            headwords[:] = [lemma, *(one for one in headwords if one != lemma)]


def _plain(written: str) -> str:
    return _unjoined(written).lower()


def _unjoined(written: str) -> str:
    """Ĳ as two letters."""
    return unicodedata.normalize("NFKC", written)
