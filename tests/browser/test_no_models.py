"""A laptop that has no handwriting models."""

import pytest

from boggle_vision.native.reader import NativeReader

from ..hub import only_on_a_hub
from ..support import SAMPLES
from .conftest import NAME
from .thread_server import ThreadServer


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with only_on_a_hub(monkeypatch, tmp_path / "cache") as running:
        yield running


@pytest.fixture
def server(browser, hub, tmp_path):
    running = ThreadServer(tmp_path, NativeReader(is_for_screens=True), NAME)
    yield running
    running.stop()


def test_a_players_photo_is_read_once_the_host_has_asked_for_the_download(table, hub):
    table.start("Sam", "Dev")
    table.open_round()
    for action in ("start", "stop"):
        table.timer(action)
    sam, host = table.player("Sam"), table.host()
    sam.sees("Type your words, or send a photo")
    sam.upload("Photograph the paper", SAMPLES / "paper" / "Sam.jpg")
    sam.sees("The photo is safe")
    sam.check_screen("no-models-player")
    host.sees("The photo is safe")
    host.check_screen("no-models-host")
    assert "MB" not in sam.front.inner_text() and not hub.asked

    hub.is_down = True
    host.tap("Get handwriting (31 MB)")
    host.sees("Check that the laptop is online")
    hub.is_down = False
    host.tap("Get handwriting (31 MB)")
    sam.sees("7 words")


def test_family_offers_it_too(table, hub):
    host = table.open_link(table.server.link)
    host.follow("Family")
    host.sees("Paper can't be read yet")
    host.check_screen("no-models-family")
    host.tap("Get handwriting (31 MB)")
    host.page.locator(".paper-problem").wait_for(state="detached")
    assert len(hub.asked) == 3
