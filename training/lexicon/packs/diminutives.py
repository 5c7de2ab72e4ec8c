"""Regular diminutives, of which spelling dictionaries list few. Those in use count.

Dutch needs none: its source has them, and what else ends in -je is a verb run into its pronoun.
"""

import re
from collections.abc import Collection, Iterator

from . import german
from .usage import lemmas, spellings_met, zipf

MET, BASE_MET = {"es": 1.4, "it": 1.7, "de": 1.7}, 3.2  # on the Zipf scale
# Each ending, with those that its base may have in its place. A dash is for none.
_ENDINGS = {
    "es": "ito:o,e,- ita:a cito:-,zo cita:-,za ecito:-,o ecita:-,a quito:co quita:ca guito:go "
    "guita:ga cecito:z cecita:z oncito:ón incito:ín",
    "it": "ino:o,e ina:a,e etto:o,e etta:a,e cino:e cina:a,e chino:co china:ca chetto:co "
    "chetta:ca ghetto:go ghetta:ga uccio:o,e",
    "de": "chen:-,e,en lein:-,e,en",
}


def in_use(code: str, words: Collection[str]) -> Iterator[tuple[list[str], str]]:
    """The forms of each, the singular first, with its base."""
    pairs = (one.split(":") for one in _ENDINGS.get(code, "").split())
    endings = {ending: others.replace("-", "").split(",") for ending, others in pairs}
    for word in (one for one in spellings_met(code) if one.endswith(tuple(endings))):
        met = zipf(word, code)
        is_misspelled = code == "es" and "zit" in word  # CABEZA gives CABECITA
        if is_misspelled or met < max(MET[code], zipf(word, "en") + 0.3):
            continue
        bases = [
            base
            for ending, others in endings.items()
            for other in (others if word.endswith(ending) else ())
            for base in _unmutated(word.removesuffix(ending), other, code)
            if len(base) > 2 and zipf(base, code) >= max(BASE_MET, met + 0.3)
            if base in words and _is_a_noun_or_adjective(base, code, words)
        ]
        if bases:
            yield [word, _inflected(word, code)], max(bases, key=lambda one: zipf(one, code))


def _unmutated(stem: str, ending: str, code: str) -> list[str]:
    """A German diminutive has an umlaut if it can, so KATZCHEN is a misspelling."""
    if code != "de":
        return [stem + ending]
    if re.search("[aou]", stem) and not re.search("[äöü]|eu", stem):
        return []
    return [stem + ending, stem.translate(str.maketrans("äöü", "aou")) + ending]


def _is_a_noun_or_adjective(base: str, code: str, words: Collection[str]) -> bool:
    if code == "de":
        return base.capitalize() in german.nouns()
    if code == "it":
        return lemmas(code).get(base) in (base, base[:-1] + "o")
    stem = re.sub("z$", "c", base)
    stems = (stem, stem.replace("ón", "on").replace("ín", "in").replace("á", "a"))
    return any(one + ending in words for one in stems for ending in ("s", "es"))


def _inflected(word: str, code: str) -> str:
    """Its plural, or in German its genitive."""
    if code != "it":
        return word + "s"
    return word[:-1] + "e" if word.endswith("a") else re.sub("i?o$", "i", word)
