"""Past games: who plays, with whom and how well; exports; backing up and restoring."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import IO

from pydantic import BaseModel

from ...game.spreadsheet import to_csv
from ...store.backup import Backup, write_backup
from ...store.records import Game, Result, Summary
from ..review import CSV_HEADER, csv_rows
from .family import merge_family
from .scoring import scored, standings_of
from .table import Table

PAGE = 30
STALE_SECONDS = 6 * 3600  # an open round that nobody has touched for this long was abandoned


class PlayerRecord(BaseModel):
    name: str
    games: int
    wins: int
    best_game: int
    best_round: int
    longest_word: str
    last_played: float
    partners: dict[str, int]  # games together, most first


class History(BaseModel):
    total: int
    games: list[Summary]  # one page, newest first
    players: list[PlayerRecord]
    months: dict[str, int]  # games in each month that had any, newest first


class Restored(BaseModel):
    added: int
    already_here: int


def history(table: Table, skip: int = 0, count: int = PAGE) -> History:
    with table.database.reading() as stored:
        games = stored.summaries()
    played = [game for game in games if game.rounds]
    months = Counter(date.fromtimestamp(game.started).strftime("%Y-%m") for game in played)
    return History(
        total=len(games), games=games[skip : skip + count], players=_records(played), months=months
    )


def any_round_is_live(table: Table) -> bool:
    with table.database.reading() as stored:
        return any(game.live for game in stored.summaries(table.clock() - STALE_SECONDS))


def game_csv(game: Game) -> bytes:
    return to_csv([("round", *CSV_HEADER), *_csv_rows(game)])


def back_up(table: Table, stream: IO[bytes], game_id: str | None = None) -> None:
    """One game, or else every game with the family's settings."""
    with table.database.reading() as stored:
        game_ids = [game_id] if game_id else [game.id for game in stored.summaries()]
        write_backup(stream, stored, game_ids, with_family=game_id is None)


def restore(table: Table, stream: IO[bytes]) -> Restored:
    """Add all of a backup, or nothing. What is here already is never overwritten."""
    backup, done = Backup(stream), Restored(added=0, already_here=0)
    with table.database.writing() as stored:
        merge_family(stored, *backup.family())
        for game in backup.games():
            if stored.find_game(game.id):
                done.already_here += 1
                continue
            for photo_id in game.photos:
                stored.add_photo(game.id, photo_id, backup.photo(game, photo_id))
            table.save(game, stored)
            done.added += 1
    return done


def _records(games: Sequence[Summary]) -> list[PlayerRecord]:
    results: dict[str, list[tuple[Summary, Result]]] = defaultdict(list)
    for game in games:
        for result in game.players:
            results[result.name.casefold()].append((game, result))
    names = {key: theirs[0][1].name for key, theirs in results.items()}
    records = [
        PlayerRecord(
            name=names[key],
            games=len(theirs),
            wins=sum(result.won for _, result in theirs),
            best_game=max(result.total for _, result in theirs),
            best_round=max(result.best_round for _, result in theirs),
            longest_word=max((result.longest_word for _, result in theirs), key=len),
            last_played=theirs[0][0].started,
            partners=dict(
                Counter(
                    names[other.name.casefold()]
                    for game, result in theirs
                    for other in game.players
                    if other is not result
                ).most_common()
            ),
        )
        for key, theirs in results.items()
    ]
    return sorted(records, key=lambda record: (-record.wins, -record.games, record.name))


def _csv_rows(game: Game) -> Iterator[tuple[str | int, ...]]:
    so_far = standings_of(game)
    for number, played in enumerate(game.rounds[: len(so_far.running)], 1):
        entered = {s.name: played.points[s.id] for s in game.seats if s.id in played.points}
        if result := scored(game, played):
            yield from ((number, *row) for row in csv_rows(result) if row[0] not in entered)
        if played.closed:
            yield from ((number, name, "", "entered", n, "yes", "") for name, n in entered.items())
