"""The `score` command."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..errors import BoggleError, about_file
from ..files import write_file
from ..game.spreadsheet import to_csv
from ..game.wordlist import Entry, format_list
from ..referee.round.review import CSV_HEADER, csv_rows, review_round
from . import as_json, disputes, intake, options, show
from .options import FILE, Options
from .terminal import can_ask, note, paint, say_json


@click.command()
@click.argument("board", type=click.Path(readable=False))
@click.argument("lists", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--missed", is_flag=True, help="Also show the best words that nobody found.")
@click.option("--definitions", is_flag=True, help="Show what each valid word means.")
@options.restore
@click.option(
    "--csv",
    "csv_file",
    metavar="[FILE]",
    is_flag=False,
    flag_value="-",
    help="Export the round, to FILE or to standard output.",
)
@click.option("--save-lists", type=FILE, metavar="DIR", help="Save paper lists there as text.")
@options.together(options.scoring, options.house_rules, options.votes, options.dictionary)
@options.together(options.board, options.as_json)
def score(
    board: str,
    lists: tuple[str, ...],
    missed: bool,
    definitions: bool,
    restore: tuple[str, ...],
    csv_file: str | None,
    save_lists: Path | None,
    **shared: Any,
) -> None:
    """Score a round.

    BOARD is a photo of the tray, or its letters row by row. Each of LISTS is a text or CSV file,
    or a photo or PDF of the paper. A player is named by their file, or as NAME=FILE; repeat the
    NAME for further pages. With no lists, you are asked for them.

    \b
    Example:
      boggle-vision score tray.jpg sam.txt Mara=page1.jpg Mara=page2.jpg
    """
    chosen = Options(**shared)
    intake.require_lists(lists, chosen)
    _check_csv_target(csv_file, chosen)
    unsaved = chosen.unsaved_round()
    intake.take_board(unsaved, board, chosen)
    given = intake.take_lists(unsaved, lists, chosen)
    unsaved.seat_players([one.name for one in given])
    chosen.give_handicaps(unsaved.play.seats)
    unsaved.close_with(given, votes=chosen.rules())
    left_open = disputes.settle_round(unsaved, restore, can_ask(chosen.as_json))
    scoring = unsaved.play.scoring()
    scored = scoring.result()
    review = review_round(scored, scoring.rules, scoring.lexicon) if missed else None

    if chosen.as_json:
        say_json(
            {
                **as_json.scored_round(scored, unsaved.scan),
                "unsure_points": left_open.unsure_points,
                "hints": as_json.hints(left_open.hints),
                **(as_json.review(review) if review else {}),
            }
        )
    elif csv_file != "-":
        show.show_round(scored, unsaved.doubtful, definitions)
        if review:
            show.show_review(review)
    if csv_file:
        write_export(to_csv([CSV_HEADER, *csv_rows(scored)]), csv_file)
    for as_given, one in zip(given, scoring.lists, strict=True):
        if save_lists and as_given.on_paper:
            name = re.sub(r"[^\w -]", "_", one.name)
            save_list(one.entries, save_lists / f"{name}.txt")


def write_export(data: bytes, target: str) -> None:
    if target == "-":
        sys.stdout.buffer.write(data)
    else:
        write_file(target, data)


def save_list(entries: Sequence[Entry], path: Path) -> None:
    data = format_list(entries).encode()
    with about_file(path, writing=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and path.read_bytes() != data:
            cause = "This file exists, and may hold your corrections."
            raise BoggleError("cannot-write", cause, "Remove it, or choose another name.")
    write_file(path, data)
    note(paint(f"Saved {path}."))


def _check_csv_target(target: str | None, chosen: Options) -> None:
    if target == "-" and chosen.as_json:
        raise click.UsageError("With --json, --csv needs a FILE.")
    if target is None or not Path(target).is_file():
        return
    header = to_csv([CSV_HEADER])
    with about_file(target), open(target, "rb") as existing:
        if existing.read(len(header)) not in (header, b""):  # as after `--csv sam.txt mara.txt`
            raise click.UsageError(f"{target} is not an earlier export, and would be lost.")
