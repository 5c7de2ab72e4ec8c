"""Read lists with accents: rendered in handwriting fonts, and real people's German place names."""

import csv
import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, get_args

import click
import cv2
import numpy as np

from boggle_vision.game.board import Board
from boggle_vision.game.dictionary.language import Code
from boggle_vision.game.dictionary.lexicon import Lexicon
from boggle_vision.game.shake import shake
from boggle_vision.game.solver import spellable
from boggle_vision.native.picture_files import encode
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import Clues, PageReading
from boggle_vision.vision.arrays import Pixels
from boggle_vision.vision.paper.words.recognise import bare

from . import fonts
from .paths import WRITING
from .real_words import HELD_OUT
from .render.chance import Rng, pick
from .render.scene import to_pixels
from .render.sheets import Hand, Paper, Sheet

LANGUAGES: tuple[Code, ...] = ("fr", "de", "es", "it", "nl")
WITH_TWINS: tuple[Code, ...] = ("de", "es")  # where a mark makes another word
WORDS = 14  # on a page, of which up to half have an accent
ROW = 110  # pixels from one real word to the next
Twins = Literal["no", "also", "only"]  # which of a real word's are on the board
_UMLAUTS = str.maketrans("aouäöü", "äöüaou")


@dataclass(frozen=True)
class Page:
    pixels: Pixels
    words: list[str]  # from the top, as the dictionary spells them
    levels: list[float]  # of their middles, in shares of the height
    clues: Clues


def rendered_page(rng: Rng, lexicon: Lexicon) -> Page:
    board = shake(4, lexicon, Random(int(rng.integers(2**32))))
    if lexicon.language == "es":  # no listed set has the die
        faces = [face.replace("N", "Ñ") for face in board.faces]
        board = Board.of(faces) if rng.random() < 0.7 else board
    keys = [key for key in sorted(spellable(board, lexicon)) if len(key) > 2]
    found = [lexicon.spelling(key).lower() for key in rng.permutation(keys).tolist()]
    found.sort(key=lambda word: lexicon.is_rare(lexicon.key(word)))
    found.sort(key=lambda word: "ñ" not in word)
    marked = [word for word in found if not word.isascii()][: WORDS // 2]
    words = rng.permutation([*marked, *filter(str.isascii, found)][:WORDS]).tolist()
    return _written(rng, words, Clues(board, lexicon, ["Mara"]))


def twins_page(rng: Rng, lexicon: Lexicon) -> Page:
    """Of words such as CANA and CAÑA, where the board has only the one that was not written.

    Two pairs on each page are written both ways, and the board has either.
    """
    pairs = rng.permutation(_pairs_of(lexicon))[: WORDS - 2].tolist()
    words, twins = zip(*(rng.permutation(pair).tolist() for pair in pairs), strict=True)
    on_board = [*map(lexicon.key, twins), *(pick(rng, lexicon.words) for _ in range(100))]
    clues = Clues(None, lexicon, ["Mara"], copied=on_board)
    return _written(rng, rng.permutation([*words, *twins[:2]]).tolist(), clues)


def real_pages(rng: Rng, held_out: bool, twins: Twins) -> Iterator[Page]:
    """The names on a page, and 100 more, stand for the board's words.

    A twin differs by one umlaut, as SCHON does from SCHÖN, so that only the ink can decide.
    """
    with zipfile.ZipFile(WRITING / "dhsd.zip") as archive:
        labels = io.StringIO(archive.read("labels.tsv").decode())
        rows = list(csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE))
        writers = sorted({row["writer"] for row in rows})
        rows = [row for row in rows if re.fullmatch("[a-zäöüß]{3,12}", row["text"].lower())]
        for writer in (one for one in writers if (one in writers[::HELD_OUT]) == held_out):
            own = [row for row in rows if row["writer"] == writer]
            for some in (own[at : at + WORDS] for at in range(0, len(own), WORDS)):
                words = [row["text"].lower() for row in some]
                known = [*words, *(pick(rng, rows)["text"].lower() for _ in range(100))]
                known += [twin for word in words for twin in _twins(word)] * (twins != "no")
                lexicon = Lexicon.parse("\n".join(known), language="de")
                absent = set(map(lexicon.key, words)) if twins == "only" else set()
                on_board = [key for key in lexicon.words if key not in absent]
                pixels = _pasted([archive.read(row["file"]) for row in some])
                levels = [(line + 1.5) / (WORDS + 2) for line in range(len(words))]
                yield Page(pixels, words, levels, Clues(None, lexicon, copied=on_board))


def page_sets(rng: Rng, count: int) -> dict[str, Iterator[Page]]:
    def times(make: Callable[[Rng, Lexicon], Page], code: Code) -> Iterator[Page]:
        return map(make, [rng] * count, [Lexicon.builtin(code)] * count)

    return {
        **{code: times(rendered_page, code) for code in LANGUAGES},
        **{f"real, twins: {twins}": real_pages(rng, True, twins) for twins in get_args(Twins)},
        **{f"{code}, twins": times(twins_page, code) for code in WITH_TWINS},
    }


def outcomes(page: Page, reading: PageReading) -> Iterator[tuple[str, str]]:
    """Each word, and what became of it. A misread letter is told apart from a misread accent."""
    key = page.clues.lexicon.key
    for word, level in zip(page.words, page.levels, strict=True):
        there = [w for w in reading.words if abs(np.mean(w.outline, axis=0)[1] - level) < 0.025]
        read = max(there, key=lambda one: len(one.text), default=None)
        if read is None or read.heading:
            yield word, "lost"
        elif not read.sure:
            yield word, "asked"
        elif key(read.text) == key(word):
            yield (
                word,
                "right" if bare(word) != bare(read.text) or read.text == word else "respelled",
            )
        else:
            yield word, "wrong accent" if bare(read.text) == bare(word) else "wrong letter"


def _written(rng: Rng, words: list[str], clues: Clues) -> Page:
    font = pick(rng, [font for font in fonts.hand_fonts() if _has_accents(font)])
    sheet = Sheet(rng, Paper(spacing=11, ruling=pick(rng, ("plain", "ruled"))), Hand(font))
    sheet.write_name("Mara")
    sheet.write_column(list(map(pick(rng, (str.lower, str.lower, str.upper)), words)), 25)
    levels = [(18 + (line + 1.35) * 11) / 210 for line in range(len(words))]
    pixels = cv2.resize(to_pixels(sheet.picture()), None, fx=0.7, fy=0.7, interpolation=3)
    return Page(pixels, words, levels, clues)


@cache
def _pairs_of(lexicon: Lexicon) -> list[tuple[str, str]]:
    """Short words that are other words without their marks."""
    usual = (one[0].lower() for key, one in lexicon.spellings.items() if 2 < len(key) < 7)
    pairs = ((word, bare(word)) for word in usual)
    return [(a, b) for a, b in pairs if lexicon.key(a) != b and b in lexicon]


def _has_accents(font: Path) -> bool:
    drawn = [bytes(fonts.load(font, 30).getmask(letter)) for letter in "äñßéÄÑ\uffff"]
    return len(set(drawn)) == len(drawn)


def _twins(word: str) -> list[str]:
    return [word[:at] + a.translate(_UMLAUTS) + word[at + 1 :] for at, a in enumerate(word)]


def _pasted(files: list[bytes]) -> Pixels:
    page = np.full((ROW * (WORDS + 2), 1100), 255, np.uint8)
    for line, file in enumerate(files, 1):
        word = np.asarray(cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_GRAYSCALE))
        scale = min(0.8 * ROW / len(word), 900 / word.shape[1])
        word = cv2.resize(word, None, fx=scale, fy=scale)
        top = round((line + 0.5) * ROW - len(word) / 2)
        page[top : top + len(word), 100 : 100 + word.shape[1]] = word
    return cv2.cvtColor(page, cv2.COLOR_GRAY2RGB)


@click.command()
@click.option("--count", default=20, show_default=True, help="Of pages in each language.")
@click.option("--seed", default=1, show_default=True)
def main(count: int, seed: int) -> None:
    rng, reader = np.random.default_rng(seed), NativeReader(small_copies=True)
    for name, pages in page_sets(rng, count).items():
        tallies: dict[str, Counter[str]] = defaultdict(Counter)
        for page in pages:
            (picture,) = reader.read_pages(encode(page.pixels))
            for word, outcome in outcomes(page, picture.read(page.clues)):
                tallies["plain" if word.isascii() else "accented"][outcome] += 1
        for kind, tally in sorted(tallies.items()):
            click.echo(f"{name}, {kind}: " + ", ".join(f"{n} {a}" for a, n in tally.most_common()))


if __name__ == "__main__":
    main()
