"""Whole games, from wherever they are kept: a database of any version, or a backup."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Protocol

from ..base.errors import BoggleError, NotFoundError
from ..game.round import votes_by_key
from ..records.dictionaries import OwnDictionary, own_id
from ..records.family import Family
from ..records.game import Game
from ..records.pad import Tally
from ..records.round import RoundRecord
from ..records.scoring import scoring_of
from .convert import BadRecordError
from .failures import damaged_game
from .hands import Writing
from .transaction import Transaction


@dataclass(frozen=True)
class WholeGame:
    game: Game
    rounds: Iterable[RoundRecord]  # read as they are needed, and only once


class Source(Protocol):
    def game_ids(self) -> list[str]: ...

    def whole_game(self, game_id: str) -> WholeGame: ...

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        """None for one that has been lost."""


class CurrentDatabase:
    def __init__(self, stored: Transaction) -> None:
        self._stored = stored

    def family(self) -> Family:
        return self._stored.settings.family()

    def dictionary_ids(self) -> list[str]:
        return self._stored.dictionaries.ids()

    def dictionary(self, dictionary: str) -> tuple[OwnDictionary, list[str]]:
        """One of those, with its entries."""
        own = self._stored.dictionaries.own(dictionary)
        entries = self._stored.dictionaries.entries(dictionary)
        if own is None or not own.id == dictionary == own_id(entries, own.language):
            raise BadRecordError(OwnDictionary)
        return own, entries

    def game_ids(self) -> list[str]:
        """From the table and from its index, since damage seldom strikes both."""
        found: dict[str, None] = {}
        failures = []
        for query in ("SELECT id FROM games NOT INDEXED", "SELECT id FROM games ORDER BY id"):
            try:
                for (game_id,) in self._stored.connection.execute(query):
                    found[str(game_id)] = None
            except sqlite3.DatabaseError as error:
                failures.append(error)
        if len(failures) > 1:
            raise failures[0]
        return list(found)

    def whole_game(self, game_id: str) -> WholeGame:
        game = self._stored.game(game_id)
        return WholeGame(game, self._rounds(game))

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        try:
            return self._stored.photos.read(game_id, photo_id)
        except NotFoundError:
            return None

    def writers(self) -> list[str]:
        return self._stored.hands.players()

    def writings(self, writer: str) -> list[Writing]:
        return self._stored.hands.writings(writer)

    def _rounds(self, game: Game) -> Iterator[RoundRecord]:
        """The pad was worked out from the rounds, so it shows whether any row has been lost."""
        seats = {seat.id for seat in game.seats}
        for line, played in zip_longest(self._stored.pad(game.id), self._stored.rounds(game.id)):
            if line is None or played is None or not fits(game, played):
                raise damaged_game(game.id, self._stored.path)
            scored = {*played.lists, *played.points} if played.closed else set()
            if seats.intersection(line.points or ()) != scored:
                raise damaged_game(game.id, self._stored.path)
            yield played


def fits(game: Game, played: RoundRecord) -> bool:
    """Whether the round can be scored as part of that game. A backup holds no other kind."""
    if not {*played.lists, *played.points} <= {seat.id for seat in game.seats}:
        return False
    try:
        if scoring := scoring_of(played, game.seats):
            votes_by_key(scoring.rules, scoring.lexicon)
    except BoggleError:
        return False
    return bool(scoring) or not (played.closed and played.board)


def copy_game(
    source: Source, whole: WholeGame, stored: Transaction, now: float, tallies: Sequence[Tally] = ()
) -> None:
    stored.add_game(whole.game, now, whole.rounds, tallies)
    for photo_id in stored.photos.used_in(whole.game.id):
        if (jpeg := source.photo(whole.game.id, photo_id)) is not None:
            stored.photos.add(whole.game.id, photo_id, jpeg)
