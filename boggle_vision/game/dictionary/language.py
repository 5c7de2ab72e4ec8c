"""How each language's spellings are played, on dice that mostly have no accents."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ...base.errors import BoggleError
from ...base.text import strip_accents
from ...base.wording import unsaid

Code: TypeAlias = Literal["en", "fr", "de", "es", "it", "nl"]


@dataclass(frozen=True, eq=False)
class Language:
    name: str  # in English, until it goes through `say`
    accented: str = ""  # the letters that it has beyond a to z
    played_as: Mapping[str, str] = field(default_factory=dict)  # where not as the bare letter
    has_plain_q: bool = False  # on its dice, in place of Qu
    capitalises_nouns: bool = False
    drops_accents: bool = True
    typed_accent: re.Pattern[str] | None = None  # an apostrophe that stands for an accent

    def played(self, text: str) -> str:
        """The letters that spell `text` on the dice. It is in lower case."""
        if self.typed_accent and text.endswith("'"):
            text = self.typed_accent.sub(r"\1", text)
        if text.isascii() or not self.drops_accents:
            return text
        table = {ord(a): self.played_as.get(a) or strip_accents(a) for a in set(text)}
        return text.translate(table)


LANGUAGES: dict[Code, Language] = {
    "en": Language(unsaid("English")),
    "fr": Language(unsaid("French"), "àâæçéèêëîïôœùûüÿ", has_plain_q=True),
    "de": Language(
        unsaid("German"),
        "äöüß",
        {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
        has_plain_q=True,
        capitalises_nouns=True,
    ),
    "es": Language(unsaid("Spanish"), "áéíñóúü", {"ñ": "ñ"}, has_plain_q=True),
    "it": Language(
        unsaid("Italian"),
        "àèéìòù",
        # CITTA' is città, but PO' and its like are cut short.
        typed_accent=re.compile(r"^(?!(?:[pmt]o|[bdnv]e|[cdfv]a|di|sta)'$)(\w+[aeiou])'$"),
    ),
    "nl": Language(unsaid("Dutch"), "äèéêëïöü", has_plain_q=True),
}
_NOT_GIVEN = Language("Not given", drops_accents=False)  # Ä is not A in Finnish


def language_of(code: Code | None) -> Language:
    if code is None:
        return _NOT_GIVEN
    if code not in LANGUAGES:
        remedy = f"Give one of {', '.join(LANGUAGES)}, or none to play every letter as written."
        raise BoggleError("bad-language", f"{code!r} is not a language that is known.", remedy)
    return LANGUAGES[code]
