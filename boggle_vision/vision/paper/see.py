"""Everything about a page that does not depend on the board: its words as the networks see them."""

import re
from dataclasses import dataclass

import numpy as np

from ...readings import Outline
from ..arrays import Floats, Pixels
from ..networks import Network, sigmoid
from .boxes import strike_input
from .ctc import letters_only
from .order import reading_order
from .recognise import Recogniser, peaks
from .split import Piece, split_line, tighten
from .upright import find_lines


@dataclass(frozen=True)
class PaperNetworks:
    detector: Network
    recogniser: Recogniser
    strikes: Network


@dataclass(frozen=True, eq=False)
class WrittenWord:
    """One written word, not yet interpreted."""

    outline: Outline
    views: tuple[Floats, ...]  # frames of letters, as read within its line and alone
    symbols: str  # the likeliest symbol at each peak, marks and digits included
    strike: float  # the chance that it is crossed out


def see_page(networks: PaperNetworks, pixels: Pixels) -> list[WrittenWord]:
    recogniser = networks.recogniser
    lines = find_lines(networks.detector, recogniser, pixels)
    pieces = [
        piece
        for line, frames in zip(lines, recogniser.read(pixels, lines), strict=True)
        for piece in split_line(pixels, line, frames)
        if _may_be_a_word(piece)
    ]
    pieces = [pieces[at] for at in reading_order([piece.box for piece in pieces])]
    if not pieces:
        return []
    boxes = [tighten(pixels, piece.box) for piece in pieces]
    strips = np.stack([strike_input(pixels, box) for box in boxes])
    strikes = sigmoid(networks.strikes(strips)[:, 0]).tolist()
    alone = recogniser.read(pixels, boxes)
    return [
        WrittenWord(
            box.outline(pixels),
            (letters_only(piece.frames), letters_only(frames)),
            _symbols(piece.frames),
            strike,
        )
        for piece, box, frames, strike in zip(pieces, boxes, alone, strikes, strict=True)
    ]


def _symbols(frames: Floats) -> str:
    return "".join(symbol for _, symbol in peaks(frames)).strip()


def _may_be_a_word(piece: Piece) -> bool:
    """Numbers, bullets and ticks are not. A scribble that reads as nothing may be."""
    symbols = _symbols(piece.frames)
    is_long = piece.box.length > 1.5 * piece.box.height
    return bool(re.search("[a-z]", symbols)) or (is_long and bool(re.search(r"\*|^$", symbols)))
