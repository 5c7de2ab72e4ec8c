"""The `shake` command."""

from pathlib import Path
from random import Random
from typing import Any

import click

from ..base.files import replacing
from ..game import shake as shaking
from ..game.worksheet import worksheet
from . import options, show
from .options import FILE, Options
from .terminal import note, paint, say, say_json


@click.command()
@click.option("--size", type=click.IntRange(4, 6), default=4, help="Dice a side.  [default: 4]")
@click.option("--seed", type=int, metavar="N", help="The same number rolls the same board.")
@click.option(
    "--worksheet", "pdf", type=FILE, metavar="FILE.pdf", help="Also write it as a page to print."
)
@click.option(
    "--min-length", type=options.LENGTH, metavar="N", help="The shortest word, for the worksheet."
)
@options.together(options.dictionary, options.as_json)
def shake(size: int, seed: int | None, pdf: Path | None, **shared: Any) -> None:
    """Roll a board from the real dice, where there is no tray.

    \b
    Example:
      boggle-vision shake --size 5 --worksheet monday.pdf
    """
    chosen = Options(**shared)
    if pdf and pdf.suffix.lower() != ".pdf":
        raise click.UsageError(f"A worksheet is a PDF, so end its name with .pdf, not as {pdf}.")
    board = shaking.shake(size, chosen.lexicon(), Random(seed))
    if pdf:
        with replacing(pdf) as stream:
            stream.write(worksheet(board, chosen.rules().minimum(size)))
    if chosen.as_json:
        say_json(board.to_dict())
        return
    show.show_board(board)
    say(f"\nAs BOARD for score, check or solve: {paint(_for_a_shell(str(board)), bold=True)}")
    if pdf:
        note(f"The worksheet is in {pdf}.")


def _for_a_shell(letters: str) -> str:
    """Every shell takes double quotes, and some read brackets or # as their own."""
    return letters if letters.replace("/", "").isalpha() else f'"{letters}"'
