"""The phone app in a tab, where it is served as /app beside the files to send to it."""

import json
from collections.abc import Sequence
from typing import Any

from .tab import Tab


class App:
    FOLDER, FIRST_SCREEN = "app", ".home"
    ASK = "return (await (await import('./js/lib/api.js')).request({}, {{}})).reply"

    def __init__(self, tab: Tab, address: str) -> None:
        self.tab, self.address = tab, address

    def open(self) -> None:
        self.tab.open(f"{self.address}/{self.FOLDER}/#/")
        self.tab.wait_for(f"crossOriginIsolated && document.querySelector('{self.FIRST_SCREEN}')")

    def install(self) -> None:
        self.open()
        self.ask("POST", "/handwriting")

    def ask(self, method: str, path: str, body: object = None, file: str | None = None) -> Any:
        sent = json.dumps(body)
        if file:
            sent = f"(self['{file}'] ??= await (await fetch('../{file}')).blob())"
        return self.tab.run(self.ASK.format(f"'{method}', '{path}', {sent}"))

    def open_round(self, game: str, players: Sequence[str]) -> str:
        self.ask("PUT", f"/games/{game}", {"players": [{"name": name} for name in players]})
        self.ask("PUT", f"/games/{game}/rounds/1")
        return f"/games/{game}/rounds/1"

    def play_table(self, game: str, players: Sequence[str], file: str) -> None:
        """In steps, as the screens do it."""
        table = f"{self.open_round(game, players)}/table"
        self.ask("POST", f"{table}?in_steps=true", file=file)
        while self.ask("POST", f"{table}/sheets")["sheets_left"]:
            pass

    def show(self, game: str) -> None:
        self.tab.run("location.hash = '#/'")
        self.tab.wait_for(f"document.querySelector('{self.FIRST_SCREEN}')")
        self.tab.run(f"location.hash = '#/game/{game}'")
        self.tab.wait_for("document.body.innerText.includes('Round 1')")
