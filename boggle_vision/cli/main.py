"""The entry point, and the one place where errors become messages and exit statuses."""

import gc
import importlib
import io
import os
import sys
import warnings
from typing import NoReturn

import click

from .. import __version__
from ..base.errors import BoggleError
from ..base.threads import starting_threads
from .terminal import note, report

PROGRAM = "boggle-vision"
_MODULES = {
    "score": "score",
    "check": "words",
    "define": "words",
    "solve": "words",
    "shake": "shake",
    "read": "read",
    "words": "read",
    "teach": "teach",
    "evaluate": "evaluate",
    "serve": "serve",
    "game": "game",
    "models": "read",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_MODULES, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return self.commands.get(cmd_name)
        module = importlib.import_module(f".{_MODULES[cmd_name]}", __package__)
        gc.freeze()  # or a search for garbage would soon walk all that has been imported
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(PROGRAM, _LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name=PROGRAM, message="%(prog)s %(version)s")
def cli() -> None:
    """A referee for Boggle: it reads the tray and the lists, rules on every word, and scores.

    \b
    Examples:
      boggle-vision score tray.jpg sam.txt mara.jpg
      boggle-vision serve --lan
    """


@cli.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that makes Tab complete commands and options.

    \b
    Example, for ~/.bashrc:
      eval "$(boggle-vision completion bash)"
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    click.echo(completer(cli, {}, PROGRAM, "_BOGGLE_VISION_COMPLETE").source())


def main() -> NoReturn:
    # Our matrices are tiny, and starting a pool of threads for them costs more than they do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # importing makes many objects, and no garbage
    warnings.filterwarnings("ignore", module=r"PIL\.")  # notes on odd metadata are no help here
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console lacks many letters
    status = _run(as_json="--json" in sys.argv[1:])
    gc.freeze()  # or Python would search all that it has loaded for garbage, only to end
    sys.exit(status)


def _run(as_json: bool) -> int:
    try:
        with starting_threads():
            return int(cli.main(prog_name=PROGRAM, standalone_mode=False) or 0)
    except BoggleError as error:
        report(error, as_json)
    except MemoryError:
        remedy = "Close other programs, or give a smaller file."
        report(BoggleError("out-of-memory", "There is not enough memory.", remedy), as_json)
    except click.ClickException as error:
        if as_json:
            report(BoggleError("usage", error.format_message(), "See --help."), as_json)
        else:
            error.show()
        return error.exit_code
    except click.Abort:
        note("Stopped.")
    except OSError as error:  # standard output is a full disk, say
        note(f"Error: {error.strerror or error}. Check the disk, and where the output goes.")
    return 1
