"""Write a pack's files, so that equal contents are equal bytes."""

import gzip
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from boggle_vision.game.dictionary.commonness import Commonness
from boggle_vision.game.dictionary.glossary import shard_of
from boggle_vision.game.dictionary.packed import FIRST_MARK


def write_sorted(folder: Path, name: str, lines: Iterable[str]) -> None:
    _write(folder, name, sorted(lines))


def write_words(folder: Path, known: Mapping[str, Commonness]) -> None:
    write_sorted(folder, "words", known)
    _write(folder, "commonness", ["".join(str(int(known[word])) for word in sorted(known))])


def write_column(folder: Path, name: str, values: Sequence[str]) -> None:
    """One value for each word, in their order. The commonest get the marks of fewest bytes."""
    distinct = [value for value, _ in Counter(values).most_common()]
    marks = {value: chr(FIRST_MARK + number) for number, value in enumerate(distinct)}
    _write(folder, name, ["".join(marks[value] for value in values), *distinct])


def write_meanings(folder: Path, shown: Mapping[str, Sequence[tuple[str, str]]]) -> None:
    """Each word's senses are parts of speech with their texts."""
    shards = defaultdict(list)
    for word, senses in sorted(shown.items()):
        if senses:
            fields = (field for sense in senses for field in sense)
            shards[shard_of(word)].append("\t".join((word, *fields)))
    path = folder / "meanings.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name, lines in shards.items():  # a ZipInfo's date is fixed
            archive.writestr(zipfile.ZipInfo(name), "\n".join(lines), zipfile.ZIP_DEFLATED, 9)
    count = sum(map(len, shards.values()))
    click.echo(f"meanings: {count:,} words, {path.stat().st_size / 1e6:.2f} MB")


def _write(folder: Path, name: str, lines: Sequence[str]) -> None:
    packed = gzip.compress("\n".join(lines).encode(), mtime=0)
    (folder / f"{name}.txt.gz").write_bytes(packed)
    click.echo(f"{name}: {len(lines):,} lines, {len(packed) / 1e6:.2f} MB")
