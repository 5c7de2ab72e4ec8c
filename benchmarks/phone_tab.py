"""The phone app in a tab, where it is served as /app beside the files to send to it."""

import json
from collections.abc import Sequence
from typing import Any

from .chromium import Tab


class App:
    def __init__(self, tab: Tab, address: str) -> None:
        self.tab, self.address = tab, address

    def open(self) -> None:
        self.tab.open(f"{self.address}/app/#/")
        self.tab.wait_for("crossOriginIsolated && document.querySelector('.menu')")

    def install(self) -> None:
        self.open()
        self.tab.run("await (await import('./js/alone/main.js')).referee.load('handwriting')")

    def ask(self, method: str, path: str, body: object = None, file: str | None = None) -> Any:
        sent = json.dumps(body)
        if file:
            sent = f"(self['{file}'] ??= await (await fetch('../{file}')).blob())"
        return self.tab.run(
            f"return (await import('./js/lib/api.js')).api('{method}', '{path}', {sent})"
        )

    def open_round(self, game: str, players: Sequence[str]) -> str:
        self.ask("PUT", f"/games/{game}", {"players": [{"name": name} for name in players]})
        self.ask("PUT", f"/games/{game}/rounds/1")
        return f"/games/{game}/rounds/1"

    def play_table(self, game: str, players: Sequence[str], file: str) -> None:
        self.ask("POST", f"{self.open_round(game, players)}/table", file=file)
