"""Past games: who plays, with whom and how well; and a game as a spreadsheet."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import compress
from typing import IO

from ...base.wording import join_names
from ...game.dictionary.lexicon import Lexicon
from ...game.lists.spreadsheet import to_csv
from ...records.game import Game
from ...records.pad import GameSummary, PlayerSummary, standings_of
from ...records.scoring import scoring_of
from ...store.transaction import Transaction
from ..access import Caller, host
from ..operation import GAME, SentFile, operation
from ..referee import Referee
from ..round.review import CSV_HEADER, csv_rows
from ..views.dictionary import DictionaryView, dictionary_view

PAGE = 30


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    games: int
    wins: int
    best_game: int
    best_round: int
    longest_word: str
    last_played: float
    partners: dict[str, int]  # games together, most first


@dataclass(frozen=True, kw_only=True)
class PastGame(GameSummary):
    dictionary: DictionaryView | None  # None where the family plays by no other


@dataclass(frozen=True)
class History:
    total: int
    games: list[PastGame]  # one page, newest first
    players: list[PlayerRecord]
    months: dict[str, int]  # games in each month that had any, newest first
    damaged: list[str]  # the ids of games that cannot be read, which are in none of the above


@operation(host, "GET /history")
def show_history(referee: Referee, caller: Caller, skip: int = 0, count: int = PAGE) -> History:
    with referee.store.reading() as stored:
        summaries = stored.summaries()
        games = [_without_offence(game) for game in summaries.values() if game]
        page = _with_dictionaries(stored, games[skip : skip + count])
    played = [game for game in games if game.rounds]
    return History(
        total=len(games),
        games=page,
        players=_records(played),
        months=dict(Counter(f"{date.fromtimestamp(game.started):%Y-%m}" for game in played)),
        damaged=[game_id for game_id, game in summaries.items() if game is None],
    )


@operation(host, f"GET {GAME}/csv", "text/csv")
def export_game(referee: Referee, caller: Caller, game_id: str, out: IO[bytes]) -> SentFile:
    with referee.store.reading() as stored:
        game = stored.game(game_id)
        so_far = standings_of(game, stored.pad(game_id))
        day = date.fromtimestamp(game.started).isoformat()
        totals = {seat.name: so_far.totals[seat.id] for seat in game.seats}
        winners = (
            join_names(game.seat(one).name for one in so_far.winners) if so_far.winners else ""
        )
        # As columns, so that a sum over the rows stays right.
        rows = [
            (*row, day, totals[str(row[1])], winners)
            for row in _csv_rows(stored, game, so_far.counts)
        ]
    out.write(to_csv([("round", *CSV_HEADER, "date", "total", "winner"), *rows]))
    return SentFile(f"boggle-{game_id}.csv")


def _with_dictionaries(stored: Transaction, games: Sequence[GameSummary]) -> list[PastGame]:
    used = {game.id: stored.last_played_with(game.id) for game in games}
    known = {*used.values(), stored.settings.family().usual_dictionary}
    views = {one: dictionary_view(stored, one) for one in known} if len(known) > 1 else {}
    return [PastGame(**vars(game), dictionary=views.get(used[game.id])) for game in games]


def _without_offence(game: GameSummary) -> GameSummary:
    """An earlier version may have saved any word as somebody's longest."""
    english = Lexicon.builtin()
    players = [
        replace(one, longest_word="") if english.is_offensive(one.longest_word) else one
        for one in game.players
    ]
    return replace(game, players=players)


def _records(games: Sequence[GameSummary]) -> list[PlayerRecord]:
    results: dict[str, list[tuple[GameSummary, PlayerSummary]]] = defaultdict(list)
    for game in games:
        for result in game.players:
            results[result.name.casefold()].append((game, result))
    names = {key: theirs[0][1].name for key, theirs in results.items()}
    records = []
    for key, theirs in results.items():
        at_the_table = (other.name.casefold() for game, _ in theirs for other in game.players)
        partners = Counter(names[other] for other in at_the_table if other != key)
        records.append(
            PlayerRecord(
                name=names[key],
                games=len(theirs),
                wins=sum(result.won for _, result in theirs),
                best_game=max(result.total for _, result in theirs),
                best_round=max(result.best_round for _, result in theirs),
                longest_word=max((result.longest_word for _, result in theirs), key=len),
                last_played=theirs[0][0].started,
                partners=dict(partners.most_common()),
            )
        )
    return sorted(records, key=lambda record: (-record.wins, -record.games, record.name))


def _csv_rows(
    stored: Transaction, game: Game, counts: Sequence[bool]
) -> Iterator[tuple[str | int, ...]]:
    for number, played in compress(enumerate(stored.rounds(game.id), 1), counts):
        entered = {s.name: played.points[s.id] for s in game.seats if s.id in played.points}
        if scoring := scoring_of(played, game.seats):
            rows = csv_rows(scoring.result())
            yield from ((number, *row) for row in rows if row[0] not in entered)
        if played.closed:
            yield from ((number, name, "", "entered", n, "yes", "") for name, n in entered.items())
