"""A game's score pad and the family's history, at the terminal."""

from datetime import datetime

from ...game.text import counted
from ...referee.night.history import History
from ...referee.night.scoring import points_of, scored, standings_of
from ...referee.night.table import round_of
from ...store.records import Game
from .. import as_json, show
from ..terminal import paint, say, say_json, say_table


def show_game(game: Game, number: int | None, in_json: bool) -> None:
    """The pad, after the words of round `number` where that has any to show."""
    so_far = standings_of(game)
    rows = [points_of(game, played) for played in game.rounds]
    result = scored(game, round_of(game, number)) if number else None
    if in_json:
        words = {"round": as_json.scored_round(result)} if result else {}
        pad = {"rounds": rows, "totals": so_far.totals, "winners": so_far.winners}
        say_json({"game": game.id, "goal": game.goal.model_dump(), **pad, **words})
        return
    if result:
        show.show_round(result, title="Won the round")
        say()
    goals = [f"to {game.goal.target}"] if game.goal.target else []
    goals += [counted(game.goal.rounds, "round")] if game.goal.rounds else []
    say(paint(", ".join([f"Game {game.id}", *goals]), bold=True))
    names = list(so_far.totals)
    table = [["Round", *(paint(name) for name in names)]]
    for at, points in enumerate(rows):
        if points is None or at >= len(so_far.running):
            cells = ["open" if points is None else "unused"] * len(names)
        else:
            cells = [f"{points.get(name, '-')} ({so_far.running[at][name]})" for name in names]
        table.append([str(at + 1), *cells])
    table.append(["Total", *(paint(str(total), bold=True) for total in so_far.totals.values())])
    say_table(table, right=range(len(names) + 1))
    if so_far.winners:
        show.show_winners(so_far.winners)
    if len(so_far.winners) > 1:
        say("A further round would decide it.")


def show_history(past: History) -> None:
    if not past.games:
        say("There are no games yet.")
        return
    say_table(
        [
            (
                game.id,
                f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}",
                counted(game.rounds, "round") + ("" if game.over else " so far"),
                paint(", ".join(f"{p.name} {p.total}{' (won)' * p.won}" for p in game.players)),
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
        say_table([header, *records], right=range(1, 5), indent=0)
