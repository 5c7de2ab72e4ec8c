"""The phone app in Chromium: starting, a tray and saving, each against a job in the same run."""

import io
import statistics
from functools import partial
from itertools import count
from pathlib import Path

from PIL import Image

from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import backups, checks, photos
from sitebuild.packages import pinned, write_files

from .chromium import chromium
from .file_server import serving
from .made_up import add_game, bare_referee, one_typed_word
from .measure import SAMPLES, milliseconds, phone_jpeg, report
from .phone_site import PLAYERS, with_app
from .phone_tab import App
from .reading import BOARD

_START_A_GAME = """
const shown = async (text) => {
  const isIt = (control) => control.innerText.trim() === text;
  const find = () => [...document.querySelectorAll("a, button")].find(isIt);
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
  return find();
};
(await shown("New game")).click();
const start = await shown("Start the game");
document.querySelector("form input").value = "Sam";
document.querySelector("form input").dispatchEvent(new Event("input"));
start.click();
await shown("Start timer");
return performance.now();
"""
_BARE_PYODIDE = """
const { loadPyodide } = await import("./pyodide.mjs");
const start = performance.now();
await loadPyodide();
return performance.now() - start;
"""


def phone(folder: Path) -> None:
    root = with_app(folder)
    write_files(pinned()["pyodide"].files | {"index.html": b"<title>bare</title>"}, root / "bare")
    (root / "tray.jpg").write_bytes(phone_jpeg(Image.open(SAMPLES / "tray.jpg")))
    with serving(root) as address, chromium(folder / "profile") as tab:
        app = App(tab, address)
        app.install()
        _starting(app)
        _tray(app, root, folder / "native")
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


def _tray(app: App, root: Path, data: Path) -> None:
    app.open()
    tray = (root / "tray.jpg").read_bytes()
    browser_tray = partial(app.ask, "POST", "/check/tray", file="tray.jpg")
    assert "/".join(map("".join, browser_tray()["rows"])) == BOARD
    with bare_referee(data) as referee:
        ours, native = milliseconds(
            browser_tray, lambda: checks.read_tray(referee, HOST, io.BytesIO(tray)), repeats=15
        )
    report(f"A 12 MP tray ({ours:.0f} ms) / native ({native:.0f} ms)", ours / native, "x", 6)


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
