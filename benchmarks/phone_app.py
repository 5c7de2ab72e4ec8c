"""The phone app in Chromium, against the same work done natively in the same run."""

import io
import statistics
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from boggle_vision.native import models
from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import backups, checks, games, photos
from sitebuild.build import build
from sitebuild.packages import pinned, write_files

from . import written_round
from .chromium import Tab, chromium, own_megabytes
from .file_server import serving
from .made_up import add_game, bare_referee, one_typed_word, play_table
from .measure import SAMPLES, milliseconds, phone_jpeg, report
from .phone_tab import App
from .reading import BOARD

PLAYERS = ["Alice", "Omar", "Nina", "Hugo"]
_START_A_GAME = """
const shown = async (text) => {
  const find = () => [...document.querySelectorAll("a, button")].find((e) => e.innerText === text);
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
  return find();
};
(await shown("New game")).click();
const start = await shown("Start the game");
document.querySelector("form input").value = "Sam";
start.click();
await shown("Start round 1");
return performance.now();
"""
_BARE_PYODIDE = """
const { loadPyodide } = await import("./pyodide.mjs");
const start = performance.now();
await loadPyodide();
return performance.now() - start;
"""


def phone(folder: Path) -> None:
    root = folder / "static"
    build(root / "app", models.ensure())
    write_files(pinned()["pyodide"].files | {"index.html": b"<title>bare</title>"}, root / "bare")
    (root / "tray.jpg").write_bytes(phone_jpeg(Image.open(SAMPLES / "tray.jpg")))
    written_round.fetch_fonts()
    written_round.photograph_table(written_round.choose_words(PLAYERS), root / "table.jpg")
    with serving(root) as address, chromium(folder / "profile") as tab:
        app = App(tab, address)
        app.install()
        _starting(app)
        _reading(app, root, folder / "native")
        _memory(app)
        _saving(app, root, folder / "years")


def _starting(app: App) -> None:
    ours, bare = [], []
    for _ in range(5):
        app.open()
        ours.append(app.tab.run(_START_A_GAME))
        app.tab.open(f"{app.address}/bare/")
        app.tab.wait_for("document.title === 'bare'")
        bare.append(app.tab.run(_BARE_PYODIDE))
    game, alone = statistics.median(ours), statistics.median(bare)
    what = f"Cached start to a game ({game:.0f} ms) / loadPyodide ({alone:.0f} ms)"
    report(what, game / alone, "x", 1.6)


def _reading(app: App, root: Path, data: Path) -> None:
    app.open()
    tray, photo = ((root / name).read_bytes() for name in ("tray.jpg", "table.jpg"))
    with bare_referee(data) as referee:
        native_games, browser_games = count(), count()

        def native_table() -> None:
            play_table(referee, f"g{next(native_games)}", PLAYERS, photo)

        def browser_table() -> None:
            app.play_table(f"g{next(browser_games)}", PLAYERS, "table.jpg")

        browser_tray = partial(app.ask, "POST", "/check/tray", file="tray.jpg")
        assert "/".join(map("".join, browser_tray()["rows"])) == BOARD
        ours, native = milliseconds(
            browser_tray, lambda: checks.read_tray(referee, HOST, io.BytesIO(tray)), repeats=15
        )
        report(f"A 12 MP tray ({ours:.0f} ms) / native ({native:.0f} ms)", ours / native, "x", 6)
        ours, native = milliseconds(browser_table, native_table, repeats=3)
        report(f"A 12 MP table ({ours:.0f} ms) / native ({native:.0f} ms)", ours / native, "x", 3)
        natively = asdict(games.show_game(referee, HOST, "g0"))
    assert _words(app.ask("GET", "/games/g0")) == _words(natively)


def _words(game: Any) -> list[list[str]]:
    return [[word["text"] for word in one["words"]] for one in game["round"]["lists"]]


def _memory(app: App) -> None:
    """Apart from the timings, which the watching would disturb."""
    app.open()
    peaks = []
    for number in range(10):
        with _watching_memory(app.tab) as samples:
            app.play_table(f"round{number}", PLAYERS, "table.jpg")
        peaks.append(max(samples))
    report("The tab's peak memory over ten such rounds", max(peaks), "MB", 700)
    early, late = statistics.mean(peaks[1:4]), statistics.mean(peaks[-3:])
    report(f"Its peak in rounds 8 to 10 / in 2 to 4 ({early:.0f} MB)", late / early, "x", 1.05)


@contextmanager
def _watching_memory(tab: Tab) -> Iterator[list[float]]:
    """Gives a list, which fills with the tab's memory every 20 ms."""
    samples: list[float] = []
    processes, done = tab.renderers(), threading.Event()

    def watch() -> None:
        while not done.wait(0.02):
            samples.append(max(map(own_megabytes, processes)))

    threading.Thread(target=watch).start()
    try:
        yield samples
    finally:
        done.set()


def _saving(app: App, root: Path, data: Path) -> None:
    with bare_referee(data) as referee, (root / "years.zip").open("wb") as out:
        snapshot = (SAMPLES / "table.jpg").read_bytes()
        for number in range(200):
            add_game(referee, f"old{number}", players=4, rounds=3, words=30)
            photos.add_snapshot(referee, HOST, f"old{number}", io.BytesIO(snapshot))
        backups.back_up(referee, HOST, out)
    few = _one_word(app, "few")
    assert app.ask("POST", "/backup", file="years.zip")["added"] == 200
    many = _one_word(app, "many")
    report(f"Saving a word among 200 games / among a few ({few:.0f} ms)", many / few, "x", 1.2)


def _one_word(app: App, game: str) -> float:
    app.open()
    path = app.open_round(game, PLAYERS)
    shown, numbers = app.ask("GET", f"/games/{game}"), count()

    def save() -> None:
        typing = one_typed_word(shown["round"]["id"], next(numbers))
        app.ask("POST", f"{path}/lists/{shown['seats'][0]['id']}/typing", typing)

    return milliseconds(save, repeats=60)[0]
