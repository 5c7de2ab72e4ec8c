"""The `evaluate` command."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .options import FILE, Options
from .terminal import Tally, download_progress, paint, say, say_columns, say_json, warn

if TYPE_CHECKING:
    from ..evaluation.figures import Figures


@click.command()
@click.argument("folder", metavar="DIR", type=FILE)
@click.option("--table", is_flag=True, help="Use the photo of the table, where a round has both.")
@click.option("--taught", is_flag=True, help="First learn each hand from its lesson.")
@click.option(
    "--misses",
    type=FILE,
    default="misses.png",
    show_default=True,
    metavar="FILE",
    help="Where to draw every word that was missed.",
)
@options.together(options.dictionary, options.as_json)
def evaluate(folder: Path, table: bool, taught: bool, misses: Path, **shared: Any) -> None:
    """Measure the reading of paper on a folder of labelled photos.

    DIR holds the photos and a labels.json, as `game export` writes them.

    \b
    Example:
      boggle-vision evaluate samples --table
    """
    from ..evaluation.contact_sheet import contact_sheet
    from ..evaluation.figures import figures_of
    from ..evaluation.labels import load_labels
    from ..evaluation.trial import Trial
    from ..native.picture_files import check_name, save

    chosen, rounds = Options(**shared), []
    lexicon = chosen.lexicon()
    labels = load_labels(folder, lexicon.language)
    options.protect([str(folder / file) for file in labels.files], [misses])
    check_name(misses)
    if taught and not any(each.lesson for one in labels.rounds for each in one.lists):
        warn("--taught changes nothing here: no list has a `lesson`.")
    if table and not any(one.table for one in labels.rounds):
        warn("--table changes nothing here: no round has a `table`.")
    with download_progress() as progress, Tally(what="round") as tally:
        trial = Trial(folder, chosen.reader(progress), lexicon, table, taught)
        for labelled in labels.rounds:
            rounds.append(trial.play(labelled))
            tally.add_one()
    figures = figures_of(rounds)
    if chosen.as_json:
        say_json(asdict(figures))
    else:
        _show(figures)
    save([contact_sheet([one for played in rounds for one in played.outcomes])], misses)
    if not chosen.as_json:
        say(paint(f"Any misses are drawn in {misses}."))


def _show(figures: "Figures") -> None:
    stages: dict[str, object] = {
        "Sheets found": figures.sheets_found,
        "Lists given to their writer": figures.sheets_owned,
        "Words found": figures.words_found,
        "Other ink taken for words": figures.stray_words,
        "Found words read": figures.found_words_read,
        "Crossed-out words left out": figures.strikes_seen,
    }
    calibration: dict[str, object] = {
        f"Said {band.claimed:.1%} likely, and right": band.right for band in figures.calibration
    }
    whole: dict[str, object] = {
        "Words read": figures.words_read,
        "Marked unsure": figures.unsure,
        "Silently wrong": figures.silently_wrong,
        "Rounds right unaided": figures.rounds_right,
    }
    calibration["Said to be sure, and right"] = figures.sure_words_right
    for title, rows in ("Each stage", stages), ("Calibration", calibration), ("The whole", whole):
        say(paint(title, bold=True))
        say_columns([(f"{name:28}", str(value)) for name, value in rows.items()])
        say()
