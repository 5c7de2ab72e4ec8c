"""Options that several commands share, and the values that they add up to."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import click

from ..base import limits
from ..base.decoding import read_text
from ..base.errors import BoggleError, about_file
from ..base.text import clean_name
from ..game import presets
from ..game.board import Cell, parse_face
from ..game.dictionary.language import LANGUAGES, Code
from ..game.dictionary.lexicon import Lexicon
from ..game.lists.read import list_words
from ..game.points import PointsTable
from ..game.rules import Rules
from ..game.wordlist import split_words
from ..native.reader import NativeReader
from ..readings.corners import parse_corners
from ..readings.outline import Outline
from ..records.family import Player, player_called
from ..referee.unsaved.round import UnsavedRound
from .terminal import warn

if TYPE_CHECKING:
    from ..native.models import Progress

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)  # checked on use, where errors have remedies
LENGTH = click.IntRange(1, limits.WORD_LETTERS)


class Parsed(click.ParamType):  # type: ignore[type-arg]  # generic only in newer click
    """A value that one of our parsers reads. Its complaint becomes a usage error."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except BoggleError as error:
            self.fail(error.with_hint, param, ctx)


def _cell_and_face(text: str) -> tuple[Cell, str]:
    if not (form := re.fullmatch(r"\s*([0-9])\s*,\s*([0-9])\s*=(.+)", text)):
        raise BoggleError("bad-cell", f"{text!r} names no die.", "Write row,column=face: 3,1=Qu.")
    parse_face(form[3])  # checked now; which face a Q is depends on the language
    return (int(form[1]) - 1, int(form[2]) - 1), form[3]


def _name_and_length(text: str) -> tuple[str, int]:
    if not (form := re.fullmatch(r"(.+)=\s*([1-9][0-9]?)", text)):
        raise BoggleError("bad-handicap", f"{text!r} is no handicap.", "Write name=letters: Dev=2.")
    return clean_name(form[1]), int(form[2])


def _page_and_name(text: str) -> tuple[int, str]:
    if not (form := re.fullmatch(r"\s*([0-9]{1,6})\s*=(.+)", text)):
        raise BoggleError("bad-page", f"{text!r} names no page.", "Write number=name: 3=Sam.")
    return int(form[1]), clean_name(form[2])


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
data_dir = click.option(
    "--data-dir",
    type=FILE,
    metavar="DIR",
    envvar="BOGGLE_VISION_DATA",
    help="Where games are kept.  [default: your user data folder]",
)
engine = together(
    click.option(
        "--engine",
        type=click.Choice(["network", "tesseract"]),
        help="What reads the letters.  [default: network]",
    ),
    click.option("--lang", metavar="CODE", help="Tesseract's language, as in deu or spa."),
)
debug = click.option(
    "--debug", type=FILE, metavar="DIR", help="Write a captioned picture of each stage there."
)
corners = click.option(
    "--corners",
    type=Parsed("x,y,...", parse_corners),
    help="Where a tray that is not found lies: its four corners, in pixels or shares of the photo.",
)
tray = together(
    corners,
    click.option("--size", type=click.IntRange(4, 6), help="Look only for a tray of this size."),
    engine,
    debug,
)
set_cells = click.option(
    "--set",
    "set_cells",
    type=Parsed("row,col=face", _cell_and_face),
    multiple=True,
    help="Say what a die shows, counting from 1: 3,1=Qu.",
)
paper = together(
    click.option(
        "--owner",
        "owners",
        type=Parsed("n=name", _page_and_name),
        multiple=True,
        help="Say whose a page is, counting from 1: 3=Sam. For one that is no list, 3=none.",
    ),
    click.option(
        "--restore", metavar="[NAME=]WORD", multiple=True, help="Count a crossed-out word."
    ),
    click.option(
        "--count-earlier",
        metavar="NAME",
        multiple=True,
        help="Count this player's words that were left out as an earlier round's.",
    ),
    click.option(
        "--complete",
        metavar="NAME",
        multiple=True,
        help="No word is missing from this player's list, whatever its photo hides.",
    ),
)
retakes = click.option(
    "--retake",
    "retakes",
    metavar="PHOTO",
    multiple=True,
    help="Another photo of the same tray, from any side, to settle doubtful dice.",
)
board = together(set_cells, retakes, tray)
language = click.option(
    "--language",
    type=click.Choice([*LANGUAGES, "none"], case_sensitive=False),
    help="Play in this language. With --dictionary, none plays every letter as written.",
)
dictionary = together(
    click.option(
        "--dictionary",
        type=FILE,
        metavar="FILE",
        help="Use these words: one a line, or a Hunspell .dic with its .aff beside it.",
    ),
    language,
    click.option("--allow-list", type=FILE, metavar="FILE", help="Add these to the dictionary."),
    click.option("--deny-list", type=FILE, metavar="FILE", help="Take these out of it."),
)
votes = together(
    *(
        click.option(f"--{vote}", type=Parsed("word", split_words), multiple=True, help=text)
        for vote, text in (
            ("allow", "The table accepts this word, for every list."),
            ("deny", "The table refuses this word, for every list."),
        )
    )
)
everyday = click.option(
    "--everyday", is_flag=True, help="Refuse rare words, unless the table allows them."
)
scoring = together(
    click.option("--min-length", type=LENGTH, metavar="N", help="The fewest letters that count."),
    click.option(
        "--points",
        type=Parsed("table", PointsTable.parse),
        help="Points by length: 3:1,5:2,6:3,7:5,8:11. End with +2 for 2 a further letter.",
    ),
    everyday,
)
house_rules = together(
    click.option(
        "--child",
        "children",
        metavar="NAME",
        multiple=True,
        help="This player may write words a letter shorter, and keeps shared ones.",
    ),
    click.option(
        "--min-length-for",
        type=Parsed("name=n", _name_and_length),
        multiple=True,
        help="One player's own minimum: Dev=2.",
    ),
    click.option(
        "--keep-shared", metavar="NAME", multiple=True, help="Never cross off this player's words."
    ),
    click.option(
        "--class",
        "--shared-words-score",
        "shared_words_score",
        is_flag=True,
        help="Cross off nobody's words, as suits a class.",
    ),
    click.option("--no-brackets", is_flag=True, help="Take dog(s) as DOG alone, not DOG and DOGS."),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The shared options of one call. Those that a command lacks keep their defaults."""

    as_json: bool = False
    data_dir: Path | None = None
    size: int | None = None
    corners: Outline | None = None
    engine: str | None = None
    lang: str | None = None
    debug: Path | None = None
    set_cells: Sequence[tuple[Cell, str]] = ()
    retakes: Sequence[str] = ()
    owners: Sequence[tuple[int, str]] = ()
    restore: Sequence[str] = ()
    count_earlier: Sequence[str] = ()
    complete: Sequence[str] = ()
    dictionary: Path | None = None
    language: Code | Literal["none"] | None = None
    allow_list: Path | None = None
    deny_list: Path | None = None
    allow: Sequence[list[str]] = ()
    deny: Sequence[list[str]] = ()
    min_length: int | None = None
    points: PointsTable | None = None
    everyday: bool = False
    children: Sequence[str] = ()
    min_length_for: Sequence[tuple[str, int]] = ()
    keep_shared: Sequence[str] = ()
    shared_words_score: bool = False
    no_brackets: bool = False

    def __post_init__(self) -> None:
        if self.lang and self.engine == "network":
            raise click.UsageError("--lang is for --engine tesseract.")
        if self.language == "none" and not self.dictionary:
            raise click.UsageError("--language none is for your own list. Add --dictionary FILE.")

    @property
    def tesseract_language(self) -> str | None:
        return self.lang or ("eng" if self.engine == "tesseract" else None)

    def reader(
        self, progress: "Progress | None" = None, small_copies: bool = False, stem: str = "round"
    ) -> NativeReader:
        """`stem` starts the names of the pictures of `--debug`."""
        return NativeReader(
            tray_size=self.size,
            tesseract_language=self.tesseract_language,
            download_progress=progress,
            small_copies=small_copies,
            paper_stages=self.debug / stem if self.debug else None,
        )

    def lexicon(self) -> Lexicon:
        code = None if self.language == "none" else self.language
        base = (
            self._own_lexicon(self.dictionary, code) if self.dictionary else Lexicon.builtin(code)
        )
        return base.amended(_words_in(self.allow_list), _words_in(self.deny_list))

    def _own_lexicon(self, path: Path, code: Code | None) -> Lexicon:
        lexicon = Lexicon.load(path, language=code)
        for one in lexicon.notices:
            if one.code != "accents":
                warn(f"{path}: {one}")
            elif self.language is None:
                raise _needs_language(path, lexicon)
        if self.everyday and not lexicon.knows_rarity:
            remedy = (
                f"Install its pack with: pip install '.[{code}]'"
                if code
                else "Give its --language."
            )
            warn(
                f"--everyday is not applied: nothing says which words of {path} are rare. {remedy}"
            )
        return lexicon

    def rules(self) -> Rules:
        """Without the handicaps, which need the players' names."""
        return Rules(
            min_length=self.min_length,
            points=self.points,
            shared_words_score=self.shared_words_score,
            bracket_endings=not self.no_brackets,
            everyday=self.everyday,
            allow=[word for words in self.allow for word in words],
            deny=[word for words in self.deny for word in words],
        )

    def give_handicaps(self, players: Sequence[Player], size: int) -> None:
        """Each option but `--child` changes half of a handicap, and leaves the other as it is."""
        for name in self.children:
            child = player_called(name, players)
            child.min_length = min(presets.child_minimum(size), self.rules().minimum(size))
            child.keeps_shared = presets.CHILD_KEEPS_SHARED
        for name, length in self.min_length_for:
            player_called(name, players).min_length = length
        for name in self.keep_shared:
            player_called(name, players).keeps_shared = True

    def unsaved_round(self) -> UnsavedRound:
        return UnsavedRound.outside_a_game(self.rules(), self.lexicon())


def outputs_for(inputs: Sequence[str], target: Path | None, suffix: str) -> list[Path | None]:
    """Where each input's output goes: `target` itself for one, or files in that folder."""
    if target is None:
        return [None] * len(inputs)
    if len(inputs) == 1 and target.suffix and not target.is_dir():
        paths = [target]
    elif target.suffix.lower() in (suffix, ".jpg") and not target.is_dir():
        raise click.UsageError(f"Several files need a folder to write to, not {target}.")
    else:
        with about_file(target, writing=True):
            target.mkdir(parents=True, exist_ok=True)
        paths = [target / f"{stem}{suffix}" for stem in distinct_stems(inputs)]
    protect(inputs, paths)
    return list(paths)


def distinct_stems(files: Sequence[str]) -> list[str]:
    stems = [Path(name).stem for name in files]
    is_clear = len(set(stems)) == len(stems)
    return stems if is_clear else [f"{number}-{stem}" for number, stem in enumerate(stems, 1)]


def protect(inputs: Iterable[str], outputs: Iterable[Path]) -> None:
    given = {os.path.realpath(name) for name in inputs}
    for output in outputs:
        if os.path.realpath(output) in given:
            raise click.UsageError(f"{output} is an input and would be lost. Choose another name.")


def _needs_language(path: Path, lexicon: Lexicon) -> BoggleError:
    """Played as written, ÉTÉ would need accented dice, and ETE would be no word."""
    from ..game.dictionary.likeliest import likeliest_languages

    code = likeliest_languages(lexicon.words)[0]
    cause = "Many of its words have accents, and how those are played depends on its language."
    remedy = (
        f"It looks like {LANGUAGES[code].name}: if so, add --language {code}. "
        "To play every letter as written, add --language none."
    )
    return BoggleError("needs-language", cause, remedy, str(path))


def _words_in(path: Path | None) -> list[str]:
    if path is None:
        return []
    with about_file(path):
        return list_words(read_text(path))
