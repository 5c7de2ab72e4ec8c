"""Use an installed program from outside the checkout: python -m tests.use_install PROGRAM."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from . import support
from .support import LIST_FILES, POINTS, ROOT, SAMPLES, TRAY


def main(program):
    os.environ.setdefault("BOGGLE_VISION_MODELS", str(ROOT / "build" / "ocr-models"))
    support.PROGRAM[:] = [program]
    (package,) = Path(program).resolve().parent.parent.glob("lib/*/site-packages/boggle_vision")
    assert (package / "py.typed").exists() and "WordNet" in (package / "data/NOTICE.txt").read_text(
        "utf-8"
    )

    for form in ("HEIF", "AVIF", "PDF"):
        Path("tray").write_bytes(support.saved(support.picture(), form))
        lists = [*LIST_FILES[:3], SAMPLES / "paper" / "Sam.jpg"] if form == "PDF" else LIST_FILES
        scored = json.loads(subprocess.check_output([program, "score", "tray", *lists, "--json"]))
        assert {player["name"]: player["points"] for player in scored["players"]} == POINTS

    server = support.Server("games")
    try:
        host = server.client(server.key)
        for page in ("/", "/js/app.js", "/css/base.css", "/api/openapi.json"):
            host.get(page).raise_for_status()
        host.put("/api/games/g", json={"players": [{"name": "Sam"}]})
        host.put("/api/games/g/rounds/1")
        host.put("/api/games/g/rounds/1/tray", content=TRAY.read_bytes())
        game = host.get("/api/games/g").json()
        its_list = f"/api/games/g/rounds/1/lists/{game['seats'][0]['id']}"
        host.post(f"{its_list}/typing", json=support.typed(game, "quest", hand_in=True))
        assert host.get("/api/games/g").json()["seats"][0]["total"] == 2
    finally:
        server.kill()
    print(f"{program} reads, scores and serves.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(sys.argv[1])
        os.chdir(ROOT)
