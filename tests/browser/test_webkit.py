"""One round in WebKitGTK."""

import base64
import os
from pathlib import Path

from ..support import SAMPLES, TRAY, Server
from .conftest import Table

ENTER = "\ue007"


def test_a_round_in_webkit(webkit, tmp_path):
    server = Server(tmp_path)
    try:
        table = Table(server, None)
        table.start("Mum", "Sam", goal={"rounds": 1})
        table.send("PUT", f"/seats/{table.seats['Mum']}/host")
        webkit.do("/url", url=server.link)
        for name in ("Not started", "Start round 1"):
            webkit.tap(name)
        webkit.sees("Start timer")
        for name in ("More", "Type my words here", "Start timer"):
            webkit.tap(name)
        webkit.type("Your next word", f"top quest{ENTER}pen sto")
        webkit.do("/refresh")
        webkit.sees("3 words")
        webkit.tap("End the timer now")
        webkit.sees("Pens down now?")
        webkit.do("/back")
        webkit.on("//body[not(.//dialog)]", None)
        table.timer("stop")
        webkit.sees("Finish the word in hand")
        webkit.type("Your next word", f"re{ENTER}")
        webkit.sees("Snap the table")
        for name in ("More", "The tray"):
            webkit.tap(name)
        webkit.upload("Snap the tray", TRAY)
        webkit.sees("Tap a die")
        for name in ("More", "The lists", "Tap to enter this list"):
            webkit.tap(name)
        webkit.upload("Photograph the paper", SAMPLES / "paper" / "Sam.jpg")
        webkit.sees("7 words")
        webkit.tap("Hand in")
        webkit.tap("That's the list")
        webkit.on('//*[contains(@class, "showing")]', None)  # the reveal, which ends by itself
        webkit.sees("Sam wins with 16")
        typed = table.send("GET", "").json()["round"]["results"]["players"][0]
        assert [word["word"] for word in typed["words"]] == ["top", "quest", "pen", "store"]
        if folder := os.environ.get("SCREENSHOTS"):
            picture = webkit.driver.get(f"{webkit.session}/screenshot").json()["value"]
            Path(folder, "webkit.png").write_bytes(base64.b64decode(picture))
    finally:
        server.kill()
