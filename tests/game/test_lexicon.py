import pytest

import boggle_vision as bv
from boggle_vision.game.glossary import is_offensive
from boggle_vision.game.solver import best_missed

from ..support import refused


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        ("valid", "zen bro bot color colour café CHINA march selfie vape tao wifi"),
        ("proper-noun", "paris london emma netflix ikea"),
        ("abbreviation", "nasa dvd etc aka lol"),
        ("contraction", "dont didn\u2019t thats twas"),
        ("hyphenated", "x-ray"),
        ("not-a-word", "teh alot recieve versa"),
    ],
)
def test_rulings(verdict, words):
    assert {word: bv.define(word).verdict for word in words.split()} == dict.fromkeys(
        words.split(), verdict
    )


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("PORTENTS", "plural of PORTENT: a sign"),
        ("mice", "plural of MOUSE"),
        ("was", "past form of BE"),
        ("news", "information"),
    ],
)
def test_definitions(word, start):
    assert bv.define(word).definition.startswith(start)


def test_offensive_words_count_but_are_never_suggested():
    board = "SHIT/XXXS/XXXX/XXXX"
    assert bv.check(board, "shits").verdict == "valid"
    assert set(best_missed(bv.solve(board), set(), 99)) & {"shit", "shits", "hits"} == {"hits"}
    assert not any(map(is_offensive, ["spices", "assess", "taco", "shrimp", "hoses", "spiked"]))


@pytest.mark.parametrize(
    "data",
    [
        b"cat\ndog\n",
        b"DOG\rCAT\r",
        "CAT\r\n\r\nDOG\r\n".encode("utf-16"),
        b"# My words, 2 of them\nCAT a feline [n -S]\nDOG\tto follow, as a dog {v}\n",
        b"Our words:\n1. cat\n2. dog\n",
        b'"cat","a pet"\n"dog","another"\n',
        b"cat, dog",
        b"cat\ndog\ncat's\nhot-dog\n",
    ],
)
def test_dictionaries_as_people_save_them(tmp_path, data):
    (tmp_path / "words").write_bytes(data)
    assert list(bv.Lexicon.load(tmp_path / "words").words) == ["cat", "dog"]


def test_accents_are_letters_in_your_own_dictionary():
    german, board = bv.Lexicon.parse("bär\n"), "BÄRX/XAXX/XXXX/XXXX"
    assert bv.check(board, "BA\u0308R", lexicon=german).verdict == "valid"
    assert bv.check(board, "bar", lexicon=german).verdict == "not-a-word"


def test_amendments_reach_the_solver():
    lexicon = bv.Lexicon.builtin().amended(allow=["Tac"], deny=["cat"])
    words = bv.solve("CATX/XXXX/XXXX/XXXX", lexicon=lexicon).words
    assert "tac" in words and "cat" not in words
    assert bv.define("cat", lexicon=lexicon).verdict == "denied"


def test_an_empty_dictionary():
    with refused("empty-dictionary"):
        bv.Lexicon.parse("123\n")
