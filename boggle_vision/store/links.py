"""The keys to games. A rematch has the same ones, and the games that share them are a sitting."""

import sqlite3
from dataclasses import astuple

from ..records.links import JOINING, Link

_SITTING = f"""SELECT game FROM links WHERE seat = '{JOINING}'
    AND code = (SELECT code FROM links WHERE game = :game AND seat = '{JOINING}')"""


class Links:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def of(self, game_id: str) -> dict[str, Link]:
        """By seat, and under `JOINING`."""
        query = "SELECT seat, code, code_used, name_key, phone, is_hosts FROM links WHERE game = ?"
        return {
            seat: Link(
                code=str(code),
                code_used=bool(code_used),
                name_key=None if name_key is None else str(name_key),
                phone=phone,
                is_hosts=bool(is_hosts),
            )
            for seat, code, code_used, name_key, phone, is_hosts in self._run(query, (game_id,))
        }

    def put(self, game_id: str, seat_id: str, link: Link) -> None:
        """In this game alone."""
        values = game_id, seat_id, *astuple(link)
        self._run("INSERT OR REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?)", values)

    def change(self, game_id: str, seat_id: str, link: Link) -> None:
        """In every game of the sitting that has the seat. Their phones are told."""
        for game in {game_id, *self._sitting(game_id, seat_id)}:
            self.put(game, seat_id, link)
            self._run("UPDATE games SET revision = revision + 1 WHERE id = ?", (game,))

    def remove(self, game_id: str, seat_id: str) -> None:
        self._run("DELETE FROM links WHERE game = ? AND seat = ?", (game_id, seat_id))

    def game_opened_by(self, key: str) -> str | None:
        query = "SELECT game FROM links WHERE code = :key OR name_key = :key"
        row = self._run(query, {"key": key}).fetchone()
        return str(row[0]) if row else None

    def call_to(self, game_id: str, now: float) -> None:
        """The sitting's phones are wanted in this game."""
        if self.called_to(game_id, JOINING) != game_id:
            self._run("UPDATE games SET revision = revision + 1 WHERE id = ?", (game_id,))
            self.wake_others(game_id)
        latest = f"SELECT ifnull(max(called), 0) FROM games WHERE id IN ({_SITTING})"
        self._run(
            f"""UPDATE games SET called = max(:now, ({latest}) + 0.001) WHERE id = :game""",
            {"game": game_id, "now": now},
        )

    def wake_others(self, game_id: str) -> None:
        """Tell whoever is looking at the sitting's other games."""
        query = f"UPDATE games SET revision = revision + 1 WHERE id IN ({_SITTING}) AND id != :game"
        self._run(query, {"game": game_id})

    def rounds_with_late_words(self, game_id: str) -> list[tuple[str, int]]:
        """In any game of the sitting."""
        query = f"SELECT game, round FROM pad WHERE has_late_words AND game IN ({_SITTING})"
        return self._run(query, {"game": game_id}).fetchall()

    def called_to(self, game_id: str, seat_id: str) -> str:
        """Of the sitting's games that have the seat, the one last called to."""
        return next(iter(self._sitting(game_id, seat_id)), game_id)

    def _sitting(self, game_id: str, seat_id: str) -> list[str]:
        query = f"""SELECT id FROM games JOIN links ON game = id AND seat = :seat
            WHERE id IN ({_SITTING}) ORDER BY called DESC"""
        return [str(row[0]) for row in self._run(query, {"game": game_id, "seat": seat_id})]
