"""Accented letters on paper, where the language has them."""

import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.vision.paper.decode.prior import Prior
from boggle_vision.vision.paper.decode.written import words_written
from boggle_vision.vision.paper.words.recognise import ACCENTED, bare

from ..support import saved
from .test_interpret import column, decide

INK = (20, 30, 90)


def umlaut_seen(chance, words, language="de"):
    """BAR, with two dots over its A as likely as that."""
    lexicon = bv.Lexicon.parse("\n".join(words), language=language)
    written = column(["zzz", "bar"])
    written[1].views.in_line.accents[2, ACCENTED.index("ä")] = chance
    return decide(written, Prior(lexicon, lexicon.words)).words[-1]


@pytest.mark.parametrize("language", ["de", None])
@pytest.mark.parametrize(
    ("chance", "words", "text", "readings"),
    [
        (0.99, ["bar", "bär"], "bär", ()),
        (0.1, ["bar", "bär"], "bär", ()),  # the recogniser is slow to see an accent
        (1e-5, ["bar", "bär"], "bar", ()),
        (0.01, ["bar", "bär"], "bär", ("bär", "bar")),
        (0.005, ["bär"], "bär", ()),
        (0.005, ["bar", "zäh"], "bar", ()),
        (1e-5, ["bär"], "bär", ("bär", "bar")),  # the board must not invent the dots
        (0.99, ["bar", "zäh"], "bar", ("bar", "bär")),
    ],
)
def test_the_ink_decides_an_accent_that_matters(language, chance, words, text, readings):
    word = umlaut_seen(chance, words, language)
    assert (word.text, word.sure, word.readings[:2]) == (text, not readings, readings)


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
