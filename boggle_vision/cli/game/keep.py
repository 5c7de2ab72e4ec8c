"""Commands that show, back up and delete stored games."""

from pathlib import Path
from typing import Any

import click

from ...errors import BoggleError, about_file
from ...files import replacing
from ...game.text import counted
from .. import options
from ..options import FILE, Options
from ..score import write_export
from ..terminal import say, say_json
from .stored import common, find_game, open_table, show_pad


@click.command("show")
@click.argument("game_id", metavar="[ID]", required=False)
@click.option("--round", "number", type=click.IntRange(1), help="Also show this round's words.")
@click.option("--csv", "as_csv", is_flag=True, help="Print every round as CSV.")
@common
def show_game(game_id: str | None, number: int | None, as_csv: bool, **shared: Any) -> None:
    """Show a game's score pad: the latest game, or the one with that ID.

    \b
    Example:
      boggle-vision game show --round 2
    """
    from ...referee.night.history import game_csv

    chosen = Options(**shared)
    if as_csv and chosen.as_json:
        raise click.UsageError("Choose --csv or --json.")
    found = find_game(open_table(chosen), game_id)
    if as_csv:
        write_export(game_csv(found), "-")
    else:
        show_pad(found, chosen, number)


@click.command("list")
@click.option("--all", "everything", is_flag=True, help="Not only the latest 30.")
@common
def list_games(everything: bool, **shared: Any) -> None:
    """List the games, newest first, and each player's record.

    \b
    Example:
      boggle-vision game list
    """
    from ...referee.night import history
    from .pad import show_history

    chosen = Options(**shared)
    past = history.history(open_table(chosen), count=10**9 if everything else history.PAGE)
    if chosen.as_json:
        say_json(past.model_dump())
    else:
        show_history(past)


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", "game_id", metavar="ID", help="Only this game.")
@options.data_dir
def backup(file: Path, game_id: str | None, **shared: Any) -> None:
    """Write every game, with its photos and the family's settings, to a ZIP file.

    \b
    Example:
      boggle-vision game backup boggle.zip
    """
    from ...referee.night.history import back_up

    table = open_table(Options(**shared))
    if file.is_file():
        raise BoggleError("cannot-write", "This file exists.", "Choose a new name.", str(file))
    found = find_game(table, game_id).id if game_id else None
    with replacing(file) as stream:
        back_up(table, stream, found)
    say("Backed up.")


@click.command()
@click.argument("file", type=FILE)
@options.data_dir
def restore(file: Path, **shared: Any) -> None:
    """Add the games of a backup. Those that are here already stay as they are.

    \b
    Example:
      boggle-vision game restore boggle.zip
    """
    from ...referee.night import history

    table = open_table(Options(**shared))
    with about_file(file), file.open("rb") as stream:
        done = history.restore(table, stream)
    say(f"Restored {counted(done.added, 'game')}; {done.already_here} already here.")


@click.command()
@click.argument("game_id", metavar="ID")
@click.confirmation_option(prompt="Delete this game and its photos for good?")
@options.data_dir
def delete(game_id: str, **shared: Any) -> None:
    """Delete a game.

    \b
    Example:
      boggle-vision game delete 3fa2c91b
    """
    from ...referee.night.games import delete_game

    table = open_table(Options(**shared))
    delete_game(table, find_game(table, game_id).id)
    say("Deleted.")
