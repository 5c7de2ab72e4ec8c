"""What happens only at a terminal, through a real pseudo-terminal."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import ImageDraw

import boggle_vision as bv
from boggle_vision.game.wordlist import Entry, WordList
from boggle_vision.referee.round.doubts import board_hints, doubts_that_matter

from ..spoiled import cropped_tightly
from ..support import BOARD, LIST_FILES, SAMPLES, TRAY, at_terminal, picture


def test_colour_unless_no_color():
    assert "\x1b[32m" in at_terminal("define", "zen", NO_COLOR="")
    assert "\x1b" not in at_terminal("define", "zen")


def test_lists_are_asked_for():
    shown = at_terminal("score", BOARD, typing="Sam\nrest quest\ntern\n\nsam\nDev\nrest\n\n\n")
    assert "Two players are called sam" in shown and "Totals: Sam 3, Dev 0" in shown


def test_a_game_asks_its_own_players_for_their_words(run):
    run("game", "start", "Sam", "Dev")
    shown = at_terminal("game", "continue", BOARD, typing="quest\n\n\n")
    assert "Dev's words" in shown and "Totals: Sam 2, Dev 0" in shown


def test_a_board_played_again_and_an_undo_are_confirmed_first(run):
    run("game", "start", "Sam")
    run("game", "continue", BOARD, LIST_FILES[3])
    shown = at_terminal("game", "continue", BOARD, LIST_FILES[3], typing="y\n")
    assert "round 1's board. Score it as a new round?" in shown
    assert "Delete round 2 for good?" in at_terminal("game", "undo", typing="y\n")
    assert run("game", "show", "--json").json["totals"] == {"Sam": 18}


def test_a_doubtful_die_is_asked_about_or_else_warned_of(run, tmp_path):
    image = picture()
    corners = np.array(bv.read_tray(TRAY).reading((2, 2)).outline) * image.size
    ImageDraw.Draw(image).polygon(corners.ravel().tolist(), (150, 70, 15))
    image.save(tmp_path / "covered.jpg")
    shown = at_terminal("score", tmp_path / "covered.jpg", LIST_FILES[3], typing="7\no\n")
    assert "At row 3, column 3" in shown and "Totals: Sam 18" in shown
    assert "--set 3,3=FACE" in run("score", "covered.jpg", LIST_FILES[3]).err


@pytest.mark.parametrize(("answer", "points"), [("1\n", 0), ("x\n3\n", 1)])
def test_a_struck_word_on_another_list_is_asked_about(tmp_path, answer, points):
    (tmp_path / "Mo.txt").write_text("bent")
    shown = at_terminal(
        "score", BOARD, SAMPLES / "paper" / "Sam.jpg", tmp_path / "Mo.txt", typing=answer
    )
    assert "BENT, which Mo wrote" in shown and "It is another word" in shown
    assert f"Totals: Sam 18, Mo {points}" in shown


def test_only_readings_that_move_points_are_questions():
    def unsure(*readings):
        return Entry(readings[0], sure=False, readings=readings)

    lists = [
        WordList("A", (unsure("zoo", "zap"), unsure("storm", "store"), Entry("pen", struck=True))),
        WordList("B", (Entry("quest"), Entry("top", struck=True))),
        WordList("C", (unsure("guest", "quest"), Entry("top"))),
    ]
    questions = doubts_that_matter(bv.Board.parse(BOARD), lists, bv.Rules(), bv.Lexicon.builtin())
    assert [(q.player, q.entry, q.at_stake, q.also_on) for q in questions] == [
        (0, 1, 2, ()),
        (1, 1, 1, ("C",)),
        (2, 0, 2, ()),
    ]


def test_a_doubtful_strike_is_a_question_and_a_plain_one_is_not():
    entries = (Entry("pen", True, False), Entry("quest", True, False, strike_unsure=True))
    lists = [WordList("A", entries)]
    (question,) = doubts_that_matter(bv.Board.parse(BOARD), lists, bv.Rules(), bv.Lexicon.builtin())
    assert (question.entry, question.at_stake) == (1, 2)


def test_refused_words_point_to_a_runner_up():
    readings = list(bv.read_tray(TRAY).readings)
    readings[10] = replace(readings[10], face="D", runners_up=(("Q", 0.02), ("O", 0.01)))
    scan = bv.Scan(tuple(readings))
    (hint,) = board_hints(scan, bv.score(scan, {"Sam": "stop rest prose"}), bv.Lexicon.builtin())
    assert str(hint.notice) == "STOP and PROSE would fit if the D at row 3, column 3 were O."
    assert not board_hints(scan, bv.score(scan, {"Sam": "stop rest zoo"}), bv.Lexicon.builtin())


@pytest.mark.parametrize(
    ("answer", "outcome", "status"), [("\n", "Totals: Sam 18", 0), ("n\n", "--corners", 1)]
)
def test_a_doubt_about_the_frame_is_asked_as_that(tmp_path, answer, outcome, status):
    cropped_tightly().save(tmp_path / "tight.jpg")
    shown = at_terminal(
        "score", tmp_path / "tight.jpg", LIST_FILES[3], typing=answer, status=status
    )
    assert "Is this the whole board?" in shown and "At row" not in shown and outcome in shown
