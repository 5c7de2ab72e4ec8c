"""The `serve` command."""

import io
import os
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..base import limits
from ..base.errors import BoggleError
from . import options
from .terminal import paint, say, warn

if TYPE_CHECKING:
    from ..native.reader import NativeReader
    from ..referee.referee import Referee


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on the home network connect.")
@click.option(
    "--name",
    "names",
    metavar="HOST",
    multiple=True,
    help="Another name or address of this computer.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the host's page on this computer.")
@options.data_dir
def serve(
    port: int, lan: bool, names: tuple[str, ...], no_browser: bool, data_dir: Path | None
) -> None:
    """Run a game night for the phones at the table. It needs no account and no internet.

    \b
    Example:
      boggle-vision serve --lan
    """
    from ..native import models
    from ..native.reader import NativeReader
    from ..web import network, server
    from .game.stored import open_referee

    host_names = network.HostNames(lan, tuple(name.lower() for name in names))
    reader = NativeReader(pixel_limit=limits.UPLOAD_PIXELS, is_for_screens=True)
    referee = open_referee(options.Options(data_dir=data_dir), reader)
    listener = server.listen(port, host_names)

    def link(host: str) -> str:
        return f"http://{host}:{listener.getsockname()[1]}/#host={referee.host_key}"

    best, *others = host_names.hosts()
    if lan or names:
        _show_code(link(best))
    say(f"The host's private link: {paint(link(best), bold=True)}")
    if others:
        say("If a phone cannot open it, try this computer's other addresses:")
    for host in others:
        say(f"  {paint(link(host))}")
    say(paint(f"Games are kept in {referee.store.path}. Press Ctrl+C to stop."))
    if not lan:
        say("Only this computer can open it. For phones, start again with --lan.")
    elif not network.lan_addresses():
        warn("This computer is on no network. Join the phones' Wi-Fi, and start again.")
    if not (models.is_ready() or models.is_folder_chosen()):
        warn("Paper lists need a 31 MB download. Run `boggle-vision models` while you are online.")
    if not no_browser and _is_at_a_desktop():
        import webbrowser

        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(link("127.0.0.1"),), daemon=True).start()
    server.run(referee, host_names, listener, lambda: _warm_up(reader, referee))


def _warm_up(reader: "NativeReader", referee: "Referee") -> None:
    """The models may have come since the last start, and photos may be waiting for them."""
    from ..native import models
    from ..referee.operations.handwriting import read_unread

    reader.warm_up()
    try:
        notes = read_unread(referee)
    except BoggleError as error:
        notes = [error.with_hint]
    if models.is_folder_chosen() and (problem := models.problem()):
        notes.append(problem)
    for note in notes:
        warn(note)


def _is_at_a_desktop() -> bool:
    """With no screen a browser would take over the terminal, and over SSH nobody would see it."""
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    has_a_screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_a_screen) or sys.platform in ("win32", "darwin")


def _show_code(link: str) -> None:
    import segno

    if "utf" not in (sys.stdout.encoding or "").lower():  # it is drawn in block characters
        return
    drawing = io.StringIO()
    segno.make(link, error="l").terminal(drawing, border=2, compact=True)
    for line in drawing.getvalue().splitlines():
        say(paint(line, "bright_white", bg="black"))  # or a light theme would invert it
