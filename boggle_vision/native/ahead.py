"""Start on slow work before it is asked for."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from ..base.threads import starting_threads

Item = TypeVar("Item")


def begun(items: Iterator[Item]) -> Iterator[Item]:
    """The same items. A thread makes the first, and any error in that is raised in its place."""
    from concurrent.futures import ThreadPoolExecutor  # which typed lists need not wait for

    pool = ThreadPoolExecutor(1)
    with starting_threads():
        first = pool.submit(lambda: list(islice(items, 1)))
    pool.shutdown(wait=False)

    def in_turn() -> Iterator[Item]:
        yield from first.result()
        yield from items

    return in_turn()
