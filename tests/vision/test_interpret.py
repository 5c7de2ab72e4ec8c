"""Deciding words from frames that are written out here, so that each doubt is exactly known."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.readings.pictures import Clues
from boggle_vision.vision.paper.decode.interpret import interpret
from boggle_vision.vision.paper.decode.prior import Prior
from boggle_vision.vision.paper.words.ctc import Spellings, letter_frames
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
    assert Spellings(texts).aligned(frames) == pytest.approx(expected)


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


def headed(name, underlined=True):
    top, *rest = column([name, "rest", "stop", "tern", "net"])
    return [replace(top, is_underlined=underlined), *rest]


@pytest.mark.parametrize(
    ("top", "players", "name", "sure"),
    [
        ("sam", ["Mara", "Sam"], "Sam", True),
        ("rose", ["Rose", "Sam"], "Rose", True),
        ("zoe", ["Zoë Smith", "Sam"], "Zoë Smith", True),
        ("sams", ["Mara", "Sam"], "Sam", True),
        ([{"d": 0.7, "s": 0.3}, *"am"], ["Mara", "Sam"], "Sam", True),
        ([{"p": 0.5, "s": 0.5}, *"am"], ["Sam", "Pam"], None, False),
        ("sam", ["Sam K", "Sam T"], None, False),
        ("pam", ["Mara", "Sam"], "Pam", True),
        ("mara", [], "Mara", True),
        ("mara", ["李", "Mara"], "Mara", True),
    ],
)
def test_whose_name_is_at_the_top(top, players, name, sure):
    reading = read_page(headed(top), players)
    (read,) = reading.names
    assert read.sure == sure and [word.heading for word in reading.words] == [True] + [False] * 4
    assert read.text == name if name else set(read.players) == set(players)


def test_a_name_that_could_score_and_is_not_set_apart_is_left_in_doubt():
    reading = read_page(headed("rose", underlined=False), ["Rose", "Sam"])
    assert not any(word.heading for word in reading.words)
    assert not any(name.sure for name in reading.names)


def test_a_first_word_that_scores_is_no_strangers_name_for_a_line_under_it():
    reading = read_page(headed("rose"), ["Mara", "Sam"])
    assert not reading.names and not any(word.heading for word in reading.words)


def test_a_second_players_name_further_down_is_not_passed_over():
    written = [*headed("sam"), *column(["", "", "", "", "", "mara"])[5:]]
    assert [name.text for name in read_page(written, ["Mara", "Sam"]).names] == ["Sam", "Mara"]


def lines_of(*lines):
    """Words along each line, above a column of this round's."""
    written = []
    for row, line in enumerate([*lines, "rest", "stop", "tern", "net"]):
        for at, word in enumerate(column(line.split())):
            written.append(replace(word, place=Place(row=row, y=row, left=4 * at)))
    return written


CLASS = [
    "Sam Brown",
    "Mary-Jane Ito",
    "Michael",
    "Mum",
    "Rose",
    *(f"Pupil {a}" for a in "abcdefgh"),
]


@pytest.mark.parametrize(
    ("lines", "player", "sure", "asked"),
    [
        (["mum"], "Mum", True, []),
        (["maryjane"], "Mary-Jane Ito", True, []),
        (["name rose"], "Rose", True, []),
        (["boggle", "room", "michael"], "Michael", True, []),
        (["mum", "round"], "Mum", True, []),
        (["sam brown"], "Sam Brown", True, []),
        (["sam jones"], "Sam Brown", False, []),
        (["micheal"], "Michael", False, []),
        (["mum quest"], "Mum", True, ["quest"]),
        (["quest", "michael"], "Michael", True, ["quest"]),
    ],
)
def test_headings_as_people_write_them(lines, player, sure, asked):
    reading = read_page(lines_of(*lines), CLASS)
    (name,) = reading.names
    assert (name.players[0], name.sure) == (player, sure)
    listed = [(word.text, word.sure) for word in reading.words if not word.heading]
    assert listed[:-4] == [(text, False) for text in asked]
    assert listed[-4:] == [(text, True) for text in ("rest", "stop", "tern", "net")]


def left_out(*columns):
    written = [
        replace(word, place=replace(word.place, column=at, row=word.place.row + 1))
        for at, words in enumerate(columns)
        for word in column(words)
        if word.width
    ]
    return [word.text for word in read_page(written).words if word.left_out]


@pytest.mark.parametrize("is_first", [True, False])
def test_an_earlier_column_goes_whole_with_its_words_that_fit_this_board(is_first):
    earlier = [*OFF_BOARD[:4], "ten", *OFF_BOARD[4:]]
    assert left_out(*((earlier, ON_BOARD) if is_first else (ON_BOARD, earlier))) == earlier


def test_an_earlier_round_above_this_one():
    assert left_out([*OFF_BOARD, "bet", "", *ON_BOARD]) == [*OFF_BOARD, "bet"]
    assert left_out([*OFF_BOARD, *ON_BOARD]) == OFF_BOARD


def test_a_page_for_another_board_altogether_is_not_left_out():
    assert left_out(OFF_BOARD, OFF_BOARD[::-1]) == []


@given(st.permutations([*ON_BOARD, *OFF_BOARD[:3]]), st.integers(1, 13))
def test_a_few_misses_are_never_an_earlier_round(words, split):
    assert left_out(words[:split], words[split:]) == []


def test_two_rounds_in_one_block_are_not_left_out_together():
    mixed = [word for pair in zip(OFF_BOARD, ON_BOARD, strict=False) for word in pair]
    assert not set(left_out(mixed, ON_BOARD)) & set(ON_BOARD)
