"""Everything about a page that needs no clue: its words as the networks see them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from ....readings.outline import Outline
from ....readings.sheet import Unseen, WrittenName
from ...arrays import Floats, Pixels
from ...networks import Network
from ..boxes import Box
from ..sheets.flatten import FlatPage
from .ctc import letters_only
from .kinds import Swatch, kinds_of
from .lines import find_lines
from .order import Place, reading_order
from .recognise import BLANK, Recogniser, accents_only, legibility, peaks
from .split import Piece, split_line, tighten
from .strays import account_for_ink, has_ink
from .underline import underline
from .unseen import cut_short, unseen_places
from .upright import is_mirrored
from .views import FULL_INK, View, Views, crop_of, second_opinion

PLAIN = 0.8  # a word whose letters are all this likely is not read a second time
NEAT = 0.7  # of a page's lines, plain to the word network: a glance is then worth trying
HINT_OF_A_LETTER = 0.1  # in ink that reads as a number, over all its frames
HINT_OF_AN_ACCENT = 0.05
MANY_STRAYS = 4  # so many mean that the detector was shown too little of the page
TWO_LINES = 1.9  # a box so many words high looks crossed out, but must be asked about
MAYBE_STRUCK = 0.7
SMALL_WORDS = 13  # pixels high
# The chance that a word was not written on this sheet, at which it is asked about, and dropped.
MAYBE_FOREIGN, FOREIGN = 0.4, 0.9


@dataclass(frozen=True)
class PaperNetworks:
    detector: Network
    recogniser: Recogniser
    words: Network
    kinds: Network
    each: Callable[..., Iterable[Any]] = map  # or one that uses threads, where there are any


@dataclass(frozen=True, eq=False)
class WrittenWord:
    """One written word, or a part of one, not yet interpreted."""

    outline: Outline
    crop: Pixels  # its ink, with FULL_INK for the pen
    views: Views
    symbols: str  # the likeliest symbol at each peak, marks and digits included
    strike: float  # the chance that it is crossed out
    place: Place = field(default_factory=Place)
    gap: float | None = None  # after the word before, where the two might be one
    underline: float = 0  # how dark a line is drawn under it
    around: tuple[str, str] = ("", "")  # the symbols before and after it, numbers included
    is_doubtful: bool = False  # in its extent, whatever its letters are
    is_cut_short: bool = False

    @property
    def width(self) -> int:
        """In the recogniser's frames."""
        return len(self.views.in_line.letters)


@dataclass(frozen=True, eq=False)
class PageInk:
    words: list[WrittenWord]  # in reading order
    angle: float = 0
    too_small: bool = False
    unseen: Sequence[Unseen] = ()
    lines: Sequence[Box] = ()
    strays: Sequence[Box] = ()  # ink that no line held
    foreign: Sequence[Box] = ()  # words that are printed beside the writing, or show through
    is_printed: bool = False  # throughout
    is_mirrored: bool = False
    name: WrittenName | None = None  # that it stands under, as a share of a sheet

    @property
    def has_writing(self) -> bool:
        return self.too_small or bool(self.words)


class _Seen(NamedTuple):
    piece: Piece
    box: Box  # around its own ink
    word: WrittenWord  # as yet with no place
    swatch: Swatch


class _Look(NamedTuple):
    box: Box  # around its own ink
    crop: Floats
    depth: float
    second: View
    strike: float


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
    look_at = cache(partial(_look_at, networks.words, pixels))  # most lines are one word
    are_plain = [_is_plain(look.second.letters) for look in networks.each(look_at, lines)]
    words_in = partial(_words_in, recogniser, pixels, look_at, sum(are_plain) > NEAT * len(lines))
    seen = [one for line in networks.each(words_in, lines) for one in line]
    faint = (one for line in networks.each(words_in, strays) for one in line)
    seen += [_doubted(one, not one.word.views.are_plain) for one in faint if _is_lettered(one)]
    if not any(map(_is_lettered, seen)):
        return PageInk([], too_small=page.has_edges and has_ink(pixels))
    ink = _own_writing(networks, page, seen, found.region.angle)
    return replace(ink, lines=lines, strays=strays)


def _own_writing(
    networks: PaperNetworks, page: FlatPage, seen: list[_Seen], angle: float
) -> PageInk:
    kinds = kinds_of(networks.kinds, [one.swatch for one in seen], [one.box for one in seen])
    foreign = [one.box for one in compress(seen, kinds.foreign > FOREIGN)]
    own, blurred = [], []
    for one, chance, is_blurred in zip(seen, kinds.foreign, kinds.blurred, strict=True):
        if chance <= FOREIGN and is_blurred:  # a smear looks like a strike
            own.append(one._replace(word=replace(one.word, strike=0, is_doubtful=True)))
            blurred.append(one.box.corners)
        elif chance <= FOREIGN:
            own.append(_doubted(one, chance > MAYBE_FOREIGN))
    if not own:
        return PageInk([], foreign=foreign)
    boxes = [one.box for one in own]
    unseen = unseen_places(page, boxes, angle)
    if blurred:
        smear = Box(0, 0, 0, 0, angle).around(np.vstack(blurred))
        unseen.append(Unseen(smear.outline(page.pixels), "blur"))
    is_hard = sum(one.word.views.are_plain for one in own) < len(own) / 2
    crops = (one.word.crop / np.float32(FULL_INK) for one in own)
    is_a_page = page.has_edges or len(own) >= MANY_STRAYS
    return PageInk(
        _placed(page, own),
        angle,
        too_small=is_a_page and _is_too_small([one.piece for one in own], boxes),
        unseen=unseen,
        foreign=foreign,
        is_printed=kinds.is_printed,
        is_mirrored=is_hard and is_mirrored(networks.recogniser, crops),
    )


def _placed(page: FlatPage, seen: list[_Seen]) -> list[WrittenWord]:
    words, before, is_cut = [], -2, cut_short(page, [one.box for one in seen])
    for at, place in reading_order([one.piece.box for one in seen]):
        is_tall = place.row > 0 and place.height > TWO_LINES
        piece, _, word, _ = _doubted(seen[at], is_tall and not seen[at].word.views.are_plain)
        word = replace(
            word,
            strike=min(word.strike, MAYBE_STRUCK) if is_tall or is_cut[at] else word.strike,
            place=place,
            gap=piece.gap if before == at - 1 else None,
            is_cut_short=is_cut[at],
        )
        words.append(word)
        before = at
    return words


def _doubted(one: _Seen, is_doubtful: bool) -> _Seen:
    return one._replace(word=replace(one.word, is_doubtful=True)) if is_doubtful else one


def _is_lettered(one: _Seen) -> bool:
    return bool(re.search("[a-z]{2}", one.word.symbols))


def _words_in(
    recogniser: Recogniser,
    pixels: Pixels,
    look_at: Callable[[Box], _Look],
    is_neat: bool,
    line: Box,
) -> list[_Seen]:
    words = []
    glanced = _at_a_glance(recogniser, pixels, line, look_at(line).second) if is_neat else None
    frames = recogniser.read(pixels, line) if glanced is None else glanced
    pieces = split_line(pixels, line, frames)
    read = ["", *(_symbols(piece.frames) for piece in pieces), ""]
    for piece, before, symbols, after in zip(pieces, read, read[1:], read[2:], strict=False):
        box, crop, depth, second, strike = look_at(piece.box)
        if len(piece.frames) and _may_be_a_word(piece, second):
            in_line = alone = View.of(piece.frames)
            if not _is_plain(in_line.letters):
                alone = View.of(recogniser.read_ink(crop))
            views = Views(in_line, alone, second)
            kept = (crop * FULL_INK).round().astype(np.uint8)
            word = WrittenWord(box.outline(pixels), kept, views, symbols, strike)
            word = replace(word, around=(before, after), underline=underline(pixels, box))
            words.append(_Seen(piece, box, word, Swatch.of(crop, depth)))
    return words


def _look_at(network: Network, pixels: Pixels, loose: Box) -> _Look:
    box = tighten(pixels, loose)
    crop, depth = crop_of(pixels, box)
    return _Look(box, crop, depth, *second_opinion(network, crop))


def _at_a_glance(recogniser: Recogniser, pixels: Pixels, line: Box, second: View) -> Floats | None:
    """Its frames, if both networks plainly see the same letters, and nothing else."""
    if not _is_plain(second.letters):
        return None
    frames = recogniser.glance(pixels, line)
    is_same = _symbols(frames).replace(" ", "") == second.text
    is_bare = accents_only(frames).sum() < HINT_OF_AN_ACCENT
    return frames if is_same and is_bare and _is_plain(letters_only(frames)) else None


def _symbols(frames: Floats) -> str:
    return "".join(symbol for _, symbol in peaks(frames)).strip()


def _may_be_a_word(piece: Piece, second: View) -> bool:
    """Plain numbers and bullets are not. A scribble that reads as nothing may be."""
    symbols = _symbols(piece.frames)
    is_scribble = not symbols and piece.box.length > 1.5 * piece.box.height
    is_half_lettered = piece.frames[:, :BLANK].sum() > HINT_OF_A_LETTER and len(second.text) > 1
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
