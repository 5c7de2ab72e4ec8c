"""Read and write games. Each save writes only the rows that differ, and says whether any did."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..base.errors import NotFoundError
from ..base.wording import say, say_counted
from ..game.standings import PadRow
from ..records.dictionaries import ENGLISH
from ..records.feats import Feats
from ..records.game import Game
from ..records.links import JOINING, Link
from ..records.lists import ListSummary, PlayerList
from ..records.pad import GameSummary, Tally, summarise, tally
from ..records.round import RoundRecord
from .convert import BadRecordError, from_json, to_json
from .dictionaries import Dictionaries
from .failures import damaged_game, no_game
from .hands import Hands
from .lazy_lists import LazyLists
from .links import Links
from .medium import Medium
from .photos import UNREAD, Photos, Place
from .settings import Settings

Value = TypeVar("Value")
# As bytes, so that damaged text spoils its own game and not the whole query.
_RECORD, _SUMMARY = "CAST(record AS BLOB)", "CAST(summary AS BLOB)"


class Transaction:
    def __init__(self, connection: sqlite3.Connection, path: Path, medium: Medium) -> None:
        self.connection, self.path, self._run = connection, path, connection.execute
        self.medium = medium
        self.settings, self.links = Settings(connection), Links(connection)
        self.photos, self.hands = Photos(connection, medium), Hands(connection)
        self.dictionaries = Dictionaries(connection)

    def game_ids(self) -> list[str]:
        """Newest first."""
        return [str(row[0]) for row in self._run("SELECT id FROM games ORDER BY started DESC, id")]

    def summaries(
        self, updated_since: float = 0, also: str | None = None
    ) -> dict[str, GameSummary | None]:
        """By id, newest first, with game `also` however old. A damaged game has none."""
        query = f"""SELECT id, {_SUMMARY} FROM games WHERE updated >= ? OR id = ?
            ORDER BY started DESC, id"""
        found: dict[str, GameSummary | None] = {}
        for game_id, text in self._run(query, (updated_since, also)):
            try:
                found[str(game_id)] = from_json(GameSummary, text)
            except BadRecordError:
                found[str(game_id)] = None
        return found

    def has_game(self, game_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone())

    def revision(self, game_id: str) -> int:
        return int(self._of_game("CAST(revision AS INTEGER)", game_id) or 0)

    def game(self, game_id: str) -> Game:
        game = self._parse(Game, game_id, self._of_game(_RECORD, game_id))
        if game.id != game_id:
            raise damaged_game(game_id, self.path)
        return game

    def pad(self, game_id: str) -> list[PadRow]:
        return self._pad_column("line", list[PadRow], game_id)

    def feats(self, game: Game) -> list[dict[str, Feats]]:
        """For each round. Version 2 kept only the longest word, so its rounds are scored again."""
        rounds = []
        kept = self._pad_column("longest", list[dict[str, Feats | str]], game.id)
        for number, row in enumerate(kept, 1):
            feats = {seat: one for seat, one in row.items() if isinstance(one, Feats)}
            is_whole = len(feats) == len(row)
            rounds.append(feats if is_whole else tally(game, self.round(game.id, number)).feats)
        return rounds

    def round(self, game_id: str, number: int) -> RoundRecord:
        query = "SELECT count(*) FROM rounds WHERE game = ?"
        (count,) = self._run(query, (game_id,)).fetchone()
        if not 1 <= number <= count:
            cause = say("There is no round {number}.", number=number)
            remedy = say_counted(
                "This game has {count} round so far.", "This game has {count} rounds so far.", count
            )
            raise NotFoundError(cause, remedy)
        key = game_id, number
        row = self._run(f"SELECT {_RECORD} FROM rounds WHERE game = ? AND number = ?", key)
        text = (row.fetchone() or [None])[0]
        texts = self._run(f"SELECT seat, {_RECORD} FROM lists WHERE game = ? AND round = ?", key)
        return self._round_from(game_id, text, dict(texts))

    def _round_from(self, game_id: str, text: bytes | None, lists: dict[str, bytes]) -> RoundRecord:
        played = self._parse(RoundRecord, game_id, text)
        played.lists = LazyLists(lists, partial(self._parse, PlayerList, game_id))
        return played

    def rounds(self, game_id: str) -> Iterator[RoundRecord]:
        query = "SELECT number FROM rounds WHERE game = ? ORDER BY number"
        numbers = [number for (number,) in self._run(query, (game_id,))]
        if numbers != list(range(1, len(numbers) + 1)):
            raise damaged_game(game_id, self.path)
        return (self.round(game_id, number) for number in numbers)

    def last_played_with(self, game_id: str) -> str:
        """The dictionary of its last round, or else its own, without parsing either record."""
        query = """SELECT CASE WHEN json_valid(record) THEN json_extract(record, path) END FROM (
            SELECT record, '$.played_with' AS path, number FROM rounds WHERE game = ?1
            UNION ALL SELECT record, '$.dictionary', 0 FROM games WHERE id = ?1
            ORDER BY number DESC LIMIT 1)"""
        return str(self._run(query, (game_id,)).fetchone()[0] or ENGLISH)

    def rulings_for(self, dictionary: str) -> dict[str, bool]:
        """The votes that the family remembers for its language."""
        return self.settings.family().rulings_in(self.dictionaries.tag(dictionary))

    def list_summaries(self, game_id: str, number: int) -> dict[str, ListSummary]:
        """By seat, for those who have a list."""
        query = f"SELECT seat, {_SUMMARY} FROM lists WHERE game = ? AND round = ?"
        rows = self._run(query, (game_id, number))
        return {seat: self._parse(ListSummary, game_id, text) for seat, text in rows}

    def add_game(
        self,
        game: Game,
        now: float,
        rounds: Iterable[RoundRecord] = (),
        tallies: Sequence[Tally] = (),
    ) -> None:
        """`tallies` are the rounds', where they were worked out before taking the write lock."""
        values = game.id, game.started, now, game.started
        self._run("INSERT INTO games VALUES (?, ?, ?, 1, ?, '', '')", values)
        for number, played in enumerate(rounds, 1):
            self.write_round(game.id, number, played)
            self._write_tally(game, number, tallies[number - 1] if tallies else tally(game, played))
        self.save_game(game)

    def save_game(self, game: Game) -> bool:
        query = "UPDATE games SET record = ?2 WHERE id = ?1 AND record IS NOT ?2"
        if not self._run(query, (game.id, _readable(game))).rowcount:
            return False
        wanted, linked = {JOINING, *(seat.id for seat in game.seats)}, set(self.links.of(game.id))
        for seat_id in wanted - linked:
            self.links.put(game.id, seat_id, Link())
        for seat_id in linked - wanted:
            self.links.remove(game.id, seat_id)
            self._run("DELETE FROM lists WHERE game = ? AND seat = ?", (game.id, seat_id))
        self.photos.use(game.id, Place(), game.snapshots)
        self._summarise(game)
        return True

    def save_round(self, game: Game, number: int, played: RoundRecord) -> bool:
        changed = self.write_round(game.id, number, played)
        if changed and self._write_tally(game, number, tally(game, played)):
            self.links.wake_others(game.id)  # they show its late words, and whether it is live
            self._summarise(game)
        return changed

    def mark_changed(self, game_id: str, now: float | None) -> None:
        """Tell the phones, which poll the revision. `now` is None for a change that is not play."""
        query = (
            "UPDATE games SET revision = revision + 1, updated = ifnull(?, updated) WHERE id = ?"
        )
        self._run(query, (now, game_id))

    def delete_last_round(self, game: Game, number: int) -> None:
        self._run("DELETE FROM rounds WHERE game = ? AND number = ?", (game.id, number))
        self._run("DELETE FROM photo_uses WHERE game = ? AND round = ?", (game.id, number))
        self._summarise(game)

    def delete_game(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", (game_id,))

    @contextmanager
    def replacing_game(self, game_id: str) -> Iterator[None]:
        """It is deleted, to be added again within. Its phones keep their seats, and are told."""
        links, revision = self.links.of(game_id), self.revision(game_id)
        called = self._of_game("called", game_id)
        self.delete_game(game_id)
        yield
        for seat_id in links.keys() & self.links.of(game_id).keys():
            self.links.put(game_id, seat_id, links[seat_id])
        query = "UPDATE games SET revision = ?, called = ? WHERE id = ?"
        self._run(query, (revision + 1, called, game_id))

    def write_round(self, game_id: str, number: int, played: RoundRecord) -> bool:
        """Its records alone. `save_round` also scores it."""
        key = {"game": game_id, "round": number}
        record = _readable(replace(played, lists={}))
        changed = self._put("rounds", {"game": game_id, "number": number}, record=record)
        if changed:
            self.photos.use(game_id, Place(number), played.photos)
            self.photos.use(game_id, Place(number, UNREAD), played.evidence.unread_photos)
        lists = played.lists.touched if isinstance(played.lists, LazyLists) else played.lists
        for seat_id, one in lists.items():
            row = {"summary": to_json(one.summary), "record": _readable(one)}
            if self._put("lists", key | {"seat": seat_id}, **row):
                self.photos.use(game_id, Place(number, seat_id), one.photos)
                changed = True
        return changed

    def _write_tally(self, game: Game, number: int, result: Tally) -> bool:
        return self._put(
            "pad",
            {"game": game.id, "round": number},
            line=to_json(result.line),
            longest=to_json(result.feats),
            has_late_words=result.has_late_words,
        )

    def _summarise(self, game: Game) -> None:
        summary = to_json(summarise(game, self.pad(game.id), self.feats(game)))
        self._run("UPDATE games SET summary = ? WHERE id = ?", (summary, game.id))

    def _put(self, table: str, key: dict[str, Any], **values: object) -> bool:
        """Insert a row, or update it where it differs."""
        row = key | values
        columns, new = ", ".join(values), ", ".join(f":{name}" for name in values)
        query = f"""INSERT INTO {table} ({", ".join(row)}) VALUES (:{", :".join(row)})
            ON CONFLICT ({", ".join(key)}) DO UPDATE SET ({columns}) = ({new})
            WHERE ({columns}) IS NOT ({new})"""
        return bool(self._run(query, row).rowcount)

    def _pad_column(self, column: str, kind: type[Value], game_id: str) -> Value:
        query = f"SELECT CAST({column} AS BLOB) FROM pad WHERE game = ? ORDER BY round"
        items = b",".join(text or b"" for (text,) in self._run(query, (game_id,)))
        return self._parse(kind, game_id, b"[" + items + b"]")  # far quicker than one by one

    def _of_game(self, column: str, game_id: str) -> Any:
        if row := self._run(f"SELECT {column} FROM games WHERE id = ?", (game_id,)).fetchone():
            return row[0]
        raise no_game()

    def _parse(self, kind: type[Value], game_id: str, text: bytes | None) -> Value:
        try:
            return from_json(kind, text)
        except BadRecordError:
            raise damaged_game(game_id, self.path) from None


def _readable(record: object) -> str:
    """Its JSON. What could not be read back must never be written."""
    text = to_json(record)
    from_json(type(record), text)
    return text
