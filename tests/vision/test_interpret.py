"""Deciding words from frames that are written out here, so that each doubt is exactly known."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

import boggle_vision as bv
from boggle_vision.readings.pictures import Clues
from boggle_vision.vision.paper.decode.interpret import interpret
from boggle_vision.vision.paper.decode.prior import Prior
from boggle_vision.vision.paper.words.ctc import Spellings, aligned, letter_frames
from boggle_vision.vision.paper.words.order import Place
from boggle_vision.vision.paper.words.recognise import ACCENTED
from boggle_vision.vision.paper.words.see import WrittenWord
from boggle_vision.vision.paper.words.views import View, Views

from ..support import BOARD

ON_BOARD = ["rest", "stop", "quest", "tern", "pose", "sport", "ten", "rope", "net", "bet", "rose"]
OFF_BOARD = ["milk", "chalk", "dig", "wax", "fizz", "lamb", "climb", "jug"]


def test_ctc_scores_agree_with_summing_every_alignment():
    frames = np.zeros((4, 27))
    frames[:, [0, 1, 26]] = np.random.default_rng(1).dirichlet([1, 1, 1], 4)
    totals = {}
    for path in product([0, 1, 26], repeat=4):
        kept = [s for at, s in enumerate(path) if s != 26 and (at == 0 or s != path[at - 1])]
        text = "".join("ab"[symbol] for symbol in kept)
        totals[text] = totals.get(text, 0) + frames[range(4), path].prod()
    del totals[""]
    assert np.exp(Spellings(list(totals)).scores(frames)) == pytest.approx(list(totals.values()))


@pytest.mark.parametrize(
    ("last", "text", "sure"),
    [
        ({"e": 0.99}, "store", True),
        ({"m": 0.99}, "storm", True),
        ({"x": 0.99}, "storx", True),
        ({"c": 0.6, "e": 0.4}, "store", True),
        ({"m": 0.6, "e": 0.4}, "store", False),  # a real word is never surely overruled
        ({"c": 0.97, "e": 0.03}, "store", False),
    ],
)
def test_how_far_the_board_may_help(last, text, sure):
    (word,) = read_ink([[*"stor", last]], bv.solve(BOARD).words)
    assert (word.text, word.sure) == (text, sure)
    assert sure or "stor" + max(last, key=last.get) in word.readings


def test_a_crude_word_is_read_as_readily_as_any_and_never_offered():
    on_board = ["sex", "set", "sew"]
    (written,) = read_ink([["s", "e", {"x": 0.6, "k": 0.4}]], on_board)
    assert (written.text, written.sure) == ("sex", True)
    (other,) = read_ink([["s", "e", {"t": 0.5, "x": 0.3, "w": 0.2}]], on_board)
    assert other.readings[:2] == ("set", "sew") and "sex" not in other.readings


def frames_of(letters):
    """A frame for each letter, or for each {letter: chance}, with blanks between."""
    frames = np.full((2 * len(letters), 27), 1e-7)
    frames[1::2, 26] = 1
    for frame, seen in zip(frames[::2], letters, strict=True):
        for letter, chance in (seen if isinstance(seen, dict) else {seen: 1}).items():
            frame[ord(letter) - ord("a")] = chance
    return frames


def read_ink(words, on_board, **clues):
    """As the lines below a page's first, which may be a name."""
    return decide(column(["zzz", *words]), Prior(bv.Lexicon.builtin(), on_board), **clues).words[1:]


def decide(written, prior, **clues):
    return interpret(written, prior, Clues(None, prior.lexicon, **clues))


def views_of(letters):
    """Both networks see the same. Each shape of letter has a feature of its own."""
    frames = frames_of(letters)
    features, accents = np.sqrt(frames), np.zeros((len(frames), len(ACCENTED)))
    view = View(frames, features, accents)
    return Views(view, view, replace(view))


def column(words):
    crop = np.zeros((48, 48), np.float32)
    return [
        WrittenWord(((0, row / 40),) * 4, crop, views_of(letters), "", 0, Place(row=row, y=row))
        for row, letters in enumerate(words)
    ]


def test_alignment_agrees_with_summing_every_path():
    frames = np.zeros((2, 4, 27))
    frames[..., [0, 1, 26]] = np.random.default_rng(2).dirichlet([1, 1, 1], (2, 4))
    texts, expected = ["ab", "aa"], np.zeros(frames.shape)
    for path, (at, text) in product(product([0, 1, 26], repeat=4), enumerate(texts)):
        kept = [s for n, s in enumerate(path) if s != 26 and (n == 0 or s != path[n - 1])]
        if "".join("ab"[symbol] for symbol in kept) == text:
            expected[at, range(4), path] += frames[at, range(4), path].prod()
    expected /= expected.sum(axis=2, keepdims=True)
    assert aligned(frames, texts) == pytest.approx(expected)


def test_a_word_is_seldom_twice_on_a_list_and_likelier_if_another_has_it():
    either, on_board = [{"t": 0.55, "p": 0.45}, *"en"], ["ten", "pen"]
    assert read_ink([either], on_board)[0].text == "ten"
    assert read_ink([either, "ten"], on_board)[0].text == "pen"
    assert read_ink([either], on_board, elsewhere={"pen"})[0].text == "pen"


def test_another_list_does_not_pull_a_word_against_its_ink():
    inks = [[{"t": 0.99, "p": 0.01}, *"en"], "storm", "qest"]
    shared = ["pen", "store", "quest"]
    read = read_ink(inks, ["ten", *shared], elsewhere=shared)
    assert [word.text for word in read] == ["ten", "storm", "qest"]


def test_a_childs_steady_misspelling_is_not_learnt_as_a_hand():
    k, on_board = {"k": 0.999, "c": 0.001}, ["cat", "car", "can", "cot", "cut", "cap"]
    read = read_ink([[k, *word[1:]] for word in on_board], on_board)
    assert not [word for word in read if word.sure and word.text in on_board]


def test_each_letter_is_found_in_its_own_frame():
    assert letter_frames(frames_of(["s", {"c": 0.9, "e": 0.1}, "e"]), "see") == [0, 2, 4]


def test_a_writers_other_words_settle_one_that_is_unsure_alone():
    closed_e, on_board = {"c": 0.95, "e": 0.05}, ["bee", "ten", "net", "pen", "rest", "store"]
    bee, *others = ([closed_e if a == "e" else a for a in word] for word in on_board)
    assert not read_ink([bee], on_board)[0].sure
    read = read_ink([bee, *others, "storm"], on_board)
    assert [(word.text, word.sure) for word in read] == [(w, True) for w in [*on_board, "storm"]]


def test_a_name_at_the_top_is_not_pulled_onto_the_board():
    written = column([["d", "e", {"v": 0.99, "w": 0.01}]] * 2)
    top, lower = decide(written, Prior(bv.Lexicon.builtin(), ["dew"])).words
    assert not (top.text == "dew" and top.sure) and lower.text == "dew"


def read_page(written, players=(), answers=None):
    return decide(
        written, Prior(bv.Lexicon.builtin(), ON_BOARD), players=players, answers=answers or {}
    )


@pytest.mark.parametrize("letter", "tp")
def test_an_answer_settles_the_other_words_with_the_same_letter(letter):
    odd, endings = {"j": 0.9, "t": 0.05, "p": 0.05}, ["en", "in", "ie"]
    written = column(["zzz", *([odd, *ending] for ending in endings)])
    prior = Prior(bv.Lexicon.builtin(), [a + ending for a in "tp" for ending in endings])
    assert not any(word.sure for word in decide(written, prior).words[1:])
    taught = decide(written, prior, answers={written[1].outline: f"{letter}en"}).words[2:]
    assert [(w.text, w.sure) for w in taught] == [(f"{letter}in", True), (f"{letter}ie", True)]


def test_an_answer_that_is_nothing_like_the_ink_teaches_nothing():
    written = column(["zzz", "milk", "mill", "rest"])
    assert read_page(written, answers={written[1].outline: "rope"}) == read_page(written)


@pytest.mark.parametrize(
    ("parts", "gap", "texts"),
    [
        (["qu", "est"], 0.4, ["quest"]),
        (["s", "po", "rt"], 0.3, ["sport"]),
        (["ten", "net"], 0.3, ["ten", "net"]),
        (["milk", "jug"], 0.3, ["milk", "jug"]),
        (["qu", "est"], 2.0, ["qu", "est"]),
    ],
)
def test_a_gap_is_weighed_against_the_word_that_it_would_break(parts, gap, texts):
    top, first, *others = column(["zzz", *parts])
    written = [top, first, *(replace(part, gap=gap, place=first.place) for part in others)]
    assert [word.text for word in read_page(written).words[1:]] == texts
