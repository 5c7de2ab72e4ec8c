"""Part a page that several players wrote on, each under their name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ....readings.pictures import Clues
from ..boxes import Box
from ..words.order import reading_order
from ..words.see import PageInk, WrittenWord
from .accents import with_odd_letters
from .blocks.signs import Signs
from .blocks.structure import Part, structure_of
from .prior import prior_for
from .rejoin import rejoined


def part_page(ink: PageInk, clues: Clues) -> list[PageInk]:
    """Each player's share as a page of its own, or nothing where it is all one player's."""
    prior = prior_for(clues.board, clues.lexicon, clues.two_letters_count)
    candidates = rejoined([with_odd_letters(piece, prior) for piece in ink.words], prior)
    written = [one.word for one in candidates]
    beliefs = [one.weigh(one.word.views) for one in candidates]
    parts = structure_of(Signs(written, beliefs, prior), clues.players).parts
    if len(parts) < 2 or ink.too_small:
        return []
    shares = ((_in_order(_pieces(part, written, ink.words)), part.name) for part in parts)
    return [replace(ink, words=words, name=name) for words, name in shares]


def _pieces(
    part: Part, written: Sequence[WrittenWord], pieces: Sequence[WrittenWord]
) -> list[WrittenWord]:
    """That its words were put together from."""
    return [
        replace(piece, is_doubtful=piece.is_doubtful or at in part.disputed)
        for at in sorted(part.words)
        for piece in pieces
        if piece.place.row == written[at].place.row
        if written[at].place.left
        < piece.place.left + piece.place.width / 2
        < written[at].place.right
    ]


def _in_order(words: Sequence[WrittenWord]) -> list[WrittenWord]:
    places = (word.place for word in words)
    order = reading_order([Box(p.left + p.width / 2, p.y, p.width, p.height, 0) for p in places])
    follows = {at for (before, _), (at, _) in pairwise(order) if before == at - 1}
    return [
        replace(words[at], place=place, gap=words[at].gap if at in follows else None)
        for at, place in order
    ]
