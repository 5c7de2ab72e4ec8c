"""Everything about a page that needs no clue: its words as the networks see them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from ...readings import Outline
from ..arrays import Floats, Pixels
from ..networks import Network
from .boxes import Box, is_underlined
from .ctc import letters_only
from .flatten import FlatPage
from .lines import find_lines
from .order import Place, reading_order
from .recognise import Recogniser, accents_only, legibility, peaks
from .split import Piece, split_line, tighten
from .strays import account_for_ink, has_ink
from .strikes import strike_chances

PLAIN = 0.8  # a word whose letters are all this likely is not read a second time
# For a word that is still not plain: margins along and across it, and how it is stretched.
FURTHER_LOOKS = ((0.2, 0.15, 1.0), (0.0, 0.0, 1.0), (0.15, 0.2, 1.3))
MANY_STRAYS = 4  # so many mean that the detector was shown too little of the page
TWO_LINES = 1.9  # a box so many words high looks crossed out, but must be asked about
MAYBE_STRUCK = 0.7
SMALL_WORDS = 13  # pixels high


@dataclass(frozen=True)
class PaperNetworks:
    detector: Network
    recogniser: Recogniser
    strikes: Network
    each: Callable[..., Iterable[Any]] = map  # or one that uses threads, where there are any


@dataclass(frozen=True, eq=False)
class WrittenWord:
    """One written word, or a part of one, not yet interpreted."""

    outline: Outline
    views: tuple[Floats, ...]  # frames of letters, as read in its line, and alone if need be
    symbols: str  # the likeliest symbol at each peak, marks and digits included
    strike: float  # the chance that it is crossed out
    place: Place = field(default_factory=Place)
    gap: float | None = None  # after the word before, where the two might be one
    is_underlined: bool = False  # looked for on the top line only
    is_doubtful: bool = False  # in its extent, whatever its letters are
    accents: tuple[Floats, ...] = ()  # for each view, frames of accented letters


@dataclass(frozen=True, eq=False)
class PageInk:
    words: list[WrittenWord]  # in reading order
    angle: float = 0
    too_small: bool = False
    cut_off: bool = False

    @property
    def has_writing(self) -> bool:
        return self.too_small or bool(self.words)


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
    pieces_of = partial(_pieces, recogniser, pixels)
    pieces: list[Piece] = [piece for line in networks.each(pieces_of, lines) for piece in line]
    faint = [piece for line in networks.each(pieces_of, strays) for piece in line]
    pieces += [piece for piece in faint if re.search("[a-z]{2}", _symbols(piece.frames))]
    if not any(re.search("[a-z]{2}", _symbols(piece.frames)) for piece in pieces):
        return PageInk([], too_small=page.has_edges and has_ink(pixels))
    boxes = [tighten(pixels, piece.box) for piece in pieces]
    strikes = strike_chances(networks.strikes, pixels, boxes)
    all_views = list(networks.each(partial(_views, recogniser, pixels), pieces, boxes))
    words, before = [], -2
    for at, place in reading_order([piece.box for piece in pieces]):
        piece, box, views = pieces[at], boxes[at], all_views[at]
        is_tall = place.row > 0 and place.height > TWO_LINES
        word = WrittenWord(
            box.outline(pixels),
            tuple(map(letters_only, views)),
            _symbols(piece.frames),
            min(strikes[at], MAYBE_STRUCK) if is_tall else strikes[at],
            place,
            gap=piece.gap if before == at - 1 else None,
            is_underlined=place.row == 0 and is_underlined(pixels, box),
            is_doubtful=(is_tall or piece in faint) and len(views) > 1,
            accents=tuple(map(accents_only, views)),
        )
        words.append(word)
        before = at
    is_a_page = page.has_edges or len(pieces) >= MANY_STRAYS
    too_small = is_a_page and _is_too_small(pieces, boxes)
    return PageInk(words, found.region.angle, too_small, page.may_go_on_beyond(boxes))


def _pieces(recogniser: Recogniser, pixels: Pixels, line: Box) -> list[Piece]:
    pieces = split_line(pixels, line, recogniser.read(pixels, line))
    return [piece for piece in pieces if _may_be_a_word(piece)]


def _views(recogniser: Recogniser, pixels: Pixels, piece: Piece, tight: Box) -> list[Floats]:
    views = [piece.frames]
    for along, across, stretch in FURTHER_LOOKS:
        if _is_plain(letters_only(views[-1])):
            break
        views.append(recogniser.read(pixels, tight.grown(along, across), stretch))
    return views


def _symbols(frames: Floats) -> str:
    return "".join(symbol for _, symbol in peaks(frames)).strip()


def _may_be_a_word(piece: Piece) -> bool:
    """Numbers, bullets and ticks are not. A scribble that reads as nothing may be."""
    symbols = _symbols(piece.frames)
    is_long = piece.box.length > 1.5 * piece.box.height
    return bool(re.search("[a-z]", symbols)) or (is_long and bool(re.search(r"\*|^$", symbols)))


def _is_plain(letters: Floats) -> bool:
    """Where a letter ends and the blank begins is no doubt, so only rival letters count."""
    best, rival = np.sort(letters[:, :-1], axis=1)[:, :-3:-1].T
    is_half_seen = (best > 0.1) & (np.convolve(best > PLAIN, [1, 1, 1], "same")[: len(best)] == 0)
    return bool(rival.sum() < 1 - PLAIN and not is_half_seen.any() and best.max() > PLAIN)


def _is_too_small(pieces: list[Piece], boxes: list[Box]) -> bool:
    clear = sum(legibility(piece.frames) for piece in pieces)
    letters = sum(max(len(_symbols(piece.frames)), 3) for piece in pieces)
    return bool(np.median([box.height for box in boxes]) < SMALL_WORDS and clear < 0.72 * letters)
