"""The sentences that versions 1 and 2 stored, and the notices that they become."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..base.notices import Notice, notice
from ..readings.scan import DieCause, Scan

_SIZE, _LINE = r"(?P<size>\d)×", r"Lines such as .(?P<line>.*). were read as"
_STARTS = {
    "rim-hidden": f"The frame hides the tray's rim: check that the tray is {_SIZE}",
    "dice-beside": f"More dice lie beside the grid: check that it is {_SIZE}",
    "two-trays": "The picture shows two trays",
    "mirrored": "The photo is mirrored",
    "unreadable": "The tray is there, but",
    "cut-off": "The frame cuts off part",
    "missing-dice": rf"(?P<count>\d+) dice of this {_SIZE}",
    "empty-wells": rf"(?P<count>\d+) wells of this {_SIZE}",
    "another-game": "This grid seems to be another",
    "wrong-size": f"The grid in this picture is larger than {_SIZE}",
    "too-dark": "The picture is too dark",
    "too-blurred": "The picture is too blurred",
    "accents": "Many of the dictionary's words have accents",
    "read-as-phrases": f"{_LINE} phrases",
    "read-as-words": f"{_LINE} several words",
    "read-as-definition": f"{_LINE} a word and",
}
_CELL = r"row (\d), column (\d)"
# Version 1 gave a die no cause but in its sentence.
_CAUSES: dict[DieCause, str] = {
    "cut": f"The frame cuts the die at {_CELL}",
    "missing": f"The die at {_CELL} is missing",
    "accent": f"The die at {_CELL} seems",
}


def notices_in(sentences: Iterable[str]) -> list[Notice]:
    return [
        notice(code, **{k: v if k == "line" else int(v) for k, v in found.groupdict().items()})
        for sentence in sentences
        for code, start in _STARTS.items()
        if (found := re.match(start, sentence))
    ]


def with_warnings(scan: Scan, sentences: Sequence[str]) -> Scan:
    dice, notices, mirrored = list(scan.readings), notices_in(sentences), notice("mirrored")
    for cause, start in _CAUSES.items():
        for found in filter(None, (re.match(start, sentence) for sentence in sentences)):
            at = scan.board.place_of((int(found[1]) - 1, int(found[2]) - 1))
            if dice[at].doubtful and not dice[at].cause:
                dice[at] = replace(dice[at], cause=cause)
    return Scan(tuple(dice), tuple(one for one in notices if one != mirrored), mirrored in notices)
