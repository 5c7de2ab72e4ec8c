"""A table of four full lists in Chromium, against an earlier build of the app in the same run."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from .chromium import chromium
from .file_server import serving
from .measure import milliseconds, report
from .phone_site import PLAYERS, TABLES, add_tables, site_of, with_app
from .phone_tab import App
from .written_round import Lists

EARLIER = "2a230c5"


class EarlierApp(App):
    FOLDER, FIRST_SCREEN = "earlier", ".menu"
    ASK = "return (await import('./js/lib/api.js')).api({})"

    def install(self) -> None:
        self.open()
        self.tab.run("await (await import('./js/alone/main.js')).referee.load('handwriting')")

    def play_table(self, game: str, players: Sequence[str], file: str) -> None:
        self.ask("POST", f"{self.open_round(game, players)}/table", file=file)


def phone_table(folder: Path) -> None:
    root = with_app(folder)
    written = add_tables(root)
    (root / EarlierApp.FOLDER).symlink_to(site_of(EARLIER))
    with (
        serving(root) as address,
        chromium(folder / "table-now") as one,
        chromium(folder / "table-earlier") as other,
    ):
        apps = App(one, address), EarlierApp(other, address)
        for app in apps:
            app.install()
        now, earlier = milliseconds(*map(_playing, apps), repeats=3)
        assert all(_share_read(app, written) > 0.95 for app in apps)
    what = f"A 12 MP table ({now:.0f} ms) / by {EARLIER} ({earlier:.0f} ms)"
    report(what, now / earlier, "x", 0.4)


def _playing(app: App) -> Callable[[], None]:
    games = count()
    return lambda: app.play_table(f"g{next(games)}", PLAYERS, TABLES[12])


def _share_read(app: App, written: Lists) -> float:
    lists = app.ask("GET", "/games/g0")["round"]["lists"]
    read = ({word["text"] for word in one["words"]} for one in lists)
    right = (len(texts & set(words)) for texts, words in zip(read, written.values(), strict=True))
    return sum(right) / sum(map(len, written.values()))
