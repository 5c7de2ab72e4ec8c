"""Commands that rule on words: `check`, `define` and `solve`."""

import shutil
import textwrap
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from ..base.text import counted
from ..game import solver
from ..game.round import check_word, define_word, spelled_out
from ..game.wordlist import Entry
from ..referee.unsaved.report import board_json
from . import intake, options, show
from .options import FILE, Options
from .terminal import paint, say, say_json


@click.command()
@click.argument("board", type=click.Path(readable=False))
@click.argument("words", nargs=-1, required=True)
@click.option("--draw", type=FILE, metavar="FILE", help="Draw each path, or break, on the photo.")
@options.together(
    options.scoring, options.votes, options.dictionary, options.board, options.as_json
)
def check(board: str, words: tuple[str, ...], draw: Path | None, **shared: Any) -> None:
    """Settle a disputed word: is it on the board, and does it count?

    \b
    Example:
      boggle-vision check tray.jpg portents --draw path.png
    """
    chosen = Options(**shared)
    if draw and not intake.names_a_photo(board):
        raise click.UsageError("--draw needs a photo to draw on, not typed letters.")
    options.protect([board], [draw] if draw else [])
    unsaved = chosen.unsaved_round()
    tray = intake.take_board(unsaved, board, chosen)
    rules, lexicon, scan = chosen.rules(), unsaved.play.dictionary, unsaved.scan
    spelled = spelled_out([Entry(word.strip(" ,;")) for word in words], rules)
    verdicts = [check_word(unsaved.board, word, rules, lexicon) for _, _, word in spelled]
    if draw and tray and scan:
        from ..native.picture_files import save
        from ..vision.draw import draw_verdict

        save([draw_verdict(tray.photo, scan, verdict) for verdict in verdicts], draw)
    if chosen.as_json:
        say_json({**board_json(unsaved), "verdicts": [one.to_dict() for one in verdicts]})
        return
    for at, verdict in enumerate(verdicts):
        if at:
            say()
        show.show_verdict(verdict, unsaved.board)


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.everyday, options.votes, options.dictionary, options.as_json)
def define(words: tuple[str, ...], **shared: Any) -> None:
    """Give the dictionary's ruling and meaning, with no board.

    \b
    Example:
      boggle-vision define zen paris portents
    """
    chosen = Options(**shared)
    rules, lexicon = chosen.rules(), chosen.lexicon()
    verdicts = [define_word(word, rules, lexicon) for word in words]
    if chosen.as_json:
        say_json({"verdicts": [one.to_dict() for one in verdicts]})
        return
    for verdict in verdicts:
        show.show_verdict(verdict)


@click.command()
@click.argument("board", type=click.Path(readable=False))
@options.together(
    options.scoring, options.votes, options.dictionary, options.board, options.as_json
)
def solve(board: str, **shared: Any) -> None:
    """List every word on the board, by points.

    \b
    Example:
      boggle-vision solve NTNE/SRTB/QuEOS/NRPE
    """
    chosen = Options(**shared)
    unsaved = chosen.unsaved_round()
    intake.take_board(unsaved, board, chosen)
    solution = solver.solve(unsaved.board, chosen.rules(), unsaved.play.dictionary)
    offensive = solution.offensive
    if chosen.as_json:
        say_json({**board_json(unsaved), **solution.to_dict()})
        return
    show.show_board(unsaved.board, unsaved.unclear)
    width = min(shutil.get_terminal_size().columns, 100) - 2
    shown = (word for word in solution.words if word not in offensive)
    for points, group in groupby(shown, solution.words.__getitem__):
        say("\n" + paint(counted(points, "point"), bold=True))
        for line in textwrap.wrap(" ".join(group), width):
            say("  " + paint(line))
    say(f"\n{counted(len(solution.words), 'word')}, {counted(solution.points, 'point')} in all.")
    if offensive:
        say(f"That includes {counted(len(offensive), 'rude or sexual word')}, not shown.")
