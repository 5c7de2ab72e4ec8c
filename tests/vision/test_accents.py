"""Accented letters on paper, where the language has them."""

import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.vision.paper.decode.prior import Prior
from boggle_vision.vision.paper.words.recognise import ACCENTED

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
        (0.01, ["bar", "bär"], "bar", ()),
        (0.6, ["bar", "bär"], "bär", ("bär", "bar")),
        (0.01, ["bär"], "bär", ("bär", "bar")),  # the board must not invent the dots
        (0.99, ["bar", "zäh"], "bar", ("bar", "bär")),
    ],
)
def test_the_ink_decides_an_accent_that_matters(language, chance, words, text, readings):
    word = umlaut_seen(chance, words, language)
    assert (word.text, word.sure, word.readings[:2]) == (text, not readings, readings)


def test_an_accent_that_is_not_played_is_no_doubt():
    word = umlaut_seen(0.5, ["bar"], "nl")
    assert (word.text, word.sure) == ("bar", True)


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
