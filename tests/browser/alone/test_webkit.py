"""The app in WebKitGTK."""

from ...referee.tabletop import TABLE
from ...support import LISTS, TRAY
from ..test_webkit import ENTER


def test_it_starts_reads_and_keeps_a_game_with_the_server_gone(site, webkit):
    webkit.do("/url", url=site.url)
    webkit.tap("Get handwriting")
    webkit.sees("paper lists included")
    site.stop()
    webkit.do("/refresh")
    webkit.tap("New game")
    webkit.type("A player's name", "".join(name + ENTER for name in LISTS))
    for name in ("Start the game", "Start round 1"):
        webkit.tap(name)
    webkit.sees("Snap the tray")
    webkit.upload("Snap the tray", TRAY)
    webkit.sees("Tap a die")
    webkit.do("/refresh")
    webkit.sees("Tap a die")
    webkit.upload("Snap the table", TABLE)
    webkit.tap("See the results")
    webkit.sees("portents")
    scores = "return [...document.querySelectorAll('.scoreboard strong')].map((e) => e.textContent)"
    assert webkit.do("/execute/sync", script=scores, args=[]) == ["5", "9", "6", "14"]
