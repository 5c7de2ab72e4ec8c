import pytest
from hypothesis import given

from boggle_vision import Board

from ..support import BOARD, refused
from .strategies import boards


@pytest.mark.parametrize(
    "text",
    [
        "ntnesrtbqeosnrpe",
        "NTNESRTBQUEOSNRPE",
        "N T N E, S R T B, Qu E O S, N R P E",
        "n t n e s r t b q e o s n r p e",
        "ntne srtb queos nrpe",
        "N,T,N,E,S,R,T,B,Qu,E,O,S,N,R,P,E",
        "NTNE\r\nSRTB\r\n[qu]EOS\r\nNRPE\r\n",
    ],
)
def test_ways_to_type_one_board(text):
    assert str(Board.parse(text)) == BOARD


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("quitabcdefghijkl", ("Qu", "U", "I", "T")),
        ("quitsabcdefghijkl", ("Qu", "I", "T", "S")),
        ("Th E R E/abcd/efgh/ijkl", ("Th", "E", "R", "E")),
        ("[Q]#[in]äabcdefghijkl", ("Q", "#", "In", "Ä")),
        ("Q U I T a b c d e f g h i j k l", ("Qu", "U", "I", "T")),
    ],
)
def test_faces(text, first_row):
    assert Board.parse(text).rows[0] == first_row


def test_a_choice_of_qu_asks_for_brackets_unless_rows_settle_it():
    with refused("ambiguous-board"):
        Board.parse("quabquabcdefghijk")
    assert Board.parse("quab/quabc/defg/hijk").rows[1] == ("Qu", "A", "B", "C")


@pytest.mark.parametrize(
    "text", ["", "a" * 15, "abc/defgh/ijkl/mnop", "1" * 16, "[abc]" + "a" * 15]
)
def test_bad_boards(text):
    with refused("bad-board"):
        Board.parse(text)


@given(boards(["Q", "Qu", "U", "Th", "T", "H", "He", "E", "#", "Ñ"]))
def test_a_printed_board_types_back(board):
    assert Board.parse(str(board)) == board
