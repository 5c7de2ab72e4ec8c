"""Which spellings are playable, how well known each is, and why the others are refused."""

import json
from collections.abc import Iterator

from boggle_vision.game.dictionary.commonness import Commonness

from ..fonts import npm_install
from ..paths import NPM
from . import labels, scowl
from .forms import regular_forms, spellings
from .wordnet import WordNet

# A list for word games. It only filters SCOWL's rarer entries, and adds no word of its own.
FILTER = "an-array-of-english-words"
REMOVALS = {word: why for why, words in labels.amendments("remove").items() for word in words}
ADDITIONS = labels.amendments("add")
CONTRACT_WITH_IS = ("that", "there", "here", "what", "who", "where")


def playable_words(wordnet: WordNet) -> dict[str, int]:
    """Each word with its SCOWL size, which grows as words get rarer."""
    npm_install(f"{FILTER}@2.0.0")
    in_games = set(json.loads((NPM / "node_modules" / FILTER / "index.json").read_text("utf-8")))
    names = scowl.lowered(scowl.entries("upper")) | scowl.lowered(scowl.entries("proper-names"))
    words = {}
    for word, size in scowl.entries("words").items():
        if scowl.is_plain(word) and word.islower():
            defined = len(word) > 4 and size <= 70 and word in wordnet.senses
            vouched_for = defined or (size <= 80 and (word in in_games or len(word) > 15))
            # SCOWL's common lists hold letters' plurals and units, such as TS and KW.
            unpronounceable = len(word) < 3 or not set(word) & set("aeiouy")
            if vouched_for or (size <= 60 and not unpronounceable):
                words[word] = size
    for word in scowl.entries("abbreviations"):  # DAL is a food as well as a decalitre
        for form in (word, f"{word}s") if word.islower() and word in in_games else ():
            if form in in_games:
                words.setdefault(form, 80)
    for word in _mostly_names(words, names, wordnet):
        del words[word]
    for kind, added in ADDITIONS.items():
        size = 70 if kind.startswith("rare") else 60
        plurals = (plural for word in added for plural in spellings(word, "s"))
        for word in (*added, *(plural for plural in plurals if plural in in_games)):
            words[word] = min(words.get(word, size), size)
    words |= {"a": 10, "i": 10}
    return {word: size for word, size in words.items() if word not in REMOVALS}


def _mostly_names(words: dict[str, int], names: dict[str, int], wordnet: WordNet) -> set[str]:
    """Well-known names that only word games take for words, as PARIS, with their plurals."""
    obscure = {word for word, size in words.items() if size >= 80 and word not in wordnet.senses}
    suspects = {word for word in obscure if names.get(word, 99) <= 50}
    bases = (word for word in words if word not in suspects and len(word) > 2)
    plurals_of_others = {plural for base in bases for plural in spellings(base, "s")}
    everyday = (word for word, size in words.items() if size <= 60)
    found = suspects - {plural for base in everyday for plural in spellings(base, "s")}
    plurals = {plural for name in found for plural in spellings(name, "s")}
    return found | (plurals & obscure) - plurals_of_others


def commonness(words: dict[str, int], wordnet: WordNet) -> dict[str, Commonness]:
    variants = scowl.variant_spellings().difference(*ADDITIONS.values())
    known = {word: _by_size(size) for word, size in words.items()}
    defined = (word for word in wordnet.senses if word in known)  # WordNet is a large dictionary
    known |= {word: min(known[word], Commonness.RARE) for word in defined}
    known |= {word: Commonness.VARIANT for word in variants if words.get(word, 99) <= 60}
    listed = labels.amendments("commonness")
    for word in _with_forms(listed["everyday"], words, wordnet):
        known[word] = min(known[word], Commonness.KNOWN)
    for word in _with_forms(listed["rare"], words, wordnet):
        if word in listed["rare"] or words[word] > 35:  # a common form is of some other word
            known[word] = max(known[word], Commonness.RARE)
    return known


def _with_forms(bases: list[str], words: dict[str, int], wordnet: WordNet) -> Iterator[str]:
    """With the inflections that are no words in their own right."""
    for base in bases:
        yield base
        written = labels.glosses().get(base, ())
        parts = {part for part, _ in written} or {s.part for s in wordnet.senses.get(base, ())}
        for word, form in regular_forms(base):
            is_as_rare = words.get(word, 0) >= words[base]
            if is_as_rare and form.part in parts - {"adjective"} and word not in wordnet.senses:
                yield word


def _by_size(size: int) -> Commonness:
    steps = {20: Commonness.COMMONEST, 35: Commonness.COMMON, 60: Commonness.KNOWN}
    steps[70] = Commonness.RARE
    return next((step for most, step in steps.items() if size <= most), Commonness.WORD_GAMES)


def refusals(words: dict[str, int]) -> dict[str, str]:
    """The reason to give for each known spelling that is not playable: its commonest use."""
    claims: list[tuple[int, int, str, str]] = []
    for entry, size in (scowl.entries("contractions") | scowl.entries("words")).items():
        possessive = entry.endswith("'s") and entry[:-2] not in CONTRACT_WITH_IS
        if "'" in entry and size <= 60 and not possessive:
            claims.append((size, 0, entry.replace("'", "").lower(), "contraction"))
    for word, size in scowl.lowered(scowl.entries("abbreviations")).items():
        claims.append((size, 2, word, "abbreviation"))
    names = scowl.entries("proper-names") | scowl.entries("upper")
    for entry, size in names.items():
        initials = entry.isupper() and names.get(entry.capitalize(), 99) > 70  # IBM, but not IKEA
        claims.append((size, 1, entry.lower(), "abbreviation" if initials else "proper-noun"))
    # Past size 70 nearly any string is somebody's name, and "unknown" is the truer reason.
    known = {word: why for size, _, word, why in sorted(claims, reverse=True) if size <= 70}
    return {w: why for w, why in (known | REMOVALS).items() if scowl.is_plain(w) and w not in words}
