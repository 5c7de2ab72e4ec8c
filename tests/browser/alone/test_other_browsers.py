"""The app in WebKitGTK and in Firefox."""

import time

import pytest

from ...referee.tabletop import TABLE
from ...support import LISTS, TRAY
from ..test_webkit import ENTER

BACK = '//a[@aria-label="Back"]'


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_it_starts_reads_and_keeps_a_game_with_the_server_gone(site, engine, request):
    phone = request.getfixturevalue(engine)
    phone.do("/url", url=site.url)
    for name in ("Family", "Get handwriting"):
        phone.tap(name)
    phone.sees("paper lists included")
    site.stop()
    phone.on(BACK, "click")
    phone.do("/refresh")
    phone.tap("New game")
    for name in LISTS:
        phone.type("A player's name", name + ENTER)
    for name in ("Start the game", "More", "The tray"):
        phone.tap(name)
    phone.sees("Snap the tray")
    phone.upload("Snap the tray", TRAY)
    phone.sees("Tap a die")
    phone.do("/refresh")
    phone.sees("Tap a die")
    time.sleep(0.5)  # or it would be the second half of a double tap
    phone.on(BACK, "click")
    phone.tap("No timer")
    phone.upload("Snap the lists", TABLE)
    phone.sees("Start round 2")
    scores = "return [...document.querySelectorAll('.scoreboard strong')].map((e) => e.textContent)"
    assert phone.do("/execute/sync", script=scores, args=[]) == ["5", "9", "6", "14"]
