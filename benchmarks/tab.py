"""What the benchmarks ask of a browser's tab, and the memory that it takes."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any


class TabError(Exception):
    pass


class Tab(ABC):
    @abstractmethod
    def open(self, url: str) -> None: ...

    @abstractmethod
    def run(self, script: str) -> Any:
        """The body of an async function."""

    @abstractmethod
    def renderers(self) -> list[int]:
        """The ids of the processes in which it may be running."""

    def wait_for(self, condition: str) -> None:
        """Even across a reload."""
        for _ in range(2000):
            with suppress(TabError):
                if self.run(f"return Boolean({condition})"):
                    return
            time.sleep(0.03)
        raise TabError(f"It never came true that {condition}.")

    @contextmanager
    def watching_memory(self) -> Iterator[list[float]]:
        """Gives a list, which fills with its megabytes every 10 ms."""
        samples: list[float] = []
        processes, done = self.renderers(), threading.Event()

        def watch() -> None:
            while not done.wait(0.01):
                samples.append(max(map(_own_megabytes, processes)))

        threading.Thread(target=watch).start()
        try:
            yield samples
        finally:
            done.set()


def _own_megabytes(process: int) -> float:
    """Its resident memory, less the program's own files, which all tabs share. This needs Linux."""
    with suppress(OSError):
        lines = Path(f"/proc/{process}/status").read_text().splitlines()
        own = (line.split()[1] for line in lines if line.startswith(("RssAnon", "RssShmem")))
        return sum(map(int, own)) * 1024 / 1e6
    return 0
