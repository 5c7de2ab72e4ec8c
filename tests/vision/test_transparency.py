import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import boggle_vision as bv
from boggle_vision.native.picture_files import open_pages

from ..pages import page
from ..support import saved

WORDS = ["rest", "quest", "portents"]


def written(*inks, halo=None, highlight=None):
    clear = Image.new("RGBA", (700, 900))
    draw, font = ImageDraw.Draw(clear), ImageFont.load_default(56)
    if highlight:
        draw.rectangle((70, 215, 260, 280), highlight)
    for at, word in enumerate(WORDS):
        edge = {"stroke_width": 2, "stroke_fill": halo} if halo else {}
        draw.text((90, 100 + 110 * at), word, inks[at % len(inks)], font, **edge)
    return clear


def cut_out_sheet():
    clear = Image.new("RGBA", (1100, 1400))
    clear.paste(page(None, WORDS), (100, 100))
    return clear


CLEAR = {
    "white": lambda: saved(written("white"), "PNG"),
    "white and black": lambda: saved(written("white", "black"), "PNG"),
    "yellow, in WebP": lambda: saved(written("#ffff99"), "WEBP", lossless=True),
    "white, in a palette": lambda: saved(written("white").quantize(16), "PNG"),
    "black, with a halo": lambda: saved(written("black", halo="white"), "PNG"),
    "black, highlighted": lambda: saved(written("black", highlight="#ffff0066"), "PNG"),
}


@pytest.mark.parametrize("kind", CLEAR)
def test_ink_of_any_colour_on_nothing(kind):
    assert [word.text for word in bv.read_sheet(CLEAR[kind]()).words] == WORDS


@pytest.mark.parametrize("clear", [written("#203060"), cut_out_sheet().rotate(20)])
def test_dark_ink_and_a_cut_out_sheet_are_only_laid_on_white(clear):
    laid = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).convert("RGB")
    pixels = open_pages(saved(clear, "PNG"))[0]().pixels
    assert np.abs(pixels - np.asarray(laid, int)).max() <= 1
