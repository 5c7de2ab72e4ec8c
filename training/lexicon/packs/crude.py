"""The words of a pack that count when played, and are never suggested."""

import json
import re

from boggle_vision.game.dictionary.language import LANGUAGES

from ..labels import offensive_patterns
from .definitions import marked_crude
from .entries import Entries
from .sources import source


def crude_words(entries: Entries) -> tuple[set[str], set[str]]:
    """The keys of all that are offensive, and of those on which list and stems agree."""
    recipe, played = entries.recipe, LANGUAGES[entries.recipe.code].played
    stems = re.compile("|".join((offensive_patterns()[recipe.code], *recipe.labelled("stems"))))
    public = json.loads((source("naughty-words") / f"package/{recipe.code}.json").read_bytes())
    harmless = recipe.labelled("harmless")
    listed = (
        {word.lower() for word in public} | marked_crude(recipe)
    ) - harmless | recipe.labelled("crude")
    offensive, obscene = set(), set()
    for word, headwords in entries.headwords.items():
        if word not in listed and not harmless.isdisjoint((word, *headwords)):
            continue
        is_listed = word in listed or listed.issuperset(headwords)
        has_the_stem = bool(stems.fullmatch(played(word)))
        if is_listed or has_the_stem:
            offensive.add(played(word))
        if is_listed and has_the_stem:
            obscene.add(played(word))
    excused = set(map(played, recipe.labelled("harmless-alone")))
    return offensive - excused, obscene - excused
