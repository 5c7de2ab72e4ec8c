"""Commands that move a game on."""

from dataclasses import replace
from typing import Any

import click

from ... import limits
from ...game.points import add_up
from ...game.text import check_names
from .. import disputes, intake, options
from ..options import Options, find_player
from ..terminal import can_ask
from .stored import common, find_game, open_table, show_pad, which_game


@click.command()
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
    from ...referee.night import games
    from ...store.records import Goal, HouseRules, new_id

    chosen = Options(**shared)
    table, game_id = open_table(chosen), new_id()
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
    show_pad(table.game(game_id), chosen)


@click.command("continue")
@click.argument("board", type=click.Path(readable=False))
@click.argument("lists", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@options.restore
@options.together(which_game, options.votes, options.board, common)
def play_round(
    board: str, lists: tuple[str, ...], restore: tuple[str, ...], game_id: str | None, **shared: Any
) -> None:
    """Score the next round, with BOARD and LISTS as for `score`.

    \b
    Example:
      boggle-vision game continue tray.jpg sam.txt Mara=page.jpg
    """
    from ...referee.night import rounds, scoring, whole_round

    chosen = Options(**shared)
    intake.require_lists(lists, chosen)
    table = open_table(chosen)
    current = find_game(table, game_id)
    # Trying it on this copy refuses a finished game before anyone types a list.
    rules, lexicon = scoring.rules_of(current, rounds.add_round(current)), table.lexicon()
    votes, names = chosen.rules(), [seat.name for seat in current.seats]
    rules = replace(rules, allow=votes.allow, deny=votes.deny)
    tray, asking = intake.take_board(board, chosen), can_ask(chosen.as_json)
    handed = intake.take_lists(lists, tray.board, lexicon, chosen, names)
    words = [replace(one.words, name=find_player(one.words.name, names)) for one in handed]
    settled = disputes.settle_round(tray, words, restore, rules, lexicon, asking)
    tray, words = settled.tray, settled.lists
    photographed = (tray.photo, tray.scan) if tray.photo and tray.scan else None
    number = whole_round.record_round(table, current.id, tray.board, photographed, words, votes)
    show_pad(table.game(current.id), chosen, number)


@click.command()
@click.argument("sums", metavar="NAME=POINTS...", nargs=-1, required=True)
@click.option("--round", "number", type=click.IntRange(1), help="Change this past round instead.")
@options.together(which_game, common)
def points(sums: tuple[str, ...], number: int | None, game_id: str | None, **shared: Any) -> None:
    """Enter the next round as points.

    \b
    Example:
      boggle-vision game points Sam=1+2+11 Mara=9
    """
    from ...referee.night import rounds, whole_round

    chosen = Options(**shared)
    table = open_table(chosen)
    current = find_game(table, game_id)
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
    show_pad(table.game(current.id), chosen)


@click.command()
@click.argument("name")
@options.together(which_game, common)
def join(name: str, game_id: str | None, **shared: Any) -> None:
    """Seat a player who came late.

    \b
    Example:
      boggle-vision game join Dev
    """
    from ...referee.night.games import seat_player

    chosen = Options(**shared)
    table = open_table(chosen)
    found = find_game(table, game_id).id
    seat_player(table, found, name)
    show_pad(table.game(found), chosen)
