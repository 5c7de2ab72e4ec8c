"""Everything about a page that needs no clue: its words as the networks see them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ....readings.outline import Outline
from ....readings.sheet import WrittenName
from ...arrays import Floats, Pixels
from ...networks import Network
from ..boxes import Box
from ..sheets.flatten import FlatPage
from .lines import find_lines
from .order import Place, reading_order
from .recognise import BLANK, Recogniser, legibility, peaks
from .split import Piece, split_line, tighten
from .strays import account_for_ink, has_ink
from .underline import underline
from .views import View, Views, crop_of, second_opinion

PLAIN = 0.8  # a word whose letters are all this likely is not read a second time
HINT_OF_A_LETTER = 0.1  # in ink that reads as a number, over all its frames
MANY_STRAYS = 4  # so many mean that the detector was shown too little of the page
TWO_LINES = 1.9  # a box so many words high looks crossed out, but must be asked about
MAYBE_STRUCK = 0.7
SMALL_WORDS = 13  # pixels high


@dataclass(frozen=True)
class PaperNetworks:
    detector: Network
    recogniser: Recogniser
    words: Network
    each: Callable[..., Iterable[Any]] = map  # or one that uses threads, where there are any


@dataclass(frozen=True, eq=False)
class WrittenWord:
    """One written word, or a part of one, not yet interpreted."""

    outline: Outline
    crop: Floats  # its ink
    views: Views
    symbols: str  # the likeliest symbol at each peak, marks and digits included
    strike: float  # the chance that it is crossed out
    place: Place = field(default_factory=Place)
    gap: float | None = None  # after the word before, where the two might be one
    underline: float = 0  # how dark a line is drawn under it
    around: tuple[str, str] = ("", "")  # the symbols before and after it, numbers included
    is_doubtful: bool = False  # in its extent, whatever its letters are

    @property
    def width(self) -> int:
        """In the recogniser's frames."""
        return len(self.views.in_line.letters)


@dataclass(frozen=True, eq=False)
class PageInk:
    words: list[WrittenWord]  # in reading order
    angle: float = 0
    too_small: bool = False
    cut_off: bool = False
    lines: Sequence[Box] = ()
    strays: Sequence[Box] = ()  # ink that no line held
    name: WrittenName | None = None  # that it stands under, as a share of a sheet

    @property
    def has_writing(self) -> bool:
        return self.too_small or bool(self.words)


class _Seen(NamedTuple):
    piece: Piece
    box: Box  # around its own ink
    word: WrittenWord  # as yet with no place


def see_page(networks: PaperNetworks, page: FlatPage) -> PageInk:
    pixels, recogniser = page.pixels, networks.recogniser
    found = find_lines(networks.detector, recogniser, page)
    if found is None:
        return PageInk([], too_small=page.has_edges and has_ink(pixels))
    lines, strays = account_for_ink(pixels, found.region, found.boxes)
    if page.writing is not None and len(strays) >= MANY_STRAYS:
        wider = np.vstack([page.writing, *(stray.corners for stray in strays)])
        found = find_lines(networks.detector, recogniser, replace(page, writing=wider)) or found
        lines, strays = account_for_ink(pixels, found.region, found.boxes)
    words_in = partial(_words_in, networks, pixels)
    seen = [one for line in networks.each(words_in, lines) for one in line]
    faint = [one for line in networks.each(words_in, strays) for one in line]
    seen += [one for one in faint if re.search("[a-z]{2}", one.word.symbols)]
    if not any(re.search("[a-z]{2}", one.word.symbols) for one in seen):
        return PageInk([], too_small=page.has_edges and has_ink(pixels))
    pieces, boxes, unplaced = zip(*seen, strict=True)
    words, before = [], -2
    for at, place in reading_order([piece.box for piece in pieces]):
        word = unplaced[at]
        is_tall = place.row > 0 and place.height > TWO_LINES
        word = replace(
            word,
            strike=min(word.strike, MAYBE_STRUCK) if is_tall else word.strike,
            place=place,
            gap=pieces[at].gap if before == at - 1 else None,
            underline=underline(pixels, boxes[at]),
            is_doubtful=(is_tall or seen[at] in faint) and not word.views.are_plain,
        )
        words.append(word)
        before = at
    is_a_page = page.has_edges or len(pieces) >= MANY_STRAYS
    too_small = is_a_page and _is_too_small(pieces, boxes)
    cut_off = page.may_go_on_beyond(boxes)
    return PageInk(words, found.region.angle, too_small, cut_off, lines, strays)


def _words_in(networks: PaperNetworks, pixels: Pixels, line: Box) -> list[_Seen]:
    words = []
    pieces = split_line(pixels, line, networks.recogniser.read(pixels, line))
    read = ["", *(_symbols(piece.frames) for piece in pieces), ""]
    for piece, before, symbols, after in zip(pieces, read, read[1:], read[2:], strict=False):
        box = tighten(pixels, piece.box)
        crop = crop_of(pixels, box)
        second, strike = second_opinion(networks.words, crop)
        if len(piece.frames) and _may_be_a_word(piece, second):
            in_line = alone = View.of(piece.frames)
            if not _is_plain(in_line.letters):
                alone = View.of(networks.recogniser.read_ink(crop))
            views = Views(in_line, alone, second)
            word = WrittenWord(box.outline(pixels), crop, views, symbols, strike)
            words.append(_Seen(piece, box, replace(word, around=(before, after))))
    return words


def _symbols(frames: Floats) -> str:
    return "".join(symbol for _, symbol in peaks(frames)).strip()


def _may_be_a_word(piece: Piece, second: View) -> bool:
    """Plain numbers and bullets are not. A scribble that reads as nothing may be."""
    symbols = _symbols(piece.frames)
    is_scribble = not symbols and piece.box.length > 1.5 * piece.box.height
    is_half_lettered = piece.frames[:, :BLANK].sum() > HINT_OF_A_LETTER and second.letter_count > 1
    return bool(re.search("[a-z*]", symbols) or is_scribble or is_half_lettered)


def _is_plain(letters: Floats) -> bool:
    """Where a letter ends and the blank begins is no doubt, so only rival letters count."""
    best, rival = np.sort(letters[:, :-1], axis=1)[:, :-3:-1].T
    is_half_seen = (best > 0.1) & (np.convolve(best > PLAIN, [1, 1, 1], "same")[: len(best)] == 0)
    return bool(rival.sum() < 1 - PLAIN and not is_half_seen.any() and best.max() > PLAIN)


def _is_too_small(pieces: Sequence[Piece], boxes: Sequence[Box]) -> bool:
    clear = sum(legibility(piece.frames) for piece in pieces)
    letters = sum(max(len(_symbols(piece.frames)), 3) for piece in pieces)
    return bool(np.median([box.height for box in boxes]) < SMALL_WORDS and clear < 0.72 * letters)
