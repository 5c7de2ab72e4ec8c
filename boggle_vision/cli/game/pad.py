"""A game's score pad and the family's history, at the terminal."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from ...base.notices import notice
from ...base.text import counted
from ...records.pad import PlayerSummary
from ...referee.access import HOST
from ...referee.operations import games, rounds
from ...referee.operations.history import History
from ...referee.referee import Referee
from ...referee.views.game import GameView, PadRowView
from .. import show
from ..terminal import paint, say, say_columns, say_json, warn


def show_pad(
    referee: Referee,
    game_id: str,
    in_json: bool,
    number: int | None = None,
    pages: dict[str, Any] | None = None,
) -> None:
    """The pad, after the words of round `number` where that has any to show."""
    game = games.show_game(referee, HOST, game_id)
    result = rounds.scored_round(referee, HOST, game_id, number) if number else None
    winners = [seat.name for seat in game.seats if seat.won]
    provisional = [n for n, row in enumerate(game.pad, 1) if row.provisional and row.counts]
    if in_json:
        pad = {
            "rounds": [_points_by_name(game, row) if row.closed else None for row in game.pad],
            "totals": {seat.name: seat.total for seat in game.seats},
            "winners": winners,
            "provisional": provisional,
        }
        words = {"round": {**result.to_dict(), **(pages or {})}} if result else {}
        say_json({"game": game.id, "goal": asdict(game.goal), **pad, **words})
        return
    if result:
        show.show_round(result, title="Won the round")
        say()
    goals = [f"to {game.goal.target}"] if game.goal.target else []
    goals += [counted(game.goal.rounds, "round")] if game.goal.rounds else []
    say(paint(", ".join([f"Game {game.id}", *goals]), bold=True))
    table = [
        ["Round", *(paint(seat.name) for seat in game.seats)],
        *([str(number), *_cells(row)] for number, row in enumerate(game.pad, 1)),
        ["Total", *(paint(str(seat.total), bold=True) for seat in game.seats)],
    ]
    say_columns(table, right=range(len(game.seats) + 1))
    for one in provisional:
        remedy = f"To settle it, run `game complete NAME --round {one}` with any that are."
        say(f"{notice('no-winner-yet', number=one)} {remedy}")
    if winners:
        show.show_winners(winners)
    if len(winners) > 1:
        say("A further round would decide it.")


def show_history(past: History) -> None:
    for game_id in past.damaged:
        warn(f"Game {game_id} is damaged. Delete it, and restore it from a backup.")
    if not past.games:
        say("There are no games to show.")
        return
    say_columns(
        [
            (
                paint(game.id),
                f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}",
                counted(game.rounds, "round") + ("" if game.over else " so far"),
                paint(", ".join(map(_outcome, game.players))),
            )
            for game in past.games
        ],
        indent=0,
    )
    records = [
        (
            paint(p.name),
            *map(str, (p.games, p.wins, p.best_game, p.best_round)),
            paint(p.longest_word.upper()),
        )
        for p in past.players
    ]
    if records:
        say()
        header = ("Player", "Games", "Wins", "Best game", "Best round", "Longest word")
        say_columns([header, *records], right=range(1, 5), indent=0)


def _points_by_name(game: GameView, row: PadRowView) -> dict[str, int]:
    pairs = zip(game.seats, row.points, strict=True)
    return {seat.name: points for seat, points in pairs if points is not None}


def _cells(row: PadRowView) -> list[str]:
    if not (row.closed and row.counts):
        return ["unused" if row.closed else "open"] * len(row.points)
    pairs = zip(row.points, row.totals, strict=True)
    return [f"{'-' if points is None else points} ({total})" for points, total in pairs]


def _outcome(player: PlayerSummary) -> str:
    return f"{player.name} {player.total}" + (" (won)" if player.won else "")
