"""The server on loopback: eight phones uploading at once, and a long history."""

import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
from PIL import Image

import boggle_vision as bv

from .made_up import add_game, bare_referee
from .measure import PROGRAM, SAMPLES, milliseconds, page_of, phone_jpeg, report
from .reading import BOARD

PHONES = 8


@contextmanager
def serving(folder: Path) -> Iterator[tuple[httpx.Client, int]]:
    command = [*PROGRAM, "serve", "--port", "0", "--data-dir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = (re.search(r"(http://\S+)/#host=(\S+)", line) for line in server.stdout or ())
            url, key = next(filter(None, links)).groups()
            headers = {"Authorization": f"Bearer {key}"}
            with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as host:
                yield host, server.pid
        finally:
            server.kill()


def uploads(folder: Path) -> None:
    pool = list(bv.solve(BOARD).words)
    lists = [pool[phone::9][:30] for phone in range(PHONES)]
    pages, tray = [page_of(words) for words in lists], phone_jpeg(Image.open(SAMPLES / "tray.jpg"))
    game, first = "/api/games/g", "/api/games/g/rounds/1"
    with serving(folder / "uploads") as (host, pid), ThreadPoolExecutor(PHONES + 1) as phones:
        host.put(game, json={"players": [{"name": f"Player {n}"} for n in range(PHONES)]})
        host.put(first)
        seats = [seat["id"] for seat in host.get(game).json()["seats"]]
        start = time.perf_counter()
        sent = [phones.submit(host.put, f"{first}/tray", content=tray)] + [
            phones.submit(host.post, f"{first}/lists/{seat}/pages", content=page)
            for seat, page in zip(seats, pages, strict=True)
        ]
        waits = []
        while not all(upload.done() for upload in sent):
            waits.append(host.get(game).raise_for_status().elapsed.total_seconds() * 1000)
            time.sleep(0.05)
        report("Eight 12 MP pages and the tray, all read after", time.perf_counter() - start, "s")
        host.put(f"{first}/closed", json={"closed": True})
        stored = [
            {w["text"] for w in one["words"]} for one in host.get(game).json()["round"]["lists"]
        ]
        lost = sum(len(set(words) - kept) for words, kept in zip(lists, stored, strict=True))
        report("Words lost, of 240", lost, "", 0)
        report("Other requests meanwhile, p95", statistics.quantiles(waits, n=20)[-1], "ms", 200)
        if (status := Path(f"/proc/{pid}/status")).exists():
            peak = int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
            report("The server's peak memory", peak, "MB", 1000)


def history(folder: Path) -> None:
    with bare_referee(folder / "history") as referee:
        for number in range(1000):
            add_game(referee, f"g{number}", players=4, rounds=1, words=15)
    with serving(folder / "history") as (host, _):
        assert host.get("/api/history").json()["total"] == 1000
        report(
            "History of 1,000 games", milliseconds(lambda: host.get("/api/history"))[0], "ms", 200
        )
