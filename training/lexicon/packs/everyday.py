"""How well known each spelling is. Every form of an everyday word is everyday too."""

from collections import defaultdict
from collections.abc import Collection
from math import log10

from boggle_vision.game.dictionary.commonness import Commonness
from boggle_vision.game.dictionary.language import LANGUAGES

from .definitions import widely_translated
from .entries import ABBREVIATION, NAME, Entries
from .usage import zipf

# On the Zipf scale, where 3 is once in a million words.
EVERYDAY = {2: 4.0, 3: 3.2, 4: 2.8}  # by length, since a short string is often met by accident
EVERYDAY_IF_LONGER = 2.3
EVERYDAY_IF_TRANSLATED = {2: 4.0, 3: 2.4}  # texts seldom speak of animals, toys and the kitchen
EVERYDAY_IF_LONGER_AND_TRANSLATED = 1.9
STEPS = {Commonness.COMMONEST: 4.2, Commonness.COMMON: 3.3, Commonness.KNOWN: 2.3}


def commonness(entries: Entries, defined: Collection[str]) -> dict[str, Commonness]:
    met = {word: _as_a_word(word, entries, defined) for word in entries.headwords}
    uses: dict[str, float] = defaultdict(float)
    for word, headwords in entries.headwords.items():
        # A form that two words share says nothing of which is in use.
        for headword in [word] if word in headwords else headwords[:1] * (len(headwords) == 1):
            uses[headword] += 10 ** met[word] - 1
    translated = widely_translated(entries.recipe)

    def least(headword: str) -> float:
        if headword in translated:
            return EVERYDAY_IF_TRANSLATED.get(len(headword), EVERYDAY_IF_LONGER_AND_TRANSLATED)
        return EVERYDAY.get(len(headword), EVERYDAY_IF_LONGER)

    everyday = {word for word, count in uses.items() if log10(count + 1) >= least(word)}
    played = LANGUAGES[entries.recipe.code].played
    labelled = set(map(played, entries.recipe.labelled("everyday")))
    everyday |= {word for word in entries.headwords if played(word) in labelled}

    def step(word: str) -> Commonness:
        is_often_met = met[word] >= EVERYDAY.get(len(word), EVERYDAY[4])
        if not is_often_met and everyday.isdisjoint((word, *entries.headwords[word])):
            return Commonness.RARE
        return next((one for one, bar in STEPS.items() if met[word] >= bar), Commonness.VARIANT)

    return {word: step(word) for word in entries.headwords}


def _as_a_word(word: str, entries: Entries, defined: Collection[str]) -> float:
    """Texts count a name, or an English word, along with an obscure word that is spelled so."""
    met = zipf(word, entries.recipe.code)
    is_also_a_name = word in entries.refused[NAME] or word in entries.refused[ABBREVIATION]
    if is_also_a_name or zipf(word, "en") > met + 0.5:
        met -= 0.4 if word in defined else 0.9
    return max(met, 0)
