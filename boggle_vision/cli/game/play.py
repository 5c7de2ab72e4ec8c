"""Commands that move a game on."""

import shlex
from typing import Any

import click

from ...base import limits
from ...base.notices import notice
from ...base.text import check_names, printable
from ...base.wording import possessive
from ...records.family import HouseRules, player_called
from ...records.fields import new_id
from ...records.game import Goal, Seat
from ...referee.access import HOST
from ...referee.operations import family, games, hands, rounds, seats
from ...referee.operations.lists import Completion, call_complete
from ...referee.pages.settling import is_hard_to_read
from ...referee.referee import Referee
from ...referee.round.play import RoundInPlay
from .. import disputes, options
from ..gather import gather_round
from ..options import Options
from ..terminal import can_ask, note, warn
from . import dictionaries
from .pad import show_pad
from .stored import common, open_game, open_referee, which_game


@click.command()
@click.argument("players", nargs=-1, required=True)
@click.option(
    "--rounds", "count", type=click.IntRange(1, limits.ROUNDS), help="End after so many rounds."
)
@click.option(
    "--target",
    type=click.IntRange(1, limits.ROUND_POINTS),
    help="Race to this total.  [default: 50]",
)
@options.together(dictionaries.choice, options.scoring, options.house_rules, common)
def start(players: tuple[str, ...], count: int | None, target: int | None, **shared: Any) -> None:
    """Start a game. Known players keep their handicaps, and the options given are remembered.

    \b
    Examples:
      boggle-vision game start Sam Mara Dev --rounds 3 --child Dev
      boggle-vision game start Zoé Luc --language fr
    """
    chosen = Options(**shared)
    referee, game_id = open_referee(chosen), new_id()
    known = family.show_family(referee, HOST)
    seated = [known.player(name) for name in players]
    chosen.give_handicaps(seated, HouseRules.size)
    rules = HouseRules(
        min_length=chosen.min_length,
        points=str(chosen.points) if chosen.points else None,
        shared_words_score=chosen.shared_words_score,
        bracket_endings=not chosen.no_brackets,
        everyday=chosen.everyday,
    )
    given = [name for name in games.RULE_NAMES if getattr(rules, name) != getattr(HouseRules, name)]
    goal = Goal(rounds=count, target=target or (None if count else 50))
    new = games.NewGame(players=seated, rules=rules, goal=goal, remember=given)
    new.dictionary = dictionaries.chosen_dictionary(referee, chosen)
    games.start_game(referee, HOST, game_id, new)
    if chosen.everyday and not games.show_game(referee, HOST, game_id).rules.everyday:
        warn("--everyday is not applied: nothing says which words of this dictionary are rare.")
    show_pad(referee, game_id, chosen.as_json)


@click.command("continue")
@click.argument("board", type=click.Path(readable=False))
@click.argument("lists", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@options.together(options.paper, which_game, options.votes, options.board, common)
def play_round(board: str, lists: tuple[str, ...], game_id: str | None, **shared: Any) -> None:
    """Score the next round, with BOARD and LISTS as for `score`.

    Pages go to the seated players by the names on them, unless their file is named after one.

    \b
    Examples:
      boggle-vision game continue table.jpg
      boggle-vision game continue tray.jpg sam.txt Mara=page.jpg
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    unsaved = rounds.draft_round(referee, HOST, game_id)
    players = [seat.name for seat in unsaved.play.seats]
    gathered = gather_round(unsaved, board, lists, players, chosen, in_a_game=True)
    if unsaved.scan is None:
        unsaved.play.record.typed = board
    if earlier := rounds.round_with_board(referee, HOST, game_id, unsaved.board):
        _question_replay(earlier, can_ask(chosen.as_json))
    unsaved.close(votes=chosen.rules())
    gathered.say_what_was_understood(to_a_program=chosen.as_json)
    asking = can_ask(chosen.as_json)
    disputes.settle_round(unsaved, chosen.restore, asking, chosen.count_earlier, chosen.complete)
    number = rounds.add_round(referee, HOST, game_id, unsaved)
    show_pad(referee, game_id, chosen.as_json, number, gathered.pages)
    _offer_lessons(referee, unsaved.play)


def _offer_lessons(referee: Referee, play: RoundInPlay) -> None:
    untaught = {hand.name for hand in hands.show_hands(referee, HOST).hands if not hand.has_lesson}
    for seat in play.seats:
        one = play.record.lists.get(seat.id)
        if one and seat.name in untaught and is_hard_to_read(one.words):
            remedy = f"`boggle-vision teach {shlex.quote(seat.name)}` gives a list to copy once."
            note(printable(f"{possessive(seat.name)} writing was hard to read. {remedy}"))


def _question_replay(earlier: int, asking: bool) -> None:
    found = notice("board-again", number=earlier)
    if asking:
        click.confirm(f"{found} Score it as a new round?", abort=True, err=True)
    else:
        warn(f"{found} If it was given twice, `game undo` takes the last round back.")


@click.command()
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options.together(which_game, common)
def undo(yes: bool, game_id: str | None, **shared: Any) -> None:
    """Take back the last round, with its lists and photos.

    \b
    Example:
      boggle-vision game undo
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    last = rounds.round_to_undo(referee, HOST, game_id)
    if not (yes or can_ask(chosen.as_json)):
        raise click.UsageError(f"To delete round {last} for good, add --yes.")
    if not yes:
        click.confirm(f"Delete round {last} for good?", abort=True, err=True)
    rounds.undo_round(referee, HOST, game_id, last)
    show_pad(referee, game_id, chosen.as_json)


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
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    if not all("=" in text for text in sums):
        raise click.UsageError("Write each player's points as NAME=POINTS: Sam=14.")
    seated = [Seat(id=s.id, name=s.name) for s in games.show_game(referee, HOST, game_id).seats]
    parts = [text.rpartition("=") for text in sums]
    pairs = [(player_called(name, seated), text) for name, _, text in parts]
    once = "Give each player's points once, as a sum if you like."
    check_names((seat.name for seat, _ in pairs), once)
    by_seat = {seat.id: text for seat, text in pairs}
    if number:
        rounds.enter_points(referee, HOST, game_id, number, rounds.EnteredPoints(points=by_seat))
    else:
        rounds.add_round_of_points(referee, HOST, game_id, by_seat)
    show_pad(referee, game_id, chosen.as_json)


@click.command()
@click.argument("name")
@click.argument("missing", nargs=-1)
@click.option("--round", "number", type=click.IntRange(1), help="[default: the last]")
@click.option("--undo", is_flag=True, help="Take that back. The words stay.")
@options.together(which_game, common)
def complete(
    name: str,
    missing: tuple[str, ...],
    number: int | None,
    undo: bool,
    game_id: str | None,
    **shared: Any,
) -> None:
    """Say that a list lacks no word but the MISSING ones, whatever its photo hides.

    \b
    Example:
      boggle-vision game complete Mara quest tern --round 2
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    game = games.show_game(referee, HOST, game_id)
    seat = player_called(name, [Seat(id=one.id, name=one.name) for one in game.seats])
    said = Completion(complete=not undo, missing=" ".join(missing))
    call_complete(referee, HOST, game_id, number or len(game.pad) or 1, seat.id, said)
    show_pad(referee, game_id, chosen.as_json)


@click.command()
@click.argument("name")
@options.together(which_game, common)
def join(name: str, game_id: str | None, **shared: Any) -> None:
    """Seat a player who came late.

    \b
    Example:
      boggle-vision game join Dev
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    seats.take_seat(referee, HOST, game_id, seats.Joining(name=name))
    show_pad(referee, game_id, chosen.as_json)
