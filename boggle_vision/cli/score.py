"""The `score` command."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..game.lists.roster import checked_roster
from ..native.round_files import read_players
from ..readings.pictures import Handwriting
from ..referee.round.review import fits_another_board, is_crossed_off_to_nothing, review_round
from ..referee.unsaved.report import board_json, doubts_json
from . import disputes, exports, options, show
from .gather import gather_round
from .options import FILE, Options
from .terminal import can_ask, note, report, say_json, warn

_EXPORT: dict[str, Any] = {"metavar": "[FILE]", "is_flag": False, "flag_value": "-"}


@click.command()
@click.argument("board", type=click.Path(readable=False))
@click.argument("lists", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option(
    "--players",
    metavar="NAMES|FILE",
    multiple=True,
    help="Who plays, as Sam,Mara or a file. Each page goes to the player named on it.",
)
@click.option("--missed", is_flag=True, help="Also show the best words that nobody found.")
@click.option("--definitions", is_flag=True, help="Show what each valid word means.")
@options.paper
@click.option("--csv", "csv_file", help="Export every word, to FILE or standard output.", **_EXPORT)
@click.option("--summary-csv", help="Export a row for each player, in the same way.", **_EXPORT)
@click.option("--save-lists", type=FILE, metavar="DIR", help="Save paper lists there as text.")
@click.option("--data-dir", type=FILE, metavar="DIR", help="Read with the hands kept there.")
@options.together(options.scoring, options.house_rules, options.votes, options.dictionary)
@options.together(options.board, options.as_json)
def score(
    board: str,
    lists: tuple[str, ...],
    players: tuple[str, ...],
    missed: bool,
    definitions: bool,
    csv_file: str | None,
    summary_csv: str | None,
    save_lists: Path | None,
    **shared: Any,
) -> None:
    """Score a round.

    BOARD is a photo of the tray, or its letters row by row. Each of LISTS is a text or CSV file,
    or a photo or PDF of the paper. A player is named by their file, or as NAME=FILE; repeat the
    NAME for further pages.

    With --players, every page that lies beside the tray, or is in a photo, PDF or folder among
    LISTS, goes to the player whose name is written on it. With neither, the pages beside the tray
    are scored under the names on them, or else you are asked for the lists.

    \b
    Examples:
      boggle-vision score table.jpg --players Sam,Mara,Dev
      boggle-vision score tray.jpg sam.txt Mara=page1.jpg Mara=page2.jpg
      boggle-vision score tray.jpg stack.pdf --players class.csv --class --summary-csv marks.csv
    """
    chosen = Options(**shared)
    exports.check_targets(csv_file, summary_csv, chosen.as_json)
    roster = [name for spec in players for name in read_players(spec)]
    unsaved = chosen.unsaved_round()
    if chosen.data_dir:
        unsaved.play.hand_of = _hands_in(chosen.data_dir, chosen)
    prints_csv = exports.STANDARD_OUTPUT in (csv_file, summary_csv)
    gathered = gather_round(unsaved, board, lists, checked_roster(roster) if roster else (), chosen)
    chosen.give_handicaps(unsaved.play.seats, unsaved.board.size)
    unsaved.close(votes=chosen.rules())
    gathered.say_what_was_understood(to_a_program=chosen.as_json or prints_csv)
    left_open = disputes.settle_round(
        unsaved, chosen.restore, can_ask(chosen.as_json), chosen.count_earlier, chosen.complete
    )
    scoring = unsaved.play.scoring()
    scored = scoring.result()
    review = review_round(scored, scoring) if missed else None

    if chosen.as_json:
        details = {**board_json(unsaved), **doubts_json(*left_open), **gathered.pages}
        say_json({**scored.to_dict(), **details, **(review.to_dict() if review else {})})
    elif not prints_csv:
        show.show_round(scored, unsaved.unclear, definitions)
        if review:
            show.show_review(review)
        show.offer_vote(scored)
    if is_crossed_off_to_nothing(scored) and not fits_another_board(scored):
        note(
            "Crossing off shared words leaves nearly everyone at 0. To let them score, add --class."
        )
    for error in gathered.errors:
        report(error, chosen.as_json)
    exports.export_round(scored, csv_file, summary_csv)
    for one in scoring.lists:
        if save_lists and one.name in gathered.on_paper:
            exports.save_list(one.entries, exports.list_path(save_lists, one.name))
    if gathered.errors:
        note("The scores leave out what could not be read, and may change with it.")
        raise click.exceptions.Exit(1)


def _hands_in(folder: Path, chosen: Options) -> Callable[[str], Handwriting | None] | None:
    from ..store.connection import FILE_NAME  # here, so that a plain score does not wait for them
    from .game.stored import open_referee

    if not os.path.exists(folder / FILE_NAME):
        warn(f"No handwriting is kept in {folder}, so the lists are read without any.")
        return None
    return open_referee(chosen).hands.of
