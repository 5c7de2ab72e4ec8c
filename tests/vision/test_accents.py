"""Accented letters on paper, where the language has them."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.vision.paper.decode.prior import Prior
from boggle_vision.vision.paper.decode.written import words_written
from boggle_vision.vision.paper.words.marks import above_letters
from boggle_vision.vision.paper.words.recognise import ACCENTED, bare
from boggle_vision.vision.paper.words.views import FULL_INK

from ..support import saved
from .test_interpret import column, decide

INK = (20, 30, 90)


def drawn(word, text, marked=()):
    """With a block of ink for each letter, and a bar over those that have these numbers."""
    crop = np.zeros((48, 24 * len(text)), np.uint8)
    for at in range(len(text)):
        crop[18:42, 24 * at + 1 : 24 * at + 14] = FULL_INK
        crop[8:12, 24 * at + 2 : 24 * at + 12] = FULL_INK * (at in marked)
    return replace(word, crop=crop)


def umlaut_seen(chance, words, language="de", marked=(1,), on_board=None):
    """BAR, whose A the recogniser takes for an Ä with that chance."""
    lexicon = bv.Lexicon.parse("\n".join(words), language=language)
    first, word = column(["zzz", "bar"])
    word.views.in_line.accents[2, ACCENTED.index("ä")] = chance
    prior = Prior(lexicon, [lexicon.key(on_board)] if on_board else lexicon.words)
    return decide([first, drawn(word, "bar", marked)], prior).words[-1]


@pytest.mark.parametrize("language", ["de", None])
@pytest.mark.parametrize(
    ("chance", "marked", "words", "text", "readings"),
    [
        (0.99, [1], ["bar", "bär"], "bär", ()),
        (0.99, [], ["bar", "bär"], "bär", ()),  # the dots have run into the letter
        (0.1, [1], ["bar", "bär"], "bär", ()),  # the recogniser is slow to see an accent
        (0.03, [], ["bar", "bär"], "bar", ()),  # and gives as much to one that is not there
        (1e-5, [1], ["bar", "bär"], "bar", ()),  # a speck
        (0.003, [1], ["bar", "bär"], "bär", ("bär", "bar")),
        (0.01, [1], ["bär"], "bär", ()),
        (0.03, [], ["bär"], "bär", ("bär", "bar")),  # the board must not invent the dots
        (0.03, [1], ["bar", "zäh"], "bar", ("bar", "bär")),  # nor take them off
    ],
)
def test_the_ink_decides_an_accent_that_matters(language, chance, marked, words, text, readings):
    word = umlaut_seen(chance, words, language, marked)
    assert (word.text, word.sure, word.readings[:2]) == (text, not readings, readings)


@pytest.mark.parametrize("chance", [0.005, 0.02, 0.08])
@pytest.mark.parametrize(("written", "twin"), [("bar", "bär"), ("bär", "bar")])
def test_the_board_may_doubt_a_word_but_not_replace_it_by_its_twin(chance, written, twin):
    marked = [1] if written == "bär" else []
    word = umlaut_seen(chance, [written, twin], marked=marked, on_board=twin)
    assert (word.text, word.sure, word.readings[:2]) == (written, False, (written, twin))


def test_what_stands_over_each_letter():
    word = drawn(column(["ninano"])[0], "ninano", marked=[1, 4])
    word.crop[4:18, 1:5] = FULL_INK  # a tall stroke
    assert above_letters(word, "ninano")[:5] == ["unclear", "mark", "nothing", "nothing", "mark"]


def test_an_accent_that_is_not_played_is_no_doubt():
    word = umlaut_seen(0.5, ["bar"], "nl")
    assert (word.text, word.sure) == ("bar", True)


def read_as(language, on_board, *written):
    """Each word's ink shows plainly the accents that it is given with, and no others."""
    words = column(["zzz", *map(bare, written)])
    for word, text in zip(words[1:], written, strict=True):
        for at, letter in enumerate(text):
            if letter in ACCENTED:
                word.views.in_line.accents[2 * at, ACCENTED.index(letter)] = 0.99
    lexicon = bv.Lexicon.builtin(language)
    return decide(words, Prior(lexicon, map(lexicon.key, on_board.split()))).words[1:]


@pytest.mark.parametrize(
    ("language", "written", "shown"),
    [
        ("fr", "ete", "été"),  # as in capitals
        ("fr", "èté", "été"),
        ("fr", "côte", "côte"),
        ("fr", "côté", "côté"),
        ("fr", "âne", "âne"),  # Â is no sign of an Æ, which is played as two letters
        ("fr", "tâble", "table"),
        ("fr", "coeur", "coeur"),
        ("it", "citta", "città"),
        ("nl", "ideeen", "ideeën"),
        ("es", "arbol", "árbol"),
        ("es", "soñe", "soñé"),
        ("de", "füße", "füße"),
        ("de", "füsse", "füsse"),
        ("de", "schoen", "schoen"),
        ("de", "schōn", "schön"),  # a bar for the dots
    ],
)
@pytest.mark.parametrize("is_on_board", [True, False])
def test_a_word_is_shown_as_it_is_spelled_with_no_question(language, written, shown, is_on_board):
    (word,) = read_as(language, shown if is_on_board else "", written)
    assert (word.text, word.sure) == (shown, True)


@pytest.mark.parametrize(("language", "pair"), [("de", "schon schön"), ("es", "pena peña")])
def test_two_words_that_differ_by_an_accent_are_both_read(language, pair):
    words = read_as(language, pair, *pair.split())
    assert [(word.text, word.sure) for word in words] == [(text, True) for text in pair.split()]


def test_a_tilde_that_is_not_there_is_asked_about():
    (word,) = read_as("es", "niño", "nino")
    assert (word.sure, word.readings[:2]) == (False, ("niño", "nino"))


def test_an_eszett_that_looks_like_a_b_is_read():
    written = column(["zzz", "grob"])
    german = bv.Lexicon.builtin("de")
    assert decide(written, Prior(german, ["grob", "gross"])).words[-1].text == "grob"
    written[1].views.in_line.accents[6, ACCENTED.index("ß")] = 0.02
    assert decide(written, Prior(german, ["grob", "gross"])).words[-1].text == "groß"


def test_the_packs_commonness_decides_a_close_call():
    french = bv.Lexicon.builtin("fr")
    written = column(["zzz", ["t", "a", {"b": 0.4, "l": 0.6}, "l", "e"]])
    assert decide(written, Prior(french, ["table", "talle"])).words[-1].text == "table"


def test_a_crude_word_is_not_offered_with_its_accents_either():
    spanish = bv.Lexicon.parse("moño\ncoño", language="es")
    written = column(["zzz", [{"m": 0.3, "c": 0.7}, "o", "n", "o"]])
    written[1].views.in_line.accents[4, ACCENTED.index("ñ")] = 0.99
    word = decide(written, Prior(spanish, spanish.words)).words[-1]
    assert (word.text, word.sure) == ("moño", False) and "coño" not in word.readings


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("de", "schon", {"schon", "schön"}),
        ("de", "ubergrose", {"übergroße", "übergröße"}),
        ("de", "posie", set()),  # POESIE has no Ö
        ("fr", "cour", {"cour", "cœur"}),
        ("en", "rest", {"rest"}),
        ("es", "qqqn", set()),
    ],
)
def test_the_words_that_bare_letters_may_be(language, text, words):
    assert set(words_written(text, bv.Lexicon.builtin(language))) == words


def test_bar_and_baer_on_a_page():
    page = Image.new("RGB", (900, 700), (240, 238, 230))
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(60)
    for line, text in enumerate(["MAUS", "BAR", "BAR", "RAST"]):
        draw.text((100, 80 + 130 * line), text, INK, font)
    middle = 100 + draw.textlength("B", font) + draw.textlength("A", font) / 2
    for side in (-8, 8):  # the font has no Ä
        draw.circle((middle + side, 346), 4, INK)
    german = bv.Lexicon.parse("Bar\nBär\nMaus\nRast\n", language="de")
    sheet = bv.read_sheet(saved(page), "BAEX/RRST/MAUS/XXXX", lexicon=german)
    read = [(word.text, word.sure) for word in sheet.words]
    assert read == [(text, True) for text in ("maus", "bar", "bär", "rast")]


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_list_with_both_twins_in_clean_print(case):
    """The board has no plain CANA, and ANO is crude."""
    words = ["pena", "peña", "cana", "caña", "año", "ano"]
    page = Image.new("RGB", (900, 950), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(60)
    for line, word in enumerate(words):
        text, top = case(bare(word)), 80 + 130 * line
        draw.text((100, top), text, INK, font)
        if "ñ" in word:  # the font has none
            left, high, *_ = draw.textbbox((100, top), case("n"), font)
            left += draw.textlength(text[: word.index("ñ")], font) + 5
            wave = [(left + x, high - 9 - 2.5 * np.sin(x / 4)) for x in range(25)]
            draw.line(wave, INK, 4, "curve")
    sheet = bv.read_sheet(saved(page), "PEUX/NÑAC/AOXX/XXXX", lexicon=bv.Lexicon.builtin("es"))
    assert [word.text for word in sheet.words] == words
    assert {word.text for word in sheet.words if not word.sure} <= {"cana", "ano"}


@pytest.mark.parametrize(("written", "twin"), [("reisen", "reißen"), ("reißen", "reisen")])
def test_an_s_and_an_eszett_are_not_swapped_for_the_board(written, twin):
    (word,) = read_as("de", twin, written)
    assert word.text == written


def test_a_double_s_and_an_eszett_are_each_shown_as_written():
    words = read_as("de", "masse", "masse", "maße")
    assert [(word.text, word.sure) for word in words] == [("masse", True), ("maße", True)]
