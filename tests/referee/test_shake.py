"""A table with no tray, and the presets."""

import io

import pypdfium2
import pytest

import boggle_vision as bv
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.referee.operations import presets, shake

from ..support import refused
from .night import BOARD


def record(night):
    return night.referee.read_round(night.game, 1).record


@pytest.mark.parametrize("size", [4, 6])
def test_a_round_keeps_the_board_that_was_rolled_for_it(night, size):
    night.start(rules=HouseRules(size=size))
    night.in_round(shake.shake_round)
    board = record(night).board
    word, points = next(iter(bv.solve(board).words.items()))
    night.save("Sam", word, hand_in=True)
    night.in_round(shake.shake_round)
    night.save("Dev", "", hand_in=True)
    assert board.size == size and record(night).shaken == record(night).board == board
    assert night.view(1).round.is_shaken and night.totals() == {"Sam": points, "Dev": 0}


def test_another_board_is_replaced_only_while_there_are_no_words(night):
    night.start()
    night.board()
    night.in_round(shake.shake_round)
    assert str(record(night).board) != BOARD
    night.board()
    night.save("Sam", "rest")
    with refused("round-has-words"):
        night.in_round(shake.shake_round)
    assert str(record(night).board) == BOARD and not night.view(1).round.is_shaken


def test_a_board_for_no_game_and_its_worksheet(night):
    rows, out = night.host(shake.shake_board, 5).rows, io.BytesIO()
    letters = "/".join("".join(f"[{face}]" for face in row) for row in rows)
    assert night.host(shake.print_worksheet, out, letters).name.endswith(".pdf")
    printed = pypdfium2.PdfDocument(out.getvalue())[0].get_textpage().get_text_range().split()
    assert printed[:-1] == ["4+", "letter", "words", *(face for row in rows for face in row)]
    with refused("bad-size"):
        night.host(shake.shake_board, 3)
    with refused("bad-board"):
        night.host(shake.print_worksheet, io.BytesIO(), "")


def test_a_child_scores_two_letters_and_shared_words(night):
    offered = night.host(presets.show_presets)
    assert offered.child.min_length == {"4": 2, "5": 3, "6": 3}
    assert offered.classroom.shared_words_score
    child = Player(
        name="Dev",
        min_length=offered.child.min_length["4"],
        keeps_shared=offered.child.keeps_shared,
    )
    night.start(["Sam", child])
    night.play({"Sam": "to rest", "Dev": "to rest"})
    assert night.totals() == {"Sam": 0, "Dev": 2}
