import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.game.points import add_up
from boggle_vision.game.standings import PadRow, standings

from ..support import BOARD, LISTS, POINTS, refused
from .strategies import boards


def verdicts(lists, board=BOARD, **rules):
    scored = bv.score(board, lists, rules=bv.Rules(**rules))
    return [[word.verdict for word in player.words] for player in scored.players]


def test_the_sample_round():
    scored = bv.score(BOARD, LISTS)
    assert (scored.points, scored.winners) == (POINTS, ("Sam",))
    assert scored.players[0].words[0].shared_with == ("Mara", "Dev", "Sam")


def test_the_first_verdict_that_applies():
    assert verdicts({"A": "it's re-set to to zoo zoo ertn Rest REST sten", "B": "rest"})[0] == [
        *("contraction", "hyphenated", "too-short", "too-short", "not-on-board", "repeated"),
        *("not-a-word", "shared", "repeated", "valid"),
    ]


def test_a_tie_has_several_winners_and_an_empty_list_scores_nothing():
    scored = bv.score(BOARD, {"A": "top", "B": "pen", "C": ""})
    assert (scored.winners, scored.points["C"]) == (("A", "B"), 0)


def test_two_players_with_one_name():
    with refused("same-name"):
        bv.score(BOARD, {"Sam": "top", "sam ": "pen"})


def test_a_childs_handicaps():
    child = {"kid": bv.Handicap(min_length=2, keeps_shared=True)}
    lists = {"Kid": "to rest", "Mum": "to rest"}
    assert verdicts(lists, handicaps=child) == [["valid", "valid"], ["too-short", "shared"]]


def test_shared_words_can_score_for_everyone():
    assert verdicts({"A": "rest", "B": "rest"}, shared_words_score=True) == [["valid"], ["valid"]]


def test_brackets_stand_for_two_words():
    assert verdicts({"A": "top(s)", "B": "tops"}) == [["valid", "shared"], ["shared"]]
    assert verdicts({"A": "top(s)", "B": "tops"}, bracket_endings=False) == [["valid"], ["valid"]]


def test_a_vote_replaces_only_the_dictionarys_ruling():
    lists = {"A": "ertn tneb zzz top", "B": "ertn top"}
    assert verdicts(lists, allow=["ERTN", "tneb", "zzz"], deny=["top"]) == [
        ["shared", "valid", "not-on-board", "denied"],
        ["shared", "denied"],
    ]
    with refused("contradiction"):
        verdicts(lists, allow=["top"], deny=["TOP"])


@pytest.mark.parametrize(
    ("size", "table", "points"),
    [
        (4, None, [1, 1, 1, 2, 3, 5, 11, 11, 11]),
        (5, None, [1, 1, 1, 2, 3, 5, 11, 11, 11]),
        (6, None, [1, 1, 1, 2, 3, 5, 11, 18, 20]),
        (6, "4:2, 6 = 3, 8:11+2", [1, 1, 2, 2, 3, 3, 11, 13, 15]),
    ],
)
def test_points_tables(size, table, points):
    rules = bv.Rules(points=table and bv.PointsTable.parse(table))
    assert [rules.points_table(size).points(letters) for letters in range(2, 11)] == points
    assert rules.minimum(size) == (3 if size == 4 else 4)


@pytest.mark.parametrize(("text", "total"), [("14", 14), (" 1+2 + 11", 14), ("5-7", -2)])
def test_sums(text, total):
    assert add_up(text) == total


@pytest.mark.parametrize("text", ["", "1+", "1 2", "2*3", "1.5", "__import__('os')"])
def test_bad_sums(text):
    with refused("bad-points"):
        add_up(text)


def test_a_race_ends_with_the_round_that_reaches_the_target():
    rows = [PadRow({"A": 30, "B": 20}), PadRow({"A": 21, "B": 35}), PadRow({"A": 40, "B": 0})]
    table = standings("AB", rows, target=50)
    assert (table.totals, table.winners) == ({"A": 51, "B": 55}, ("B",))
    assert standings("AB", rows[:1], target=50).winners == ()


def test_a_tie_stands_unless_a_deciding_round_follows():
    tie = [PadRow({"A": 5, "B": 5})]
    assert standings("AB", tie, rounds=1).winners == ("A", "B")
    assert standings("AB", [*tie, PadRow(None, True)], rounds=1).winners == ()
    assert standings("AB", [*tie, PadRow({"B": 1}, True)], rounds=1).winners == ("B",)


def test_only_the_tied_leaders_can_win_a_deciding_round():
    rows = [PadRow({"A": 5, "B": 5, "C": 4}), PadRow({"A": 1, "B": 1, "C": 30}, True)]
    assert standings("ABC", rows, rounds=1).winners == ("A", "B")
    assert standings("ABC", [*rows, PadRow({"B": 1}, True)], rounds=1).winners == ("B",)


@st.composite
def rounds(draw):
    board = draw(boards([*"AESTRNO", "Qu", "Th", "#"], sizes=(4, 5)))
    words = st.sampled_from([*list(bv.solve(board).words)[:12], "rest", "onset", "tneb", "at"])
    return board, {name: draw(st.lists(words, max_size=8)) for name in "ABC"}


@given(rounds())
def test_turning_or_mirroring_a_board_changes_no_verdict(played):
    board, lists = played
    for rows in (tuple(zip(*board.rows[::-1], strict=True)), board.rows[::-1]):
        assert verdicts(lists, bv.Board(rows)) == verdicts(lists, board)


@given(rounds(), st.permutations("ABC"))
def test_the_order_of_players_changes_no_score(played, order):
    board, lists = played
    assert (
        bv.score(board, {name: lists[name] for name in order}).points
        == bv.score(board, lists).points
    )
