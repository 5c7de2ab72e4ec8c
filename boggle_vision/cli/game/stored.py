"""What the `game` commands share: the referee, and the game that is meant."""

import time
from pathlib import Path

import click

from ...native.folders import data_folder
from ...native.reader import NativeReader
from ...referee.access import HOST
from ...referee.operations import games
from ...referee.referee import Referee
from ...store.database import Store
from .. import options
from ..options import Options

which_game = click.option("--game", "game_id", metavar="ID", help="[default: the latest]")
common = options.together(options.data_dir, options.as_json)


def folder_of(chosen: Options) -> Path:
    return chosen.data_dir or data_folder()


def open_referee(chosen: Options, reader: NativeReader | None = None) -> Referee:
    store = Store(folder_of(chosen))
    click.get_current_context().call_on_close(store.close)
    return Referee(store, time.time, reader or NativeReader())


def open_game(chosen: Options, game_id: str | None) -> tuple[Referee, str]:
    referee = open_referee(chosen)
    return referee, games.find_game(referee, HOST, game_id)
