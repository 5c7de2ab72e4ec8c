"""The choices that no source makes for us. All are model-labelled."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_AMENDMENTS = tomllib.loads((_HERE / "amendments.toml").read_text("utf-8"))
_OFFENSIVE = tomllib.loads((_HERE / "offensive.toml").read_text("utf-8"))


def amendments(section: str) -> dict[str, list[str]]:
    return {name: text.split() for name, text in _AMENDMENTS[section].items()}


def offensive() -> dict[str, list[str]]:
    return {name: text.split() for name, text in _OFFENSIVE.items() if name != "languages"}


def offensive_patterns() -> dict[str, str]:
    """For each language but English, one regular expression."""
    return {code: "|".join(text.split()) for code, text in _OFFENSIVE["languages"].items()}


def leading_senses() -> dict[str, list[str]]:
    """For each word, the labels of its senses to show, in order."""
    return {word: labels.split() for word, labels in _rows("leading-senses.tsv")}


@cache
def glosses() -> dict[str, list[tuple[str, str]]]:
    """For each word, parts of speech with their meanings."""
    written = defaultdict(list)
    for word, part, text in _rows("glosses.tsv"):
        written[word].append((part, text))
    return dict(written)


def _rows(name: str) -> list[list[str]]:
    lines = (_HERE / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
