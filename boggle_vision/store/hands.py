"""Specimens of each player's handwriting. Those from a round go when the round does."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..base import limits
from ..readings.pictures import Specimen

_SPECIMEN = "CAST(text AS TEXT), is_told, CAST(ink AS BLOB)"
_FROM = "WHERE photo = ? AND game IS ? AND round IS ?"


class Origin(NamedTuple):
    """A page of a round, or with no game a lesson."""

    photo: str
    game: str | None = None
    round: int | None = None


@dataclass(frozen=True)
class Writing:
    """What is kept of one page."""

    player: str
    origin: Origin
    made: float
    specimens: Sequence[Specimen]


class HandSummary(NamedTuple):
    words: int
    has_lesson: bool


class Hands:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def players(self) -> list[str]:
        return [row[0] for row in self._run("SELECT DISTINCT player FROM specimens ORDER BY 1")]

    def summary(self, name: str) -> HandSummary:
        query = "SELECT count(*), max(game IS NULL) FROM specimens WHERE player = ?"
        words, has_lesson = self._run(query, (name.casefold(),)).fetchone()
        return HandSummary(words, bool(has_lesson))

    def numbers(self, name: str, but_for: Collection[str]) -> list[int]:
        """Of the player's specimens, but for those from these photos. No number is used twice."""
        query = "SELECT number, photo FROM specimens WHERE player = ? ORDER BY number"
        return [row[0] for row in self._run(query, (name.casefold(),)) if row[1] not in but_for]

    def specimen(self, number: int) -> Specimen:
        query = f"SELECT {_SPECIMEN}, CAST(seen AS BLOB) FROM specimens WHERE number = ?"
        return _specimen(*self._run(query, (number,)).fetchone())

    def renew(self, numbers: Iterable[int], specimens: Iterable[Specimen]) -> None:
        for number, one in zip(numbers, specimens, strict=True):
            self._run("UPDATE specimens SET seen = ? WHERE number = ?", (one.seen, number))

    def writings(self, name: str) -> list[Writing]:
        """Without what a reader can make again."""
        query = f"""SELECT photo, game, round, made, {_SPECIMEN} FROM specimens
            WHERE player = ? ORDER BY number"""
        by_page = groupby(self._run(query, (name.casefold(),)), lambda row: row[:4])
        return [
            Writing(name, Origin(*key[:3]), key[3], [_specimen(*row[4:]) for row in rows])
            for key, rows in by_page
        ]

    def writer_of(self, origin: Origin) -> str | None:
        row = self._run(f"SELECT player FROM specimens {_FROM}", origin).fetchone()
        return str(row[0]) if row else None

    def drop(self, origin: Origin) -> None:
        self._run(f"DELETE FROM specimens {_FROM}", origin)

    def put(self, writing: Writing) -> None:
        """In place of whatever its page gave before, and to whomever."""
        self.drop(writing.origin)
        page = writing.player.casefold(), *writing.origin, writing.made
        for one in writing.specimens:
            word = one.text, one.is_told, one.ink, one.seen
            self._run("INSERT INTO specimens VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", page + word)
        self._keep_newest(writing.player)

    def rename(self, old: str, new: str) -> None:
        names = new.casefold(), old.casefold()
        self._run("UPDATE specimens SET player = ? WHERE player = ?", names)
        self._keep_newest(new)

    def forget(self, name: str) -> None:
        self._run("DELETE FROM specimens WHERE player = ?", (name.casefold(),))

    def _keep_newest(self, name: str) -> None:
        """Half of the room is for words that a person vouched for, so that none crowds them out."""
        query = """DELETE FROM specimens WHERE number IN (
            SELECT number FROM specimens WHERE player = ? AND is_told = ?
            ORDER BY made DESC, number LIMIT -1 OFFSET ?)"""
        for is_told in (False, True):
            self._run(query, (name.casefold(), is_told, limits.HAND_WORDS // 2))


def _specimen(text: str, is_told: int, ink: bytes, seen: bytes = b"") -> Specimen:
    return Specimen(text=text, is_told=bool(is_told), ink=ink, seen=seen)
