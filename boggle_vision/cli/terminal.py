"""Write to the terminal: text, JSON, warnings, errors and progress."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import click

from ..base.errors import BoggleError
from ..base.notices import Notice
from ..base.text import counted, printable

if TYPE_CHECKING:
    from ..native.models import Progress


def paint(text: str, colour: str | None = None, **style: Any) -> str:
    """Styled text. Users' text passes through here, so it cannot steer the terminal."""
    text = printable(text)
    if not text or not (colour or any(style.values())):
        return text
    return text if os.environ.get("NO_COLOR") else click.style(text, colour, **style)


def say(line: str = "") -> None:
    click.echo(line.rstrip(" "))


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def say_columns(rows: Sequence[Sequence[str]], right: Sequence[int] = (), indent: int = 2) -> None:
    """Columns padded to fit. Those in `right` are aligned to the right."""
    widths = [
        max(len(click.unstyle(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    for row in rows:
        gaps = [
            " " * (width - len(click.unstyle(cell)))
            for cell, width in zip(row, widths, strict=True)
        ]
        cells = (gaps[at] + cell if at in right else cell + gaps[at] for at, cell in enumerate(row))
        say(" " * indent + "  ".join(cells))


def note(line: str) -> None:
    click.echo(line, err=True)


def warn(message: Notice | str) -> None:
    text = f"{message} {message.hint}".rstrip() if isinstance(message, Notice) else message
    note(f"{paint('Warning:', 'yellow')} {printable(text)}")


def report(error: BoggleError, as_json: bool) -> None:
    where = {"file": error.file} if error.file else {}
    message = error.with_hint
    if as_json:
        say_json({**where, "error": {"code": error.code, "message": message, **where}})
    else:
        message = f"{error.file}: {message}" if error.file else message
        note(f"{paint('Error:', 'red')} {printable(message)}")


def can_ask(as_json: bool) -> bool:
    return not as_json and sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def ask(question: str, default: str = "") -> str:
    answer = click.prompt(printable(question), default, show_default=bool(default), err=True)
    return str(answer).strip()


@dataclass
class Tally:
    """A line on a terminal that counts what has been read, and leaves nothing behind."""

    what: str = "picture"
    count: int = 0
    _width: int = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def add_one(self) -> None:
        self.count += 1
        if sys.stderr.isatty():
            line = f"Read {counted(self.count, self.what)}..."
            click.echo(f"\r{line}", nl=False, err=True)
            self._width = len(line)

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{' ' * self._width}\r", nl=False, err=True)
            self._width = 0


@contextmanager
def download_progress() -> Iterator["Progress"]:
    """A bar for each file, which appears only if a download starts."""
    with ExitStack() as stack:
        bars: dict[str, Any] = {}

        def advance(name: str, done: int, total: int | None) -> None:
            if name not in bars:
                stack.close()
                label = f"Downloading {name}"
                bar = click.progressbar(length=total or done, label=label, file=sys.stderr)
                bars[name] = stack.enter_context(bar)
            bars[name].update(done - bars[name].pos)
            if done == total:
                stack.close()

        yield advance
