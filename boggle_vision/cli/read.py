"""Commands that show what a picture holds, `read` and `words`, and `models` for the second."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import click

from ..base import limits
from ..base.errors import BoggleError, about_file
from ..base.files import read_file
from ..game.dictionary.language import LANGUAGES, Code
from ..native.folders import cache_folder
from ..native.list_files import stem_name
from ..native.photo_folders import check_not_a_folder, is_a_video, with_folders_opened
from ..readings.pictures import Clues
from ..readings.scan import Scan
from ..readings.sheet import Sheet, SheetWord
from ..referee.pages.notices import as_sheet
from . import intake, options
from .exports import save_list
from .options import FILE, Options
from .terminal import download_progress, paint, report, say, say_columns, say_json, warn
from .watch import show_scan, watch_camera, watch_videos

Result = TypeVar("Result")
PICTURES = click.Path(readable=False)
_DRAW_HELP = "Draw what was read: to this file, or with several into this folder."


@click.command()
@click.argument("photos", nargs=-1, type=PICTURES)
@click.option("--camera", type=click.IntRange(0, 99), metavar="N", help="Watch it: 0 is the first.")
@click.option("--draw", type=FILE, help=_DRAW_HELP)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    help="That of the dice: de reads Ä, Ö and Ü, and es reads Ñ.",
)
@options.together(options.tray, options.as_json)
def read(
    photos: tuple[str, ...],
    camera: int | None,
    draw: Path | None,
    language: Code | None,
    **shared: Any,
) -> None:
    """Read the letters of each tray, and say which dice to check. A folder gives its photos.

    A video or a camera gives a board whenever a new one has settled.

    \b
    Examples:
      boggle-vision read tray.jpg --draw read.png
      boggle-vision read --camera 0
    """
    chosen, files = Options(**shared), with_folders_opened(photos)
    if bool(files) == (camera is not None):
        raise click.UsageError("Give photos or videos, or else --camera.")
    runs = [(is_video, list(run)) for is_video, run in groupby(files, is_a_video)]
    if (draw or chosen.debug) and (camera is not None or any(is_video for is_video, _ in runs)):
        raise click.UsageError("--draw and --debug are for photos, not for a video or a camera.")
    if camera is not None:
        watch_camera(camera, chosen, language)
    outcomes = [
        watch_videos(run, chosen, language)
        if is_video
        else _read_photos(run, draw, chosen, language)
        for is_video, run in runs
    ]
    if not all(outcomes):
        raise click.exceptions.Exit(1)


def _read_photos(
    photos: Sequence[str], draw: Path | None, chosen: Options, language: Code | None
) -> bool:
    from ..native.picture_files import save
    from ..vision.draw import draw_scan

    drawings = options.outputs_for(photos, draw, ".png")

    def read_one(at: int) -> Scan:
        check_not_a_folder(photos[at])
        tray = intake.photographed(photos[at], chosen, language)
        if drawing := drawings[at]:
            save([draw_scan(tray.photo, tray.scan)], drawing)
        return tray.scan

    def show_one(file: str, scan: Scan) -> None:
        show_scan(scan, file, {"file": file}, chosen.as_json)

    return _for_each(photos, read_one, show_one, chosen.as_json, min(os.cpu_count() or 1, 4))


@click.command()
@click.argument("sheets", nargs=-1, required=True, type=PICTURES)
@click.option("--board", metavar="BOARD", help="The tray's photo or letters, which help a lot.")
@click.option("--draw", type=FILE, help=_DRAW_HELP)
@click.option("--save", type=FILE, help="Save the words as a text list, in the same way.")
@options.together(options.dictionary, options.set_cells, options.corners, options.engine)
@options.together(options.debug, options.as_json)
def words(
    sheets: tuple[str, ...], board: str | None, draw: Path | None, save: Path | None, **shared: Any
) -> None:
    """Read each paper list: a photo, a scan or a PDF.

    \b
    Example:
      boggle-vision words sam.jpg --board tray.jpg --save sam.txt
    """
    chosen = Options(**shared)
    drawings, texts = (
        options.outputs_for(sheets, draw, ".png"),
        options.outputs_for(sheets, save, ".txt"),
    )
    options.protect([board or ""], filter(None, drawings))
    unsaved = chosen.unsaved_round()
    if board:
        intake.take_board(unsaved, board, chosen)
    known, lexicon = unsaved.play.record.board, unsaved.play.dictionary

    stems = options.distinct_stems(sheets)

    def read_one(at: int) -> Sheet:
        with about_file(sheets[at]), download_progress() as progress:
            data = read_file(sheets[at], limits.PHOTO_BYTES)
            pictures = chosen.reader(progress, small_copies=True, stem=stems[at]).read_pages(data)
            clues = Clues(known, lexicon, [stem_name(sheets[at])])
            sheet = as_sheet([picture.read(clues) for picture in pictures])
        if target := drawings[at]:
            _draw_sheet(data, sheet, target)
        if target := texts[at]:
            save_list(sheet.words, target)
        return sheet

    def show_one(file: str, sheet: Sheet) -> None:
        for warning in sheet.warnings:
            warn(f"{file}: {warning}")
        if chosen.as_json:
            say_json({"file": file, **sheet.to_dict()})
        else:
            say(paint(file, bold=True))
            say_columns([_word_row(word) for word in sheet.words])

    if not _for_each(sheets, read_one, show_one, chosen.as_json, 1):  # one page uses every core
        raise click.exceptions.Exit(1)


@click.command()
@click.option("--from", "source", type=FILE, metavar="DIR", help="Install from there, offline.")
@options.as_json
def models(source: Path | None, as_json: bool) -> None:
    """Fetch the handwriting models (31 MB), or check and mend them.

    \b
    Example:
      boggle-vision models --from /media/stick/models
    """
    from ..native import models as store

    if source:
        folder = store.install(source, cache_folder())
    elif store.is_folder_chosen():
        folder = store.ensure()
    else:
        with download_progress() as progress:
            folder = store.mend_cache(progress)
    if as_json:
        say_json({"folder": str(folder)})
    else:
        say(paint(f"The handwriting models are ready in {folder}."))


def _draw_sheet(data: bytes, sheet: Sheet, target: Path) -> None:
    from ..native.drawings import sheet_drawing
    from ..native.picture_files import save

    save([sheet_drawing(data, sheet)], target)


def _word_row(word: SheetWord) -> tuple[str, str]:
    others = " or ".join(text.upper() for text in word.readings if text != word.text)
    if word.heading:
        return paint(word.text.upper()), paint("the heading, not scored", dim=True)
    notes = ["crossed out"] if word.struck else []
    if word.left_out:
        notes.append("left out")
    if not word.sure:
        notes.append("unsure")
    text = ", ".join(notes) + (f": or {others}" if others and not word.struck else "")
    return paint(word.text.upper()), paint(text, "red" if word.struck else "yellow")


def _for_each(
    files: Sequence[str],
    read_one: Callable[[int], Result],
    show_one: Callable[[str, Result], None],
    as_json: bool,
    workers: int,
) -> bool:
    """Read every file and report in order. A bad one does not stop the others, and gives False."""
    watched = len(files) > 1 and sys.stderr.isatty()
    failed = False
    pool = ThreadPoolExecutor(workers)
    try:
        jobs = [pool.submit(read_one, at) for at in range(len(files))]
        if watched:  # results follow the bar, so that they do not break it up
            with click.progressbar(jobs, label="Reading", file=sys.stderr, show_pos=True) as bar:
                for job in bar:
                    job.exception()
        for file, job in zip(files, jobs, strict=True):
            try:
                show_one(file, job.result())
            except BoggleError as error:
                failed, error.file = True, error.file or file
                report(error, as_json)
    finally:
        pool.shutdown(cancel_futures=True)
    return not failed
