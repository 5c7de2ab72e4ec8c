"""A game's score pad and the family's history, at the terminal."""

import shlex
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ...base.notices import notice
from ...base.text import counted, printable
from ...game.dictionary.language import LANGUAGES
from ...records.dictionaries import built_in
from ...records.pad import PlayerSummary
from ...referee.access import HOST
from ...referee.operations import games, rounds
from ...referee.operations.backups import DifferingGame
from ...referee.operations.history import History
from ...referee.referee import Referee
from ...referee.views.dictionary import DictionaryView
from ...referee.views.game import GameView, PadRowView
from .. import show
from ..terminal import paint, say, say_columns, say_json, warn

_THE_REST = "its players, rules or snapshots"


def show_pad(
    referee: Referee,
    game_id: str,
    in_json: bool,
    number: int | None = None,
    pages: dict[str, Any] | None = None,
) -> None:
    """The pad, after the words of round `number` where that has any to show."""
    game = games.show_game(referee, HOST, game_id, number or 0)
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
        named = {"dictionary": game.dictionary.id, "language": game.language}
        say_json({"game": game.id, "goal": asdict(game.goal), **named, **pad, **words})
        return
    if result:
        show.show_round(result, title="Won the round")
        _offer_vote(game)
        say()
    goals = [f"to {game.goal.target}"] if game.goal.target else []
    goals += [counted(game.goal.rounds, "round")] if game.goal.rounds else []
    say(paint(", ".join([f"Game {game.id}", *goals, dictionary_name(game.dictionary)]), bold=True))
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
                dictionary_name(game.dictionary) if game.dictionary else "",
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


def show_difference(one: DifferingGame) -> None:
    numbers = ", ".join(map(str, one.rounds))
    where = f"round{'s' * (len(one.rounds) > 1)} {numbers}" if numbers else _THE_REST
    say(f"Game {one.game} {f'differs in {where}' if one.here else 'is damaged here'}.")
    say_columns(
        [
            (label, counted(copy.rounds, "round"), paint(", ".join(map(_outcome, copy.players))))
            for label, copy in (("Here:", one.here), ("In the backup:", one.in_backup))
            if copy
        ]
    )


def dictionary_name(one: DictionaryView) -> str:
    code = built_in(one.language)
    language = LANGUAGES[code].name if code else "no language"
    return printable(f"{one.name} ({language})" if one.name else language)


def _offer_vote(game: GameView) -> None:
    if not (game.round and (results := game.round.results)):
        return
    verdicts = (word for player in results.players for word in player.words)
    refused = [w for w in verdicts if w.votable and not (w.accepted or w.overruled or w.is_quiet)]
    number = game.round.number
    if results.doubts_dictionary:
        command = f"game rescore --language CODE --round {number}"
        say(f"If it was played in another language, run `{command}`.")
    elif refused:
        command = f"game vote {shlex.quote(refused[0].word)} --round {number}"
        say(printable(f"If the table allows a refused word, run `{command}`."))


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
