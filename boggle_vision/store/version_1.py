"""A database of version 1, in which a game was one record and photos lay in a table."""

from contextlib import suppress

from ..base.errors import BoggleError, StorageError
from ..records.links import Link
from .convert import BadRecordError
from .failures import damaged_game, no_game
from .photos import Place
from .source import WholeGame, copy_game
from .transaction import Transaction
from .version_1_records import upgrade
from .version_2 import SecondDatabase


class FirstDatabase(SecondDatabase):
    """Its settings are as in version 2. `table` is its table of games."""

    def __init__(self, stored: Transaction, table: str = "games") -> None:
        super().__init__(stored)
        self._run, self._table = stored.connection.execute, table

    def whole_game(self, game_id: str) -> WholeGame:
        return self.game_and_links(game_id)[0]

    def game_and_links(self, game_id: str) -> tuple[WholeGame, dict[str, Link]]:
        query = f"SELECT CAST(record AS BLOB) FROM {self._table} WHERE id = ?"
        if not (row := self._run(query, (game_id,)).fetchone()):
            raise no_game()
        with suppress(BadRecordError):
            whole, links = upgrade(row[0], self.old.entries)
            if whole.game.id == game_id:
                return self.old.named_in(whole), links
        raise damaged_game(game_id, self._stored.path)

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        query = "SELECT CAST(jpeg AS BLOB) FROM photos WHERE game = ? AND id = ?"
        row = self._run(query, (game_id, photo_id)).fetchone()
        return row[0] if row else None


def move_games(stored: Transaction) -> None:
    """Copy every game of `games_1` into the new tables."""
    run, old = stored.connection.execute, FirstDatabase(stored, "games_1")
    for game_id, updated, revision in run("SELECT id, updated, revision FROM games_1").fetchall():
        run("SAVEPOINT game")
        try:
            whole, links = old.game_and_links(game_id)
            copy_game(old, whole, stored, updated)
        except (BadRecordError, BoggleError) as error:
            if isinstance(error, StorageError) and error.code == "disk-full":
                raise
            run("ROLLBACK TO game")
            _keep_as_it_is(old, game_id, stored)
        else:
            for seat_id, link in links.items():
                stored.links.put(game_id, seat_id, link)
            run("UPDATE games SET revision = ? + 1 WHERE id = ?", (revision, game_id))
        run("RELEASE game")


def _keep_as_it_is(old: FirstDatabase, game_id: str, stored: Transaction) -> None:
    """A damaged game holds up no other, and loses nothing that someone might yet mend."""
    run = stored.connection.execute
    columns = "id, started, updated, revision, started, '', record"
    run(f"INSERT INTO games SELECT {columns} FROM games_1 WHERE id = ?", (game_id,))
    photo_ids = [row[0] for row in run("SELECT id FROM photos WHERE game = ?", (game_id,))]
    stored.photos.use(game_id, Place(), photo_ids)
    for photo_id in photo_ids:
        stored.photos.add(game_id, photo_id, old.photo(game_id, photo_id) or b"")
