"""The family's table: its database and its dictionary, and the one way to change a game."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...errors import NotFoundError
from ...game.lexicon import Lexicon
from ...store.database import Database, Transaction
from ...store.records import Game, Round, Seat, new_key
from .scoring import record_rulings, summarise


class Table:
    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(folder)
        self.clock = clock
        self._own_lexicon: tuple[str, Lexicon] | None = None

    def host_key(self) -> str:
        with self.database.writing() as stored:
            if not stored.setting("host-key"):
                stored.set_setting("host-key", new_key())
            return stored.setting("host-key")

    def game(self, game_id: str) -> Game:
        with self.database.reading() as stored:
            return stored.game(game_id)

    def lexicon(self) -> Lexicon:
        """The family's own dictionary where it has one, and otherwise the built-in one."""
        with self.database.reading() as stored:
            stamp = stored.setting("dictionary-stamp")
            if not stamp:
                return Lexicon.builtin()
            if self._own_lexicon is None or self._own_lexicon[0] != stamp:
                self._own_lexicon = stamp, Lexicon(sorted(stored.setting("dictionary").split()))
            return self._own_lexicon[1]

    @contextmanager
    def editing(self, game_id: str) -> Iterator[tuple[Game, Transaction]]:
        """Change a game in one transaction. An error inside leaves it as it was."""
        with self.database.writing() as stored:
            game = stored.game(game_id)
            before = game.model_dump_json()
            yield game, stored
            if game.model_dump_json() != before:
                self.save(game, stored)

    def save(self, game: Game, stored: Transaction) -> None:
        lexicon, family = self.lexicon(), stored.family()
        for played in game.rounds:
            if played.closed:
                record_rulings(game, played, lexicon, family)
        game.revision += 1
        # What cannot be read back must never be written.
        stored.save(Game.model_validate_json(game.model_dump_json()), summarise(game))


def round_of(game: Game, number: int) -> Round:
    if not 1 <= number <= len(game.rounds):
        raise NotFoundError(f"round {number}", f"This game has {len(game.rounds)} so far.")
    return game.rounds[number - 1]


def seat_of(game: Game, seat_id: str) -> Seat:
    for seat in game.seats:
        if seat.id == seat_id:
            return seat
    raise NotFoundError("such player in this game", "Reload the page.")
