"""One tap chooses a language, which is fetched once and then plays with no server."""

import json
import re

import pytest
from playwright.sync_api import expect

from boggle_vision.base.wording import say, speaking

from ...support import SAMPLES, typed
from ..translated import SCREENS

# Its name, a board, and words of 1 point and of 2. WITH is on each board, and only English has it.
ROUNDS = {
    "fr": ("Français", "SERI/XXTE/XXEX/WITH", "été", "série"),
    "de": ("Deutsch", "BAER/XTUX/XXXX/WITH", "Tau", "Bauer"),
    "es": ("Español", "AÑOS/SUEX/XXXX/WITH", "año", "sueño"),
    "it": ("Italiano", "CITT/OSEA/XXXX/WITH", "così", "città"),
    "nl": ("Nederlands", "ZEEE/XXXN/XXXX/WITH", "zee", "zeeën"),
}
NOTE_ACTIVITY = """self.activities = new Set();
new MutationObserver(() => activities.add(document.querySelector("#activity")?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


def start_game(app, code):
    """From New game, on screens that speak the language."""
    app.fill(SCREENS[code]["newGame.name"], "Zoé", enter=True)
    app.tap(SCREENS[code]["newGame.start"])
    expect(app.page).to_have_url(re.compile("#/game/"))
    return "/games/" + app.page.url.partition("#/game/")[2].split("/")[0]


def play_a_round(app, code):
    _, board, *words = ROUNDS[code]
    game = start_game(app, code)
    app.must("PUT", f"{game}/rounds/1")
    app.must("PUT", f"{game}/rounds/1/board", {"letters": board})
    view = app.must("GET", game)
    sent = typed(view, " ".join([*words, "with"]), hand_in=True)
    app.must("POST", f"{game}/rounds/1/lists/{view['seats'][0]['id']}/typing", sent)
    app.sees_points(3)
    app.page.evaluate(f"location.hash = '#{game.replace('games', 'game')}/results'")
    return app.must("GET", game)


@pytest.mark.first_visit
def test_a_round_in_each_language_from_an_empty_profile_and_again_offline(device, site):
    app = device.open(before_load=NOTE_ACTIVITY)
    app.wait_for_downloads()
    app.follow("New game")
    app.must("GET", "/family")
    others = {piece for code in ROUNDS for piece in site.pieces(f"words-{code}")}
    others |= {piece for code in ROUNDS for piece in site.pieces(f"sentences-{code}")}
    assert not [one for one in site.requests if one[4:] in others or "translations" in one]

    for is_online in (True, False):
        for code, (name, *_) in ROUNDS.items():
            app.page.evaluate("location.hash = '#/new'")
            app.tap(name, "radio")
            view = play_a_round(app, code)
            with speaking(code):
                assert say("It is not in the dictionary.") in json.dumps(view, ensure_ascii=False)
        if is_online:
            assert any(
                re.search(r"Italiano.* \d+ ", one, re.I)
                for one in app.page.evaluate("[...activities]")
            )
            device.quit()
            site.stop()
            app = device.open(sees="Zoé")


def test_a_spanish_game_reads_the_tilde_on_a_die(device):
    app = device.open()
    app.must("PUT", "/games/g", {"players": [{"name": "Ana"}], "dictionary": "es"})
    app.must("PUT", "/games/g/rounds/1")
    app.must("PUT", "/games/g/rounds/1/tray", (SAMPLES / "tray-tilde.jpg").read_bytes())
    assert app.must("GET", "/games/g")["round"]["rows"][0] == list("NIÑO")


def test_a_language_that_cannot_be_fetched_says_so_and_plays_once_it_can(device, site):
    pieces = site.pieces("words-fr")
    site.refuses = pieces.__contains__
    app = device.open()
    app.follow("New game")
    app.tap("Français", "radio")
    app.fill(SCREENS["fr"]["newGame.name"], "Léa", enter=True)
    app.tap(SCREENS["fr"]["newGame.start"])
    app.sees(SCREENS["fr"]["downloads.unreachable"].partition("{")[0])
    assert app.must("GET", "/history")["games"] == []
    site.refuses = lambda path: False
    assert app.must("GET", start_game(app, "fr"))["dictionary"]["id"] == "fr"
    app.page.evaluate("location.hash = '#/family'")
    app.tap(SCREENS["fr"]["alone.licences"])
    app.sees("French pack")
