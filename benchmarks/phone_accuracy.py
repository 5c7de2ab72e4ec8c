"""Does the phone app read as a computer does?

python -m benchmarks.phone_accuracy SITE DATA [ROUNDS], where DATA holds `trays`, `rounds` and
`hands`, each with its labels.json.
"""

import io
import json
import sys
import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from boggle_vision.base.errors import BoggleError
from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import boards, checks, games, rounds
from boggle_vision.referee.referee import Referee

from .chromium import chromium
from .file_server import serving
from .made_up import bare_referee, play_table
from .phone_tab import App
from .tab import TabError


def trays(app: App, referee: Referee, data: Path) -> bool:
    ours: Counter[str] = Counter()
    native: Counter[str] = Counter()
    for photo in json.loads((data / "trays" / "labels.json").read_bytes())["photos"]:
        file = f"trays/{photo['file']}"
        try:
            read = app.ask("POST", "/check/tray", file=f"data/{file}")
        except TabError:
            read = None
        ours.update(_outcomes(read, photo["rows"]))
        try:
            read = asdict(checks.read_tray(referee, HOST, io.BytesIO((data / file).read_bytes())))
        except BoggleError:
            read = None
        native.update(_outcomes(read, photo["rows"]))
    print(f"Trays in the browser: {dict(ours)}\nTrays natively:       {dict(native)}")
    return ours["right"] >= native["right"] and ours["silently wrong"] <= native["silently wrong"]


def _outcomes(read: Any, label: list[str] | None) -> list[str]:
    if read is None:
        return ["missed" if label else "refused"]
    is_flagged = any(die["doubtful"] for die in read["dice"])
    if label is None:
        return ["no tray, and flagged" if is_flagged else "silently wrong"]
    if _agree(read["rows"], [row.split() for row in label]):
        return ["right", "flagged"] if is_flagged else ["right"]
    return ["wrong", "flagged"] if is_flagged else ["silently wrong"]


def _agree(read: list[list[str]], label: list[list[str]]) -> bool:
    """From any corner. A die labelled "?" may be anything."""
    turns = (np.rot90(np.array(label), quarters) for quarters in range(4))
    return len(read) == len(label) and any(((one == read) | (one == "?")).all() for one in turns)


def tables(app: App, referee: Referee, data: Path, kind: str, count: int) -> bool:
    """Each round is closed with no question answered."""
    differing = 0
    labels = json.loads((data / kind / "labels.json").read_bytes())["rounds"][:count]
    for number, label in enumerate(labels, 1):
        game, file = f"{kind}{number}", f"{kind}/{label['table']}"
        players = [one["name"] for one in label["lists"]]
        app.play_table(game, players, f"data/{file}")
        play_table(referee, game, players, (data / file).read_bytes())
        if "tray" not in label:
            app.ask("PUT", f"/games/{game}/rounds/1/board", {"letters": label["board"]})
            boards.type_board(referee, HOST, game, 1, boards.TypedBoard(letters=label["board"]))
        app.ask("PUT", f"/games/{game}/rounds/1/closed", {"closed": True})
        rounds.set_closed(referee, HOST, game, 1, rounds.Closing(closed=True))
        shown = app.ask("GET", f"/games/{game}"), asdict(games.show_game(referee, HOST, game))
        ours, native = map(_result, shown)
        print(f"{file}: points and questions {ours} in the browser, {native} natively")
        # In real hands, the decoders' last bits can tip a word that both sides ask about.
        differing += not _sure_words_agree(*shown) if kind == "hands" else ours[0] != native[0]
    return not differing


def _sure_words_agree(*shown: Any) -> bool:
    ours, native = ([w for one in game["round"]["lists"] for w in one["words"]] for game in shown)
    return len(ours) == len(native) and all(
        a["text"] == b["text"] for a, b in zip(ours, native, strict=True) if a["sure"] or b["sure"]
    )


def _result(game: Any) -> tuple[list[int], int]:
    return game["pad"][0]["points"], len(game["round"]["results"]["questions"])


def main(site: Path, data: Path, count: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        (root / "app").symlink_to(site.absolute())
        (root / "data").symlink_to(data.absolute())
        with (
            serving(root) as address,
            chromium(root / "profile") as tab,
            bare_referee(root / "native") as referee,
        ):
            app = App(tab, address)
            app.install()
            papers = [tables(app, referee, data, kind, count) for kind in ("rounds", "hands")]
            return trays(app, referee, data) and all(papers)


if __name__ == "__main__":
    site, data, *rest = sys.argv[1:]
    sys.exit(0 if main(Path(site), Path(data), int(rest[0]) if rest else 12) else 1)
