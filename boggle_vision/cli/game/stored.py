"""What the `game` commands share: the database, the game that is meant, and its pad."""

from typing import TYPE_CHECKING

import click

from ...errors import NotFoundError
from ...game.text import printable
from .. import options
from ..options import Options

if TYPE_CHECKING:
    from ...referee.night.table import Table
    from ...store.records import Game

which_game = click.option("--game", "game_id", metavar="ID", help="[default: the latest]")
common = options.together(options.data_dir, options.as_json)


def open_table(chosen: Options) -> "Table":
    from ...referee.night.table import Table

    table = Table(chosen.data_dir)
    click.get_current_context().call_on_close(table.database.close)
    return table


def find_game(table: "Table", game_id: str | None) -> "Game":
    with table.database.reading() as stored:
        if game_id is not None:
            return stored.game(printable(game_id))
        for latest in stored.summaries():
            return stored.game(latest.id)
    raise NotFoundError("game yet", "Start one: boggle-vision game start Sam Mara.")


def show_pad(current: "Game", chosen: Options, number: int | None = None) -> None:
    from .pad import show_game

    show_game(current, number, chosen.as_json)
