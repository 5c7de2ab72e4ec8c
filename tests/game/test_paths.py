from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.game.paths import find_path

from ..support import BOARD
from .strategies import boards

FACES = ["A", "B", "T", "H", "Th", "Qu", "U", "#"]
WORDS = st.lists(
    st.sampled_from(["a", "b", "t", "h", "th", "qu", "q", "u"]), min_size=1, max_size=6
).map("".join)


def touch(first, second):
    return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1


def brute_force(board, word, path=()):
    return not word or any(
        brute_force(board, word[len(board.rows[r][c]) :], (*path, (r, c)))
        for r, c in product(range(board.size), repeat=2)
        if (r, c) not in path and (not path or touch(path[-1], (r, c)))
        if word.startswith(board.rows[r][c].lower())
    )


@given(boards(FACES), st.lists(WORDS, min_size=10, max_size=20))
def test_path_search_and_solver_agree_with_brute_force(board, words):
    for word in words:
        path = find_path(board, word)
        assert bool(path) == brute_force(board, word)
        if path:
            assert "".join(board.rows[r][c] for r, c in path).lower() == word
            assert len(set(path)) == len(path) and all(touch(*step) for step in pairwise(path))
        else:
            attempt = bv.check(board, word, rules=bv.Rules(min_length=1)).attempt
            reached = "".join(board.rows[r][c] for r, c in attempt.path).lower()
            assert reached == max(
                (word[:n] for n in range(len(word)) if brute_force(board, word[:n])), key=len
            )
    lexicon = bv.Lexicon.parse("\n".join(words))
    solved = bv.solve(board, rules=bv.Rules(min_length=1), lexicon=lexicon)
    assert set(solved.words) == {word for word in words if brute_force(board, word)}


@pytest.mark.parametrize(
    ("board", "word", "obstacle", "steps"),
    [
        (BOARD, "storm", "no-letter", 4),
        (BOARD, "bent", "valid", 4),
        (BOARD, "pest", "valid", 4),
        (BOARD, "nob", "not-touching", 1),
        (BOARD, "pop", "die-used", 2),
        (BOARD, "boot", "die-used", 2),
        (BOARD, "qat", "plain-q", 0),
        (BOARD, "sue", "two-letter-face", 1),
        ("CA#T/XXXX/XXXX/XXXX", "cat", "not-touching", 2),
        ("[Q]ATX/XXXX/XXXX/XXXX", "qat", "valid", 3),
        ("[Th]EME/XXXX/XXXX/XXXX", "hem", "two-letter-face", 0),
    ],
)
def test_what_stops_a_word(board, word, obstacle, steps):
    verdict = bv.check(board, word)
    attempt = verdict.attempt
    assert (attempt.obstacle if attempt else verdict.verdict) == obstacle
    assert len(attempt.path if attempt else verdict.path) == steps


@pytest.mark.parametrize("word", ["inconsequentially", "quadricentennials", "sesquicentennials"])
def test_the_longest_words_score_eleven(word):
    dice = word.replace("qu", "q")
    board = "/".join(dice[at : at + 4][:: -1 if at % 8 else 1] for at in range(0, 16, 4))
    assert bv.check(board, word).points == 11
    assert bv.solve(board).words[word] == 11


def test_boards_of_one_letter_end():
    lexicon = bv.Lexicon.parse("\n".join("a" * length for length in range(4, 41)))
    assert len(bv.solve("a" * 36, lexicon=lexicon).words) == 33
    assert len(bv.check("a" * 36, "a" * 40).attempt.path) == 36
    assert bv.check("b" + "a" * 34 + "c", "a" * 30 + "bc").verdict == "not-on-board"
    assert len(bv.check("b" + "a" * 35, "a" * 35 + "b").path) == 36


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("storm", "There is no M on the board."),
        ("pb", "The P and the B do not touch."),
        ("bsr", "It has to use the other S, and no R touches that one."),
        ("pop", "It would use the same P twice."),
        ("qe", "The Q always comes with its U."),
        ("use", "The U is part of Qu, which cannot be split."),
    ],
)
def test_a_break_is_told_by_its_letters(word, reason):
    verdict = bv.check("NTNE/SRTB/QuEOS/NRPE", word, rules=bv.Rules(min_length=2))
    assert verdict.reason == reason


def test_a_reason_does_not_spell_out_a_rude_start_of_an_innocent_word():
    assert bv.check("SEXA/AAAA/AAAA/AAAT", "sextet").reason == "The X and the T do not touch."


def test_a_reason_names_a_die_as_it_shows_and_not_as_it_is_played():
    verdict = bv.check("BÄXR/XXXX/XXXX/XXXX", "Bär", language="de")
    assert verdict.reason == "The Ä and the R do not touch."
