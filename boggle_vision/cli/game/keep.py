"""Commands that show, back up, export and delete stored games."""

import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ...base.errors import BoggleError, about_file
from ...base.files import replacing
from ...base.text import counted, printable
from ...referee.access import HOST
from ...referee.operations import backups, games, history
from ...store.source import CurrentDatabase
from .. import options
from ..options import FILE, Options
from ..terminal import can_ask, say, say_json, warn
from .pad import show_difference, show_history, show_pad
from .stored import common, folder_of, open_game, open_referee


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
    chosen = Options(**shared)
    if as_csv and chosen.as_json:
        raise click.UsageError("Choose --csv or --json.")
    referee, game_id = open_game(chosen, game_id)
    if as_csv:
        history.export_game(referee, HOST, game_id, sys.stdout.buffer)
    else:
        show_pad(referee, game_id, chosen.as_json, number)


@click.command("list")
@click.option("--all", "everything", is_flag=True, help="Not only the latest 30.")
@common
def list_games(everything: bool, **shared: Any) -> None:
    """List the games, newest first, and each player's record.

    \b
    Example:
      boggle-vision game list
    """
    chosen = Options(**shared)
    past = history.show_history(
        open_referee(chosen), HOST, count=10**9 if everything else history.PAGE
    )
    if chosen.as_json:
        say_json(asdict(past))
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
    if file.is_file():
        raise BoggleError("cannot-write", "This file exists.", "Choose a new name.", str(file))
    only = printable(game_id) if game_id else None
    # Beside the backup, unless that is a pipe: the temporary folder's disk may be the full one.
    scratch = Path(tempfile.gettempdir()) if file.exists() else file.parent
    with replacing(file) as stream:
        done = backups.back_up_folder(folder_of(Options(**shared)), stream, only, scratch)
    for one in done.notices:
        warn(one)
    say(f"Backed up {counted(done.games, 'game')}.")
    if done.notices:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("file", type=FILE)
@click.option("--take", metavar="ID", multiple=True, help="Replace this game by the backup's copy.")
@options.data_dir
def restore(file: Path, take: tuple[str, ...], **shared: Any) -> None:
    """Add the games of a backup. One that is here and differs stays, unless you choose the other.

    \b
    Example:
      boggle-vision game restore boggle.zip
    """
    referee = open_referee(Options(**shared))
    for game_id in take:
        games.find_game(referee, HOST, game_id)
    with about_file(file), file.open("rb") as stream:
        done = backups.restore(referee, HOST, stream, ",".join(take))
        say(done.message)
        if chosen := [one.game for one in done.differing if _is_to_be_taken(one)]:
            say(backups.restore(referee, HOST, stream, ",".join(chosen)).message)


def _is_to_be_taken(one: backups.DifferingGame) -> bool:
    show_difference(one)
    if not can_ask(as_json=False):
        say(f"  To have the backup's copy in its place, add --take {one.game}.")
        return False
    return click.confirm("  Replace the game here, for good, by the backup's copy?", err=True)


@click.command()
@click.argument("folder", metavar="DIR", type=FILE)
@click.option("--game", "game_id", metavar="ID", help="Only this game.")
@options.data_dir
def export(folder: Path, game_id: str | None, **shared: Any) -> None:
    """Write the rounds that were played on paper, as corrected, for `evaluate` to measure.

    \b
    Example:
      boggle-vision game export our-rounds
    """
    from ...evaluation.export import export_rounds

    referee = open_referee(Options(**shared))
    only = [games.find_game(referee, HOST, game_id)] if game_id else None
    with referee.store.reading() as stored:
        count = export_rounds(CurrentDatabase(stored), only or stored.game_ids()[::-1], folder)
    say(f"Exported {counted(count, 'round')}.")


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
    referee, game_id = open_game(Options(**shared), game_id)
    games.delete_game(referee, HOST, game_id)
    say("Deleted.")
