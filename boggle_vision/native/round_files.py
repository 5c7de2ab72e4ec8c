"""Gather one round's files: lists whose owners are known, and pictures to search for pages."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from ..base import limits
from ..base.decoding import read_text
from ..base.errors import BoggleError, SetupError, about_file
from ..base.files import FilePath
from ..base.notices import Notice, notice
from ..base.text import clean_name, same_name
from ..game.board import Board
from ..game.dictionary.lexicon import Lexicon
from ..game.lists.clues import ListClues
from ..game.lists.read import Doubt, ListFile, refuse
from ..game.lists.roster import parse_names, parse_roster
from ..readings.outline import Outline
from ..readings.pictures import Clues, PagePicture, PictureReader, TrayPicture
from ..referee.pages.shots import Shot, shots_in
from ..referee.unsaved.round import GivenList, Paper
from .ahead import begun
from .list_files import (
    STANDARD_INPUT,
    is_picture,
    read_bytes,
    split_spec,
    stem_name,
    typed_lists,
)

_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")
TYPED_SUFFIXES = (".txt", ".csv", ".tsv")
_ROSTER_SUFFIXES = (*TYPED_SUFFIXES, ".md", ".xls", ".xlsx", ".ods", ".doc", ".docx", ".pdf")


@dataclass
class RoundFiles:
    reader: PictureReader
    lexicon: Lexicon
    on_picture: Callable[[], None] = lambda: None  # called as each is done
    sorts_pages: bool = True  # otherwise a picture is one list, named by its file
    players: Sequence[str] = ()  # where there are any, no list may be anyone else's
    # In a game a picture that is named after a player is theirs, and no list may go missing.
    in_a_game: bool = False
    reads_ahead: bool = False  # two files at once, since much of a page's work uses one core
    ask: Callable[[Doubt], bool] = refuse  # whether a typed list's doubtful lines count
    lists: list[GivenList] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    typed: list[tuple[str, ListFile]] = field(default_factory=list)  # how each text was understood
    skipped: list[str] = field(default_factory=list)  # in a folder, and not a list
    errors: list[BoggleError] = field(default_factory=list)  # of a folder's files
    _board: Board | None = None
    _searched: set[str] = field(default_factory=set)
    _named: dict[str, int] = field(default_factory=dict)
    _begun: dict[str, Iterator[PagePicture]] = field(default_factory=dict)

    @property
    def clues(self) -> ListClues:
        return ListClues(board=self._board, lexicon=self.lexicon, players=self.players)

    def add_all(self, specs: Iterable[str], board: Board) -> None:
        self._board = board
        for spec, following in pairwise([*specs, ""]):
            if self.reads_ahead and following:
                with suppress(BoggleError):  # it is reported in its turn
                    self._begin(*split_spec(following))
            self._add(spec)

    def _begin(self, name: str | None, path: str) -> None:
        is_one_list = os.path.isfile(path) and not self._is_to_be_sorted(path, name)
        if is_one_list and self._is_a_picture(path) and not self.reader.paper_problem():
            self._begun[path] = begun(self.reader.read_pages(read_bytes(path)))

    def _add(self, spec: str) -> None:
        """`FILE`, `NAME=FILE` or a folder. A NAME given again adds a further page of paper."""
        name, path = split_spec(spec)
        if not os.path.isdir(path):
            self.add_file(path, name)
        elif self.sorts_pages and name is None:
            self.add_folder(path)
        else:
            remedy = "Name its files, or add --players to sort its pages by the names on them."
            raise BoggleError("cannot-read", "This is a folder, not one list.", remedy, path)

    def add_folder(self, folder: FilePath) -> None:
        """One bad file does not stop the others: its error is kept in `errors`."""
        paths = files_in(folder)
        if not paths:
            remedy = "Name the folder that the pages are in."
            raise BoggleError("no-pages", "This folder is empty.", remedy, os.fspath(folder))
        for path in paths:
            try:
                if self._is_a_list(path):
                    self.add_file(path)
                else:
                    self.skipped.append(path)
            except SetupError:  # every other page would fail alike
                raise
            except BoggleError as error:
                if self.in_a_game:
                    raise
                error.file = path
                self.errors.append(error)

    def add_file(self, path: str, name: str | None = None) -> None:
        if name is None and os.path.realpath(path) in self._searched:
            return  # as when the table's photo lies in the folder of pages
        data = read_bytes(path)
        if self._is_to_be_sorted(path, name) and is_picture(path, data):
            self.search_file(path, data)
            return
        if name:
            self._check_player(name, path)
        with about_file(path):
            found = self._lists_in(data, path, name)
        for one in found:
            self._check_player(one.name, path)
        for one in found:
            self._add_list(one, is_named=bool(name) or (one.on_paper and len(found) > 1))

    def _add_list(self, one: GivenList, is_named: bool) -> None:
        end = len(self.lists)
        at = self._named.setdefault(one.name.casefold(), end) if is_named else end
        if at < end and (self.lists[at].on_paper or one.on_paper):
            self.lists[at] = GivenList(self.lists[at].name, self.lists[at].parts + one.parts)
        else:
            self.lists.append(one)

    def first_tray(self, specs: Iterable[str] = ()) -> TrayPicture | None:
        """If what has been searched shows pages and no tray, look ahead among these."""
        for name, path in map(split_spec, specs):
            if self._trays() or not any(shot.pages for shot in self.shots):
                break
            is_a_photo = os.path.isfile(path) and self._is_a_picture(path)
            if is_a_photo and self._is_to_be_sorted(path, name):
                self.add_file(path)
        return next(iter(self._trays()), None)

    def search_file(self, path: str, data: bytes, corners: Outline | None = None) -> None:
        self._searched.add(os.path.realpath(path))
        with about_file(path):
            self.search(data, path, corners)

    def search(self, data: bytes, path: str | None = None, corners: Outline | None = None) -> None:
        language, shots = self.lexicon.language, []
        for shot in shots_in(self.reader, data, language, self.in_a_game, path, corners):
            shots.append(shot)
            self.on_picture()
        self.shots += shots

    def warnings(self) -> list[str]:
        warnings = [f"{path}: {one}" for path, file in self.typed for one in file.warnings]
        warnings += map(str, self._given_again())
        if self.skipped:
            warnings.append(str(notice("skipped", files=self.skipped)))
        return warnings

    def _given_again(self) -> Iterator[Notice]:
        owners: dict[str, list[str]] = {}
        for path, file in self.typed:
            names = owners.setdefault(os.path.realpath(path), [])
            names += [one.name for one in file.lists]
            if len(names) > len(file.lists):
                yield notice("same-file", names=names, file=path)

    def _lists_in(self, data: bytes, path: str, name: str | None) -> list[GivenList]:
        """With a `name`, all of the file is that player's."""
        owner = clean_name(name or stem_name(path))
        if is_picture(path, data):
            pages = list(self._whole_pages(data, path))
            by_name = {} if name or self.sorts_pages else self._parted(pages, owner)
            lists = (by_name or {owner: pages}).items()
            return [GivenList(player, (Paper(theirs, path),)) for player, theirs in lists]
        known = replace(self.clues, owner=owner, is_one_list=name is not None)
        file = typed_lists(data, path, known, self.ask)
        self.typed.append((path, file))
        return [GivenList(one.name, (one.entries,)) for one in file.lists]

    def _parted(self, pages: Sequence[PagePicture], owner: str) -> dict[str, list[PagePicture]]:
        """By the names on them, but only where players share a sheet."""
        clues = Clues(self._board, self.lexicon)
        parts = [part for page in pages for part in page.parts(clues)]
        by_name: dict[str, list[PagePicture]] = {}
        for part in parts if len(parts) > len(pages) else ():
            written = (name.text[: limits.NAME_CHARACTERS] for name in part.read(clues).names)
            by_name.setdefault(next(written, owner), []).append(part)
        return by_name

    def _whole_pages(self, data: bytes, path: str) -> Iterator[PagePicture]:
        for page in self._begun.pop(path, None) or self.reader.read_pages(data):
            self.on_picture()
            yield page

    def _is_a_list(self, path: str) -> bool:
        """A folder may also hold notes or the class list, so text must be named after a player."""
        if os.path.exists(path) and not os.path.isfile(path):
            return False
        if Path(path).suffix.lower() in TYPED_SUFFIXES and self._is_player(stem_name(path)):
            return True
        return self._is_a_picture(path)

    def _is_a_picture(self, path: str) -> bool:
        with about_file(path), open(path, "rb") as stream:
            return is_picture(path, stream.read(64))

    def _is_to_be_sorted(self, path: str, name: str | None) -> bool:
        is_owned = name or (self.in_a_game and self._is_player(stem_name(path)))
        return self.sorts_pages and not is_owned

    def _trays(self) -> list[TrayPicture]:
        return [shot.tray for shot in self.shots if shot.tray]

    def _is_player(self, name: str) -> bool:
        return any(same_name(name, player) for player in self.players)

    def _check_player(self, name: str, path: str) -> None:
        if self.players and not self._is_player(name):
            remedy = (
                "Give one list as NAME=FILE, or head each of several as 'NAME:'. "
                f"The players are {', '.join(self.players)}."
            )
            raise BoggleError("unknown-player", f"Nobody is called {name}.", remedy, path)


def files_in(folder: FilePath) -> list[str]:
    """In the order that a person counts, 2 before 10, and without what systems leave about."""
    with about_file(folder):
        names = os.listdir(folder)
    shown = (name for name in names if name[0] != "." and name.lower() not in _CLUTTER)
    return [os.path.join(folder, name) for name in sorted(shown, key=_natural_order)]


def check_present(specs: Iterable[str]) -> None:
    """So that a mistyped name is reported before a stack is read, and not after."""
    for _, path in map(split_spec, specs):
        if path != STANDARD_INPUT:
            with about_file(path):
                os.stat(path)


def read_players(spec: str) -> list[str]:
    """From names in a row, or from the file of that name."""
    is_there = os.path.exists(spec) and not os.path.isdir(spec)
    is_a_path = "," not in spec and ("/" in spec or Path(spec).suffix.lower() in _ROSTER_SUFFIXES)
    return read_roster(spec) if is_there or is_a_path else parse_names(spec)


def read_roster(path: FilePath) -> list[str]:
    with about_file(path):
        return parse_roster(read_text(path))


def _natural_order(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", Path(name).stem.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name
