"""The `teach` command."""

import io
import shlex
import textwrap
from pathlib import Path
from typing import Any

import click

from ..base import limits
from ..base.decoding import read_text
from ..base.errors import about_file
from ..base.files import read_file
from ..base.picture_formats import checked_format
from ..base.text import clean_name, counted
from ..base.wording import possessive
from ..referee.access import HOST
from ..referee.operations import hands
from ..referee.round import lesson
from .game.stored import common, open_referee
from .options import FILE, Options
from .terminal import download_progress, paint, say, say_json, warn


@click.command()
@click.argument("name")
@click.argument("sheet", type=FILE, required=False)
@click.argument("words", type=FILE, required=False)
@click.option("--forget", is_flag=True, help="Delete all that is kept of their handwriting.")
@common
def teach(name: str, sheet: Path | None, words: Path | None, forget: bool, **shared: Any) -> None:
    """Learn a player's handwriting from one page.

    SHEET is a photo of the page, and WORDS a text file of the words on it, in any order. With NAME
    alone, it prints a short list to copy, for which no WORDS are needed.

    \b
    Examples:
      boggle-vision teach Sam
      boggle-vision teach Sam copied.jpg
      boggle-vision teach Sam old-list.jpg old-list.txt
    """
    chosen, name = Options(**shared), clean_name(name)
    if forget and sheet:
        raise click.UsageError("Give a page to learn from, or --forget, but not both.")
    if forget:
        hands.forget_hand(open_referee(chosen), HOST, hands.Writer(name=name))
        reply, text = {"name": name, "words": 0}, f"{possessive(name)} handwriting is forgotten."
    elif sheet:
        taught = _taught(name, sheet, words, chosen)
        reply = {"name": taught.name, "words": taught.words}
        if taught.note:
            warn(taught.note)
        text = f"Learnt {counted(taught.words, 'word')} of {possessive(taught.name)} handwriting."
    else:
        reply, text = {"name": name, "copy": lesson.WORDS}, _invitation(name)
    if chosen.as_json:
        say_json(reply)
    else:
        say("\n".join(map(paint, text.splitlines())))


def _taught(name: str, sheet: Path, words: Path | None, chosen: Options) -> hands.Taught:
    with about_file(sheet):
        photo, text = io.BytesIO(read_file(sheet, limits.PHOTO_BYTES)), ""
        checked_format(photo.getvalue())
    if words:
        with about_file(words):
            lesson.words_in(text := read_text(words))
    with download_progress() as progress:
        referee = open_referee(chosen, chosen.reader(progress, small_copies=True))
        with about_file(sheet):
            return hands.teach(referee, HOST, name, photo, text)


def _invitation(name: str) -> str:
    words = textwrap.fill("  ".join(lesson.WORDS), 76, initial_indent="  ", subsequent_indent="  ")
    return (
        f"Have {name} copy these words in columns, as fast as in a game:\n\n{words}\n\n"
        f"Then photograph the page, and run: boggle-vision teach {shlex.quote(name)} PHOTO"
    )
