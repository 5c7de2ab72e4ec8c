"""English inflection, read backwards: which words a spelling may be a form of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

PLURAL, PRESENT, PAST, ING = "plural", "present tense", "past form", "-ing form"
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"
_ENDINGS = (
    ("s", "noun", PLURAL),
    ("s", "verb", PRESENT),
    ("ed", "verb", PAST),
    ("ing", "verb", ING),
    ("er", "adjective", COMPARATIVE),
    ("est", "adjective", SUPERLATIVE),
)
_SHORT_VOWEL = r"(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$"
_ONE_SYLLABLE = r"(?:[^aeiouy]|qu|^y)*[aeiouy][^aeiouy]"


class Form(NamedTuple):
    base: str
    part: str
    name: str


def spellings(base: str, ending: str) -> list[str]:
    """How the two are joined by rule: ROB and ED make ROBBED, not ROBED."""
    if re.search(r"[^aeiou]y$", base) and ending != "ing":
        return [base[:-1] + ("ies" if ending == "s" else f"i{ending}")]
    if ending == "s":
        if base.endswith(("s", "x", "z", "sh")):
            return [f"{base}es", f"{base}{base[-1]}es"]
        return [f"{base}s", f"{base}es"] if base.endswith(("o", "ch")) else [f"{base}s"]
    if base.endswith("e"):
        if ending != "ing":
            return [base[:-1] + ending]
        if base.endswith("ie"):
            return [f"{base[:-2]}ying"]
        return [base + ending] + ([] if base.endswith("ee") else [base[:-1] + ending])
    if re.search(_SHORT_VOWEL, base):
        doubled = base + ("k" if base.endswith("c") else base[-1]) + ending
        return [doubled] if re.fullmatch(_ONE_SYLLABLE, base) else [base + ending, doubled]
    return [base + ending]


def regular_forms(base: str) -> Iterator[tuple[str, Form]]:
    """Every spelling that the rules make of `base`, whatever its part of speech."""
    for ending, part, name in _ENDINGS:
        for spelling in spellings(base, ending):
            yield spelling, Form(base, part, name)
    if base.endswith("man"):
        yield f"{base[:-2]}en", Form(base, "noun", PLURAL)


def irregular_form(word: str, base: str, part: str) -> Form:
    """WordNet lists them without saying which they are."""
    if part == "verb":
        is_present = word in ("am", "are") or (word.endswith("s") and word != "was")
        name = ING if word.endswith("ing") else PRESENT if is_present else PAST
    elif part == "noun":
        name = PLURAL
    else:
        name = SUPERLATIVE if word.endswith("st") else COMPARATIVE
    return Form(base, part, name)
