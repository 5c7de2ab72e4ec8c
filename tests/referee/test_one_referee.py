"""The terminal, the library and the phones agree."""

import json
import os
import subprocess
import sys
from dataclasses import asdict, replace

import pytest
from PIL import ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.cli import disputes
from boggle_vision.game.wordlist import Entry
from boggle_vision.native.reader import NativeReader
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.referee.operations import games, rounds
from boggle_vision.referee.unsaved.round import GivenList

from ..support import BOARD, ROOT, TRAY, Server, at_terminal, picture
from . import scripted_game as script
from .scripted_game import EXPECTED, outcome


def as_arguments(points):
    return [f"{name}={text}" for name, text in points.items()]


def test_the_scripted_game_through_the_bare_referee(night):
    script.play_through_referee(night)
    assert outcome(asdict(night.view())) == EXPECTED


def test_the_scripted_game_with_no_server_pillow_onnxruntime_or_threads(tmp_path):
    models = os.environ["BOGGLE_VISION_MODELS"]
    command = [sys.executable, "-m", "tests.referee.play_alone", tmp_path, models]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == EXPECTED


def test_the_scripted_game_at_the_terminal(run, night, tmp_path):
    (tmp_path / "Mo.txt").write_text(script.TYPED)
    run("game", "start", *script.PLAYERS, "--target", script.TARGET)
    run("game", "points", *as_arguments(script.FIRST_POINTS))
    row, column, face = script.DIE
    options = ["--set", f"{row + 1},{column + 1}={face}", "--allow", script.VOTE]
    at_terminal("game", "continue", script.TRAY, script.PAGE, "Mo.txt", *options, typing="y\n1\n")
    shown = run("game", "points", *as_arguments(script.EDIT), "--round", 1, "--json").json
    night.game = shown["game"]
    assert outcome(asdict(night.view())) == EXPECTED
    assert [list(row.values()) for row in shown["rounds"]] == EXPECTED["pad"]
    assert all(night.photo(one.photo) for one in night.view().round.lists[0].page_list)


def test_the_scripted_game_over_http(tmp_path):
    server = Server(tmp_path)
    try:
        host = server.client(server.key)

        def send(method, path, body=None):
            sent = {"content": body} if isinstance(body, bytes) else {"json": body}
            reply = host.request(method, f"/api{path}", **sent).raise_for_status()
            return reply.content and reply.json()

        assert outcome(script.play_through_requests(send)) == EXPECTED
    finally:
        server.kill()


@pytest.mark.parametrize(("typing", "asked_again"), [("n\n", 0), (None, 1)])
def test_only_what_the_terminal_left_open_is_asked_on_the_phone(
    run, night, tmp_path, typing, asked_again
):
    (tmp_path / "Mo.txt").write_text("bent")
    night.game = run("game", "start", "Sam", "Mo", "--json").json["game"]
    arguments = ("game", "continue", BOARD, script.PAGE, "Mo.txt")
    if typing:
        at_terminal(*arguments, typing=typing)
    else:
        run(*arguments)
    assert len(night.view().round.results.questions) == asked_again


@pytest.mark.parametrize(("asking", "hints"), [(True, 0), (False, 1)])
def test_a_hint_turned_down_at_the_terminal_is_not_offered_again(night, monkeypatch, asking, hints):
    night.host(games.start_game, "g", games.NewGame(players=[Player(name="Sam")]))
    tray = NativeReader().read_tray(TRAY.read_bytes())
    readings = list(tray.scan.readings)
    readings[10] = replace(readings[10], face="D", runners_up=(("O", 0.01),))
    unsaved = night.host(rounds.draft_round, "g")
    unsaved.snap_tray(replace(tray, scan=bv.Scan(tuple(readings))))
    unsaved.add_lists([GivenList("Sam", ([Entry("stop"), Entry("prose")],))])
    unsaved.close(votes=bv.Rules())
    monkeypatch.setattr("click.confirm", lambda *_, **__: False)
    disputes.settle_round(unsaved, [], asking)
    night.host(rounds.add_round, "g", unsaved)
    assert len(night.view().round.results.hints) == hints


def test_game_start_changes_only_the_settings_that_it_was_given(run, night):
    kept = HouseRules(size=5, seconds=90, min_length=5, bracket_endings=False)
    night.start(
        [Player(name="Mo", keeps_shared=True), Player(name="Dev", min_length=2)], rules=kept
    )
    handicaps = ("--min-length-for", "Mo=2", "--keep-shared", "Dev")
    started = run("game", "start", "mo", "Dev", *handicaps, "--points", "3:2", "--json")
    night.game = started.json["game"]
    assert night.view().rules == HouseRules(points="3:2")
    assert night.family().rules == replace(kept, points="3:2")
    for players in (night.family().players, night.view().seats):
        assert [(one.name, one.min_length, one.keeps_shared) for one in players] == [
            ("Mo", 2, True),
            ("Dev", 2, True),
        ]


def test_a_heading_is_doubted_however_the_page_is_given(night, tmp_path):
    page = picture(script.PAGE).resize((900, 600))
    ImageDraw.Draw(page).rectangle((0, 0, 900, 600), (240, 238, 230))
    for line, text in enumerate(["Rose", "quest", "stop"]):
        ImageDraw.Draw(page).text((90, 90 + 90 * line), text, "navy", ImageFont.load_default(48))
    page.save(file := tmp_path / "page.png")
    from_path, from_sheet = (
        bv.score(BOARD, {"Rose": given}) for given in (file, bv.read_sheet(file, BOARD))
    )
    assert from_sheet == from_path
    assert [word.sure for word in from_path.players[0].words] == [False, True, True]
    night.start(["Rose"])
    night.board()
    night.add_page("Rose", file.read_bytes())
    night.close()
    assert [word.sure for word in night.view().round.lists[0].words] == [False, True, True]
