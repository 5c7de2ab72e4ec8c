"""The tab's peak memory over ten rounds on paper, in two browsers and from two cameras."""

import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from .chromium import chromium
from .file_server import serving
from .measure import report
from .phone_site import PLAYERS, TABLES, add_tables, with_app
from .phone_tab import App
from .tab import Tab
from .webkit import has_webkit, webkit

ROUNDS, MOST_MEGABYTES = 10, 500


def phone_memory(folder: Path) -> None:
    """The browsers run at once, since waiting for a core takes no memory."""
    root = with_app(folder)
    add_tables(root)
    browsers = {"Chromium": chromium(folder / "memory")}
    if has_webkit():
        browsers["WebKitGTK"] = webkit()
    else:
        print("WebKitGTK is left out: it needs WebKitWebDriver and xvfb-run.")
    with serving(root) as address, ThreadPoolExecutor() as pool:
        measured = pool.map(partial(_by_camera, address), browsers.values())
        for name, by_camera in zip(browsers, measured, strict=True):
            for megapixels, peaks in by_camera.items():
                what = f"The tab's peak over ten rounds, {megapixels} MP, {name}"
                report(what, max(peaks), "MB", MOST_MEGABYTES)
                early, late = statistics.mean(peaks[1:4]), statistics.mean(peaks[-3:])
                report(f"  In rounds 8 to 10 / in 2 to 4 ({early:.0f} MB)", late / early, "x", 1.05)


def _by_camera(address: str, browser: AbstractContextManager[Tab]) -> dict[int, list[float]]:
    with browser as tab:
        app = App(tab, address)
        app.install()
        return {megapixels: _peaks(app, megapixels) for megapixels in TABLES}


def _peaks(app: App, megapixels: int) -> list[float]:
    """Of each round, in a fresh tab that shows it. A game takes the same photo only once."""
    app.open()
    peaks = []
    for number in range(ROUNDS):
        game = f"mp{megapixels}round{number}"
        with app.tab.watching_memory() as samples:
            app.play_table(game, PLAYERS, TABLES[megapixels])
            app.show(game)
        peaks.append(max(samples))
    return peaks
