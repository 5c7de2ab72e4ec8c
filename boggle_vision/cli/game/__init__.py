"""The `game` commands: the same games that `serve` keeps, from the terminal."""

import click

from . import dictionaries, keep, play

_COMMANDS = [
    play.start,
    play.play_round,
    play.points,
    play.complete,
    dictionaries.vote,
    dictionaries.rescore,
    play.undo,
    play.join,
    keep.show_game,
    keep.list_games,
    dictionaries.list_dictionaries,
    keep.backup,
    keep.restore,
    keep.export,
    keep.delete,
]


@click.group(commands=_COMMANDS)
def game() -> None:
    """Keep the score of a whole game. These are the same games that the phones see.

    \b
    Example:
      boggle-vision game start Sam Mara --target 50
      boggle-vision game continue tray.jpg sam.txt mara.txt
    """
