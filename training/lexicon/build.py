"""Build the lexicon. Needs Debian's scowl and wordnet-base, and npm."""

import gzip
import json
import tomllib
from collections.abc import Iterable
from pathlib import Path

import click

from ..fonts import npm_install
from ..paths import DATA, NPM
from . import scowl
from .wordnet import WordNet

# A list for word games. It only filters SCOWL's rarer entries, and adds no word of its own.
FILTER = "an-array-of-english-words"
AMENDMENTS = tomllib.loads(Path(__file__).with_name("amendments.toml").read_text("utf-8"))
REMOVALS = {word: why for why, text in AMENDMENTS["remove"].items() for word in text.split()}
CONTRACT_WITH_IS = ("that", "there", "here", "what", "who", "where")
ADDITIONS = [word for text in AMENDMENTS["add"].values() for word in text.split()]


def playable_words(wordnet: WordNet) -> dict[str, int]:
    """Each word with its SCOWL size, which grows as words get rarer."""
    npm_install(f"{FILTER}@2.0.0")
    in_games = set(json.loads((NPM / "node_modules" / FILTER / "index.json").read_text("utf-8")))
    names = scowl.lowered(scowl.entries("upper")) | scowl.lowered(scowl.entries("proper-names"))
    short_forms = scowl.entries("abbreviations")
    words = {}
    for word, size in scowl.entries("words").items():
        if not (scowl.is_plain(word) and word.islower()):
            continue
        vouched_for = word in in_games or (len(word) > 15 and size <= 80)
        mostly_a_name = size >= 80 and names.get(word, 99) <= 50 and not wordnet.meaning(word)
        # SCOWL's common lists hold letters' plurals and units, such as TS and KW.
        unpronounceable = len(word) < 3 or not set(word) & set("aeiouy")
        if (size <= 60 and not unpronounceable) or (
            vouched_for and size <= 80 and not mostly_a_name
        ):
            words[word] = size
    for word, size in short_forms.items():
        if word.islower() and word in in_games and size <= 70 and word not in words:
            words[word] = 70
            if f"{word}s" in in_games:
                words.setdefault(f"{word}s", 70)
    words = dict.fromkeys(ADDITIONS, 60) | words | {"a": 10, "i": 10}
    return {word: size for word, size in words.items() if word not in REMOVALS}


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


def offensive(words: dict[str, int], wordnet: WordNet) -> set[str]:
    listed, roots, harmless = (
        AMENDMENTS["offensive"][key].split() for key in ("words", "roots", "harmless")
    )
    labelled = (word for word, senses in wordnet.senses.items() if all(s.rude for s in senses))
    bases = {*listed, *labelled}
    stems = {stem for base in bases for stem in (base, base + base[-1], base.removesuffix("e"))}
    forms = {stem + ending for stem in stems for ending in ("ed", "ing", "ish")}
    forms |= {base + ending for base in bases for ending in ("", "s", "es")}
    forms |= {base[:-1] + "ies" for base in bases if base.endswith("y")}
    rooted = {word for word in words if any(root in word for root in roots)}
    # SPICES is a form of SPICE before it is anything else.
    innocent = {form for form in forms if any(b not in bases for b, _, _ in wordnet.bases(form))}
    return (bases | forms - innocent | rooted) - set(harmless)


def definition(word: str, words: dict[str, int], wordnet: WordNet) -> str | None:
    """A meaning, or `inflection, base` with the meaning where it is not the base's first."""
    own = wordnet.meaning(word)
    bases = [found for found in wordnet.bases(word) if found[0] in words]
    if not bases:
        return own.gloss if own else None
    base, part, form = max(bases, key=lambda found: wordnet.uses[found[:2]])
    own_uses = wordnet.uses[word, own.part] if own else 0
    # TENS is the plural of TEN before it is anything else, but NEWS and SEED are their own words.
    if own and (form not in "sv" or own_uses * 4 >= wordnet.uses[base, part] or own_uses > 9):
        return own.gloss
    sense = wordnet.meaning(base, part)
    assert sense is not None
    plain = sense == wordnet.meaning(base) and not any(wordnet.bases(base))
    return f"{form}\t{base}" if plain else f"{form}\t{base}\t{sense.gloss}"


def write(name: str, lines: Iterable[str]) -> None:
    ordered = sorted(lines)
    packed = gzip.compress("\n".join(ordered).encode(), mtime=0)
    (DATA / f"{name}.txt.gz").write_bytes(packed)
    click.echo(f"{name}: {len(ordered):,} lines, {len(packed) / 1e6:.2f} MB")


def main() -> None:
    wordnet = WordNet()
    words = playable_words(wordnet)
    write("words", words)
    write("refusals", (f"{word}\t{reason}" for word, reason in refusals(words).items()))
    ranks = {word: (size > 20) + (size > 35) for word, size in words.items() if size <= 60}
    write("commonness", (f"{word}\t{rank}" for word, rank in ranks.items()))
    write("offensive", offensive(words, wordnet))
    meanings = {word: definition(word, words, wordnet) for word in words}
    write("definitions", (f"{word}\t{meaning}" for word, meaning in meanings.items() if meaning))


if __name__ == "__main__":
    main()
