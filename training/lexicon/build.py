"""Build the lexicon. Needs Debian's scowl and wordnet-base, and npm."""

import gzip
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping

import click

from boggle_vision.game.dictionary.commonness import Commonness
from boggle_vision.game.dictionary.glossary import shard_of

from ..paths import DATA
from .labels import offensive_patterns
from .meanings import Meanings
from .offensive import fit_to_show, obscene, offensive, unreviewed
from .wordnet import Sense, WordNet
from .words import commonness, playable_words, refusals


def write(name: str, lines: Iterable[str]) -> None:
    ordered = sorted(lines)
    packed = gzip.compress("\n".join(ordered).encode(), mtime=0)
    (DATA / f"{name}.txt.gz").write_bytes(packed)
    click.echo(f"{name}: {len(ordered):,} lines, {len(packed) / 1e6:.2f} MB")


def write_meanings(shown: Mapping[str, list[Sense]]) -> None:
    """In many small files, so that one ruling unpacks few meanings."""
    shards = defaultdict(list)
    for word, senses in sorted(shown.items()):
        if senses:
            fields = (field for sense in senses for field in (sense.part, sense.text))
            shards[shard_of(word)].append("\t".join((word, *fields)))
    path = DATA / "meanings.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name, lines in shards.items():  # a ZipInfo's date is fixed, so builds are equal
            archive.writestr(zipfile.ZipInfo(name), "\n".join(lines), zipfile.ZIP_DEFLATED, 9)
    count = sum(map(len, shards.values()))
    click.echo(f"meanings: {count:,} words, {path.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    wordnet = WordNet()
    sizes = playable_words(wordnet)
    known = commonness(sizes, wordnet)
    meanings = Meanings(wordnet, known)
    for word in meanings.misformed.keys() & known.keys():  # KNIFES is no word to hold up as missed
        known[word] = max(known[word], Commonness.VARIANT)
    shown = {word: meanings.shown(word) for word in known}
    worst = obscene(known, wordnet, meanings)
    hidden = offensive(shown, worst)
    shown |= {word: fit_to_show(shown[word], hidden) for word in shown.keys() - hidden}
    if caught := unreviewed(known, hidden):
        raise SystemExit(f"Put these under words or harmless in offensive.toml: {' '.join(caught)}")
    write("words", known)
    write("commonness", ["".join(str(int(known[word])) for word in sorted(known))])
    write("refusals", (f"{word}\t{reason}" for word, reason in refusals(sizes).items()))
    write("usual-forms", (f"{word}\t{meanings.usual_form(word)}" for word in meanings.misformed))
    write("offensive", hidden)
    write("obscene", worst)
    write("offensive-patterns", map("\t".join, offensive_patterns().items()))
    write_meanings(shown)


if __name__ == "__main__":
    main()
