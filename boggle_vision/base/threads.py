"""A system that will start no more threads, as an error that says so."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import BoggleError, SetupError
from .wording import say

# Python, onnxruntime and libheif have no class for it, only these words.
_REFUSALS = ("can't start new thread", "pthread_create failed", "unexpected C++ exception")


def thread_refusal(error: Exception) -> SetupError | None:
    if isinstance(error, BoggleError) or not any(words in str(error) for words in _REFUSALS):
        return None
    cause, remedy = say("The system would not start another thread."), say("Close other programs.")
    hint = "Or raise its limits on processes and memory (ulimit -u, -v)."
    return SetupError("no-threads", cause, remedy, hint=hint)


@contextmanager
def starting_threads() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if refusal := thread_refusal(error):
            raise refusal from error
        raise
