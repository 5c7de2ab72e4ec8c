"""Whole games, from wherever they are kept: a database of either version, or a backup."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from ..errors import NotFoundError
from ..records.family import Family
from ..records.game import Game
from ..records.round import RoundRecord
from .transaction import Transaction


@dataclass(frozen=True)
class WholeGame:
    game: Game
    rounds: Iterable[RoundRecord]  # read as they are needed, and only once


class Source(Protocol):
    def family(self) -> Family: ...

    def dictionary(self) -> list[str]: ...

    def game_ids(self) -> list[str]: ...

    def whole_game(self, game_id: str) -> WholeGame: ...

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        """None for one that has been lost."""


class CurrentDatabase:
    def __init__(self, stored: Transaction) -> None:
        self._stored = stored

    def family(self) -> Family:
        return self._stored.settings.family()

    def dictionary(self) -> list[str]:
        return self._stored.settings.dictionary()

    def game_ids(self) -> list[str]:
        return self._stored.game_ids()

    def whole_game(self, game_id: str) -> WholeGame:
        return WholeGame(self._stored.game(game_id), self._stored.rounds(game_id))

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        try:
            return self._stored.photos.read(game_id, photo_id)
        except NotFoundError:
            return None


def copy_game(source: Source, whole: WholeGame, stored: Transaction, now: float) -> None:
    stored.add_game(whole.game, now, whole.rounds)
    for photo_id in stored.photos.used_in(whole.game.id):
        if (jpeg := source.photo(whole.game.id, photo_id)) is not None:
            stored.photos.add(whole.game.id, photo_id, jpeg)
