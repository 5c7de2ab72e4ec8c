"""The `serve` command."""

import sys
from pathlib import Path

import click

from .. import limits
from . import options
from .terminal import paint, say, warn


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
@options.data_dir
def serve(port: int, lan: bool, names: tuple[str, ...], data_dir: Path | None) -> None:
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
    reader = NativeReader(pixel_limit=limits.UPLOAD_PIXELS)
    referee = open_referee(options.Options(data_dir=data_dir), reader)
    listener = server.listen(port, host_names)
    link = f"http://{host_names.best_host()}:{listener.getsockname()[1]}/#host={referee.host_key}"
    _show_code(link)
    say(f"The host's private link: {paint(link, bold=True)}")
    say(paint(f"Games are kept in {referee.store.path}. Press Ctrl+C to stop."))
    if not lan:
        say("Only this computer can open it. For phones, start again with --lan.")
    elif not network.lan_addresses():
        warn("This computer is on no network. Join the phones' Wi-Fi, and start again.")
    if not models.is_ready():
        warn("Paper lists need a 31 MB download. Run `boggle-vision models` while you are online.")
    server.run(referee, host_names, listener, reader.warm_up)


def _show_code(link: str) -> None:
    import segno

    rows = [list(row) for row in segno.make(link, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    has_blocks = "utf" in (sys.stdout.encoding or "").lower()
    for top, bottom in zip(rows[::2], rows[1::2], strict=False):
        if has_blocks:
            halves = ("\u2588\u2580\u2584 "[2 * a + b] for a, b in zip(top, bottom, strict=True))
            say(paint("".join(halves), "bright_white", bg="black"))
        else:
            for row in (top, bottom):
                say(
                    "".join(
                        paint("  " if dark else "##", "white", bg="black" if dark else "white")
                        for dark in row
                    )
                )
