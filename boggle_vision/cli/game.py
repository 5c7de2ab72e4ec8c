"""The `game` commands: the same games that `serve` keeps, from the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .. import limits
from ..errors import BoggleError, NotFoundError, about_file
from ..files import replacing
from ..game.points import add_up
from ..game.text import check_names, counted, printable
from . import disputes, intake, options
from .options import FILE, Options, find_player
from .score import write_export
from .terminal import can_ask, say, say_json

if TYPE_CHECKING:
    from ..referee.night.table import Table
    from ..store.records import Game

which_game = click.option("--game", "game_id", metavar="ID", help="[default: the latest]")
common = options.together(options.data_dir, options.as_json)


@click.group()
def game() -> None:
    """Keep the score of a whole game. These are the same games that the phones see.

    \b
    Example:
      boggle-vision game start Sam Mara --target 50
      boggle-vision game continue tray.jpg sam.txt mara.txt
    """


@game.command()
@click.argument("players", nargs=-1, required=True)
@click.option("--rounds", type=click.IntRange(1, limits.ROUNDS), help="End after so many rounds.")
@click.option(
    "--target",
    type=click.IntRange(1, limits.ROUND_POINTS),
    help="Race to this total.  [default: 50]",
)
@options.together(options.scoring, options.house_rules, common)
def start(players: tuple[str, ...], rounds: int | None, target: int | None, **shared: Any) -> None:
    """Start a game. Known players keep their handicaps.

    \b
    Example:
      boggle-vision game start Sam Mara Dev --rounds 3 --min-length-for Dev=2
    """
    from ..referee.night import games
    from ..store.records import Goal, HouseRules, new_id

    chosen = Options(**shared)
    table, game_id = _table(chosen), new_id()
    with table.database.reading() as stored:
        seated = [games.known_player(stored, name) for name in players]
    rules = chosen.rules([player.name for player in seated])
    for player in seated:
        if handicap := rules.handicaps.get(player.name):
            player.min_length, player.keeps_shared = handicap.min_length, handicap.keeps_shared
    house = HouseRules(
        min_length=rules.min_length,
        points=str(rules.points) if rules.points else None,
        shared_words_score=rules.shared_words_score,
        bracket_endings=rules.bracket_endings,
    )
    goal = Goal(rounds=rounds, target=target or (None if rounds else 50))
    games.start_game(table, game_id, seated, house, goal)
    _show(table.game(game_id), chosen)


@game.command("continue")
@click.argument("board", type=click.Path(readable=False))
@click.argument("lists", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--restore", metavar="[NAME=]WORD", multiple=True, help="Count a crossed-out word.")
@options.together(which_game, options.votes, options.board, common)
def play_round(
    board: str, lists: tuple[str, ...], restore: tuple[str, ...], game_id: str | None, **shared: Any
) -> None:
    """Score the next round, with BOARD and LISTS as for `score`.

    \b
    Example:
      boggle-vision game continue tray.jpg sam.txt Mara=page.jpg
    """
    from ..referee.night import rounds, scoring, whole_round

    chosen = Options(**shared)
    intake.require_lists(lists, chosen)
    table = _table(chosen)
    current = _find(table, game_id)
    # Trying it on this copy refuses a finished game before anyone types a list.
    rules, lexicon = scoring.rules_of(current, rounds.add_round(current)), table.lexicon()
    votes, names = chosen.rules(), [seat.name for seat in current.seats]
    rules = replace(rules, allow=votes.allow, deny=votes.deny)
    tray, asking = intake.take_board(board, chosen), can_ask(chosen.as_json)
    handed = intake.take_lists(lists, tray.board, lexicon, chosen)
    words = [replace(one.words, name=find_player(one.words.name, names)) for one in handed]
    words = disputes.restore(words, restore)
    tray, _ = disputes.settle_hints(tray, words, rules, lexicon, asking)
    words, _ = disputes.settle_words(tray.board, words, rules, lexicon, asking)
    check_names((one.name for one in words), "Give one list for each.")
    photographed = (tray.photo, tray.scan) if tray.photo and tray.scan else None
    number = whole_round.record_round(table, current.id, tray.board, photographed, words, votes)
    _show(table.game(current.id), chosen, number)


@game.command()
@click.argument("sums", metavar="NAME=POINTS...", nargs=-1, required=True)
@click.option("--round", "number", type=click.IntRange(1), help="Change this past round instead.")
@options.together(which_game, common)
def points(sums: tuple[str, ...], number: int | None, game_id: str | None, **shared: Any) -> None:
    """Enter the next round as points.

    \b
    Example:
      boggle-vision game points Sam=1+2+11 Mara=9
    """
    from ..referee.night import rounds, whole_round

    chosen = Options(**shared)
    table = _table(chosen)
    current = _find(table, game_id)
    seats = {seat.name: seat.id for seat in current.seats}
    if not all("=" in text for text in sums):
        raise click.UsageError("Write each player's points as NAME=POINTS: Sam=14.")
    pairs = [
        (find_player(name, list(seats)), text)
        for name, _, text in (s.rpartition("=") for s in sums)
    ]
    check_names(
        (name for name, _ in pairs), "Give each player's points once, as a sum if you like."
    )
    if number:
        rounds.enter_points(table, current.id, number, {seats[name]: text for name, text in pairs})
    else:
        whole_round.record_points(table, current.id, {name: add_up(text) for name, text in pairs})
    _show(table.game(current.id), chosen)


@game.command()
@click.argument("name")
@options.together(which_game, common)
def join(name: str, game_id: str | None, **shared: Any) -> None:
    """Seat a player who came late.

    \b
    Example:
      boggle-vision game join Dev
    """
    from ..referee.night.games import seat_player

    chosen = Options(**shared)
    table = _table(chosen)
    found = _find(table, game_id).id
    seat_player(table, found, name)
    _show(table.game(found), chosen)


@game.command("show")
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
    from ..referee.night.history import game_csv

    chosen = Options(**shared)
    if as_csv and chosen.as_json:
        raise click.UsageError("Choose --csv or --json.")
    found = _find(_table(chosen), game_id)
    if as_csv:
        write_export(game_csv(found), "-")
    else:
        _show(found, chosen, number)


@game.command("list")
@click.option("--all", "everything", is_flag=True, help="Not only the latest 30.")
@common
def list_games(everything: bool, **shared: Any) -> None:
    """List the games, newest first, and each player's record.

    \b
    Example:
      boggle-vision game list
    """
    from ..referee.night import history
    from .pad import show_history

    chosen = Options(**shared)
    past = history.history(_table(chosen), count=10**9 if everything else history.PAGE)
    if chosen.as_json:
        say_json(past.model_dump())
    else:
        show_history(past)


@game.command()
@click.argument("file", type=FILE)
@click.option("--game", "game_id", metavar="ID", help="Only this game.")
@options.data_dir
def backup(file: Path, game_id: str | None, **shared: Any) -> None:
    """Write every game, with its photos and the family's settings, to a ZIP file.

    \b
    Example:
      boggle-vision game backup boggle.zip
    """
    from ..referee.night.history import back_up

    table = _table(Options(**shared))
    if file.is_file():
        raise BoggleError("cannot-write", "This file exists.", "Choose a new name.", str(file))
    found = _find(table, game_id).id if game_id else None
    with replacing(file) as stream:
        back_up(table, stream, found)
    say("Backed up.")


@game.command()
@click.argument("file", type=FILE)
@options.data_dir
def restore(file: Path, **shared: Any) -> None:
    """Add the games of a backup. Those that are here already stay as they are.

    \b
    Example:
      boggle-vision game restore boggle.zip
    """
    from ..referee.night import history

    table = _table(Options(**shared))
    with about_file(file), file.open("rb") as stream:
        done = history.restore(table, stream)
    say(f"Restored {counted(done.added, 'game')}; {done.already_here} already here.")


@game.command()
@click.argument("game_id", metavar="ID")
@click.confirmation_option(prompt="Delete this game and its photos for good?")
@options.data_dir
def delete(game_id: str, **shared: Any) -> None:
    """Delete a game.

    \b
    Example:
      boggle-vision game delete 3fa2c91b
    """
    from ..referee.night.games import delete_game

    table = _table(Options(**shared))
    delete_game(table, _find(table, game_id).id)
    say("Deleted.")


def _table(chosen: Options) -> "Table":
    from ..referee.night.table import Table

    table = Table(chosen.data_dir)
    click.get_current_context().call_on_close(table.database.close)
    return table


def _find(table: "Table", game_id: str | None) -> "Game":
    with table.database.reading() as stored:
        if game_id is not None:
            return stored.game(printable(game_id))
        for latest in stored.summaries():
            return stored.game(latest.id)
    raise NotFoundError("game yet", "Start one: boggle-vision game start Sam Mara.")


def _show(current: "Game", chosen: Options, number: int | None = None) -> None:
    from .pad import show_game

    show_game(current, number, chosen.as_json)
