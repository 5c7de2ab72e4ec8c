"""What goes with a pack's data: its notices and licences, and what makes it a distribution."""

import re
from pathlib import Path

from boggle_vision.game.dictionary.language import LANGUAGES
from boggle_vision.game.dictionary.pack import FORMAT

from .recipes import Recipe
from .sources import PINS, source
from .spanish import TRANSLATOR

_COMMON_LICENCES = Path("/usr/share/common-licenses")
_INTRODUCTION = """\
Notices for boggle-vision's {name} pack

This is a collection of data files, each under the licence of its sources. They are changed from
those sources: inflections are spelled out, entries are chosen, sorted and shortened, and accents
are set apart. The programs in boggle-vision's training/lexicon/packs make them from the packages
named here, and with those packages are their source. The files are plain text, compressed.

words, accents, refusals: {licence}. From {words}.
    Some names are from the dictionaries under meanings.
meanings: {meanings_licence}. From FreeDict, by its contributors: {glossaries}.{origin}
commonness: CC-BY-SA-4.0. From {wordfreq}, by Robyn Speer.
bases: the licence of the words, and for irregular forms ODbL-1.0 and the others of the lists in
    {simplemma}, by Adrien Barbaresi.
offensive, obscene: CC-BY-4.0. From {naughty}, the List of Dirty, Naughty, Obscene, and
    Otherwise Bad Words by Shutterstock and its contributors, and from model-labelled stems.

The amendments to which words are playable, everyday or offensive are model-labelled.
"""
_WIKTIONARY = (
    "\n    WikDict, by Karl Bartel, made them through DBnary from Wiktionary, by its contributors."
)
_PROJECT = """\
# Written by training/lexicon/packs, like all in this folder.
[build-system]
requires = ["hatchling>=1.27"]
build-backend = "hatchling.build"

[project]
name = "boggle-vision-{code}"
version = "{format}.0"
description = "The {name} dictionary of boggle-vision."
requires-python = ">=3.11"
license = "{licences}"
license-files = ["boggle_vision_{code}/NOTICE.txt"]
"""


def write_distribution(recipe: Recipe, folder: Path) -> None:
    name = LANGUAGES[recipe.code].name
    licences = {recipe.licence, _meanings_licence(recipe), "CC-BY-SA-4.0", "CC-BY-4.0", "ODbL-1.0"}
    files = {
        folder / "NOTICE.txt": _notice(recipe),
        folder / "__init__.py": f'"""boggle-vision\'s {name} dictionary."""\n\nFORMAT = {FORMAT}\n',
        folder.parent / "pyproject.toml": _PROJECT.format(
            code=recipe.code, name=name, format=FORMAT, licences=" AND ".join(sorted(licences))
        ),
    }
    for path, text in files.items():
        path.write_bytes(text.encode())


def _notice(recipe: Recipe) -> str:
    introduction = _INTRODUCTION.format(
        name=LANGUAGES[recipe.code].name,
        licence=recipe.licence,
        words=", ".join(map(_versioned, (recipe.hunspell, *recipe.also))),
        meanings_licence=_meanings_licence(recipe),
        glossaries=", ".join(map(_versioned, recipe.glossary_packages)),
        origin=f"\n    Most are from {_versioned(TRANSLATOR)}."
        if recipe.code == "es"
        else _WIKTIONARY,
        wordfreq=_versioned("wordfreq"),
        simplemma=_versioned("simplemma"),
        naughty=_versioned("naughty-words"),
    )
    glossary = recipe.glossary_packages[0]
    parts = {
        recipe.hunspell: _copyright(recipe.hunspell, f"dictionaries/{_folder_of(recipe)}"),
        "FreeDict": _copyright(glossary, glossary.removeprefix("dict-freedict-") + "/*"),
        "wordfreq": _sections("wordfreq", "License", "Cit"),
        "simplemma": _sections("simplemma", "Credits"),
        "CC-BY-4.0": (source("naughty-words") / "package/LICENSE").read_text("utf-8"),
        "CC-BY-SA-4.0": (source("german-nouns") / "LICENSE").read_text("utf-8"),
    }
    if "german-nouns" in recipe.also:
        parts["german-nouns"] = "By Gregor Weichbrodt, from Wiktionary, under CC-BY-SA-4.0."
    if recipe.code == "es":
        (words,) = recipe.also
        parts[words] = (source(words) / "package/license").read_text("utf-8")
        parts[TRANSLATOR] = _debian_notice(TRANSLATOR)
        parts["GPL-2.0"] = (_COMMON_LICENCES / "GPL-2").read_text("utf-8")
    else:
        parts["CC-BY-SA-3.0"] = _paragraph(_debian_notice(glossary), "License: CC-BY-SA-3.0\n ")
    if file := {"MPL-2.0": "MPL-2.0", "GPL-3.0-only": "GPL-3"}.get(recipe.licence):
        parts[recipe.licence] = (_COMMON_LICENCES / file).read_text("utf-8")
    sections = (
        f"\n\n{title}\n{'-' * len(title)}\n\n{text.strip()}\n" for title, text in parts.items()
    )
    return introduction + "".join(sections)


def _meanings_licence(recipe: Recipe) -> str:
    return "GPL-2.0-only" if recipe.code == "es" else "CC-BY-SA-3.0"


def _versioned(package: str) -> str:
    return f"{package} {PINS[package][1]}"


def _folder_of(recipe: Recipe) -> str:
    """Where LibreOffice's dictionaries, which share one notice, have it."""
    return {"de": "de/de_*_frami*", "es": "es/*", "it": "it_IT/*"}.get(recipe.code, "")


def _debian_notice(package: str) -> str:
    return (source(package) / f"usr/share/doc/{package}/copyright").read_text("utf-8")


def _copyright(package: str, files: str) -> str:
    notice = _debian_notice(package)
    return _paragraph(notice, f"Files: {files}\n") or notice


def _paragraph(text: str, start: str) -> str:
    return next((one for one in text.split("\n\n") if one.startswith(start)), "")


def _sections(package: str, *titles: str) -> str:
    """Of a wheel's description, those whose headings start so."""
    (file,) = source(package).glob("*.dist-info/METADATA")
    sections = re.sub(r"<!--.*?-->", "", file.read_text("utf-8")).split("\n## ")
    return "\n".join(section for section in sections if section.startswith(titles))
