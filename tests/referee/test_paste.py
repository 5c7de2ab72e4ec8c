"""A pasted text gives one player's words, or lines to tick, and says nothing of the board."""

import pytest

from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import paste

from ..support import refused


@pytest.fixture
def read(night):
    """Paste into Sam's list, in a round whose board is in."""
    night.start()
    night.board()
    sam = night.view().seats[0].id

    def call(text):
        reply = paste.read_paste(night.referee, HOST, night.game, 1, sam, paste.Paste(text=text))
        assert night.view(name="Sam").round.lists[0].word_count == 0
        return reply

    return call


@pytest.mark.parametrize(
    ("text", "words", "account"),
    [
        ("Rest, top(s)\n", ["rest", "top(s)"], ""),
        ("Sam\nrest 1 pt\nstop (crossed out)", ["rest"], "Left out: 1 crossed-out word."),
        ("4 letters:\nrest // sure", ["rest"], 'Left out: "// sure" and "4 letters".'),
        ("Dev\npen\n\nSam\nrest", ["rest"], "Left out: Dev's list."),
        ("Dev\tSam\npen\trest\ntoe\ttop", ["rest", "top"], "Left out: Dev's list."),
        ("rest\ttop\npen\ttoe", ["rest", "top", "pen", "toe"], ""),
        ("Rest, top\npen, toe", ["rest", "top", "pen", "toe"], ""),
        ("rest, top\n\nBest,\nSam", ["rest", "top"], 'Left out: "Best," and "Sam".'),
        ("My Boggle words\nrest", ["rest"], 'Left out: "My Boggle words".'),
        ("rest\n\nDev wrote:\n> pen", ["rest"], 'Left out: "Dev wrote:" and "> pen".'),
    ],
)
def test_a_plain_paste_gives_only_that_players_words(read, text, words, account):
    reply = read(text)
    assert (reply.words, reply.account, reply.lines) == (words, account, [])


@pytest.mark.parametrize(
    ("text", "ticked", "unticked"),
    [
        ("Round rest\ntop", ["top"], ["round", "rest"]),
        ("rest\ntop\n\nNot mine\npen", ["rest", "top"], ["not", "mine", "pen"]),
        ("rest top\nLast round: pen", ["rest", "top"], ["pen"]),
        ("[20:41] Dev: pen\n[20:41] Sam: top\n[20:42] Sam: pen!! wow", ["top"], ["pen", "wow"]),
        ("rest top\n\nfound later\npen toe", ["rest", "top", "found", "later", "pen", "toe"], []),
        ("rest, top (nearly pen)", ["rest", "top"], ["nearly", "pen"]),
        ("Dev: pen, toe", [], ["pen", "toe"]),
        ("Dev's words:\npen", [], ["pen"]),
        ("Dev\npen\ntoe", [], ["pen", "toe"]),
        ("Round 1:\npen\nRound 2:\ntoe", [], ["round", "pen", "round", "toe"]),
    ],
)
def test_where_a_line_may_be_in_doubt_nothing_counts_until_it_is_ticked(
    read, text, ticked, unticked
):
    reply = read(text)
    shown = [
        [word for line in reply.lines if line.ticked is state for word in line.words]
        for state in (True, False)
    ]
    assert (reply.words, *shown) == ([], ticked, unticked)


@pytest.mark.parametrize("shape", ["top\npen\n{0} {0}\ntoe", "[9:41] Sam: top\n[9:42] Sam: {0}"])
def test_the_reply_is_the_same_for_any_word(read, shape):
    on_the_board, off_it, no_word = (
        repr(read(shape.format(word))).replace(word, "?") for word in ("quest", "zebra", "xyzzy")
    )
    assert on_the_board == off_it == no_word


def test_other_players_columns_are_not_pasted(read):
    with refused("unknown-player"):
        read("Dev\tMo\npen\ttoe")
