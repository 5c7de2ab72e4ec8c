"""The questions about handwriting, given readings whose doubts are known."""

import io

import pytest

import boggle_vision as bv
from boggle_vision.cli import disputes
from boggle_vision.cli.options import Options
from boggle_vision.readings.sheet import SheetWord
from boggle_vision.referee.pages import dice
from boggle_vision.referee.unsaved.round import GivenList

from ..support import BOARD

BENT = SheetWord(text="bent")
SCRIBBLE = SheetWord(text="bert", struck=True, sure=False, readings=("bert", "bent"))


def unsure(*readings):
    return SheetWord(text=readings[0], sure=False, readings=readings)


@pytest.fixture
def settle(monkeypatch, capsys):
    """Sam's verdicts, everyone's points and all that was said. Only `typing` is asked for."""

    def call(*sams, mos=(BENT,), typing=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(typing))
        unsaved = Options().unsaved_round()
        dice.type_board(unsaved.play, bv.Board.parse(BOARD))
        unsaved.add_lists([GivenList("Sam", (bv.Sheet(sams),)), GivenList("Mo", (bv.Sheet(mos),))])
        unsaved.close(votes=bv.Rules())
        disputes.settle_round(unsaved, [], asking=typing is not None)
        scored = unsaved.play.scoring().result()
        return scored.players[0].words, scored.points, capsys.readouterr().err

    return call


def test_the_weightiest_doubt_comes_first_and_may_be_another_word(settle):
    doubts = unsure("top", "tap"), unsure("portents", "partents")
    words, points, said = settle(*doubts, typing="9\n1\n3\nquest\n")
    assert said.index("1) PORTENTS") < said.index("1) TOP") and "3) it is another word" in said
    assert [word.word for word in words] == ["quest", "portents"] and points["Sam"] == 13


def test_a_scribble_is_offered_as_a_guess(settle):
    _, points, said = settle(SCRIBBLE)
    assert "a word that may say BENT" in said and "--restore bent" in said and points["Mo"] == 1

    (word,), points, said = settle(SCRIBBLE, typing="1\n")
    assert "may say BENT" in said and (word.word, word.sure, points["Mo"]) == ("bent", True, 0)


def test_the_option_to_restore_names_the_player_where_two_could_be_meant(settle):
    assert "--restore Sam=bent" in settle(SCRIBBLE, mos=(SCRIBBLE, BENT))[2]


def test_a_scribble_that_is_another_word_is_not_made_a_fact(settle):
    (word,), points, said = settle(SCRIBBLE, typing="3\n")
    assert "3) It is another word" in said and "Warning" not in said
    assert (word.verdict, word.sure, points["Mo"]) == ("struck", False, 1)


@pytest.mark.parametrize(("typing", "points"), [("\n", 0), ("y\n", 0), ("n\n1\n", 2)])
def test_whether_a_word_is_crossed_out_is_asked_apart_from_its_letters(settle, typing, points):
    word = SheetWord(text="store", struck=True, sure=False, strike_unsure=True)
    _, scored, said = settle(word, typing=typing)
    assert "Did Sam cross out STORE" in said and scored["Sam"] == points
