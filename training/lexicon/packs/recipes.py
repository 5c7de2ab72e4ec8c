"""What each language is built from, and the model-labelled choices that go with it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from boggle_vision.game.dictionary.language import Code

_LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Recipe:
    code: Code
    hunspell: str  # Debian's package
    file: str  # of its .aff and .dic
    licence: str  # of the words
    glossaries: str  # FreeDict's pairs, the first of which to have a word defines it
    deriving: str = ""  # one-letter flags of suffixes that make another word, not a form
    barred: str = ""  # those that join a pronoun to a verb, or make Roman numerals
    if_met: str = ""  # those that make words without end, of which only the ones in use are kept
    also: tuple[str, ...] = ()  # further packages of words

    @property
    def glossary_packages(self) -> list[str]:
        return [f"dict-freedict-{pair}" for pair in self.glossaries.split()]

    def labelled(self, name: str) -> set[str]:
        return set(_LABELS[self.code].get(name, "").split())


RECIPES = {
    recipe.code: recipe
    for recipe in (
        Recipe(
            "fr",
            "hunspell-fr-comprehensive",
            "fr",
            "MPL-2.0",
            "fra-ita fra-spa fra-por fra-swe fra-bul",
        ),
        Recipe(
            "de",
            "hunspell-de-de-frami",
            "de_DE_frami",
            "GPL-3.0-only",
            "deu-fra deu-swe deu-spa",
            deriving="BFJL",
            also=("german-nouns",),
        ),
        Recipe(
            "es",
            "hunspell-es",
            "es_ES",
            "MPL-2.0",
            "spa-eng",
            deriving="ABCFHJKLMNOPQTU",
            barred="".join(map(chr, range(0xC0, 0x100))),
            also=("an-array-of-spanish-words",),
        ),
        Recipe(
            "it",
            "hunspell-it",
            "it_IT",
            "GPL-3.0-only",
            "ita-fin ita-bul ita-ell ita-pol ita-swe ita-spa",
            deriving="NY",
            barred="£$",
            if_met='|!"@&()=Jde',
        ),
        Recipe(
            "nl",
            "hunspell-nl",
            "nl",
            "BSD-3-Clause",
            "nld-spa nld-swe nld-por nld-fin nld-ind nld-bul",
            also=("wdutch",),
        ),
    )
}
