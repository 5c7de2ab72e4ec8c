"""A change must cost what it touches, however long the game; and a long game must back up."""

import itertools
import time
from collections.abc import Callable
from pathlib import Path

import httpx

from .made_up import add_game, bare_referee, one_typed_word
from .measure import PROGRAM, milliseconds, process, report
from .serving import serving

SIZES = {"short": (4, 1, 40), "long": (8, 21, 40), "longest": (12, 200, 80)}


def _typing(host: httpx.Client, game_id: str) -> Callable[[], object]:
    """What a player's phone does for one word: save it, poll, and fetch the game that changed."""
    game, numbers = f"/api/games/{game_id}", itertools.count(1)
    token = host.post(f"{game}/seats", json={"name": "Player 0"}).json()["token"]
    phone = {"Authorization": f"Bearer {token}"}
    shown = host.get(game, headers=phone).json()["round"]
    path = f"{game}/rounds/{shown['number']}/lists/s0/typing"

    def job() -> None:
        sent = one_typed_word(shown["id"], next(numbers))
        host.post(path, json=sent, headers=phone).raise_for_status()
        host.get(f"{game}/pulse", headers=phone).raise_for_status()
        host.get(game, headers=phone).raise_for_status()

    return job


def long_games(folder: Path) -> None:
    data, backup = folder / "long", folder / "long.zip"
    with bare_referee(data) as referee:
        for game_id, sizes in SIZES.items():
            add_game(referee, game_id, *sizes, live=True)
    with serving(data) as (host, _):
        jobs = [_typing(host, game_id) for game_id in SIZES]
        time.sleep(3)  # the server loads its networks first
        short, *longer = milliseconds(*jobs, repeats=25)
    report("Save a word, poll and fetch: round 1, 4 players, 40 words", short, "ms")
    for taken, (players, rounds, words) in zip(longer, list(SIZES.values())[1:], strict=True):
        report(
            f"The same in round {rounds}, {players} players, {words} words", taken / short, "x", 2
        )
    for step, where in (("backup", data), ("restore", folder / "restored")):
        start = time.perf_counter()
        process([*PROGRAM, "game", step, backup, "--data-dir", where])()
        report(f"`game {step}` of those three games", time.perf_counter() - start, "s")
