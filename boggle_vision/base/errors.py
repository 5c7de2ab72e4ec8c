"""Every error that a user can meet has a code, a cause and a remedy."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from types import UnionType

from .wording import say


class BoggleError(Exception):
    """Some input could not be used. `code` is for programs, and the message is for people.

    The message may be shown on any screen. `hint` is what only a terminal adds to it: a command,
    an option or an id.
    """

    def __init__(
        self, code: str, cause: str, remedy: str, file: str | None = None, *, hint: str = ""
    ) -> None:
        super().__init__(code, cause, remedy)
        self.code = code
        self.cause = cause
        self.remedy = remedy
        self.file = file
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"

    @property
    def with_hint(self) -> str:
        return f"{self} {self.hint}".rstrip()

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can cross between processes, whatever a subclass is built from."""
        return BoggleError.__new__, (type(self), *self.args), vars(self)


class LimitError(BoggleError):
    """The input is past one of the limits in `limits.py`."""

    def __init__(self, cause: str, remedy: str, *, hint: str = "") -> None:
        super().__init__("too-large", cause, remedy, hint=hint)


class SetupError(BoggleError):
    """A program or a model that this job needs is missing or damaged."""


class NoLanguageError(SetupError):
    """The pack for `language` is not installed."""

    def __init__(self, language: str, cause: str, remedy: str, *, hint: str) -> None:
        super().__init__("no-language", cause, remedy, hint=hint)
        self.language = language


class StorageError(BoggleError):
    """The saved games cannot be read or written."""


class NotFoundError(BoggleError):
    def __init__(self, cause: str, remedy: str, *, hint: str = "") -> None:
        super().__init__("not-found", cause, remedy, hint=hint)


class NoLinkError(BoggleError):
    def __init__(self) -> None:
        cause = say("This link does not open a game.")
        super().__init__("no-link", cause, say("Scan the code on the host's screen."))


class NotAllowedError(BoggleError):
    """This person may not do that."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__("not-allowed", cause, remedy)


class NotNowError(BoggleError):
    """The game is not at the point where that can be done."""


def wrong_type(name: str, wanted: str, given: object) -> TypeError:
    return TypeError(f"`{name}` must be {wanted}, not {type(given).__name__}.")


def check_type(name: str, given: object, kind: type | UnionType, wanted: str) -> None:
    if not isinstance(given, kind):
        raise wrong_type(name, wanted, given)


@contextmanager
def about_file(path: str | PathLike[str], writing: bool = False) -> Iterator[None]:
    """Blame `path` for any error inside, and put the system's errors into plain words."""
    name = fspath(path)
    try:
        yield
    except BoggleError as error:
        if not isinstance(error, SetupError | StorageError | NotFoundError):
            error.file = error.file or name
        raise
    except OSError as error:
        reason = error.strerror or error
        if writing:
            remedy = "Choose a folder that exists, has room, and that you may write to."
            raise BoggleError("cannot-write", f"Cannot write: {reason}.", remedy, name) from error
        if isinstance(error, FileNotFoundError):
            remedy = "Check its name and its folder."
            raise BoggleError("missing-file", "There is no such file.", remedy, name) from error
        remedy = "Name a file, not a folder, and one that you may read."
        raise BoggleError("cannot-read", f"Cannot read: {reason}.", remedy, name) from error
