"""Build language packs: `python -m training.lexicon.packs [CODE...]`."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import click

from boggle_vision.game.dictionary.commonness import Commonness
from boggle_vision.game.dictionary.language import LANGUAGES, Code, Language

from ...paths import ROOT
from ..tables import write_column, write_meanings, write_sorted, write_words
from .bases import base_of
from .crude import crude_words
from .definitions import definitions
from .entries import ABBREVIATION, NAME, Entries, read_entries
from .everyday import commonness
from .notice import write_distribution
from .recipes import RECIPES, Recipe
from .usage import zipf

# Meanings and reasons take more room than words, and long words are hardly ever played.
LONGEST_DEFINED, LONGEST_RARE_DEFINED, LONGEST_WITH_TWO_SENSES = 12, 9, 7
LONGEST_UNUSED_NAME = 7


def build(recipe: Recipe) -> None:
    language, entries = LANGUAGES[recipe.code], read_entries(recipe)
    defined = definitions(recipe, (word for word, its in entries.headwords.items() if word in its))
    steps = commonness(entries, defined)
    offensive, obscene = crude_words(entries)
    spellings: dict[str, list[str]] = defaultdict(list)  # by key, the usual one first
    for word in sorted(steps, key=lambda word: (-_use(word, entries, steps), word)):
        spellings[language.played(word)].append(word)
    keys = sorted(spellings)
    known = {key: min(steps[word] for word in spellings[key]) for key in keys}
    meanings = {
        key: _senses(spellings[key], defined, () if key in offensive else offensive, language)
        for key in keys
        if len(key) <= (LONGEST_DEFINED if known[key] < Commonness.RARE else LONGEST_RARE_DEFINED)
    }
    folder = ROOT / "languages" / recipe.code / f"boggle_vision_{recipe.code}"
    folder.mkdir(parents=True, exist_ok=True)
    write_words(folder, known)
    write_column(folder, "accents", [_accents(spellings[key], language) for key in keys])
    write_column(folder, "bases", [_base(spellings[key][0], entries, defined) for key in keys])
    write_sorted(folder, "refusals", map("\t".join, _refusals(entries, known).items()))
    write_sorted(folder, "offensive", offensive)
    write_sorted(folder, "obscene", obscene)
    write_meanings(folder, meanings)
    write_distribution(recipe, folder)


def _use(word: str, entries: Entries, steps: Mapping[str, Commonness]) -> float:
    """Texts often drop an accent, so that PAPA is given many of the uses of PAPÀ."""
    is_underrated = not word.isascii() and word in entries.headwords[word]
    is_rare = steps[word] >= Commonness.RARE
    return zipf(word, entries.recipe.code) + 0.5 * is_underrated - 9 * is_rare


def _senses(
    spellings: Sequence[str],
    defined: Mapping[str, list[tuple[str, str]]],
    hidden: Collection[str],
    language: Language,
) -> list[tuple[str, str]]:
    """Each spelling's first, and then their second. None may use a word that is `hidden`."""
    ranked = []
    for word in spellings:
        lead = "" if word == spellings[0] else f"{word}: "
        for rank, (part, text) in enumerate(defined.get(word, ())):
            if not any(one in hidden for one in re.findall(r"\w+", language.played(text.lower()))):
                ranked.append((rank, part, lead + text))
    if all(text.startswith(tuple(f"{one}: " for one in spellings)) for _, _, text in ranked):
        return []  # a lesser spelling's sense would be taken for the usual one's
    count = 2 if len(spellings[0]) <= LONGEST_WITH_TWO_SENSES else 1
    return [(part, text) for _, part, text in sorted(ranked, key=lambda one: one[0])[:count]]


def _accents(spellings: Sequence[str], language: Language) -> str:
    def of(word: str) -> str:
        marked = (at for at in reversed(range(len(word))) if not word[at].isascii())
        return " ".join(f"{len(language.played(word[:at]))}{word[at]}" for at in marked)

    return "|".join(map(of, spellings))


def _base(word: str, entries: Entries, defined: Collection[str]) -> str:
    """How many letters to drop from its end, and which to add."""
    if not (base := base_of(word, entries, defined)):
        return ""
    kept = max(length for length in range(len(word) + 1) if base.startswith(word[:length]))
    return f"{len(word) - kept} {base[kept:]}"


def _refusals(entries: Entries, words: Collection[str]) -> dict[str, str]:
    """What is both, as Fiat and FIAT are, is called a name."""
    played = LANGUAGES[entries.recipe.code].played
    kinds = {
        played(word): kind
        for kind in (ABBREVIATION, NAME)
        for word in entries.refused[kind]
        if len(word) <= LONGEST_UNUSED_NAME or zipf(word, entries.recipe.code)
    }
    kinds |= dict.fromkeys(map(played, entries.recipe.labelled(ABBREVIATION)), ABBREVIATION)
    return {key: kind for key, kind in kinds.items() if key not in words}


@click.command()
@click.argument("codes", nargs=-1, type=click.Choice(list(RECIPES)))
def main(codes: tuple[Code, ...]) -> None:
    for code in codes or RECIPES:
        click.echo(LANGUAGES[code].name)
        build(RECIPES[code])


if __name__ == "__main__":
    main()
